#include "art/ferns.hpp"

#include "art/plant_parts.hpp"

namespace inglewold {
namespace {

struct Frond {
  LeafArc arc;
  float youth = 0;  ///< From 0 to 1. Young fronds are paler.

  /// `aside` is a share of the length. The leaflets droop from the rib.
  [[nodiscard]] SurfacePoint at(float along, float aside) const {
    const glm::vec3 point =
        arc.at(along) + (arc.side() * aside - kUp * 0.3F * along * std::abs(aside)) * arc.length;
    const float lightness = along * (0.7F + 0.3F * youth);
    return {point,
            kUp + arc.way * 0.4F + arc.side() * aside,
            {.colour = glm::mix(rgb(palette::kDeepLeaf), rgb(0x8ab858), lightness),
             .openness = 0.7F + 0.3F * along,
             .sway = 0.4F * (point.y - arc.root.y),
             .dye = 1}};
  }
};

/// The young fronds in the middle come last, and stand the steepest.
std::vector<Frond> grow_fronds(const glm::vec3& root, float scale, int count, Random random) {
  std::vector<Frond> fronds;
  fronds.reserve(count);
  const float turn = random.uniform(0.0F, kTurn);
  for (int i = 0; i < count; ++i) {
    const float youth = index_share(i, count);
    fronds.push_back(
        {{root - kUp * 0.02F, heading_vector(turn + kGoldenAngle * static_cast<float>(i)),
          scale * random.uniform(0.85F, 1.05F), 0.42F - 0.45F * youth,
          random.uniform(1.75F, 2.15F) - 0.55F * youth},
         youth});
  }
  return fronds;
}

void add_frond_cards(Mesh& mesh, std::span<const Frond> fronds, glm::ivec2 quads, float width) {
  for (const Frond& frond : fronds) {
    add_sheet(mesh, Motif::kFrond, quads,
              [&](glm::vec2 share) { return frond.at(share.y, (share.x - 0.5F) * width); });
  }
}

/// A herringbone of leaflets, one triangle each. They have only an upper side, so a stalk that
/// faces the other way joins the nearest fronds to the ground.
void add_herringbone_frond(Mesh& mesh, const Frond& frond) {
  constexpr int kPairs = 6;
  constexpr float kBareStalk = 0.2F;
  constexpr float kStep = (1 - kBareStalk) / kPairs;
  const auto add = [&](float along, float aside) {
    return add_surface_point(mesh, frond.at(along, aside));
  };
  std::uint32_t rib = add(kBareStalk, 0);
  for (int pair = 1; pair <= kPairs; ++pair) {
    const float along = kBareStalk + kStep * static_cast<float>(pair);
    const float reach = std::min(0.17F, 0.3F * (1.14F - along));
    const std::uint32_t next = add(along, 0);
    mesh.add_triangle(rib, next, add(along - 0.2F * kStep, reach));
    mesh.add_triangle(next, rib, add(along - 0.2F * kStep, -reach));
    rib = next;
  }
  const std::uint32_t root = add(0, 0);
  add(0.5F, 0.05F);
  add_two_sided(mesh, root, root + 1, add(0.5F, -0.05F));
}

/// A kite, with the underside of the part that rises.
void add_kite_frond(Mesh& mesh, const Frond& frond) {
  const std::uint32_t root = add_surface_point(mesh, frond.at(0, 0));
  for (const glm::vec2 at : {glm::vec2(0.55F, -0.12F), {0.55F, 0.12F}, {1, 0}}) {
    add_surface_point(mesh, frond.at(at.x, at.y));
  }
  add_two_sided(mesh, root, root + 1, root + 2);
  mesh.add_triangle(root + 1, root + 3, root + 2);
}

}  // namespace

void add_fern_cards(Mesh& mesh, const glm::vec3& root, float scale, int fronds, Random& random) {
  add_frond_cards(mesh, grow_fronds(root, scale, fronds, Random{random.next()}), {2, 4}, 0.4F);
}

std::vector<Mesh> make_fern(Random random) {
  constexpr float kScale = 1.15F;
  std::vector<Mesh> levels(4);
  const std::vector<Frond> fronds = grow_fronds({}, kScale, 13, random);
  add_frond_cards(levels[0], fronds, {2, 4}, 0.38F);
  add_frond_cards(levels[1], fronds, {1, 2}, 0.42F);
  for (const Frond& frond : grow_fronds({}, kScale, 9, random)) {
    add_herringbone_frond(levels[2], frond);
    add_kite_frond(levels[3], frond);
  }
  return levels;
}

}  // namespace inglewold
