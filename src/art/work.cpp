#include "art/work.hpp"

#include <span>
#include <utility>

namespace inglewold::kit {

void place(Work& work, const Spot& spot, const Part& part) {
  const std::size_t first = work.mesh.vertices.size();
  const std::optional<glm::vec3> earlier_entrance = std::exchange(work.entrance, {});
  part(work);
  const glm::vec3 level = heading_vector(spot.heading);
  const glm::vec3 right = glm::cross(kUp, level);
  const glm::vec3 ahead = level * std::cos(spot.pitch) - kUp * std::sin(spot.pitch);
  const glm::vec3 up = glm::cross(ahead, right);
  const auto turn = [&](const glm::vec3& way) {
    return right * way.x + up * way.y + ahead * way.z;
  };
  work.entrance = work.entrance ? spot.at + turn(*work.entrance) * spot.scale : earlier_entrance;
  for (Vertex& vertex : std::span(work.mesh.vertices).subspan(first)) {
    vertex.position = spot.at + turn(vertex.position) * spot.scale;
    const glm::vec3 normal = glm::round(turn(glm::vec3(vertex.normal_and_sway)));
    vertex.normal_and_sway = {glm::clamp(normal, -127.0F, 127.0F), vertex.normal_and_sway.w};
  }
}

void add_yard(Work& work, std::initializer_list<YardItem> items) {
  for (const YardItem& item : items) {
    if (work.finished() && work.lod <= item.coarsest) {
      place(work, item.spot, item.part);
    }
  }
}

std::vector<float> evenly(float from, float to, int count) {
  std::vector<float> numbers(count);
  for (int i = 0; i < count; ++i) {
    const float share = count == 1 ? 0.5F : static_cast<float>(i) / static_cast<float>(count - 1);
    numbers[i] = glm::mix(from, to, share);
  }
  return numbers;
}

}  // namespace inglewold::kit
