#include "art/roofs.hpp"

#include "art/woodwork.hpp"

namespace inglewold::kit {
namespace {

constexpr float kRafterWidth = 0.12F;
constexpr float kPotHeight = 0.36F;

float eaves_height(const House& house) {
  constexpr float kShinglesAboveTheWall = 0.2F;
  if (house.roofing == Roofing::kThatched) {
    return house.wall_top - 0.2F;
  }
  const float at_the_wall = house.wall_top + kShinglesAboveTheWall;
  return at_the_wall - house.overhang * (house.ridge - at_the_wall) / house.half_depth;
}

/// `along` runs from -1 to 1 and `down` from the ridge, 0, to the eaves, 1. The ridge sags, thatch
/// bellies out, and shingles sink a little between ridge and eaves.
glm::vec3 roof_point(const House& house, const Wall& side, float along, float down) {
  const float belly = (house.roofing == Roofing::kThatched ? 0.85F : -0.25F) * down * (1 - down);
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
}

void add_underside(Work& work, const Sheet& slope, float thickness, const Colour& colour) {
  const glm::vec3 drop = kUp * thickness;
  add_polygon(work.mesh,
              {slope(0, 0) - drop * 1.6F, slope(1, 0) - drop * 1.6F, slope(1, 1) - drop,
               slope(0, 1) - drop},
              {colour});
}

/// A bundle of straw whose butt end stands proud of the course below.
void add_straw(Work& work, const House& house, const Wall& side, glm::vec2 along, glm::vec2 down) {
  Mesh& mesh = work.mesh;
  const glm::vec3 normal = glm::normalize(side.outward + kUp * (1.5F - down.y));
  const glm::vec3 lift = normal * work.random.uniform(0.1F, 0.135F);
  down.y += work.random.uniform(-0.018F, 0.018F);
  const bool mossy = work.random.below(14) == 0;
  const Paint straw{glm::mix(house.roof_colour, rgb(palette::kMoss), mossy ? 0.25F : 0) *
                    work.random.uniform(0.94F, 1.08F)};
  const glm::vec3 left = roof_point(house, side, along.x, down.y);
  const glm::vec3 right = roof_point(house, side, along.y, down.y);
  const std::uint32_t first =
      mesh.add_vertex(roof_point(house, side, along.x, down.x), normal, straw.shaded(0.86F));
  mesh.add_vertex(left + lift, normal, straw.shaded(1.08F));
  mesh.add_vertex(right + lift, normal, straw.shaded(1.08F));
  mesh.add_vertex(roof_point(house, side, along.y, down.x), normal, straw.shaded(0.86F));
  mesh.add_quad(first, first + 1, first + 2, first + 3);
  const glm::vec3 under = normal * (down.y > 0.95F ? -0.18F : -0.02F);
  add_polygon(mesh, {left + lift, left + under, right + under, right + lift}, straw.shaded(0.78F));
}

void add_thatched_slope(Work& work, const House& house, const Wall& side) {
  constexpr float kBundleM = 0.42F;
  const int courses = work.fine() ? 5 : 3;
  const float length = 2 * (house.half_length + house.overhang);
  const int bundles = static_cast<int>(length / kBundleM / (work.fine() ? 1 : 2.2F));
  const auto step = [](int index, int count) {
    return glm::vec2(index, index + 1) / static_cast<float>(count);
  };
  for (int course = 0; course < courses; ++course) {
    for (int bundle = 0; bundle < bundles; ++bundle) {
      add_straw(work, house, side, step(bundle, bundles) * 2.0F - 1.0F, step(course, courses));
    }
  }
  const Paint verge{house.roof_colour * 0.85F};
  const std::vector<float> downs =
      work.fine() ? std::vector{0.0F, 0.3F, 0.6F, 0.96F, 1.03F} : std::vector{0.0F, 0.5F, 1.0F};
  for (const float end : kBothSides) {
    std::vector<TubeRing> roll;
    roll.reserve(downs.size());
    for (const float down : downs) {
      roll.push_back(
          {roof_point(house, side, end, down) - kUp * 0.04F, down > 1 ? 0.02F : 0.2F, verge});
    }
    add_tube(work.mesh, roll, work.fine() ? 6 : 3);
  }
  add_underside(work, slope_of(house, side), 0.2F, verge.colour * 0.6F);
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

/// Barge boards give the slope its thickness.
void add_shingled_slope(Work& work, const Sheet& slope, glm::ivec2 cells, const Colour& colour) {
  add_cladding(work, slope, cells, kShingles, colour);
  add_underside(work, slope, 0.08F, rgb(palette::kTimber));
  for (const float end : {0.0F, 1.0F}) {
    add_timber(work, slope(end, -0.03F), slope(end, 1.03F), 0.16F);
  }
}

/// A slab over the stack, and a pot of fired clay on it.
void add_chimney_pot(Work& work, const glm::vec3& top, float half_width) {
  const glm::vec3 slab = top - kUp * kPotHeight;
  const glm::vec3 half(half_width + 0.12F, 0.01F, 0);
  add_hewn(work, {slab - half, slab + half, kUp, {2 * half.x, 0.13F}},
           {rgb(palette::kRock) * 1.15F});
  add_turned(work, slab,
             {{0.2F, 0, 0xb8683f},
              {0.15F, 0.32F},
              {0.19F, 0.35F, 0x9a5838},
              {0.18F, 0.43F},
              {0.13F, 0.43F, 0x6a4434},
              {0, 0.25F, palette::kSoot}},
             work.closest() ? 12 : 6);
}

}  // namespace

void add_roof(Work& work, const House& house) {
  if (!work.finished()) {
    add_rafters(work, house);
    return;
  }
  const bool thatched = house.roofing == Roofing::kThatched;
  for (const Wall& side : {house.wall(0), house.wall(2)}) {
    if (work.distant()) {
      add_sheet(work, slope_of(house, side), {1, thatched ? 2 : 1}, {house.roof_colour * 0.92F});
    } else if (thatched) {
      add_thatched_slope(work, house, side);
    } else {
      add_shingled_slope(work, slope_of(house, side), {2, 1}, house.roof_colour);
    }
  }
  if (!work.distant()) {
    add_ridge(work, house, thatched ? 0.27F : 0.13F, thatched ? 1.05F : 0.97F, thatched ? 8 : 4);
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
  add_cladding(work, cone, {work.count(12, 8, 6), work.count(3, 2, 1)}, roof.cladding, roof.colour);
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
      const glm::vec3 top = slope(right, down) - kUp * 0.08F;
      if (!work.distant() || down > 0.5F) {
        add_timber(work, {top.x, kBuried, top.z}, top);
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
    add_shingled_slope(work, slope, {1, 1}, roof.colour);
  }
}

void add_chimney(Work& work, const glm::vec3& top, float foot, float half_width) {
  constexpr float kCapHeight = 0.16F;
  if (!work.finished()) {
    return;
  }
  work.chimney = top;
  const House stack{
      .centre = {top.x, 0, top.z}, .half_length = half_width, .half_depth = half_width};
  for (const Wall& wall : stack.walls()) {
    add_cladding(work, wall.band(foot, top.y - (work.close() ? kPotHeight : kCapHeight)), {1, 1},
                 kMasonry, rgb(palette::kRock) * 1.1F);
  }
  const float cap = 2 * half_width + 0.18F;
  if (work.close()) {
    add_chimney_pot(work, top, half_width);
    return;
  }
  if (!work.distant()) {
    add_block(work, top - kUp * kCapHeight, {cap, kCapHeight, cap}, {rgb(palette::kDressedStone)});
  }
  const float flue = work.distant() ? top.y - kCapHeight : top.y + 0.02F;
  const auto corner = [&](int side) {
    const float inset = work.distant() ? 0 : -0.08F;
    return stack.wall(side).point(half_width + inset, flue, inset);
  };
  add_polygon(work.mesh, {corner(0), corner(1), corner(2), corner(3)}, {rgb(palette::kSoot)});
}

}  // namespace inglewold::kit
