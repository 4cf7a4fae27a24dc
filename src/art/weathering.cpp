#include "art/weathering.hpp"

#include <glm/trigonometric.hpp>

#include "art/mottle.hpp"

namespace inglewold {

float blotch(const glm::vec3& point, float size_m) {
  static const Mottle kMottle;
  return kMottle.patches({point.x + 0.6F * point.z, point.y - 0.7F * point.z}, size_m);
}

void settle(Mesh& mesh, float phase) {
  constexpr glm::vec3 kReachM{0.06F, 0.05F, 0.045F};
  for (Vertex& vertex : mesh.vertices) {
    const glm::vec3 at = vertex.position;
    const glm::vec3 waves(0.9F * at.y + 0.5F * at.x, 1.15F * at.x + 0.9F * at.z,
                          0.8F * at.y + 0.7F * at.x);
    vertex.position += kReachM * glm::sin(waves + phase) * glm::smoothstep(0.0F, 2.0F, at.y);
  }
}

void rack_with_age(Mesh& mesh, float phase) {
  const glm::vec3 lean(0.01F * std::sin(phase + 1), 0, 0.005F * std::cos(phase));
  const float droop = 0.004F * std::cos(phase);
  for (Vertex& vertex : mesh.vertices) {
    vertex.position += (lean + kUp * (droop * vertex.position.x)) * vertex.position.y;
  }
}

}  // namespace inglewold
