#include "art/skin.hpp"

namespace inglewold {

Mesh posed_mesh(const Mesh& mesh, const BonePalette& palette, const Colour& tint,
                const Colour& trim) {
  Mesh posed{.indices = mesh.indices};
  for (std::size_t index = 0; const Vertex& vertex : mesh.vertices) {
    const Binding binding = mesh.bindings[index++];
    const float share = static_cast<float>(binding.other_share) / UINT8_MAX;
    const glm::mat4 bones = palette[binding.bone] * (1 - share) + palette[binding.other] * share;
    const glm::vec4 own = from_bytes(vertex.colour_and_openness);
    const glm::vec2 dyes = glm::vec2(vertex.dye_glow_limb_pivot) / float{UINT8_MAX};
    posed.add_vertex(
        bones * glm::vec4(vertex.position, 1), glm::mat3(bones) * glm::vec3(vertex.normal_and_sway),
        {Colour(own) * (1.0F + (tint - 1.0F) * dyes.x + (trim - 1.0F) * dyes.y), own.a});
  }
  return posed;
}

}  // namespace inglewold
