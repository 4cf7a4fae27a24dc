#include "sim/skills.hpp"

#include "sim/story.hpp"
#include "sim/tasks.hpp"

namespace inglewold {

TradeId trade_of(const Content& content, WorkKind work) {
  return work.is_chore() ? content.work.of(work.chore()).trade
                         : content.buildings[work.building()].employs.trade;
}

std::optional<TradeId> trade_at_hand(const World& world, const Person& person) {
  const WorkRules& rules = world.content->work;
  const Task& task = person.task;
  if (!is_work(task.action)) {
    return std::nullopt;
  }
  if (person.post) {
    return trade_of(*world.content, person.post.kind());
  }
  // The player's orders come with no post.
  if (task.resource) {
    const bool regrows = world.kind_of(world.resources[task.resource]).harvest.regrows > 0;
    return rules.of(regrows ? Chore::kGather : Chore::kFell).trade;
  }
  const bool builds = task.action == Action::kBuild || task.action == Action::kDismantle;
  return rules.of(builds ? Chore::kBuild : Chore::kHaul).trade;
}

int skill_of(const World& world, const Person& person, TradeId trade) {
  return person.life.minutes_practised[trade.index] * 100 / world.content->work.mastery_minutes;
}

int pace_of(const World& world, const Person& person) {
  constexpr int kMiddling = 50;
  const WorkRules& rules = world.content->work;
  const std::optional<TradeId> trade = trade_at_hand(world, person);
  const int pace =
      100 + (trade ? skill_of(world, person, *trade) * rules.master_faster_percent / 100 : 0) +
      (person.welfare.contentment - kMiddling) * rules.content_faster_percent / kMiddling;
  const BuildingId workplace = person.post.workplace;
  const bool lacks_tool =
      workplace && world.kind_of(workplace).employs.lends.amount > 0 && person.lender != workplace;
  return std::max(1, lacks_tool ? pace * 100 / (100 + rules.toolless_slower_percent) : pace);
}

void practise(World& world, Person& person, TradeId trade, Tick worked) {
  const int mastery = world.content->work.mastery_minutes;
  std::uint16_t& minutes = person.life.minutes_practised[trade.index];
  if (minutes < mastery) {
    minutes = static_cast<std::uint16_t>(std::min(mastery, minutes + worked / kTicksPerMinute));
    if (minutes == mastery) {
      remember(world, person, {.event = Event::kMastered, .subject = trade.index});
    }
  }
}

}  // namespace inglewold
