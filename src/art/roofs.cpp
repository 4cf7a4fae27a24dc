#include "art/roofs.hpp"

#include "art/straw.hpp"
#include "art/woodwork.hpp"

namespace inglewold::kit {
namespace {

constexpr float kRafterWidth = 0.12F;

float eaves_height(const House& house) {
  const float at_the_wall = house.wall_top + (house.roofing == Roofing::kThatched ? 0.3F : 0.2F);
  return at_the_wall - house.overhang * (house.ridge - at_the_wall) / house.half_depth;
}

Cladding shingles_for(Roofing roofing) {
  Cladding shingles = kShingles;
  shingles.rounded = roofing == Roofing::kTiled;
  return shingles;
}

/// `along` runs from -1 to 1 and `down` from the ridge, 0, to the eaves, 1. The ridge sags, thatch
/// bellies out, and shingles sink a little between ridge and eaves.
glm::vec3 roof_point(const House& house, const Wall& side, float along, float down) {
  const float belly = (house.roofing == Roofing::kThatched ? 0.55F : -0.25F) * down * (1 - down);
  const float height = glm::mix(house.ridge, eaves_height(house), down) + belly -
                       house.sag * (1 - along * along) * (1 - down / 2);
  return side.point(along * (house.half_length + house.overhang), height,
                    down * (house.half_depth + house.overhang) - house.half_depth);
}

Sheet slope_of(const House& house, const Wall& side) {
  return [=](float right, float down) { return roof_point(house, side, 2 * right - 1, down); };
}

void add_rafters(Work& work, const House& house) {
  const Wall side = house.wall(0);
  const auto on_ridge = [&](float along) {
    return side.point(along, house.ridge - 0.3F, -house.half_depth);
  };
  add_timber(work, on_ridge(-house.half_length - 0.3F), on_ridge(house.half_length + 0.3F));
  const int pairs = work.count(house.half_length > 1 ? 5 : 2, house.half_length > 1 ? 3 : 2, 0);
  for (const float along : evenly(-house.half_length, house.half_length, pairs)) {
    const float foot = house.wall_top - 0.25F;
    add_timber(work, on_ridge(along), side.point(along, foot, 0.25F), kRafterWidth);
    add_timber(work, on_ridge(along), house.wall(2).point(-along, foot, 0.25F), kRafterWidth);
  }
  for (const float up : evenly(0.15F, 0.8F, work.lavish ? 4 : 0)) {
    for (const Wall& eaves : {side, house.wall(2)}) {
      const auto on_rafter = [&](float along) {
        return glm::mix(eaves.point(along, house.wall_top - 0.14F, 0.25F),
                        eaves.point(along, house.ridge - 0.19F, -house.half_depth), up);
      };
      // The upper battens are not all on yet.
      const float reach = house.half_length + 0.25F;
      add_hewn(work, {on_rafter(-reach), on_rafter(up > 0.5F ? 0.1F : reach), kUp, {0.09F, 0.04F}},
               work.shade_of(palette::kCutWood));
    }
  }
}

void add_underside(Work& work, const Sheet& slope, float thickness, int rows,
                   const Colour& colour) {
  const Sheet under = [&](float right, float down) {
    return slope(1 - right, down) - kUp * thickness;
  };
  add_sheet(work, under, work.lavish ? glm::ivec2(4, 3) : glm::ivec2(1, rows), {colour});
}

/// A straw coat `width_m` across, which is combed as finely as the level allows.
void add_combed_straw(Work& work, StrawCoat coat, float width_m) {
  const float per_metre = work.lavish ? 11 : 0.5F * static_cast<float>(work.count(3, 1, 1));
  coat.rights = evenly(0, 1, 2 + static_cast<int>(per_metre * width_m));
  add_straw_coat(work, coat);
  if (work.fine()) {
    add_loose_straw(work, coat,
                    coat.courses * static_cast<int>((work.lavish ? 15.0F : 2.0F) * width_m));
  }
}

/// A roll of straw under the edge of a gable. From close by it is bound with withies.
void add_thatch_verge(Work& work, const Sheet& slope, float end, const Colour& straw) {
  const auto at = [&](float down) {
    return slope(end, down) - kUp * (work.lavish ? 0.16F : 0.08F);
  };
  std::vector<TubeRing> roll;
  for (const float down : evenly(-0.03F, 0.98F, work.lavish ? 8 : work.count(3, 2, 2))) {
    roll.push_back({at(down), 0.17F, {straw * work.random.uniform(0.72F, 0.9F)}});
  }
  if (work.fine()) {
    roll.push_back({at(1.01F), 0.02F, {straw * 0.7F}});
  }
  add_tube(work.mesh, roll, work.lavish ? 8 : work.count(4, 3, 3));
  for (const float down : evenly(0.12F, 0.9F, work.lavish ? 6 : 0)) {
    add_pole(work, at(down), at(down + 0.015F), 0.195F);
  }
}

void add_thatched_slope(Work& work, const House& house, const Wall& side) {
  const Sheet slope = slope_of(house, side);
  const float width_m = 2 * (house.half_length + house.overhang);
  // From close by the straw turns down over the verges.
  const Sheet rounded = [&](float right, float down) {
    const float beyond = std::max(0.0F, (std::abs(right - 0.5F) - 0.5F) * width_m + 0.35F);
    return slope(0.5F + (right - 0.5F) * (1 + 0.4F / width_m), down) -
           kUp * (1.5F * beyond * beyond);
  };
  add_combed_straw(work,
                   {.sheet = work.lavish ? rounded : slope,
                    .courses = work.lavish ? 5 : work.count(3, 2, 1),
                    .lap_m = 0.08F,
                    .thickness_m = 0.26F,
                    .colour = house.roof_colour},
                   width_m);
  if (work.lavish) {
    const Sheet cap = [&](float right, float down) {
      const float scallop = std::abs(std::sin(7 * kPi * right));
      return rounded(right, down * (0.17F + 0.07F * scallop)) + kUp * 0.17F;
    };
    add_combed_straw(
        work, {.sheet = cap, .thickness_m = 0.12F, .colour = house.roof_colour * 0.88F, .moss = 0},
        width_m);
  }
  for (const float end : {0.0F, 1.0F}) {
    add_thatch_verge(work, slope, end, house.roof_colour);
  }
  add_underside(work, slope, 0.22F, work.count(2, 1, 1), house.roof_colour * 0.5F);
}

/// A roll along the ridge, closed at its ends.
void add_ridge(Work& work, const House& house, float radius, float end, int sides) {
  const std::vector<float> places =
      work.fine() ? std::vector{-end - 0.07F, -end, -0.6F, -0.2F, 0.2F, 0.6F, end, end + 0.07F}
                  : std::vector{-end, 0.0F, end};
  std::vector<TubeRing> ridge;
  ridge.reserve(places.size());
  for (const float along : places) {
    ridge.push_back({roof_point(house, house.wall(0), along, 0) + kUp * 0.02F,
                     std::abs(along) > end ? 0.02F : radius,
                     {house.roof_colour * 0.84F}});
  }
  add_tube(work.mesh, ridge, work.fine() ? sides : 4);
}

/// Short half-round pieces, each lapping the next.
void add_ridge_tiles(Work& work, const House& house) {
  const int tiles = 2 + static_cast<int>(house.half_length / 0.22F);
  for (int tile = 0; tile < tiles; ++tile) {
    const auto on_ridge = [&](int joint) {
      return roof_point(house, house.wall(0), 2 * index_share(joint, tiles) - 1, 0);
    };
    const Paint paint{house.roof_colour * work.random.uniform(0.72F, 0.95F)};
    add_tube(work.mesh,
             std::array<TubeRing, 3>{{{on_ridge(tile), 0.11F, paint},
                                      {on_ridge(tile + 1), 0.145F, paint},
                                      {glm::mix(on_ridge(tile), on_ridge(tile + 1), 1.02F), 0.02F,
                                       paint.shaded(0.6F)}}},
             6);
  }
}

/// Barge boards give the slope its thickness. From close by, rafters show under the eaves.
void add_shingled_slope(Work& work, const Sheet& slope, glm::ivec2 cells, Roofing roofing,
                        const Colour& colour) {
  add_cladding(work, slope, work.lavish ? glm::ivec2(4, 3) : cells, shingles_for(roofing), colour);
  add_underside(work, slope, work.lavish ? 0.06F : 0.1F, 1, rgb(palette::kTimber));
  for (const float end : {0.0F, 1.0F}) {
    add_timber(work, slope(end, work.lavish ? -0.13F : -0.03F), slope(end, 1.03F), 0.16F);
  }
  const int rafters = static_cast<int>(glm::distance(slope(0, 1), slope(1, 1)) / 0.6F);
  for (const float right : evenly(0.12F, 0.88F, work.lavish ? rafters : 0)) {
    add_timber(work, slope(right, 0.75F) - kUp * 0.17F, slope(right, 0.99F) - kUp * 0.14F, 0.09F);
  }
}

}  // namespace

void add_roof(Work& work, const House& house) {
  if (!work.finished()) {
    if (work.walled()) {
      add_rafters(work, house);
    }
    return;
  }
  const bool thatched = house.roofing == Roofing::kThatched;
  for (const Wall& side : {house.wall(0), house.wall(2)}) {
    if (work.distant()) {
      add_sheet(work, slope_of(house, side), {1, 1}, {house.roof_colour * 0.92F});
    } else if (thatched) {
      add_thatched_slope(work, house, side);
    } else {
      add_shingled_slope(work, slope_of(house, side), {2, 1}, house.roofing, house.roof_colour);
    }
  }
  if (work.lavish && !thatched) {
    add_ridge_tiles(work, house);
  } else if (!work.distant()) {
    add_ridge(work, house, thatched && !work.lavish ? 0.26F : 0.14F, thatched ? 1.05F : 0.97F,
              thatched ? 6 : 4);
  }
}

void add_cone_roof(Work& work, const ConeRoof& roof) {
  const Sheet cone = round_sheet({0.03F, roof.peak}, {roof.radius, roof.eaves}, roof.bulge);
  if (!work.finished()) {
    for (const float right : evenly(0, 0.875F, work.count(8, 4, 0))) {
      add_timber(work, cone(right, 0), cone(right, 0.95F), kRafterWidth);
    }
    return;
  }
  if (roof.roofing == Roofing::kThatched && !work.distant()) {
    add_combed_straw(work,
                     {.sheet = cone,
                      .courses = work.lavish ? 5 : work.count(3, 2, 1),
                      .lap_m = 0.09F,
                      .thickness_m = 0.22F,
                      .colour = roof.colour,
                      .goes_round = true},
                     0.9F * kTurn * roof.radius);
  } else {
    add_cladding(work, cone, {work.count(12, 8, 6), work.count(3, 2, 1)},
                 shingles_for(roof.roofing), roof.colour);
  }
  if (!work.distant()) {
    add_turned(work, {}, {{0, roof.eaves, palette::kTimber}, {0.97F * roof.radius, roof.eaves}},
               work.count(12, 6, 0));
  }
}

void add_lean_to(Work& work, const LeanTo& roof) {
  const glm::vec2 half = roof.half_size;
  const Sheet slope = flat_sheet({{{-half.x, roof.high, -half.y},
                                   {-half.x, roof.low, half.y},
                                   {half.x, roof.low, half.y},
                                   {half.x, roof.high, -half.y}}});
  for (const float down : {0.1F, 0.88F}) {
    for (const float right : {0.07F, 0.93F}) {
      const glm::vec3 top = slope(right, down) - kUp * 0.16F;
      if (!work.distant() || down > 0.5F) {
        add_timber(work, {top.x, kBuried, top.z}, top);
      }
      if (work.lavish) {
        add_timber(work, top - kUp * 0.6F, top - glm::vec3(std::copysign(0.5F, top.x), 0.04F, 0),
                   0.11F);
      }
    }
    if (work.fine() || (!work.finished() && !work.distant())) {
      add_timber(work, slope(0, down) - kUp * 0.16F, slope(1, down) - kUp * 0.16F);
    }
  }
  if (!work.finished()) {
    for (const float right : evenly(0.07F, 0.93F, work.walled() ? work.count(5, 3, 0) : 0)) {
      add_timber(work, slope(right, 0), slope(right, 1), kRafterWidth);
    }
  } else if (work.distant()) {
    add_sheet(work, slope, {1, 1}, {roof.colour * 0.92F});
  } else {
    add_shingled_slope(work, slope, {1, 1}, roof.roofing, roof.colour);
  }
}

}  // namespace inglewold::kit
