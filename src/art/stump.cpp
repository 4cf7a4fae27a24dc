#include "art/stump.hpp"

#include "art/shapes.hpp"

namespace inglewold {
namespace {

constexpr float kStumpRadius = 0.35F;
constexpr unsigned kStumpWood = 0xd2bb8c;

struct StumpShape {
  float root_turn;
  float cut_turn;

  /// From 0 in the hollows to 1 along the five roots.
  [[nodiscard]] float root_at(float angle) const {
    const float ridge = 0.5F + 0.5F * std::cos(5 * angle);
    return ridge * (0.7F + 0.3F * std::sin(2 * angle + root_turn));
  }

  /// The notch slopes down on the side where the tree fell, and the back cut is higher.
  [[nodiscard]] float cut_height_at(const glm::vec3& point) const {
    const float back = glm::dot(point, heading_vector(cut_turn)) / kStumpRadius;
    return 0.39F + 0.035F * back + 0.035F * glm::smoothstep(-0.25F, 0.25F, back);
  }

  [[nodiscard]] glm::vec3 rim_at(float angle, float share) const {
    const glm::vec3 point =
        heading_vector(angle) * kStumpRadius * share * (0.94F + 0.1F * root_at(angle));
    return point + kUp * cut_height_at(point);
  }
};

/// `rises` are shares of the height, from under the ground to the cut.
void add_stump_bark(Mesh& mesh, const StumpShape& shape, int sides,
                    std::initializer_list<float> rises, Random random) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const float rise : rises) {
    for (int side = 0; side < sides; ++side) {
      const float angle = kTurn * index_share(side, sides);
      const glm::vec3 out = heading_vector(angle);
      const glm::vec3 rim = shape.rim_at(angle, 1);
      const float root = sides >= 10 ? shape.root_at(angle) : 0.3F;
      const float flare =
          (std::exp(-3.4F * std::max(rise, -0.12F)) - std::exp(-3.4F)) * (0.02F + 0.3F * root);
      const float furrow = random.at(side, 0).uniform(-0.06F, 0.06F) + (side % 2 == 0 ? 0 : -0.24F);
      const float moss =
          glm::smoothstep(0.35F, 0.55F, 0.5F - rise + 0.4F * std::sin(2 * angle + shape.root_turn));
      mesh.add_vertex(glm::vec3(rim.x, rim.y * rise, rim.z) + out * flare, out + kUp * 3.0F * flare,
                      {.colour = glm::mix(Colour(0.94F + furrow), rgb(0x688c3c), moss),
                       .openness = glm::mix(0.6F, 1.0F, glm::clamp(rise + 0.6F * root, 0.0F, 1.0F)),
                       .dye = 1 - moss});
    }
  }
  join_rings(mesh, first, sides, static_cast<int>(rises.size()));
}

struct StumpRing {
  float share;  ///< Of the radius.
  float shade;
};

void add_stump_face(Mesh& mesh, const StumpShape& shape, int sides,
                    std::initializer_list<StumpRing> rings) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  const auto wood = [](float shade) {
    return Paint{rgb(kStumpWood) * glm::pow(Colour(shade), Colour(0.8F, 1.1F, 1.4F))};
  };
  for (const StumpRing& ring : rings) {
    for (int side = 0; side < sides; ++side) {
      mesh.add_vertex(shape.rim_at(kTurn * index_share(side, sides), ring.share), kUp,
                      wood(ring.shade));
    }
  }
  join_rings(mesh, first, sides, static_cast<int>(rings.size()));
  const std::uint32_t heart = mesh.add_vertex(shape.rim_at(0, 0), kUp, wood(0.6F));
  close_ring(mesh, heart, sides);
}

/// A three-sided spike on a base whose corners run anticlockwise from above.
void add_wood_shard(Mesh& mesh, const std::array<glm::vec3, 3>& base, const glm::vec3& tip) {
  const Paint paint{rgb(kStumpWood)};
  const std::uint32_t point = mesh.add_vertex(tip, kUp, paint.shaded(1.1F));
  for (const glm::vec3& corner : base) {
    const std::uint32_t here =
        mesh.add_vertex(corner, glm::normalize(corner - tip) + kUp * 1.2F, paint.shaded(0.9F));
    mesh.add_triangle(point, here, point + 1 + (here - point) % 3);
  }
}

/// The hinge between the two cuts tore as the tree fell.
void add_torn_hinge(Mesh& mesh, const StumpShape& shape, int splinters, Random random) {
  const glm::vec3 back = heading_vector(shape.cut_turn);
  const glm::vec3 along = glm::cross(kUp, back);
  const float width = 0.5F / static_cast<float>(splinters);
  for (int i = 0; i < splinters; ++i) {
    const glm::vec3 foot = along * (width * (static_cast<float>(i) + 0.5F) - 0.25F) +
                           back * random.uniform(-0.03F, 0.03F) + kUp * 0.39F;
    add_wood_shard(mesh,
                   {foot + back * 0.045F, foot + along * width * 0.8F - back * 0.02F,
                    foot - along * width * 0.8F - back * 0.02F},
                   foot + kUp * random.uniform(0.05F, 0.15F) - back * 0.03F);
  }
}

void add_axe_chips(Mesh& mesh, const StumpShape& shape, int chips, Random random) {
  for (int i = 0; i < chips; ++i) {
    const glm::vec3 way = -heading_vector(shape.cut_turn + random.uniform(-1.3F, 1.3F));
    const glm::vec3 place = way * random.uniform(0.52F, 0.85F);
    const float size = random.uniform(0.04F, 0.09F);
    const glm::vec3 along = heading_vector(random.uniform(0.0F, kTurn)) * size;
    const glm::vec3 side = glm::cross(kUp, along) * 0.55F;
    add_wood_shard(mesh, {place + along, place - along + side, place - along * 0.6F - side},
                   place - along * 0.5F + kUp * 0.025F);
  }
}

}  // namespace

std::vector<Mesh> make_stump(Random random) {
  const StumpShape shape{random.uniform(0.0F, kTurn), random.uniform(0.0F, kTurn)};
  std::vector<Mesh> levels(3);
  add_stump_bark(levels[0], shape, 20, {-0.35F, 0.16F, 0.45F, 1}, random);
  add_stump_face(levels[0], shape, 20, {{1, 0.62F}, {0.88F, 1.04F}, {0.6F, 0.78F}, {0.52F, 1}});
  add_torn_hinge(levels[0], shape, 6, random);
  add_axe_chips(levels[0], shape, 7, random);
  add_stump_bark(levels[1], shape, 10, {-0.4F, 0.3F, 1}, random);
  add_stump_face(levels[1], shape, 10, {{1, 0.8F}, {0.75F, 1.04F}});
  add_torn_hinge(levels[1], shape, 3, random);
  add_stump_bark(levels[2], shape, 6, {-0.4F, 1}, random);
  add_stump_face(levels[2], shape, 6, {{1, 1.02F}});
  return levels;
}

}  // namespace inglewold
