#include "art/hatter.hpp"

namespace inglewold {

void Hatter::turn(std::initializer_list<glm::vec2> outline, const Paint& paint, const Warp& warp) {
  Rings rings;
  for (const glm::vec2 point : outline) {
    rings.push_back({kUp * point.y, point.x, paint});
  }
  rings = rings_for_cut(rings, cut_);
  const int sides = CountByCut{20, 10, 6, 4}[cut_];
  // A coarse polygon is widened, or the skull would show through its sides.
  const float widened = 1 / std::cos(kPi / static_cast<float>(sides));
  add_smooth_sheet(mesh_, {static_cast<int>(rings.size()), sides, true}, [&](int row, int index) {
    const float heading = kTurn * index_share(index, sides);
    const glm::vec3 point =
        rings[row].centre + heading_vector(heading) * rings[row].radius * widened;
    return SheetPoint{worn(warp ? warp(point, heading) : point),
                      paint.shaded(row % 2 == 0 ? 1 : 1 - ribbing_)};
  });
}

void Hatter::bind_ear_holes(const Paint& paint) {
  if (!is_near()) {
    return;
  }
  Mesh holes;
  for (const float side : {-1.0F, 1.0F}) {
    add_loop(holes, 12, 4, [&](float angle) {
      const glm::vec3 tip = on_skull(round_left_ear(1, angle), side);
      const glm::vec3 foot = on_skull(foot_of_left_ear(angle), side);
      return TubeRing{first_crossing(mesh_, tip, foot).value_or(foot), 0.013F, paint};
    });
  }
  bind_new_vertices_to(mesh_, Bone::kHead);
  // It is bound as the ear inside it is, and so fits an ear of any size.
  for (const Vertex& vertex : holes.vertices) {
    holes.bindings.push_back(binding_on_the_skull(vertex.position));
  }
  add_whole_mesh(mesh_, holes);
}

glm::vec3 Hatter::between_ears(glm::vec3 point) const {
  const float room = glm::clamp(features_.ear_tip.x - features_.ear_radii.y + 0.02F, 0.12F, 0.15F);
  point.x *= glm::mix(1.0F, room / 0.165F, glm::smoothstep(0.15F, 0.24F, point.y));
  return point;
}

glm::vec3 Hatter::round_left_ear(float along, float angle) const {
  const glm::vec3 axis = features_.ear_tip - features_.ear_root;
  const glm::vec3 sideways = glm::normalize(glm::vec3(axis.y, -axis.x, 0));
  const float radius =
      glm::mix(features_.ear_radii.x, features_.ear_radii.y, std::max(along, 0.0F)) + 0.01F;
  return features_.ear_root + axis * along +
         (sideways * std::cos(angle) + glm::vec3(0, 0, kEarFlatness * std::sin(angle))) * radius;
}

glm::vec3 Hatter::foot_of_left_ear(float angle) const {
  constexpr int kSteps = 30;
  glm::vec3 point{};
  for (int step = kSteps; step > -kSteps / 4; --step) {
    point = round_left_ear(index_share(step, kSteps), angle);
    if (glm::length(point / kSkullSquash) < kSkullRadius + 0.008F) {
      break;
    }
  }
  return point;
}

}  // namespace inglewold
