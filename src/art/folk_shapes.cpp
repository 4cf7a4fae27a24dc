#include "art/folk_shapes.hpp"

#include <algorithm>

namespace inglewold {
namespace {

/// Half way between the middle two of four values on a Catmull-Rom curve.
template <class Value>
Value curve_midpoint(const Value& before, const Value& from, const Value& to, const Value& after) {
  return ((from + to) * 9.0F - before - after) / 16.0F;
}

std::uint8_t bone_on_the_right(std::uint8_t bone) {
  constexpr int kBonesInALimb = 3;
  const bool of_a_limb = bone >= static_cast<int>(Bone::kLeftArm);
  return static_cast<std::uint8_t>(of_a_limb ? bone + kBonesInALimb : bone);
}

}  // namespace

void add_smooth_sheet(Mesh& mesh, const SheetGrid& grid,
                      const std::function<SheetPoint(int row, int column)>& point_at) {
  std::vector<SheetPoint> points;
  std::vector<int> welded;  // For each place on the grid, its point.
  for (int column = 0; column < grid.columns; ++column) {
    for (int row = 0; row < grid.rows; ++row) {
      const SheetPoint point = point_at(row, column);
      const auto same_as = [&](int back) {
        return points[*(welded.end() - back)].position == point.position;
      };
      if (row > 0 && same_as(1)) {
        welded.push_back(welded.back());
      } else if (column > 0 && same_as(grid.rows)) {
        welded.push_back(*(welded.end() - grid.rows));
      } else {
        welded.push_back(static_cast<int>(points.size()));
        points.push_back(point);
      }
    }
  }
  std::vector<glm::vec3> normals(points.size(), glm::vec3(0));
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  const auto join = [&](int a, int b, int c) {
    const glm::vec3 area = glm::cross(points[b].position - points[a].position,
                                      points[c].position - points[a].position);
    if (glm::length(area) > 1e-8F) {
      mesh.add_triangle(first + a, first + b, first + c);
      for (const int corner : {a, b, c}) {
        normals[corner] += area;
      }
    }
  };
  for (int column = 0; column < grid.columns - (grid.closed ? 0 : 1); ++column) {
    const int left = column * grid.rows;
    const int right = (column + 1) % grid.columns * grid.rows;
    for (int row = 1; row < grid.rows; ++row) {
      join(welded[left + row - 1], welded[left + row], welded[right + row]);
      join(welded[left + row - 1], welded[right + row], welded[right + row - 1]);
    }
  }
  for (std::size_t index = 0; const SheetPoint& point : points) {
    mesh.add_vertex(point.position, normals[index++], point.paint);
  }
}

Rings rings_for_cut(const Rings& rings, Cut cut) {
  if (cut == kMiddlingCut || rings.size() < 3) {
    return rings;
  }
  if (cut != kNearCut) {
    return cut == kFarCut ? Rings{rings.front(), rings[rings.size() / 2], rings.back()}
                          : Rings{rings.front(), rings.back()};
  }
  Rings fine{rings.front()};
  for (std::size_t i = 1; i < rings.size(); ++i) {
    const TubeRing& before = rings[i < 2 ? 0 : i - 2];
    const TubeRing& from = rings[i - 1];
    const TubeRing& to = rings[i];
    const TubeRing& after = rings[std::min(i + 1, rings.size() - 1)];
    fine.push_back({curve_midpoint(before.centre, from.centre, to.centre, after.centre),
                    curve_midpoint(before.radius, from.radius, to.radius, after.radius),
                    {.colour = (from.paint.colour + to.paint.colour) / 2.0F,
                     .dye = (from.paint.dye + to.paint.dye) / 2,
                     .glow = (from.paint.glow + to.paint.glow) / 2}});
    fine.push_back(to);
  }
  return fine;
}

void add_cord(Mesh& mesh, const Rings& rings, int sides) {
  std::vector<CrossSection> sections;
  CrossSection section = across(rings[1].centre - rings[0].centre);
  for (std::size_t i = 0; i < rings.size(); ++i) {
    const glm::vec3 along = glm::normalize(rings[std::min(i + 1, rings.size() - 1)].centre -
                                           rings[i == 0 ? 0 : i - 1].centre);
    section.right = glm::normalize(glm::cross(section.up, along));
    section.up = glm::cross(along, section.right);
    sections.push_back(section);
  }
  add_smooth_sheet(mesh, {static_cast<int>(rings.size()), sides, true}, [&](int row, int column) {
    const TubeRing& ring = rings[row];
    return SheetPoint{ring.centre + spoke(sections[row], -column, sides) * ring.radius, ring.paint};
  });
}

void add_loop(Mesh& mesh, int steps, int sides, const std::function<TubeRing(float)>& ring_at) {
  Rings rings;
  for (int step = 0; step <= steps; ++step) {
    rings.push_back(ring_at(kPi + kTurn * index_share(step, steps)));
  }
  // The ends overlap, which hides the wedge between them.
  rings.back().centre += (rings[1].centre - rings[0].centre) * 0.3F;
  add_cord(mesh, rings, sides);
}

void add_lappet(Mesh& mesh, const glm::vec3& root, const glm::vec3& tip,
                const glm::vec3& half_width, const Paint& paint) {
  const glm::vec3 widest = glm::mix(root, tip, 0.6F);
  // The faces stand a little apart, so that neither shades the other when occlusion is baked.
  const glm::vec3 apart = glm::normalize(glm::cross(half_width, tip - root)) * 0.002F;
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec3 lift = apart * side;
    add_polygon(mesh,
                {root + lift, widest + half_width * side + lift, tip + lift,
                 widest - half_width * side + lift},
                paint);
  }
}

void add_whole_mesh(Mesh& mesh, const Mesh& other) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  mesh.vertices.insert(mesh.vertices.end(), other.vertices.begin(), other.vertices.end());
  mesh.bindings.insert(mesh.bindings.end(), other.bindings.begin(), other.bindings.end());
  for (const std::uint32_t index : other.indices) {
    mesh.indices.push_back(first + index);
  }
}

std::optional<glm::vec3> first_crossing(const Mesh& mesh, const glm::vec3& from,
                                        const glm::vec3& to) {
  const glm::vec3 line = to - from;
  float nearest = 1;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) {
      return mesh.vertices[mesh.indices[i + k]].position - from;
    };
    const glm::vec3 a = corner(0);
    const glm::vec3 b = corner(1);
    const glm::vec3 c = corner(2);
    // The line is inside the triangle if it passes each edge on the same hand.
    const float hand = glm::dot(glm::cross(a, b), line);
    if (hand * glm::dot(glm::cross(b, c), line) > 0 &&
        hand * glm::dot(glm::cross(c, a), line) > 0) {
      const glm::vec3 normal = glm::cross(b - a, c - a);
      const float share = glm::dot(a, normal) / glm::dot(line, normal);
      nearest = share > 0 ? std::min(nearest, share) : nearest;
    }
  }
  return nearest < 1 ? std::optional(from + line * nearest) : std::nullopt;
}

void add_left_and_right(Mesh& mesh, const Mesh& left) {
  Mesh right = left;
  for (Vertex& vertex : right.vertices) {
    vertex.position.x = -vertex.position.x;
    vertex.normal_and_sway.x = static_cast<std::int8_t>(-vertex.normal_and_sway.x);
  }
  for (Binding& binding : right.bindings) {
    binding.bone = bone_on_the_right(binding.bone);
    binding.other = bone_on_the_right(binding.other);
  }
  std::ranges::reverse(right.indices);
  add_whole_mesh(mesh, left);
  add_whole_mesh(mesh, right);
}

glm::vec3 along_left_arm(float reach) {
  const glm::vec3 elbow = joint_of(Bone::kLeftForearm);
  return glm::mix(elbow, joint_of(reach < 1 ? Bone::kLeftArm : Bone::kLeftHand),
                  std::abs(reach - 1));
}

/// The shoulder is a ball about its joint, so that it keeps its shape however high the arm goes.
Binding binding_on_the_left_arm(const glm::vec3& position) {
  constexpr float kHalfElbowM = 0.06F;
  const glm::vec3 down_the_arm = glm::normalize(along_left_arm(2) - along_left_arm(0));
  const float past_elbow_m = glm::dot(position - along_left_arm(1), down_the_arm);
  return bound_to(Bone::kLeftArm, Bone::kLeftForearm,
                  glm::smoothstep(-kHalfElbowM, kHalfElbowM, past_elbow_m));
}

}  // namespace inglewold
