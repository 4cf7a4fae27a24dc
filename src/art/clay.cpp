#include "art/clay.hpp"

#include <meshoptimizer.h>

#include <algorithm>

namespace inglewold {
namespace {

constexpr std::uint32_t kNoPoint = UINT32_MAX;
constexpr float kFarAway = 1000;

float distance_to(const Lump& lump, const glm::vec3& point) {
  const glm::vec3 axis = lump.to - lump.from;
  const float along =
      glm::clamp(glm::dot(point - lump.from, axis) / (glm::dot(axis, axis) + 1e-9F), 0.0F, 1.0F);
  const float flattest = std::min({lump.squash.x, lump.squash.y, lump.squash.z});
  return flattest * (glm::length((point - lump.from - axis * along) / lump.squash) -
                     glm::mix(lump.from_radius, lump.to_radius, along));
}

float smooth_minimum(float a, float b, float blend) {
  const float overlap = std::max(0.0F, blend - std::abs(a - b));
  return std::min(a, b) - overlap * overlap / (4 * blend);
}

/// A distance field sampled on a lattice, and the surface nets method on it: a point in every cell
/// that the surface passes through, and a quad across every edge that it crosses.
class Lattice {
 public:
  template <class DistanceAt>
  Lattice(const glm::vec3& low, const glm::vec3& high, float cell, DistanceAt distance_at)
      : low_(low), cell_(cell), size_(glm::ceil((high - low) / cell) + 1.0F) {
    // Far from the surface only the sign matters, and it cannot change for some way along a row.
    float clear_m = 0;
    for_each_corner(0, [&](const glm::ivec3& corner) {
      constexpr float kSteepest = 1.5F;
      clear_m -= kSteepest * cell;
      if (corner.x > 0 && clear_m > kSteepest * cell) {
        distances_.push_back(distances_.back());
      } else {
        distances_.push_back(distance_at(position_of(corner)));
        clear_m = std::abs(distances_.back());
      }
    });
    cell_points_.assign(distances_.size(), kNoPoint);
  }

  void mesh(std::vector<glm::vec3>& points, std::vector<std::uint32_t>& indices) {
    for_each_corner(1, [&](const glm::ivec3& cell) {
      place_point(cell, points);
      for (int axis = 0; axis < 3; ++axis) {
        add_quad_if_crossed(cell, axis, indices);
      }
    });
  }

 private:
  static glm::ivec3 unit(int axis) {
    glm::ivec3 step(0);
    step[axis % 3] = 1;
    return step;
  }

  template <class Visit>
  void for_each_corner(int left_out_at_the_end, Visit visit) const {
    for (int z = 0; z < size_.z - left_out_at_the_end; ++z) {
      for (int y = 0; y < size_.y - left_out_at_the_end; ++y) {
        for (int x = 0; x < size_.x - left_out_at_the_end; ++x) {
          visit({x, y, z});
        }
      }
    }
  }

  [[nodiscard]] int index_of(const glm::ivec3& at) const {
    return (at.z * size_.y + at.y) * size_.x + at.x;
  }
  [[nodiscard]] float distance(const glm::ivec3& at) const { return distances_[index_of(at)]; }
  [[nodiscard]] glm::vec3 position_of(const glm::vec3& at) const { return low_ + at * cell_; }

  void place_point(const glm::ivec3& cell, std::vector<glm::vec3>& points) {
    if (std::abs(distance(cell)) > 4 * cell_) {
      return;
    }
    glm::vec4 crossings(0);
    for (int edge = 0; edge < 12; ++edge) {
      const int axis = edge / 4;
      const glm::ivec3 from = cell + unit(axis + 1) * (edge % 2) + unit(axis + 2) * (edge / 2 % 2);
      const float before = distance(from);
      const float after = distance(from + unit(axis));
      if ((before < 0) != (after < 0)) {
        crossings +=
            glm::vec4(glm::vec3(from) + glm::vec3(unit(axis)) * before / (before - after), 1);
      }
    }
    if (crossings.w > 0) {
      cell_points_[index_of(cell)] = static_cast<std::uint32_t>(points.size());
      points.push_back(position_of(glm::vec3(crossings) / crossings.w));
    }
  }

  void add_quad_if_crossed(const glm::ivec3& corner, int axis,
                           std::vector<std::uint32_t>& indices) const {
    const bool inside = distance(corner) < 0;
    if (inside == (distance(corner + unit(axis)) < 0)) {
      return;
    }
    const glm::ivec3 first = unit(axis + (inside ? 1 : 2));
    const glm::ivec3 second = unit(axis + (inside ? 2 : 1));
    for (const glm::ivec3& cell : {corner, corner - first, corner - first - second, corner,
                                   corner - first - second, corner - second}) {
      indices.push_back(cell_points_[index_of(cell)]);
    }
  }

  glm::vec3 low_;
  float cell_;
  glm::ivec3 size_;
  std::vector<float> distances_;
  std::vector<std::uint32_t> cell_points_;
};

std::vector<std::uint32_t> simplified_to(int triangles, std::span<const std::uint32_t> indices,
                                         std::span<const glm::vec3> points) {
  std::vector<std::uint32_t> kept(indices.size());
  const std::size_t wanted = std::min(indices.size(), std::size_t{3} * triangles);
  kept.resize(meshopt_simplify(kept.data(), indices.data(), indices.size(), &points[0].x,
                               points.size(), sizeof(glm::vec3), wanted, 1, 0, nullptr));
  return kept;
}

}  // namespace

Clay::Clay(std::vector<Lump> lumps, float blend_m, float cell_m)
    : lumps_(std::move(lumps)), blend_m_(blend_m), cell_m_(cell_m) {
  find_surface();
}

float Clay::distance_at(const glm::vec3& point) const {
  float distance = kFarAway;
  for (const Lump& lump : lumps_) {
    if (lump.hollow) {
      distance = -smooth_minimum(-distance, distance_to(lump, point), blend_m_ / 4);
    } else if (!lump.paint_only) {
      distance = smooth_minimum(distance, distance_to(lump, point), blend_m_);
    }
  }
  return distance;
}

glm::vec3 Clay::surface_from(glm::vec3 point, const glm::vec3& way) const {
  constexpr int kSteps = 24;
  for (int step = 0; step < kSteps; ++step) {
    point -= way * distance_at(point);
  }
  return point;
}

glm::vec3 Clay::normal_at(const glm::vec3& point) const {
  glm::vec3 gradient(0);
  for (int axis = 0; axis < 3; ++axis) {
    glm::vec3 step(0);
    step[axis] = cell_m_;
    gradient[axis] = distance_at(point + step) - distance_at(point - step);
  }
  return glm::normalize(gradient);
}

/// Later lumps paint over earlier ones.
Paint Clay::paint_at(const glm::vec3& point) const {
  Paint paint = lumps_.front().paint;
  for (const Lump& lump : lumps_) {
    const float edge = lump.paint_only ? 0 : blend_m_ / 4;
    const float cover =
        1 - glm::smoothstep(edge - cell_m_ / 4, edge + cell_m_, distance_to(lump, point));
    paint.colour = glm::mix(paint.colour, lump.paint.colour, cover);
    paint.dye = glm::mix(paint.dye, lump.paint.dye, cover);
    paint.glow = glm::mix(paint.glow, lump.paint.glow, cover);
  }
  return paint;
}

/// Creases darken.
Paint Clay::shaded_paint_at(const glm::vec3& point, const glm::vec3& normal) const {
  const float probe = 2 * blend_m_;
  return paint_at(point).occluded(
      glm::clamp(0.4F + 0.6F * distance_at(point + normal * probe) / probe, 0.4F, 1.0F));
}

void Clay::find_surface() {
  glm::vec3 low(kFarAway);
  glm::vec3 high(-kFarAway);
  for (const Lump& lump : lumps_) {
    low = glm::min(low, glm::min(lump.from - lump.from_radius, lump.to - lump.to_radius));
    high = glm::max(high, glm::max(lump.from + lump.from_radius, lump.to + lump.to_radius));
  }
  const float margin = blend_m_ / 2 + 2 * cell_m_;
  Lattice(low - margin, high + margin, cell_m_, [this](const glm::vec3& point) {
    return distance_at(point);
  }).mesh(points_, indices_);
}

void Clay::add_to(Mesh& mesh, int triangles) const {
  add_to(std::span(&mesh, 1), std::span(&triangles, 1));
}

void Clay::add_to(std::span<Mesh> levels, std::span<const int> triangles) const {
  add_simplified(levels, triangles, indices_);
}

void Clay::add_simplified(std::span<Mesh> levels, std::span<const int> triangles,
                          std::vector<std::uint32_t> finer) const {
  for (std::size_t level = 0; level < levels.size(); ++level) {
    finer = simplified_to(triangles[level], finer, points_);
    add_triangles(levels[level], finer);
  }
}

/// The simplifier sees only shape, so it is shown a form on which the markings are embossed.
void Clay::add_keeping_markings(std::span<Mesh> levels, std::span<const int> triangles) const {
  std::vector<glm::vec3> embossed(points_.size(), glm::vec3(0));
  for (std::size_t i = 0; i < indices_.size(); i += 3) {
    const std::span corners = std::span(indices_).subspan(i, 3);
    const glm::vec3 area = glm::cross(points_[corners[1]] - points_[corners[0]],
                                      points_[corners[2]] - points_[corners[0]]);
    for (const std::uint32_t corner : corners) {
      embossed[corner] += area;
    }
  }
  for (std::size_t index = 0; const glm::vec3& point : points_) {
    const Paint paint = paint_at(point);
    glm::vec3& out = embossed[index++];
    out = point + out / (glm::length(out) + 1e-12F) * (paint.colour.g - paint.dye / 2) * cell_m_;
  }
  std::vector<std::uint32_t> kept = simplified_to(triangles.front(), indices_, embossed);
  add_triangles(levels.front(), kept);
  add_simplified(levels.subspan(1), triangles.subspan(1), std::move(kept));
}

void Clay::add_triangles(Mesh& mesh, std::span<const std::uint32_t> kept) const {
  std::vector<std::uint32_t> vertices(points_.size(), kNoPoint);
  for (const std::uint32_t point : kept) {
    if (vertices[point] == kNoPoint) {
      const glm::vec3 normal = normal_at(points_[point]);
      vertices[point] =
          mesh.add_vertex(points_[point], normal, shaded_paint_at(points_[point], normal));
    }
    mesh.indices.push_back(vertices[point]);
  }
}

}  // namespace inglewold
