#include "sim/choices.hpp"

#include "sim/comforts.hpp"
#include "sim/evening.hpp"
#include "sim/guests.hpp"
#include "sim/households.hpp"
#include "sim/needs.hpp"
#include "sim/routine.hpp"
#include "sim/tasks.hpp"
#include "sim/workplaces.hpp"

namespace inglewold {
namespace {

constexpr int kWarmedThroughPercent = 85;

class Chooser {
 public:
  Chooser(World& world, PersonId id, const Task& last)
      : world_(world),
        id_(id),
        person_(world.people[id]),
        last_(last),
        period_(period_of_day(world)) {}

  Task choose() {
    std::optional<Task> task = tend_needs(&Need::seek_below);
    if (!task && person_.load.amount > 0) {
      task = take_load_to_store();
      if (!task) {
        drop_load(world_, id_);
        return choose();  // With empty arms, more is possible.
      }
    }
    if (!task && is_bedridden(world_, person_)) {
      task = take_to_bed({ReasonCode::kWounded});
    }
    if (!task) {
      task = period_ == Period::kWork && is_adult(world_, person_) ? work() : spend_own_time();
    }
    return *task;
  }

 private:
  /// Sees to the first need that is below a threshold. One that cannot be met is noted.
  std::optional<Task> tend_needs(Tick Need::* threshold) {
    unmet_ = {};
    for (const NeedId id : world_.content->needs.ids()) {
      const Need& need = world_.content->needs[id];
      const bool still_warming = need.drained_by_cold && last_.reason.code == ReasonCode::kCold &&
                                 need_percent(world_, person_, id) < kWarmedThroughPercent;
      const Tick least = period_ == Period::kNight ? 0 : need.*threshold;
      if (need.*threshold > 0 && (still_warming || need_left(world_, person_, id) <= least)) {
        if (auto task = tend(id, need)) {
          return task;
        }
      }
    }
    return std::nullopt;
  }

  std::optional<Task> tend(NeedId id, const Need& need) {
    if (need.drained_by_cold) {
      // At night the choice of bed sees to it.
      if (period_ == Period::kNight || chill_now(world_) == 0) {
        return std::nullopt;
      }
      std::optional<Task> task = find_warmth(world_, id_, last_);
      unmet_ = task || unmet_ ? unmet_ : Reason{ReasonCode::kNoWarmth};
      return task;
    }
    if (need.restored_by(Comfort::kAsleep) > 0) {
      // However tired, nobody misses the evening.
      const bool naps = period_ != Period::kEvening && person_.load.amount == 0;
      return naps ? std::optional(take_to_bed({})) : std::nullopt;
    }
    std::optional<Task> meal = find_meal(world_, person_, id);
    if (meal && meal->resource) {
      set_post(world_, id_, {});  // What they pick for themselves is no work of their post's.
    }
    unmet_ = meal ? unmet_ : Reason{ReasonCode::kNothingToEat, id.index};
    return meal;
  }

  Task take_to_bed(Reason reason) {
    if (period_ == Period::kWork || reason) {
      set_post(world_, id_, {});
    }
    if (const std::optional<Task> errand = return_tool()) {
      return *errand;
    }
    Task task = find_bed(world_, person_, last_);
    task.reason = reason;
    return task;
  }

  [[nodiscard]] std::optional<Task> take_load_to_store() const {
    const GoodId good = person_.load.good;
    const BuildingId store = best_store_for(world_, seeker_of(person_), good);
    if (!store) {
      return std::nullopt;
    }
    const int amount = std::min(person_.load.amount, room_for(world_, store, good));
    return Task{.action = Action::kPutDown, .building = store, .goods = {good, amount}};
  }

  std::optional<Task> return_tool() {
    if (auto errand = errand_to_return_tool(world_, person_)) {
      return errand;
    }
    give_back_tool(world_, id_);
    return std::nullopt;
  }

  /// Errands for a workplace lead on to its work. After anything else, work is given out afresh.
  Task work() {
    const BuildingId workplace = person_.post.workplace;
    const bool ran_errand = last_.action == Action::kBorrow || last_.action == Action::kReturn ||
                            (last_.action == Action::kPutDown && last_.building == workplace);
    if (workplace && ran_errand) {
      if (const Task task = next_task_at(world_, workplace, person_); !task.reason) {
        return task;
      }
    }
    if (last_.action != Action::kAwaitWork) {
      announce_work(world_, person_.village, person_.post ? person_.post.kind().bit() : 0);
      return {.action = Action::kAwaitWork, .reason = {ReasonCode::kBetweenJobs}};
    }
    const std::optional<Task> errand = return_tool();
    return errand ? *errand : idle(Action::kAwaitWork, ReasonCode::kNoWork);
  }

  Task spend_own_time() {
    std::optional<Task> task = return_tool();
    if (!task && period_ == Period::kNight) {
      task = find_bed(world_, person_, last_);
    }
    if (!task && period_ == Period::kEvening) {
      task = spend_evening(world_, id_, last_);
    }
    if (!task) {
      task = tend_needs(&Need::top_up_below);
    }
    if (!task) {
      task = find_clothes(world_, person_);
    }
    return task ? *task
                : idle(Action::kIdle,
                       period_ == Period::kWork ? ReasonCode::kTooYoung : ReasonCode::kOffDuty);
  }

  /// They stand about, and now and then stroll to somewhere near a fire.
  Task idle(Action action, ReasonCode reason) {
    Tile spot = person_.tile;
    if (last_.action != action || last_.reason.code == ReasonCode::kBetweenJobs ||
        world_.dice.idling.below(2) == 0) {
      const Tile from = person_.home ? world_.door_of(person_.home) : person_.tile;
      const BuildingId fire = world_.holdings(person_.village).fires.nearest(from, kAnything);
      spot = pleasant_spot(world_, person_, fire ? world_.door_of(fire) : from,
                           world_.content->work.stroll_tiles);
    }
    return {.action = action, .spot = spot, .reason = unmet_ ? unmet_ : Reason{reason}};
  }

  World& world_;
  PersonId id_;
  const Person& person_;
  const Task& last_;
  Period period_;
  Reason unmet_;
};

}  // namespace

void choose_task(World& world, PersonId id, const Task& last) {
  if (world.people[id].guest) {
    set_task(world, id, choose_guests_task(world, id, last));
    return;
  }
  move_in_if_homeless(world, id);
  set_task(world, id, Chooser(world, id, last).choose());
}

}  // namespace inglewold
