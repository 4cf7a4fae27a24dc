#include "terrain/valley.hpp"

#include "terrain/settle.hpp"
#include "terrain/trail.hpp"
#include "terrain/valley_plan.hpp"
#include "terrain/woodland.hpp"

namespace inglewold {
namespace {

/// The ground of a valley before its stream is carved. Lengths are in metres.
class ValleyGround {
 public:
  ValleyGround(const ValleyPlan& plan, std::uint64_t seed)
      : plan_(plan), ridge_scale_(std::min(1.0, plan.size_m / 512)), relief_(seed, "relief") {}

  [[nodiscard]] LandTile tile_at(Tile tile) const {
    constexpr double kPondDepth = 1.8;
    const ValleyPoint point = plan_.in_valley(middle_of_tile(tile));
    const double to_pond = plan_.beyond_pond_shore(point);
    const double down = std::clamp(point.down, plan_.spring.down, 0.0);
    const double to_water = std::min(to_pond, point.distance_to({down, plan_.stream_across(down)}));
    const double rocks = outcrops(point);
    const double dry = plan_.floor_m(point.down) + rocks +
                       (rolling(point) + ridges(point)) * smooth_step(4.0, 42.0, to_water) +
                       knoll(point) - dell(point);
    const double height = to_pond < 0 ? -kPondDepth * (2 * smooth_step(11.0, -11.0, to_pond) - 1)
                                      : dry * (2 * smooth_step(-7.0, 7.0, to_pond) - 1);
    return {.height_cm = to_cm(height),
            .water_cm = to_pond < kBankWidthM ? 0 : LandTile::kNoWater,
            .stony = static_cast<std::uint8_t>(UINT8_MAX * smooth_step(0.2, 1.6, rocks))};
  }

 private:
  [[nodiscard]] double rolling(ValleyPoint point) const {
    return 1.4 * plan_.scale * (1 + relief_.fractal(point.down / 75, point.across / 75, 3));
  }

  /// They stand along all four edges, with spurs that reach in, and a saddle below the pond.
  [[nodiscard]] double ridges(ValleyPoint point) const {
    constexpr double kRidgeHeight = 33;
    constexpr double kRidgeVariation = 3.5;
    const auto [down, across] = point;
    const double spurs = 34 * relief_.fractal(down / 120 + 40, across / 130, 2);
    const auto unclimbed = [&](double from_edge, double width) {
      return smooth_step(22.0, width, from_edge / ridge_scale_ + spurs);
    };
    const double from_head = plan_.pond_from_head_m + down;
    const double saddle = 0.6 * smooth_step(110.0, 10.0, std::abs(across) / ridge_scale_);
    const double climb = 1 - unclimbed(plan_.size_m / 2 - std::abs(across), 170) *
                                 unclimbed(from_head, 135) *
                                 part_way(unclimbed(plan_.size_m - from_head, 140), 1.0, saddle);
    const double crest =
        kRidgeHeight + kRidgeVariation * relief_.at(down / 140, across / 140 + 9.5);
    const double crags = 1 - 2 * std::abs(relief_.fractal(down / 60 - 30, across / 60, 3));
    return ridge_scale_ * climb * (crest - 2 + 3.5 * crags);
  }

  [[nodiscard]] double mound(ValleyPoint point, ValleyPoint middle, double radius) const {
    const double ragged =
        1 + 0.22 * relief_.at(point.down / (0.7 * radius) + 11, point.across / (0.7 * radius));
    return smooth_step(plan_.scale * radius, 0.0, ragged * point.distance_to(middle));
  }

  [[nodiscard]] double knoll(ValleyPoint point) const {
    return 12 * plan_.scale * mound(point, plan_.lookout, 56);
  }

  [[nodiscard]] double dell(ValleyPoint point) const {
    return 3.2 * plan_.scale * mound(point, plan_.ferns, 19);
  }

  /// Behind the spring, on either side of the fall, and on the lookout.
  [[nodiscard]] double outcrops(ValleyPoint point) const {
    const auto beside = [this](ValleyPoint place, double down, double across) {
      return ValleyPoint{place.down + plan_.scale * down, place.across + plan_.scale * across};
    };
    const double rock = 7.5 * mound(point, beside(plan_.spring, -9, 0), 21) +
                        2.6 * mound(point, beside(plan_.fall, -3, 9), 11) +
                        3.2 * mound(point, beside(plan_.fall, -2, -9), 12) +
                        1.6 * mound(point, beside(plan_.lookout, 0, -7), 8);
    return plan_.scale * rock * (1 + 0.35 * relief_.at(point.down / 6, point.across / 6 - 20));
  }

  const ValleyPlan& plan_;
  double ridge_scale_;
  Noise relief_;
};

/// Its stations are on the rows of tiles, so the fall is one clean step between two of them.
void add_valley_stream(Land& land, const ValleyPlan& plan) {
  const auto rows_between = [](double from, double to) {
    return static_cast<int>((to - from) / kTileM);
  };
  std::vector<Reach> reaches;
  for (int row = -rows_between(plan.spring.down, plan.fall.down);
       row < rows_between(plan.fall.down, 0); ++row) {
    const double down = plan.fall.down + row * kTileM;
    reaches.push_back({plan.station_at(down - kTileM / 2), plan.station_at(down + kTileM / 2)});
    land.stream.push_back(reaches.back().from.at.tile());
    if (row == 0) {
      land.falls.push_back(fall_over(reaches.back()));
    }
  }
  carve_streams(land, reaches);
}

void name_landmarks(Land& land, const ValleyPlan& plan) {
  const auto name = [&](LandmarkName landmark, ValleyPoint place, double down, double across) {
    const ValleyPoint eye{place.down + plan.scale * down, place.across + plan.scale * across};
    const TileRect map = land.tiles.bounds();
    land.landmarks.push_back(
        {landmark, map.clamp(plan.on_map(place).tile()), map.clamp(plan.on_map(eye).tile())});
  };
  name(LandmarkName::kPond, {}, 56, -6);
  name(LandmarkName::kSpring, plan.spring, 18, 0);
  name(LandmarkName::kFall, {plan.fall.down + kTileM / 2, plan.fall.across}, 16, 0);
  name(LandmarkName::kBridge, plan.bridge, 24,
       plan.stream_across(plan.bridge.down + 24 * plan.scale) - plan.bridge.across);
  name(LandmarkName::kPines, plan.pines, -14, 16);
  name(LandmarkName::kBanks, plan.banks, 12, 26);
  name(LandmarkName::kFerns, plan.ferns, 8, -10);
  name(LandmarkName::kLookout, plan.lookout, 18, 22);
}

}  // namespace

Land generate_valley(std::uint64_t seed, int tiles_a_side) {
  const ValleyPlan plan(seed, tiles_a_side);
  const ValleyGround ground(plan, seed);
  Land land{.tiles = ChunkedGrid<LandTile>({tiles_a_side, tiles_a_side})};
  for (const Tile tile : land.tiles.bounds()) {
    land.tiles.edit(tile) = ground.tile_at(tile);
  }
  add_valley_stream(land, plan);
  settle_land(land, plan.on_map(plan.camp).tile());
  lay_loop(land, plan.loop());
  name_landmarks(land, plan);
  lay_out_woodland(land, seed);
  return land;
}

}  // namespace inglewold
