#include "sim/shaping.hpp"

#include <map>

namespace inglewold {
namespace {

using HeightPlan = std::map<Tile, int>;

bool is_built_on(const World& world, Tile tile) {
  return world.building_at(tile) || world.index.occupancy[tile].doors > 0;
}

/// Spreads a plan outwards, until it meets the ground by steps that can be walked.
void add_batters(const World& world, HeightPlan& plan) {
  constexpr int kWidestBatterTiles = 4;
  // In the ratio of their lengths, or a bank that ran slantwise would be a flight of steps.
  constexpr int kDiagonalStepCm = kWalkableStepCm * 24 / 25;
  constexpr int kSideStepCm = kDiagonalStepCm * 5 / 7;
  HeightPlan rim = plan;
  for (int ring = 0; ring < kWidestBatterTiles; ++ring) {
    HeightPlan next;
    for (const auto& [tile, height_cm] : rim) {
      for (const Tile near : TileRect::around(tile, 1).clipped(world.land.tiles.bounds())) {
        const int had_cm = next.contains(near) ? next[near] : ordered_height_cm(world, near);
        const int step_cm = squared_distance(near, tile) == 2 ? kDiagonalStepCm : kSideStepCm;
        const int wish_cm = std::clamp(had_cm, height_cm - step_cm, height_cm + step_cm);
        if (wish_cm != had_cm && !plan.contains(near)) {
          next[near] = feasible_height_cm(world, near, wish_cm);
        }
      }
    }
    plan.insert(next.begin(), next.end());
    rim = std::move(next);
  }
}

Earthworks changes_in(const World& world, const HeightPlan& plan) {
  Earthworks works;
  for (const auto& [tile, height_cm] : plan) {
    if (height_cm != ordered_height_cm(world, tile)) {
      works.push_back({tile, height_cm});
    }
  }
  return works;
}

int wished_height_cm(const World& world, Tile tile, Tile from, Shaping how) {
  if (how == Shaping::kLevel) {
    return ordered_height_cm(world, from);
  }
  const int step_cm = world.content->work.shaping_step_cm;
  return ordered_height_cm(world, tile) + (how == Shaping::kRaise ? step_cm : -step_cm);
}

/// The tiles of a straight road, with the heights that they are to have.
class RoadProfile {
 public:
  RoadProfile(const World& world, Tile from, Tile to) : world_(world) {
    for (int step = 0; step <= steps_between(from, to); ++step) {
      line_.push_back({along_line(from, to, step), 0});
      line_.back().height_cm = ordered_height_cm(world, line_.back().tile);
    }
  }

  HeightPlan graded() {
    for (int step = 0; step < std::ssize(line_); ++step) {
      if (is_cliff(world_.land, line_[step].tile)) {
        step = grade_round(step);
      }
    }
    return plan_;
  }

 private:
  /// Gentle enough that a diagonal step up it can be walked, whichever way the road runs.
  [[nodiscard]] bool is_gentle(int first, int last) const {
    constexpr std::int64_t kRisePerTileCm = kWalkableStepCm * 2 / 3;
    const std::int64_t rise_cm = line_[last].height_cm - line_[first].height_cm;
    return rise_cm * rise_cm <=
           kRisePerTileCm * kRisePerTileCm * squared_distance(line_[first].tile, line_[last].tile);
  }

  /// Widens a stretch until a ramp fits it. Returns the last step that has been dealt with.
  int grade_round(int cliff) {
    constexpr int kLongestReach = 24;
    const auto is_firm = [this](int step) { return !is_cliff(world_.land, line_[step].tile); };
    for (int reach = 1; reach <= kLongestReach; ++reach) {
      const int first = std::max(0, cliff - reach);
      const int last = std::min(static_cast<int>(line_.size()) - 1, cliff + reach);
      if (is_firm(first) && is_firm(last) && is_gentle(first, last)) {
        lay_ramp(first, last);
        return last;
      }
    }
    return cliff;
  }

  /// Three tiles wide, and level across.
  void lay_ramp(int first, int last) {
    const Earthwork foot = line_[first];
    const Tile way = line_[last].tile - foot.tile;
    const std::int64_t rise_cm = line_[last].height_cm - foot.height_cm;
    const int whole = squared_distance(way, {});
    for (int step = first; step <= last; ++step) {
      for (const Tile tile :
           TileRect::around(line_[step].tile, 1).clipped(world_.land.tiles.bounds())) {
        const Tile out = tile - foot.tile;
        const int along = out.x * way.x + out.y * way.y;
        if (along < 0 || along > whole) {
          continue;
        }
        plan_[tile] = feasible_height_cm(
            world_, tile, foot.height_cm + static_cast<int>(rise_cm * along / whole));
      }
      line_[step].height_cm = plan_[line_[step].tile];
    }
  }

  const World& world_;
  std::vector<Earthwork> line_;
  HeightPlan plan_;
};

}  // namespace

const Earthwork* earthwork_at(const World& world, Tile tile) {
  const Earthworks& works = world.villages[world.village_at(tile)].earthworks;
  const auto found = std::ranges::lower_bound(works, tile, {}, &Earthwork::tile);
  return found != works.end() && found->tile == tile ? &*found : nullptr;
}

int ordered_height_cm(const World& world, Tile tile) {
  const Earthwork* work = earthwork_at(world, tile);
  return work == nullptr ? world.land.tiles[tile].height_cm : work->height_cm;
}

int feasible_height_cm(const World& world, Tile tile, int wish_cm) {
  constexpr int kDeepestCutCm = 2000;
  constexpr int kOverTheWaterCm = 10;
  const LandTile& ground = world.land.tiles[tile];
  bool is_fixed = ground.is_wet() || is_built_on(world, tile);
  int lowest_cm = std::max(ground.height_cm - kDeepestCutCm, ground.water_cm + kOverTheWaterCm);
  for (const Tile near : TileRect::around(tile, 1).clipped(world.land.tiles.bounds())) {
    is_fixed = is_fixed || world.land.tiles[near].is_bridged();
    if (is_built_on(world, near)) {
      lowest_cm = std::max(lowest_cm, world.land.tiles[near].height_cm - kWalkableStepCm);
    }
  }
  return is_fixed ? ground.height_cm
                  : std::clamp(wish_cm, std::min(lowest_cm, ground.height_cm),
                               ground.height_cm + kDeepestCutCm);
}

Earthworks plan_shaping(const World& world, Tile from, Tile to, Shaping how) {
  HeightPlan plan;
  for (const Tile tile : TileRect::spanning(from, to)) {
    plan[tile] = how == Shaping::kLeave
                     ? world.land.tiles[tile].height_cm
                     : feasible_height_cm(world, tile, wished_height_cm(world, tile, from, how));
  }
  std::erase_if(plan, [&](const auto& entry) {
    return how != Shaping::kLevel && entry.second == ordered_height_cm(world, entry.first);
  });
  if (how != Shaping::kLeave) {
    add_batters(world, plan);
  }
  return changes_in(world, plan);
}

Earthworks plan_grading(const World& world, Tile from, Tile to) {
  HeightPlan plan = RoadProfile(world, from, to).graded();
  add_batters(world, plan);
  return changes_in(world, plan);
}

bool has_room_for(const World& world, const Earthworks& plan) {
  const auto more = static_cast<std::size_t>(std::ranges::count_if(
      plan, [&](const Earthwork& work) { return earthwork_at(world, work.tile) == nullptr; }));
  return std::ranges::all_of(plan, [&](const Earthwork& work) {
    return world.villages[world.village_at(work.tile)].earthworks.size() + more <= kMostEarthworks;
  });
}

void order_earthworks(World& world, const Earthworks& plan) {
  for (const Earthwork& work : plan) {
    const VillageId village = world.village_at(work.tile);
    Earthworks& works = world.villages[village].earthworks;
    auto place = std::ranges::lower_bound(works, work.tile, {}, &Earthwork::tile);
    if (place != works.end() && place->tile == work.tile) {
      place = works.erase(place);
    }
    if (work.height_cm != world.land.tiles[work.tile].height_cm) {
      works.insert(place, work);
    }
    refresh_ground(world, TileRect::around(work.tile, 0));
    announce_work(world, village, WorkKind::of(Chore::kDig).bit());
  }
}

}  // namespace inglewold
