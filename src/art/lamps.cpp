#include "art/lamps.hpp"

#include <algorithm>

namespace inglewold {

std::vector<glm::vec3> find_lamps(const Mesh& mesh) {
  constexpr float kWidestGroupM = 1.1F;
  constexpr float kStandOffM = 0.9F;
  struct Group {
    glm::vec3 first;
    glm::vec3 places{0};
    glm::vec3 normals{0};
    float count = 0;
  };
  std::vector<Group> groups;
  for (const Vertex& vertex : mesh.vertices) {
    if (vertex.dye_glow_limb_pivot.y <= UINT8_MAX / 2) {
      continue;
    }
    const auto near = std::ranges::find_if(groups, [&](const Group& group) {
      return glm::distance(group.first, vertex.position) < kWidestGroupM;
    });
    Group& group = near == groups.end() ? groups.emplace_back(Group{vertex.position}) : *near;
    group.places += vertex.position;
    group.normals += glm::vec3(vertex.normal_and_sway) / float{INT8_MAX};
    ++group.count;
  }
  // A lantern faces every way, so its light stays within it.
  std::vector<glm::vec3> lamps(groups.size());
  std::ranges::transform(groups, lamps.begin(), [](const Group& group) {
    return (group.places + group.normals * kStandOffM) / group.count;
  });
  return lamps;
}

}  // namespace inglewold
