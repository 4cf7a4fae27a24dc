#include "art/undergrowth.hpp"

#include "art/cards.hpp"

namespace inglewold {
namespace {

void add_two_sided(Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  mesh.add_triangle(a, b, c);
  mesh.add_triangle(a, c, b);
}

/// Its normals point up, so that it is lit like the ground and melts into it.
void add_blade(Mesh& mesh, const glm::vec3& root, const glm::vec3& tip, float width,
               const Paint& paint, Random& random) {
  const glm::vec3 side = heading_vector(random.uniform(0.0F, kTurn)) * width / 2.0F;
  Paint tip_paint = paint.shaded(1.25F);
  tip_paint.sway = 0.4F;
  const std::uint32_t first = mesh.add_vertex(root - side, kUp, paint.shaded(0.74F));
  mesh.add_vertex(root + side, kUp, paint.shaded(0.74F));
  add_two_sided(mesh, first, first + 1, mesh.add_vertex(tip, kUp, tip_paint));
}

glm::vec3 scatter_flat(Random& random, float reach) {
  return jitter(random, reach) * glm::vec3(1, 0, 1);
}

Mesh tuft(Random& random, int blades, float height, float width, const Paint& paint) {
  Mesh mesh;
  for (int i = 0; i < blades; ++i) {
    const glm::vec3 root = scatter_flat(random, 0.28F) - kUp * 0.05F;
    const glm::vec3 lean = scatter_flat(random, 0.1F);
    add_blade(mesh, root, root * 1.5F + lean + kUp * height * random.uniform(0.6F, 1.1F), width,
              paint, random);
  }
  return mesh;
}

/// Less than white, which leaves the tips room to be lighter than the ground.
constexpr float kGrassRootShade = 0.8F;

/// Its normal points mostly up, so that it is lit like the ground and melts into it.
SurfacePoint grass_at(const glm::vec3& point, const glm::vec3& lean, float along) {
  const Colour colour = glm::mix(Colour(kGrassRootShade * 0.86F), Colour(1, 0.97F, 0.84F), along);
  return {point, kUp + lean * along * 0.4F, {.colour = colour, .sway = 0.4F * along, .dye = 1}};
}

/// Fans of blades that lean different ways, so that the tuft is as full from above as from aside.
Mesh grass_of_cards(Random random, int cards, float half_width) {
  constexpr float kTallestM = 0.46F;
  Mesh mesh;
  const float turn = random.uniform(0.0F, kTurn);
  for (int i = 0; i < cards; ++i) {
    const glm::vec3 way = heading_vector(turn + kGoldenAngle * static_cast<float>(i));
    const glm::vec3 root = scatter_flat(random, 0.24F) - kUp * 0.04F;
    const glm::vec3 rise = (kUp + way * random.uniform(0.25F, 0.7F));
    const float height = random.uniform(0.24F, kTallestM);
    add_sheet(mesh, Motif::kGrass, {1, 1}, [&](glm::vec2 share) {
      const glm::vec3 aside = glm::cross(kUp, way) * half_width * (2 * share.x - 1);
      return grass_at(root + aside + rise * height * share.y, way, share.y * height / kTallestM);
    });
  }
  return mesh;
}

/// Blades have one side, and face all ways: twice as many for the same triangles.
Mesh grass_of_blades(Random random, int blades, float width) {
  Mesh mesh;
  for (int i = 0; i < blades; ++i) {
    const glm::vec3 way = heading_vector(kGoldenAngle * static_cast<float>(i));
    const glm::vec3 side = glm::cross(kUp, way) * width / 2.0F;
    const glm::vec3 root = scatter_flat(random, 0.2F) - kUp * 0.03F;
    const glm::vec3 lean = scatter_flat(random, 0.1F) + root * 0.6F - way * 0.06F;
    const auto add = [&](const glm::vec3& point, float along) {
      const SurfacePoint blade = grass_at(point, lean, along);
      return mesh.add_vertex(blade.position, blade.normal, blade.paint);
    };
    const std::uint32_t first = add(root - side, 0);
    add(root + side, 0);
    mesh.add_triangle(first, first + 1,
                      add(root + lean + kUp * random.uniform(0.18F, 0.36F), 0.62F));
  }
  return mesh;
}

/// It rises from the crown of the fern and arches over.
struct Frond {
  glm::vec3 way;
  float length;
  float rise;

  /// `aside` is a share of the length.
  [[nodiscard]] SurfacePoint at(float along, float aside) const {
    const glm::vec3 side = glm::cross(kUp, way);
    const float height = along * (rise - (0.55F + 0.3F * rise) * along) - 0.25F * std::abs(aside);
    const glm::vec3 out = way * along * (0.45F + 0.55F * along) * (1.45F - 0.35F * rise);
    return {
        (out + side * aside + kUp * height) * length,
        kUp + way * 0.4F + side * aside,
        {.colour = glm::mix(rgb(palette::kDeepLeaf), rgb(0x86b456), along * (0.55F + 0.25F * rise)),
         .openness = 0.7F + 0.3F * along,
         .sway = 0.2F * along,
         .dye = 1}};
  }
};

/// The young fronds in the middle come last, and stand the steepest.
std::vector<Frond> grow_fronds(int count, Random& random) {
  std::vector<Frond> fronds;
  fronds.reserve(count);
  for (int i = 0; i < count; ++i) {
    fronds.push_back({heading_vector(kGoldenAngle * static_cast<float>(i)),
                      random.uniform(0.68F, 0.95F), 1.15F + 0.9F * index_share(i, count)});
  }
  return fronds;
}

void add_solid_frond(Mesh& mesh, const Frond& frond, int leaflets) {
  const auto add = [&](float along, float aside) {
    const SurfacePoint point = frond.at(along, aside);
    return mesh.add_vertex(point.position, point.normal, point.paint);
  };
  const float step = 0.8F / static_cast<float>(leaflets);
  for (int leaflet = 0; leaflet < leaflets; ++leaflet) {
    const float along = 0.16F + step * static_cast<float>(leaflet);
    const float width = 0.17F * (1.2F - along);
    const std::uint32_t left = add(along, -width);
    const std::uint32_t tip = add(along + 1.5F * step, 0);
    mesh.add_triangle(left, tip, add(along, width));
  }
}

/// A leaf folded along its rib, lit as a part of the crown.
void add_sapling_leaf(Mesh& mesh, const glm::vec3& stalk, const glm::vec3& way, float length,
                      Random& random) {
  const Paint leaf{.colour = glm::mix(rgb(0x477f45), rgb(0x8fb85a), random.uniform(0.0F, 1.0F)),
                   .sway = 0.3F,
                   .dye = 1};
  const glm::vec3 side = across(way).right * length * 0.32F;
  const glm::vec3 middle = stalk + way * length * 0.5F + kUp * length * 0.15F;
  const glm::vec3 normal = kUp + way * 0.5F;
  const std::uint32_t first = mesh.add_vertex(stalk, normal, leaf.shaded(0.75F));
  mesh.add_vertex(stalk + way * length, normal, leaf);
  for (const glm::vec3& edge : {middle - side, middle + side}) {
    add_two_sided(mesh, first, first + 1, mesh.add_vertex(edge, normal, leaf));
  }
}

Mesh sapling(Random random, int leaves, float leaf_length) {
  constexpr float kHeight = 0.9F;
  Mesh mesh;
  const glm::vec3 top = kUp * kHeight + scatter_flat(random, 0.08F);
  const Paint bark{rgb(palette::kBark)};
  add_tube(mesh,
           std::array<TubeRing, 2>{
               {{-kUp * 0.3F, 0.04F, bark}, {top, 0.015F, {.colour = bark.colour, .sway = 0.3F}}}},
           4);
  for (int i = 0; i < leaves; ++i) {
    const glm::vec3 way = spiral_direction(i, leaves * 3 / 2) + jitter(random, 0.15F);
    const glm::vec3 stalk = top * (0.68F + 0.34F * way.y) + way * glm::vec3(0.06F, 0, 0.06F);
    add_sapling_leaf(mesh, stalk, glm::normalize(way * glm::vec3(1, 0.5F, 1)), leaf_length, random);
  }
  return mesh;
}

}  // namespace

std::vector<Mesh> make_sapling(Random random) {
  return {sapling(random, 20, 0.3F), sapling(random, 6, 0.42F)};
}

std::vector<Mesh> make_grass_tuft(Random random) {
  return {grass_of_cards(random, 7, 0.3F), grass_of_blades(random, 26, 0.085F),
          grass_of_blades(random, 10, 0.17F)};
}

void add_fern_cards(Mesh& mesh, const glm::vec3& root, float scale, int fronds, Random& random) {
  constexpr float kWidthOverLength = 0.46F;
  for (const Frond& frond : grow_fronds(fronds, random)) {
    add_sheet(mesh, Motif::kFrond, {2, 4}, [&](glm::vec2 share) {
      SurfacePoint point = frond.at(share.y, (share.x - 0.5F) * kWidthOverLength);
      point.position = root + point.position * scale;
      return point;
    });
  }
}

std::vector<Mesh> make_fern(Random random) {
  std::vector<Mesh> levels(2);
  add_fern_cards(levels[0], {}, 1.1F, 13, random);
  for (const Frond& frond : grow_fronds(7, random)) {
    add_solid_frond(levels[1], frond, 4);
  }
  return levels;
}

std::vector<Mesh> make_reeds(Random random) {
  return {tuft(random, 9, 1.25F, 0.075F, {.colour = rgb(0x6f9448), .dye = 1})};
}

}  // namespace inglewold
