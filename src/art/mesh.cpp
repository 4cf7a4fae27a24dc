#include "art/mesh.hpp"

namespace inglewold {

void join_to_limb(Vertex& vertex, Limb limb, float pivot_height_m) {
  vertex.dye_glow_limb_pivot.z = static_cast<std::uint8_t>(limb);
  vertex.dye_glow_limb_pivot.w = static_cast<std::uint8_t>(pivot_height_m * 100);
}

std::uint32_t Mesh::add_vertex(const glm::vec3& position, const glm::vec3& normal,
                               const Paint& paint) {
  const glm::u8vec4 traits = to_bytes({paint.dye, paint.glow, 0, 0});
  const float length = glm::length(normal);
  const glm::vec4 normal_and_sway(length > 0 ? normal / length : kUp,
                                  glm::clamp(paint.sway, 0.0F, 1.0F));
  vertices.push_back({position, normal_and_sway * 127.0F, to_bytes({paint.colour, paint.openness}),
                      traits, paint.on_leaf_atlas * float{UINT16_MAX}});
  join_to_limb(vertices.back(), paint.limb, paint.pivot_height_m);
  return static_cast<std::uint32_t>(vertices.size() - 1);
}

void Mesh::add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  indices.insert(indices.end(), {a, b, c});
}

void Mesh::add_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
  indices.insert(indices.end(), {a, b, c, a, c, d});
}

void ground_mesh(Mesh& mesh, float height_m) {
  constexpr float kOpennessAtTheGround = 0.66F;
  for (Vertex& vertex : mesh.vertices) {
    const float factor =
        glm::mix(kOpennessAtTheGround, 1.0F, glm::smoothstep(0.0F, height_m, vertex.position.y));
    std::uint8_t& openness = vertex.colour_and_openness.w;
    openness = static_cast<std::uint8_t>(static_cast<float>(openness) * factor);
  }
}

glm::vec3 spiral_direction(int index, int count) {
  const float height = 1 - (2 * static_cast<float>(index) + 1) / static_cast<float>(count);
  return heading_vector(kGoldenAngle * static_cast<float>(index)) * std::sqrt(1 - height * height) +
         kUp * height;
}

}  // namespace inglewold
