#include "art/conifer.hpp"

#include "art/cards.hpp"
#include "art/tree_wood.hpp"

namespace inglewold {
namespace {

constexpr float kSpruceHeight = 11.4F;
constexpr float kLowestWhorl = 2.6F;
constexpr float kWidestReach = 2.7F;
constexpr float kNarrowestReach = 0.38F;

/// A ring of boughs. The low ones sag, and the young ones at the top still point up.
struct Whorl {
  float height;
  float reach;
  float droop;  ///< How far a tip sinks, as a share of the reach.
};

Whorl whorl_at(float share) {
  return {glm::mix(kLowestWhorl, kSpruceHeight - 0.4F, share),
          glm::mix(kWidestReach, kNarrowestReach, share * (0.8F + 0.2F * share)),
          0.55F - 0.75F * share * share * share};
}

/// `outward` runs from 0 at the trunk to 1 at the pale new growth.
Paint needles(float outward, float height, float shade = 1) {
  return {.colour = glm::mix(rgb(palette::kPine), rgb(0x62925a), outward * outward) * shade,
          .openness = 0.55F + 0.45F * outward,
          .sway = 0.7F * height / kSpruceHeight,
          .dye = 1};
}

/// It sinks from the trunk and turns up again at its tip.
struct SpruceBough {
  Whorl whorl;
  glm::vec3 way;
  float shade;

  /// `aside` is a share of the reach, and the sides hang by `hang` of that.
  [[nodiscard]] SurfacePoint at(float outward, float aside, float hang) const {
    const glm::vec3 side = glm::cross(kUp, way);
    const float sink = whorl.droop * outward * (1.25F + outward * (0.75F - 1.05F * outward));
    const glm::vec3 offset = way * outward + side * aside - kUp * (sink + hang * std::abs(aside));
    return {kUp * whorl.height + offset * whorl.reach, way + side * aside * 1.6F + kUp * 0.8F,
            needles(std::min(1.0F, outward + std::abs(aside) / 4), whorl.height, shade)};
  }
};

std::vector<SpruceBough> grow_spruce_boughs(int whorls, int boughs_at_the_foot, Random random) {
  constexpr int kBoughsAtTheTop = 5;
  std::vector<SpruceBough> boughs;
  for (int i = 0; i < whorls; ++i) {
    // Whorls crowd towards the top, where their boughs are short.
    const float evenly = index_share(i, whorls - 1);
    const Whorl whorl = whorl_at(evenly * (1.3F - 0.3F * evenly));
    const int count =
        boughs_at_the_foot - (boughs_at_the_foot - kBoughsAtTheTop) * i / (whorls - 1);
    const float turn = random.uniform(0.0F, kTurn);
    for (int bough = 0; bough < count; ++bough) {
      boughs.push_back(
          {{whorl.height + random.uniform(-0.07F, 0.07F) * whorl.reach,
            whorl.reach * random.uniform(0.8F, 1.14F), whorl.droop + random.uniform(-0.08F, 0.08F)},
           heading_vector(turn + kTurn * index_share(bough, count) + random.uniform(-0.2F, 0.2F)),
           random.uniform(0.88F, 1.12F)});
    }
  }
  return boughs;
}

Mesh spruce_trunk(float height, const WoodDetail& detail) {
  constexpr float kRadius = 0.27F;
  const Colour bark = rgb(0x6e5240);
  const TreeForm form{
      .species = {.crown_height = kSpruceHeight / 2,
                  .trunk_radius = kRadius,
                  .root_flare = 1,
                  .bark = bark,
                  .twig = bark},
      .trunk = {{{}, kRadius}, {kUp * height, kRadius * (1.02F - height / kSpruceHeight), height}}};
  Mesh mesh;
  add_tree_wood(mesh, form, detail);
  return mesh;
}

/// A cone with a ragged hem, which stands for a whole whorl.
void add_skirt(Mesh& mesh, Whorl whorl, float rise, int points, bool underside, Random& random) {
  const float top = std::min(kSpruceHeight + 0.2F, whorl.height + rise);
  const std::uint32_t apex = mesh.add_vertex(kUp * top, kUp, needles(0.15F, top));
  const std::uint32_t hollow =
      mesh.add_vertex(kUp * whorl.height, -kUp, needles(0, whorl.height, 0.8F));
  const float turn = random.uniform(0.0F, kTurn);
  for (int i = 0; i < points; ++i) {
    const float outward = (points > 6 && i % 2 == 1 ? 0.58F : 1) * random.uniform(0.82F, 1.04F);
    const glm::vec3 way = heading_vector(turn + kTurn * index_share(i, points));
    const float reach = whorl.reach * outward;
    mesh.add_vertex(way * reach + kUp * (whorl.height - 0.55F * reach), way + kUp * 0.7F,
                    needles(outward * 0.9F, whorl.height));
    const std::uint32_t here = hollow + 1 + i;
    const std::uint32_t next = hollow + 1 + (i + 1) % points;
    mesh.add_triangle(apex, here, next);
    if (underside) {
      mesh.add_triangle(hollow, next, here);
    }
  }
}

void add_skirts(Mesh& mesh, int skirts, int points, int undersides, float share_of_reach,
                Random random) {
  const float spacing = (kSpruceHeight - kLowestWhorl) / static_cast<float>(skirts);
  for (int i = 0; i < skirts; ++i) {
    Whorl whorl = whorl_at(index_share(i, skirts));
    whorl.reach *= share_of_reach;
    add_skirt(mesh, whorl, spacing * 1.6F, points, i < undersides, random);
  }
}

/// Skirts inside the boughs keep the sky from showing through the middle of the tree.
void add_spruce_heart(Mesh& mesh, float share_of_reach, Random random) {
  const std::size_t first = mesh.vertices.size();
  add_skirts(mesh, 12, 8, 0, share_of_reach, random);

  for (Vertex& vertex : std::span(mesh.vertices).subspan(first)) {
    const float shade =
        glm::mix(0.8F, 1.0F, glm::smoothstep(kSpruceHeight / 2, kSpruceHeight, vertex.position.y));
    vertex.colour_and_openness = glm::vec4(vertex.colour_and_openness) * shade;
  }
}

/// A roof of needles over the bough, whose eaves hang down.
void add_bough_card(Mesh& mesh, const SpruceBough& bough, int segments, float width, float hang) {
  add_sheet(mesh, Motif::kSpruceBough, {2, segments}, [&](glm::vec2 share) {
    return bough.at(1.08F * share.y, (share.x - 0.5F) * width, hang);
  });
}

/// The shoots that hang under an old bough like a curtain.
void add_hanging_shoots(Mesh& mesh, const SpruceBough& bough, Random& random) {
  for (const float outward : {0.42F, 0.66F}) {
    const float radius = bough.whorl.reach * random.uniform(0.15F, 0.21F);
    const SurfacePoint hook = bough.at(outward, random.uniform(-0.1F, 0.1F), 0);
    const glm::vec3 growth = bough.way * 0.45F - kUp;
    const glm::vec3 face = heading_vector(random.uniform(0.0F, kTurn));
    add_card(mesh, Motif::kSpruceBough,
             Card::facing(hook.position + growth * radius * 0.8F, face, growth, radius, 0.2F),
             [&](const glm::vec3& point) {
               return SurfacePoint{point, bough.way + kUp * 0.3F, hook.paint.occluded(0.9F)};
             });
  }
}

void add_spruce_leader(Mesh& mesh) {
  for (const float heading : {0.0F, kPi / 2}) {
    add_card(
        mesh, Motif::kSpruceBough,
        {kUp * (kSpruceHeight - 0.3F), heading_vector(heading) * 0.25F, kUp * 0.65F},
        [](const glm::vec3& point) { return SurfacePoint{point, kUp, needles(0.8F, point.y)}; });
  }
}

Mesh spruce_of_fine_cards(Random random) {
  Mesh mesh = spruce_trunk(kSpruceHeight, {.trunk = {20, 14}, .textured = true});
  for (const SpruceBough& bough : grow_spruce_boughs(18, 10, random)) {
    add_bough_card(mesh, bough, 4, 0.72F, 0.4F);
    add_bough_card(mesh, bough, 3, 0.4F, 1.9F);
    add_hanging_shoots(mesh, bough, random);
  }
  add_spruce_heart(mesh, 0.26F, random);
  add_spruce_leader(mesh);
  return mesh;
}

Mesh spruce_of_coarse_cards(Random random) {
  Mesh mesh = spruce_trunk(kSpruceHeight / 2, {.trunk = {5, 3}, .textured = true});
  for (const SpruceBough& bough : grow_spruce_boughs(15, 8, random)) {
    add_bough_card(mesh, bough, 2, 0.95F, 1.05F);
  }
  add_spruce_heart(mesh, 0.72F, random);
  add_spruce_leader(mesh);
  return mesh;
}

/// Arrowheads that overlap along the bough, with their barbs hanging down.
void add_solid_bough(Mesh& mesh, const SpruceBough& bough) {
  constexpr int kSprays = 3;
  constexpr float kHang = 0.95F;
  const auto add = [&](float outward, float aside) {
    const SurfacePoint point = bough.at(outward, aside, kHang);
    return mesh.add_vertex(point.position, point.normal, point.paint);
  };
  for (int spray = 0; spray < kSprays; ++spray) {
    const float from = 0.8F * index_share(spray, kSprays);
    const float width = 0.32F - 0.28F * from;
    const std::uint32_t root = add(from, 0);
    const std::uint32_t left = add(from + 0.36F, -width);
    const std::uint32_t tip = add(from + (spray + 1 == kSprays ? 0.52F : 0.42F), 0);
    const std::uint32_t right = add(from + 0.36F, width);
    mesh.add_quad(root, left, tip, right);
  }
}

Mesh spruce_of_solid_boughs(Random random) {
  Mesh mesh = spruce_trunk(kSpruceHeight / 2, {.trunk = {7, 3}});
  for (const SpruceBough& bough : grow_spruce_boughs(13, 9, random)) {
    add_solid_bough(mesh, bough);
  }
  add_skirts(mesh, 12, 10, 7, 0.66F, random);
  return mesh;
}

Mesh spruce_of_skirts(Random random, int skirts, int points, int trunk_sides) {
  Mesh mesh = spruce_trunk(kSpruceHeight / 2, {.trunk = {trunk_sides, 2}});
  add_skirts(mesh, skirts, points, skirts / 3, 1, random);
  return mesh;
}

}  // namespace

std::vector<Mesh> make_spruce(Random random) {
  return {spruce_of_fine_cards(random),       spruce_of_coarse_cards(random),
          spruce_of_solid_boughs(random),     spruce_of_skirts(random, 9, 16, 4),
          spruce_of_skirts(random, 5, 10, 0), spruce_of_skirts(random, 2, 5, 0)};
}

}  // namespace inglewold
