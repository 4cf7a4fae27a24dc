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

/// Plain fronds have only an upper side, so a stalk with two joins the nearest to the ground.
void add_frond_stalk(Mesh& mesh, const Frond& frond, float half_width) {
  const std::uint32_t root = add_surface_point(mesh, frond.at(0, 0));
  add_surface_point(mesh, frond.at(0.42F, half_width));
  add_two_sided(mesh, root, root + 1, add_surface_point(mesh, frond.at(0.42F, -half_width)));
}

/// Darker along the rib, since there is no texture or shadow to part one frond from the next.
std::uint32_t add_plain_frond_point(Mesh& mesh, const Frond& frond, float along, float aside) {
  SurfacePoint point = frond.at(along, aside);
  point.paint.colour *= 0.76F + 1.7F * std::abs(aside);
  return add_surface_point(mesh, point);
}

/// A herringbone of leaflets, one triangle each, which overlap along the rib.
void add_herringbone_frond(Mesh& mesh, const Frond& frond) {
  constexpr int kPairs = 9;
  const auto add = [&](float pair, float aside) {
    const float share = pair / kPairs;
    return add_plain_frond_point(mesh, frond, 0.22F + 0.76F * share * (1.25F - 0.25F * share),
                                 aside);
  };
  for (int index = 0; index < kPairs; ++index) {
    const auto pair = static_cast<float>(index);
    const float reach = std::min(0.14F + 0.03F * pair, 0.27F - 0.026F * pair);
    const std::uint32_t rib = add(pair - 0.1F, 0);
    add(pair + 1.1F, 0);
    mesh.add_triangle(rib, rib + 1, add(pair + 0.9F, reach));
    mesh.add_triangle(rib + 1, rib, add(pair + 0.9F, -reach));
  }
  add_frond_stalk(mesh, frond, 0.018F);
}

/// Arrowheads that overlap, which keep a toothed outline for one triangle each.
void add_barbed_frond(Mesh& mesh, const Frond& frond) {
  for (const float along : {0.36F, 0.55F, 0.74F}) {
    const float reach = 0.24F * (1.1F - along);
    const std::uint32_t left = add_plain_frond_point(mesh, frond, along, -reach);
    add_plain_frond_point(mesh, frond, along, reach);
    mesh.add_triangle(left, add_plain_frond_point(mesh, frond, 0.5F + 0.68F * along, 0), left + 1);
  }
  add_frond_stalk(mesh, frond, 0.09F);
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
  }
  for (const Frond& frond : grow_fronds({}, kScale, 7, random)) {
    add_barbed_frond(levels[3], frond);
  }
  return levels;
}

}  // namespace inglewold
