#pragma once

#include <glm/ext/vector_int4_sized.hpp>
#include <glm/ext/vector_uint2_sized.hpp>
#include <glm/geometric.hpp>

#include <cstdint>
#include <memory>
#include <numbers>
#include <vector>

#include "art/colour.hpp"
#include "core/random.hpp"

namespace inglewold {

inline constexpr float kPi = std::numbers::pi_v<float>;
inline constexpr float kTurn = 2 * kPi;
inline constexpr float kGoldenAngle = 2.39996F;
inline constexpr glm::vec3 kUp{0, 1, 0};

/// The parts of a figure that swing. An instance gives an angle for each but the first.
enum class Limb : std::uint8_t { kNone, kLeftLeg, kRightLeg, kLeftArm, kRightArm };

/// All that a vertex has besides its place and its normal.
struct Paint {
  Colour colour{1};
  float openness = 1;  ///< How much of the sky it sees: baked occlusion.
  float sway = 0;      ///< How far the wind moves it, from 0 to 1.
  float dye = 0;       ///< How much of the instance's tint it takes.
  /// How much it shines when the instance is lit. If it is skinned, how much trim it takes.
  float glow = 0;
  Limb limb = Limb::kNone;
  float pivot_height_m = 0;
  glm::vec2 on_leaf_atlas{0};  ///< Only for a mesh that has cards.

  [[nodiscard]] Paint shaded(float factor) const {
    Paint paint = *this;
    paint.colour *= factor;
    return paint;
  }

  [[nodiscard]] Paint occluded(float factor) const {
    Paint paint = *this;
    paint.openness *= factor;
    return paint;
  }
};

struct Vertex {
  glm::vec3 position;
  glm::i8vec4 normal_and_sway;
  glm::u8vec4 colour_and_openness;
  glm::u8vec4 dye_glow_limb_pivot;  ///< The pivot is a height in centimetres.
  glm::u16vec2 on_leaf_atlas;
};

/// The two bones that carry a vertex of a skinned mesh.
struct alignas(4) Binding {
  std::uint8_t bone = 0;
  std::uint8_t other = 0;
  std::uint8_t other_share = 0;
};

namespace imported {
struct Coating;
}

/// Makes it swing with a limb, about the line along X at this height over the origin.
void join_to_limb(Vertex& vertex, Limb limb, float pivot_height_m);

/// Triangles in metres, anticlockwise from outside. A model stands on y = 0 and faces +Z.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  /// It is then cut out and tinted by the leaf atlas, and seen from both sides. That is dear on a
  /// software renderer, so a model's coarser levels have none.
  bool has_cards = false;
  bool is_an_impostor = false;
  std::vector<Binding> bindings;                     ///< One for each vertex, if it is skinned.
  std::shared_ptr<const imported::Coating> coating;  ///< Its textures, if it came from a file.

  std::uint32_t add_vertex(const glm::vec3& position, const glm::vec3& normal, const Paint& paint);
  void add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);
  void add_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d);

  [[nodiscard]] int triangle_count() const { return static_cast<int>(indices.size() / 3); }
};

/// Darkens what is near the ground, so that the model sits in it.
void ground_mesh(Mesh& mesh, float height_m);

inline float index_share(int index, int count) {
  return static_cast<float>(index) / static_cast<float>(count);
}

/// A horizontal unit vector. Angle 0 is +Z, and a quarter turn is +X.
inline glm::vec3 heading_vector(float angle) {
  return {std::sin(angle), 0, std::cos(angle)};
}

/// `side` is 1 for the left, which is +X, and -1 for the right.
inline glm::vec3 mirrored(const glm::vec3& point, float side) {
  return {point.x * side, point.y, point.z};
}

inline glm::vec3 jitter(Random& random, float reach) {
  return {random.uniform(-reach, reach), random.uniform(-reach, reach),
          random.uniform(-reach, reach)};
}

/// The `index`th of `count` directions that are spread evenly over a sphere, from the top down.
glm::vec3 spiral_direction(int index, int count);

}  // namespace inglewold
