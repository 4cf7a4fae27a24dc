#include "sim/halts.hpp"

#include "sim/comforts.hpp"
#include "sim/needs.hpp"
#include "sim/places.hpp"
#include "sim/routine.hpp"
#include "sim/tasks.hpp"
#include "sim/workplaces.hpp"

namespace inglewold {
namespace {

constexpr Tick kGettingToWork = 45 * kTicksPerMinute;

Seeker seeker_for(const World& world, VillageId village) {
  return {village, foothold_of(world, village)};
}

/// Why a good that a building lacks has not come.
Reason halt_for_want_of(const World& world, BuildingId id, GoodId good) {
  if (!nearest_stock(world, seeker_for(world, world.village_of(id)), good) &&
      room_for(world, id, good) > 0) {
    return {ReasonCode::kNeedsInput, good.index};
  }
  return on_its_way(world, id, good) > 0 ? Reason{ReasonCode::kInputOnItsWay, good.index}
                                         : Reason{ReasonCode::kNoWorker};
}

Reason halt_of_works(const World& world, BuildingId id) {
  const bool attended = !world.links(id).visitors.empty();
  Reason halt = attended ? Reason{} : Reason{ReasonCode::kNoWorker};
  if (world.buildings[id].stage == Stage::kSite) {
    for (const Goods& cost : world.kind_of(id).cost) {
      if (held_by(world, id, cost.good) < cost.amount) {
        const Reason lack = halt_for_want_of(world, id, cost.good);
        if (lack.code == ReasonCode::kNeedsInput) {
          return lack;
        }
        halt = lack.code == ReasonCode::kInputOnItsWay ? lack : halt;
      }
    }
  }
  return halt;
}

Reason halt_of_workplace(const World& world, BuildingId id) {
  if (world.buildings[id].workers == 0) {
    return {ReasonCode::kNoWorkersWanted};
  }
  const std::vector<PersonId>& workers = world.links(id).workers;
  if (std::ranges::any_of(workers,
                          [&](PersonId one) { return is_work(world.people[one].task.action); })) {
    return {};
  }
  const Reason reason = work_at(world, id, seeker_for(world, world.village_of(id))).reason;
  const bool about_to_go_on = !workers.empty() && period_of_day(world) == Period::kWork;
  return reason || about_to_go_on ? reason : Reason{ReasonCode::kNoWorker};
}

}  // namespace

Reason halt_of(const World& world, BuildingId id) {
  const Building& building = world.buildings[id];
  const BuildingKind& kind = world.kind_of(building);
  const Tile foothold = foothold_of(world, world.village_of(id));
  if (kind.form == Form::kWall && building.stage != Stage::kSite) {
    return building.stage == Stage::kCondemned ? halt_of_works(world, id) : Reason{};
  }
  if (!world.can_reach(foothold, id)) {
    return {ReasonCode::kCutOff};
  }
  if (building.stage != Stage::kStanding) {
    return halt_of_works(world, id);
  }
  if (kind.is_workplace()) {
    return halt_of_workplace(world, id);
  }
  const bool wants_heat =
      kind.is_fire() || (!world.links(id).residents.empty() && chill_now(world) > 0);
  return kind.burns.holds > 0 && wants_heat && !can_be_heated(world, id)
             ? halt_for_want_of(world, id, kind.burns.good)
             : Reason{};
}

bool is_trouble(const World& world, Reason halt) {
  switch (halt.code) {
    case ReasonCode::kNoWorker:
      return period_of_day(world) == Period::kWork &&
             time_of_day(world.tick) >= world.content->day.work_starts + kGettingToWork;
    case ReasonCode::kNeedsInput:
    case ReasonCode::kNoWorkersWanted:
    case ReasonCode::kNothingInRange:
    case ReasonCode::kNoLivestock:
    case ReasonCode::kCutOff:
      return true;
    default:
      return false;
  }
}

}  // namespace inglewold
