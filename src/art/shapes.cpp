#include "art/shapes.hpp"

#include <algorithm>

namespace inglewold {
namespace {

/// The faces of a regular solid are the triples of corners that are all one edge apart.
Ball regular_solid(std::vector<glm::vec3> corners, float least_cosine_of_an_edge) {
  Ball ball{.directions = std::move(corners)};
  const auto& points = ball.directions;
  const auto joined = [&](std::size_t a, std::size_t b) {
    return a != b && glm::dot(points[a], points[b]) > least_cosine_of_an_edge;
  };
  for (std::uint32_t a = 0; a < points.size(); ++a) {
    for (std::uint32_t b = a + 1; b < points.size(); ++b) {
      for (std::uint32_t c = a + 1; c < points.size(); ++c) {
        if (joined(a, b) && joined(b, c) && joined(c, a) &&
            glm::dot(glm::cross(points[a], points[b]), points[c]) > 0) {
          ball.indices.insert(ball.indices.end(), {a, b, c});
        }
      }
    }
  }
  return ball;
}

Ball octahedron() {
  return regular_solid({{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}},
                       -0.5F);
}

Ball icosahedron() {
  std::vector<glm::vec3> corners{kUp, -kUp};
  for (int i = 0; i < 10; ++i) {
    const glm::vec3 rise = kUp * (i % 2 == 0 ? 0.5F : -0.5F);
    corners.push_back(glm::normalize(heading_vector(kTurn * static_cast<float>(i) / 10) + rise));
  }
  return regular_solid(std::move(corners), 0.4F);
}

Ball subdivided(const Ball& coarse) {
  Ball fine{.directions = coarse.directions};
  const auto between = [&](std::uint32_t a, std::uint32_t b) {
    const glm::vec3 middle = glm::normalize(fine.directions[a] + fine.directions[b]);
    const auto index = static_cast<std::uint32_t>(std::ranges::find(fine.directions, middle) -
                                                  fine.directions.begin());
    if (index == fine.directions.size()) {
      fine.directions.push_back(middle);
    }
    return index;
  };
  for (std::size_t i = 0; i < coarse.indices.size(); i += 3) {
    const std::uint32_t a = coarse.indices[i];
    const std::uint32_t b = coarse.indices[i + 1];
    const std::uint32_t c = coarse.indices[i + 2];
    const std::uint32_t ab = between(a, b);
    const std::uint32_t bc = between(b, c);
    const std::uint32_t ca = between(c, a);
    fine.indices.insert(fine.indices.end(), {a, ab, ca, ab, b, bc, ca, bc, c, ab, bc, ca});
  }
  return fine;
}

void add_cut_end(Mesh& mesh, const glm::vec3& centre, const CrossSection& section, float radius,
                 Paint paint, int sides) {
  const glm::vec3 normal = glm::cross(section.right, section.up);
  paint.colour = rgb(palette::kCutWood);
  const std::uint32_t heart = mesh.add_vertex(centre, normal, paint.shaded(0.8F));
  for (int side = 0; side < sides; ++side) {
    mesh.add_vertex(centre + spoke(section, side, sides) * radius, normal, paint);
    mesh.add_triangle(heart, heart + 1 + side, heart + 1 + (side + 1) % sides);
  }
}

}  // namespace

CrossSection across(const glm::vec3& axis) {
  const glm::vec3 along = glm::normalize(axis);
  const glm::vec3 roughly_up = std::abs(along.y) > 0.95F ? glm::vec3(0, 0, -along.y) : kUp;
  const glm::vec3 right = glm::normalize(glm::cross(roughly_up, along));
  return {right, glm::cross(along, right)};
}

glm::vec3 spoke(const CrossSection& section, int side, int sides) {
  const float angle = kTurn * static_cast<float>(side) / static_cast<float>(sides);
  return section.right * std::cos(angle) + section.up * std::sin(angle);
}

void join_rings(Mesh& mesh, std::uint32_t first, int sides, int rings) {
  for (int ring = 1; ring < rings; ++ring) {
    const std::uint32_t here = first + ring * sides;
    for (int side = 0; side < sides; ++side) {
      const int next = (side + 1) % sides;
      mesh.add_quad(here - sides + side, here - sides + next, here + next, here + side);
    }
  }
}

void join_columns(Mesh& mesh, std::uint32_t first, int rows, int columns) {
  for (int column = 1; column < columns; ++column) {
    for (int row = 1; row < rows; ++row) {
      const std::uint32_t here = first + column * rows + row;
      mesh.add_quad(here - rows - 1, here - rows, here, here - 1);
    }
  }
}

void close_ring(Mesh& mesh, std::uint32_t tip, int sides) {
  for (int side = 0; side < sides; ++side) {
    mesh.add_triangle(tip, tip - sides + side, tip - sides + (side + 1) % sides);
  }
}

void add_polygon(Mesh& mesh, std::initializer_list<glm::vec3> corners, const Paint& paint) {
  const std::span points(corners);
  const glm::vec3 normal = glm::cross(points[1] - points[0], points[2] - points[0]);
  const std::uint32_t first = mesh.add_vertex(points[0], normal, paint);
  mesh.add_vertex(points[1], normal, paint);
  for (const glm::vec3& point : points.subspan(2)) {
    const std::uint32_t last = mesh.add_vertex(point, normal, paint);
    mesh.add_triangle(first, last - 1, last);
  }
}

void add_beam(Mesh& mesh, const glm::vec3& from, const glm::vec3& to, glm::vec2 section,
              const Paint& paint) {
  add_beam(mesh, from, to, across(to - from), section, paint);
}

void add_beam(Mesh& mesh, const glm::vec3& from, const glm::vec3& to, const CrossSection& frame,
              glm::vec2 section, const Paint& paint) {
  const glm::vec3 right = frame.right * section.x / 2.0F;
  const glm::vec3 up = frame.up * section.y / 2.0F;
  const std::array<glm::vec3, 4> rim{right + up, up - right, -right - up, right - up};
  for (std::size_t side = 0; side < rim.size(); ++side) {
    const glm::vec3& next = rim[(side + 1) % rim.size()];
    add_polygon(mesh, {from + rim[side], from + next, to + next, to + rim[side]}, paint);
  }
  add_polygon(mesh, {to + rim[0], to + rim[1], to + rim[2], to + rim[3]}, paint);
  add_polygon(mesh, {from + rim[3], from + rim[2], from + rim[1], from + rim[0]}, paint);
}

void add_box(Mesh& mesh, const glm::vec3& low, const glm::vec3& high, const Paint& paint) {
  const glm::vec3 middle = (low + high) / 2.0F;
  add_beam(mesh, {middle.x, middle.y, low.z}, {middle.x, middle.y, high.z}, high - low, paint);
}

void add_tube(Mesh& mesh, std::span<const TubeRing> rings, int sides) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  CrossSection section = across(rings[1].centre - rings[0].centre);
  for (std::size_t i = 0; i < rings.size(); ++i) {
    const TubeRing& before = rings[i == 0 ? 0 : i - 1];
    const TubeRing& after = rings[std::min(i + 1, rings.size() - 1)];
    const glm::vec3 along = glm::normalize(after.centre - before.centre);
    const float taper = (before.radius - after.radius) / glm::distance(before.centre, after.centre);
    // Carrying the section on from ring to ring keeps the tube from twisting.
    section.right = glm::normalize(glm::cross(section.up, along));
    section.up = glm::cross(along, section.right);

    for (int side = 0; side < sides; ++side) {
      const glm::vec3 outward = spoke(section, side, sides);
      const float grain = side % 2 == 0 ? 1 : 0.88F;
      mesh.add_vertex(rings[i].centre + outward * rings[i].radius, outward + along * taper,
                      rings[i].paint.shaded(grain));
    }
  }
  join_rings(mesh, first, sides, static_cast<int>(rings.size()));
}

void add_prism(Mesh& mesh, const glm::vec3& from, const glm::vec3& to, float radius,
               const Paint& paint, int sides) {
  add_tube(mesh, std::array<TubeRing, 2>{{{from, radius, paint}, {to, radius, paint}}}, sides);
}

void add_log(Mesh& mesh, const glm::vec3& from, const glm::vec3& to, float radius,
             const Paint& bark, int sides) {
  add_prism(mesh, from, to, radius, bark, sides);
  const CrossSection section = across(to - from);
  add_cut_end(mesh, to, section, radius, bark, sides);
  add_cut_end(mesh, from, {section.right, -section.up}, radius, bark, sides);
}

const Ball& ball_of_detail(int detail) {
  static const std::array<Ball, 3> kBalls{octahedron(), icosahedron(), subdivided(icosahedron())};
  return kBalls.at(detail);
}

void add_two_sided_triangle(Mesh& mesh, const std::array<SurfacePoint, 3>& corners) {
  const auto& [a, b, c] = corners;
  const std::uint32_t first = add_surface_point(mesh, a);
  add_surface_point(mesh, b);
  add_two_sided(mesh, first, first + 1, add_surface_point(mesh, c));
}

void add_ellipsoid(Mesh& mesh, const glm::vec3& centre, const glm::vec3& radii, int detail,
                   const Paint& paint) {
  add_shaped_ball(mesh, detail, [&](const glm::vec3& direction) {
    return SurfacePoint{centre + direction * radii, direction / radii, paint};
  });
}

void add_stone(Mesh& mesh, const glm::vec3& centre, const glm::vec3& radii, Random& random) {
  const Colour warm_or_cool =
      glm::mix(rgb(palette::kRock), rgb(0xa39580), random.uniform(0.0F, 1.0F));
  const Paint paint{warm_or_cool * random.uniform(0.85F, 1.2F)};
  add_shaped_ball(mesh, 1, [&](const glm::vec3& direction) {
    const glm::vec3 squarish = glm::clamp(direction * 1.4F + jitter(random, 0.14F), -1.0F, 1.0F);
    return SurfacePoint{centre + squarish * radii, direction,
                        paint.occluded(0.8F + 0.2F * direction.y)};
  });
}

}  // namespace inglewold
