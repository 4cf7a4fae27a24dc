#include "art/litter.hpp"

#include "art/plant_parts.hpp"

namespace inglewold {
namespace {

/// A crooked stick with two side shoots. From afar it is only a sliver.
void add_fallen_twig(std::span<Mesh> levels, const glm::vec3& middle, float length,
                     Random& random) {
  const float heading = random.uniform(0.0F, kTurn);
  const Paint bark{glm::mix(rgb(0x66503c), rgb(0x9a8568), random.uniform(0.0F, 1.0F))};
  const float radius = 0.011F + 0.018F * length;
  const glm::vec3 way = heading_vector(heading);
  const glm::vec3 side = glm::cross(kUp, way);
  const auto knot = [&](float along, float aside, float height) {
    return TubeRing{middle + (way * (along - 0.5F) + side * aside) * length + kUp * height,
                    radius * (1 - 0.7F * along), bark.shaded(0.9F + 0.3F * along)};
  };
  const float crook = random.uniform(0.04F, 0.09F);
  const std::array knots{knot(0, 0, 0), knot(0.33F, crook, 0.035F),
                         knot(0.62F, -0.4F * crook, 0.025F), knot(1, crook, 0.03F)};
  add_tube(levels[0], knots, 3);
  const auto look_at = [&](const glm::vec3& point) { return SurfacePoint{point, kUp, bark}; };
  add_spirelet(levels[0], knots[1].centre, knot(0.68F, 0.34F, 0.08F).centre, radius * 0.8F,
               look_at);
  add_spirelet(levels[0], knots[2].centre, knot(0.92F, -0.24F, 0.06F).centre, radius * 0.6F,
               look_at);
  add_spirelet(levels[1], knots[0].centre + kUp * radius, knots[3].centre, radius * 1.5F, look_at);
}

/// Every facet is a scale, pale at the corner that points to the tip.
void add_cone_scale(Mesh& mesh, const glm::vec3& axis, const std::array<glm::vec3, 3>& corners,
                    float shade) {
  const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
  const float middle = glm::dot(corners[0] + corners[1] + corners[2], axis) / 3;
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const glm::vec3& corner : corners) {
    const unsigned colour = glm::dot(corner, axis) > middle ? 0xb08250 : 0x573a27;
    mesh.add_vertex(corner, normal, {rgb(colour) * shade});
  }
  mesh.add_triangle(first, first + 1, first + 2);
}

/// Only the side that faces the sky has scales.
void add_fir_cone(Mesh& mesh, const glm::vec3& foot, const glm::vec3& axis, float shade) {
  constexpr std::array kGirths{0.03F, 0.19F, 0.23F, 0.2F, 0.13F, 0.0F};
  constexpr int kBands = static_cast<int>(kGirths.size()) - 1;
  constexpr int kScales = 3;
  const glm::vec3 side = glm::cross(kUp, axis);
  const auto at = [&](int ring, int scale) {
    const float round = 4.2F * (index_share(4 * scale + 2 * (ring % 2) - 1, 4 * kScales) - 0.5F);
    return foot + axis * index_share(ring, kBands) +
           (kUp * glm::length(axis) * std::cos(round) - side * std::sin(round)) * kGirths.at(ring);
  };
  for (int band = 0; band < kBands; ++band) {
    const int odd = band % 2;
    for (int scale = 0; scale < kScales; ++scale) {
      add_cone_scale(mesh, axis, {at(band, scale), at(band, scale + 1), at(band + 1, scale + odd)},
                     shade);
      add_cone_scale(mesh, axis,
                     {at(band + 1, scale + 1), at(band + 1, scale), at(band, scale + 1 - odd)},
                     shade * 0.8F);
    }
  }
}

/// Four facets round a hump.
void add_distant_cone(Mesh& mesh, const glm::vec3& foot, const glm::vec3& axis, float shade) {
  const Paint paint{rgb(0x7d5838) * shade};
  const glm::vec3 waist = foot + axis * 0.4F;
  const glm::vec3 side = glm::cross(kUp, axis) * 0.28F;
  const std::uint32_t top = mesh.add_vertex(waist + kUp * glm::length(side), kUp, paint);
  for (const glm::vec3& corner : {foot, waist - side, foot + axis, waist + side}) {
    const std::uint32_t here =
        mesh.add_vertex(corner - kUp * 0.025F, corner - waist, paint.shaded(0.85F));
    mesh.add_triangle(top, here, top + 1 + (here - top) % 4);
  }
}

constexpr unsigned kLitterBrown = 0x8a7048;

/// Loose leaves that arch off the drift, each its own colour.
void add_dead_leaves(Mesh& mesh, int leaves, float length, Random random) {
  constexpr std::array kColours{0xa58648U, 0x916238U, 0x75603fU, 0x9c8a56U, 0x856640U};
  for (int i = 0; i < leaves; ++i) {
    const glm::vec3 place = place_in_clump(i, leaves, random);
    const float out = glm::length(place);
    const glm::vec3 way = heading_vector(random.uniform(0.0F, kTurn));
    const float size = length * random.uniform(0.75F, 1.2F);
    const glm::vec3 middle = place * (0.3F + 0.35F * out) + kUp * (0.055F - 0.04F * out);
    const Colour colour = rgb(kColours.at(i % kColours.size()));
    const glm::vec3 normal = kUp + scatter_flat(random, 0.3F);
    const LeafArc arc{middle - way * size / 2.0F, way, size, random.uniform(1.15F, 1.4F), 0.55F};
    add_strap_leaf(mesh, arc, 1, 0.6F * size, [&](const glm::vec3& point) {
      return SurfacePoint{
          point, normal, {colour * (1 + 0.3F * glm::dot(point - middle, way) / size)}};
    });
  }
}

void add_litter_cards(Mesh& mesh, Random& random) {
  constexpr int kCards = 4;
  for (int i = 0; i < kCards; ++i) {
    const glm::vec3 centre =
        place_in_clump(i, kCards, random) * 0.4F + kUp * (0.055F - 0.025F * index_share(i, kCards));
    const glm::vec3 way = heading_vector(random.uniform(0.0F, kTurn));
    const Paint paint{rgb(kLitterBrown) * random.uniform(0.88F, 1.05F)};
    add_dished_card(mesh, Motif::kFallenLeaves, Card::facing(centre, kUp, way, 0.42F, 0),
                    -kUp * 0.025F,
                    [&](const glm::vec3& point) { return SurfacePoint{point, kUp, paint}; });
  }
}

}  // namespace

std::vector<Mesh> make_fallen_twigs(Random random) {
  constexpr int kTwigs = 4;
  std::vector<Mesh> levels(2);
  for (int i = 0; i < kTwigs; ++i) {
    const glm::vec3 middle = place_in_clump(i, kTwigs, random) * 0.4F;
    add_fallen_twig(levels, middle, 0.85F - 0.65F * index_share(i, kTwigs), random);
  }
  return levels;
}

std::vector<Mesh> make_fallen_cones(Random random) {
  constexpr int kCones = 4;
  std::vector<Mesh> levels(2);
  for (int i = 0; i < kCones; ++i) {
    const glm::vec3 foot = place_in_clump(i, kCones, random) * 0.34F + kUp * 0.014F;
    const glm::vec3 way = heading_vector(random.uniform(0.0F, kTurn));
    const glm::vec3 axis = way * random.uniform(0.14F, 0.2F);
    const float shade = random.uniform(0.9F, 1.15F);
    add_fir_cone(levels[0], foot, axis, shade);
    add_distant_cone(levels[1], foot, axis, shade);
  }
  return levels;
}

std::vector<Mesh> make_leaf_litter(Random random) {
  std::vector<Mesh> levels(3);
  add_litter_cards(levels[0], random);

  add_dead_leaves(levels[1], 36, 0.15F, random);
  add_dead_leaves(levels[2], 11, 0.26F, random);
  return levels;
}

}  // namespace inglewold
