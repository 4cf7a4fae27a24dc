#include "art/undergrowth.hpp"

#include "art/clay.hpp"
#include "art/shapes.hpp"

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

void add_blossom(Mesh& mesh, const glm::vec3& centre, float radius, Random& random) {
  constexpr int kPetals = 5;
  const CrossSection plane = across(kUp + jitter(random, 0.5F));
  const std::uint32_t heart =
      mesh.add_vertex(centre, kUp, {.colour = rgb(0xffe08a), .sway = 0.4F, .dye = 0.5F});
  for (int petal = 0; petal < kPetals; ++petal) {
    const glm::vec3 way = heading_vector(kTurn * static_cast<float>(petal) / kPetals);
    mesh.add_vertex(centre + (plane.right * way.z + plane.up * way.x) * radius, kUp,
                    {.sway = 0.4F, .dye = 1});
    mesh.add_triangle(heart, heart + 1 + petal, heart + 1 + (petal + 1) % kPetals);
  }
}

void add_frond(Mesh& mesh, float heading, float length) {
  constexpr int kLeaflets = 4;
  const glm::vec3 way = heading_vector(heading);
  const glm::vec3 side = glm::cross(kUp, way) * length * 0.2F;
  const auto add = [&](float along, float sideways) {
    const glm::vec3 point =
        way * length * along + kUp * length * along * (1.5F - 1.15F * along) + side * sideways;
    return mesh.add_vertex(point, kUp + way * 0.4F,
                           {.colour = glm::mix(rgb(palette::kDeepLeaf), rgb(0x8fb85a), along),
                            .sway = 0.2F * along,
                            .dye = 1});
  };
  for (int leaflet = 0; leaflet < kLeaflets; ++leaflet) {
    const float along = 0.12F + 0.2F * static_cast<float>(leaflet);
    const std::uint32_t left = add(along, along - 1.2F);
    const std::uint32_t tip = add(along + 0.32F, 0);
    mesh.add_triangle(left, tip, add(along, 1.2F - along));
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

std::vector<Mesh> make_boulder(Random random) {
  const Paint rock{rgb(palette::kRock) * 1.08F};
  std::vector<Lump> lumps;
  for (int i = 0; i < 5; ++i) {
    const glm::vec3 foot = scatter_flat(random, 0.55F);
    const glm::vec3 top = foot * 0.7F + jitter(random, 0.3F) + kUp * random.uniform(0.15F, 0.65F);
    lumps.push_back({foot - kUp * 0.15F, 0.55F, top, random.uniform(0.28F, 0.5F),
                     rock.shaded(random.uniform(0.85F, 1.1F))});
  }
  const glm::vec3 mossy_side = lumps.front().to + jitter(random, 0.25F);
  lumps.push_back({mossy_side, 0.3F, mossy_side + kUp, 0.75F, {rgb(palette::kMoss)}, true});
  const Clay clay(std::move(lumps), 0.12F, 0.09F);
  std::vector<Mesh> levels;
  for (const int triangles : {140, 44, 16}) {
    clay.add_to(levels.emplace_back(), triangles);
    ground_mesh(levels.back(), 0.5F);
  }
  return levels;
}

std::vector<Mesh> make_sapling(Random random) {
  return {sapling(random, 20, 0.3F), sapling(random, 6, 0.42F)};
}

std::vector<Mesh> make_grass_tuft(Random random) {
  // Less than white, which leaves the tips room to be lighter than the ground.
  const Paint grass{.colour = Colour(0.8F), .dye = 1};
  Mesh fine = tuft(random, 16, 0.38F, 0.1F, grass);
  return {std::move(fine), tuft(random, 5, 0.4F, 0.2F, grass)};
}

std::vector<Mesh> make_flowers(Random random) {
  std::vector<Mesh> levels(2);
  for (int i = 0; i < 5; ++i) {
    const glm::vec3 root = scatter_flat(random, 0.42F);
    const glm::vec3 head = root * 1.15F + kUp * random.uniform(0.22F, 0.45F);
    add_blade(levels[0], root, head, 0.035F, {rgb(palette::kMoss)}, random);
    add_blossom(levels[0], head, 0.065F, random);
    if (i < 3) {
      add_blossom(levels[1], head, 0.095F, random);
    }
  }
  return levels;
}

std::vector<Mesh> make_fern(Random random) {
  constexpr int kFronds = 7;
  Mesh mesh;
  for (int i = 0; i < kFronds; ++i) {
    const float heading = kTurn * static_cast<float>(i) / kFronds + random.uniform(-0.3F, 0.3F);
    add_frond(mesh, heading, random.uniform(0.6F, 0.95F));
  }
  return {mesh};
}

std::vector<Mesh> make_reeds(Random random) {
  return {tuft(random, 9, 1.25F, 0.075F, {.colour = rgb(0x6f9448), .dye = 1})};
}

}  // namespace inglewold
