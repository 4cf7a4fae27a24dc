#include "art/toadstools.hpp"

#include "art/plant_parts.hpp"

namespace inglewold {
namespace {

/// The first three are in radii of the cap.
struct ToadstoolHabit {
  float stalk_height;
  float stalk_radius;
  float dome;  ///< How far its middle stands above its rim. A funnel's is below.
  unsigned crown;
  unsigned rim;
  unsigned stalk;
  int spots;
};

constexpr std::array<ToadstoolHabit, kToadstoolKinds> kToadstoolHabits{{
    {1.6F, 0.24F, 0.62F, 0xb02c28, 0xc9502f, 0xf0e6cf, 9},
    {1.0F, 0.48F, 0.7F, 0x7d4c2c, 0xb98448, 0xdfcba2, 0},
    {1.3F, 0.2F, -0.22F, 0xa86c1e, 0xe2b24c, 0xe0b45a, 0},
}};

struct Toadstool {
  glm::vec3 foot;
  glm::vec3 axis;
  float radius;
};

/// `out` runs from 0 in the middle of the cap to 1 at its rim.
SurfacePoint on_toadstool_cap(const ToadstoolHabit& habit, const Toadstool& stool,
                              const glm::vec3& way, float out) {
  const float height = habit.stalk_height + habit.dome * (1 - out * out * out);
  return {stool.foot + (stool.axis * height + way * out) * stool.radius,
          stool.axis + way * (2 * habit.dome * out * out),
          {glm::mix(rgb(habit.crown), rgb(habit.rim), out * out)}};
}

void add_toadstool_cap(Mesh& mesh, const ToadstoolHabit& habit, const Toadstool& stool, int sides,
                       std::initializer_list<float> rings) {
  const CrossSection section = across(stool.axis);
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const float out : rings) {
    for (int side = 0; side < sides; ++side) {
      add_surface_point(mesh, on_toadstool_cap(habit, stool, spoke(section, side, sides), out));
    }
  }
  join_rings(mesh, first, sides, static_cast<int>(rings.size()));
  const std::uint32_t top = add_surface_point(mesh, on_toadstool_cap(habit, stool, {}, 0));
  close_ring(mesh, top, sides);
}

void add_toadstool_spots(Mesh& mesh, const ToadstoolHabit& habit, const Toadstool& stool,
                         int spots) {
  const CrossSection section = across(stool.axis);
  for (int spot = 0; spot < spots; ++spot) {
    const SurfacePoint at = on_toadstool_cap(habit, stool, spoke(section, 5 * spot, 13),
                                             std::sqrt(0.06F + 0.8F * index_share(spot, spots)));
    const CrossSection plane = across(at.normal);
    const auto corner = [&](int index) {
      return at.position + spoke(plane, index, 5) * stool.radius * (spot % 2 == 0 ? 0.12F : 0.085F);
    };
    add_polygon(mesh, {corner(0), corner(1), corner(2), corner(3), corner(4)},
                {rgb(palette::kLinen)});
  }
}

/// A funnel's stalk flares into its cap.
void add_toadstool_stalk(Mesh& mesh, const ToadstoolHabit& habit, const Toadstool& stool) {
  const Paint flesh{rgb(habit.stalk)};
  const float girth = habit.stalk_radius * stool.radius;
  const float height = (habit.stalk_height + std::min(0.0F, habit.dome)) * stool.radius;
  add_tube(
      mesh,
      std::array<TubeRing, 2>{{{stool.foot - stool.axis * 0.04F, girth * 1.3F, flesh},
                               {stool.foot + stool.axis * height,
                                girth * (habit.dome < 0 ? 2.4F : 0.8F), flesh.occluded(0.7F)}}},
      5);
}

}  // namespace

std::vector<Mesh> make_toadstools(ToadstoolKind kind, Random random) {
  const ToadstoolHabit& habit = kToadstoolHabits.at(static_cast<std::size_t>(kind));
  // Spots and domes are dear, so those that have them come in smaller troops.
  const int count = (habit.spots > 0 ? 3 : 4) + (habit.dome < 0 ? 2 : 0);
  std::vector<Mesh> levels(2);
  for (int i = 0; i < count; ++i) {
    const glm::vec3 place = place_in_clump(i, count, random);
    const Toadstool stool{place * 0.22F, glm::normalize(kUp + place * random.uniform(0.1F, 0.4F)),
                          (habit.dome < 0 ? 0.085F : 0.115F) * (1 - 0.7F * index_share(i, count))};
    add_toadstool_stalk(levels[0], habit, stool);
    if (habit.dome < 0) {
      add_toadstool_cap(levels[0], habit, stool, 9, {1});
    } else {
      add_toadstool_cap(levels[0], habit, stool, std::max(7, 11 - 2 * i), {1, 0.68F});
    }
    add_toadstool_spots(levels[0], habit, stool, habit.spots - 2 * i);
    if (i < 3) {
      add_toadstool_cap(levels[1], habit, stool, 5, {1.1F});
      add_spirelet(
          levels[1], stool.foot - kUp * 0.04F, on_toadstool_cap(habit, stool, {}, 0).position,
          stool.radius * 0.55F,
          [&](const glm::vec3& point) { return SurfacePoint{point, kUp, {rgb(habit.stalk)}}; });
    }
  }
  return levels;
}

}  // namespace inglewold
