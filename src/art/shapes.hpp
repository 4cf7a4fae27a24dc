#pragma once

#include <array>
#include <span>

#include "art/mesh.hpp"

namespace inglewold {

/// Two unit vectors across an axis, with cross(right, up) along it.
struct CrossSection {
  glm::vec3 right;
  glm::vec3 up;
};
CrossSection across(const glm::vec3& axis);

/// The way to one corner of a regular polygon that lies in a section.
glm::vec3 spoke(const CrossSection& section, int side, int sides);

/// Makes a surface of the vertices from `first` on. They are in rings that go round as spokes do,
/// or in columns that run down and follow each other to the right.
void join_rings(Mesh& mesh, std::uint32_t first, int sides, int rings);
void join_columns(Mesh& mesh, std::uint32_t first, int rows, int columns);
/// Joins the ring that comes just before the vertex `tip` to it.
void close_ring(Mesh& mesh, std::uint32_t tip, int sides);

/// A flat polygon with its corners anticlockwise.
void add_polygon(Mesh& mesh, std::initializer_list<glm::vec3> corners, const Paint& paint);

/// A squared timber between two points.
void add_beam(Mesh& mesh, const glm::vec3& from, const glm::vec3& to, glm::vec2 section,
              const Paint& paint);
void add_beam(Mesh& mesh, const glm::vec3& from, const glm::vec3& to, const CrossSection& frame,
              glm::vec2 section, const Paint& paint);

void add_box(Mesh& mesh, const glm::vec3& low, const glm::vec3& high, const Paint& paint);

struct TubeRing {
  glm::vec3 centre;
  float radius = 0;
  Paint paint;
};

/// A smooth tube through the rings, open at both ends.
void add_tube(Mesh& mesh, std::span<const TubeRing> rings, int sides);

/// One that is straight, and as thick all along.
void add_prism(Mesh& mesh, const glm::vec3& from, const glm::vec3& to, float radius,
               const Paint& paint, int sides);
/// A round timber with bark, and pale cut ends.
void add_log(Mesh& mesh, const glm::vec3& from, const glm::vec3& to, float radius,
             const Paint& bark, int sides = 7);

/// Unit directions, and the triangles that join them into a ball.
struct Ball {
  std::vector<glm::vec3> directions;
  std::vector<std::uint32_t> indices;
};

/// 8 triangles at detail 0, 20 at detail 1, 80 at detail 2.
const Ball& ball_of_detail(int detail);

struct SurfacePoint {
  glm::vec3 position;
  glm::vec3 normal;
  Paint paint;
};

inline std::uint32_t add_surface_point(Mesh& mesh, const SurfacePoint& point) {
  return mesh.add_vertex(point.position, point.normal, point.paint);
}

/// A triangle, and straight after it its own back.
inline void add_two_sided(Mesh& mesh, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  mesh.add_triangle(a, b, c);
  mesh.add_triangle(a, c, b);
}

void add_two_sided_triangle(Mesh& mesh, const std::array<SurfacePoint, 3>& corners);

/// A ball whose every point is placed and painted by point_at(direction).
template <class PointAt>
void add_shaped_ball(Mesh& mesh, int detail, PointAt point_at) {
  const Ball& ball = ball_of_detail(detail);
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const glm::vec3& direction : ball.directions) {
    add_surface_point(mesh, point_at(direction));
  }
  for (const std::uint32_t index : ball.indices) {
    mesh.indices.push_back(first + index);
  }
}

void add_ellipsoid(Mesh& mesh, const glm::vec3& centre, const glm::vec3& radii, int detail,
                   const Paint& paint);

/// A small, uneven, squarish stone in a shade of its own.
void add_stone(Mesh& mesh, const glm::vec3& centre, const glm::vec3& radii, Random& random);

}  // namespace inglewold
