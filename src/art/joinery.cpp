#include "art/joinery.hpp"

#include <algorithm>

#include "art/woodwork.hpp"

namespace inglewold::kit {
namespace {

/// Outwards and upwards, for the band that ends at a ring.
glm::vec2 band_normal(std::span<const TurnedRing> rings, std::size_t ring) {
  return glm::normalize(glm::vec2(rings[ring].height - rings[ring - 1].height,
                                  rings[ring - 1].radius - rings[ring].radius));
}

glm::vec2 normal_towards(std::span<const TurnedRing> rings, std::size_t band,
                         std::size_t neighbour) {
  constexpr float kCosineOfACrease = 0.6F;
  const glm::vec2 own = band_normal(rings, band);
  if (neighbour == 0 || neighbour == rings.size()) {
    return own;
  }
  const glm::vec2 other = band_normal(rings, neighbour);
  return glm::dot(own, other) > kCosineOfACrease ? own + other : own;
}

void add_turned_band(Mesh& mesh, const glm::vec3& base, std::span<const TurnedRing> rings,
                     std::size_t band, const Paint& paint, int sides) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (int side = 0; side < sides; ++side) {
    const glm::vec3 way =
        heading_vector(kTurn * (static_cast<float>(side) + 0.5F) / static_cast<float>(sides));
    const auto add = [&](const TurnedRing& ring, glm::vec2 normal) {
      mesh.add_vertex(base + way * ring.radius + kUp * ring.height, way * normal.x + kUp * normal.y,
                      paint.shaded(side % 2 == 0 || ring.radius == 0 ? 1 : 0.93F));
    };
    add(rings[band - 1], normal_towards(rings, band, band - 1));
    add(rings[band], normal_towards(rings, band, band + 1));
    const std::uint32_t here = first + 2 * side;
    const std::uint32_t next = first + 2 * ((side + 1) % sides);
    if (rings[band - 1].radius > 0) {
      mesh.add_triangle(here, next, next + 1);
    }
    if (rings[band].radius > 0) {
      mesh.add_triangle(here, next + 1, here + 1);
    }
  }
}

/// Its corners are knocked off, and the edges of its top are rounded.
void add_worn_block(Work& work, const glm::vec3& base, const glm::vec3& size, const Paint& paint,
                    float taper) {
  constexpr std::array<glm::vec3, 8> kFacing{{{1, 0, 0.2F},
                                              {1, 0, -0.2F},
                                              {0.2F, 0, -1},
                                              {-0.2F, 0, -1},
                                              {-1, 0, -0.2F},
                                              {-1, 0, 0.2F},
                                              {-0.2F, 0, 1},
                                              {0.2F, 0, 1}}};
  constexpr int kSides = kFacing.size();
  const float bevel = std::min(0.05F, 0.14F * std::min({size.x, size.y, size.z}));
  const auto first = static_cast<std::uint32_t>(work.mesh.vertices.size());
  const auto add_ring = [&](float height, float narrowed, bool top) {
    for (const glm::vec3& facing : kFacing) {
      const glm::vec3 corner = glm::sign(facing);
      const glm::vec3 inwards = top ? corner : corner - glm::round(facing);
      work.mesh.add_vertex(base + corner * size * ((1 - narrowed) / 2) - inwards * bevel +
                               kUp * height + jitter(work.random, 0.25F * bevel),
                           top ? kUp + facing * 0.15F : facing,
                           paint.shaded(work.random.uniform(0.88F, 1.02F) + (top ? 0.08F : 0)));
    }
  };
  add_ring(0, 0, false);
  add_ring(size.y - bevel, taper, false);
  add_ring(size.y, taper, true);
  join_rings(work.mesh, first, kSides, 3);
  for (int side = 2; side < kSides; ++side) {
    work.mesh.add_triangle(first + 2 * kSides, first + 2 * kSides + side - 1,
                           first + 2 * kSides + side);
  }
}

}  // namespace

Paint timber_paint(Work& work) {
  return {rgb(palette::kTimber) * Colour(1, 1.1F, 1.14F) * work.random.uniform(1.15F, 1.5F)};
}

void add_timber(Work& work, const glm::vec3& from, const glm::vec3& to, float width) {
  const glm::vec3 askew = jitter(work.random, 0.03F);
  if (work.lavish) {
    add_hewn(work, {from + askew, to - askew, across(to - from).up, glm::vec2(width), askew.x},
             timber_paint(work));
  } else if (work.fine()) {
    add_beam(work.mesh, from + askew, to - askew, glm::vec2(width), timber_paint(work));
  } else {
    add_prism(work.mesh, from, to, 0.7F * width, timber_paint(work), 3);
  }
}

void add_pole(Work& work, const glm::vec3& from, const glm::vec3& to, float radius,
              unsigned colour) {
  add_prism(work.mesh, from, to, radius, work.shade_of(colour),
            work.lavish && radius > 0.03F ? 6 : work.count(4, 3, 3));
}

void add_trunk(Work& work, const glm::vec3& from, const glm::vec3& to, float radius) {
  constexpr float kThickTrunk = 0.2F;
  const Paint bark = work.shade_of(palette::kBark, 0.14F).shaded(1.1F);
  if (work.lavish) {
    add_sawn_log(work, from, to, radius, bark.colour);
  } else {
    add_log(work.mesh, from, to, radius, bark, work.count(radius < kThickTrunk ? 5 : 7, 4, 3));
  }
}

void add_post(Work& work, const glm::vec3& top, float radius) {
  const glm::vec3 foot = glm::vec3(top.x, kBuried, top.z) + jitter(work.random, 0.04F);
  if (work.fine()) {
    add_beam(work.mesh, foot, top, glm::vec2(1.7F * radius), work.shade_of(palette::kBark));
  } else {
    add_pole(work, foot, top, radius);
  }
}

void add_block(Work& work, const glm::vec3& base, const glm::vec3& size, const Paint& paint,
               float taper) {
  constexpr float kThinnestWornM = 0.15F;
  if (work.lavish && std::min({size.x, size.y, size.z}) > kThinnestWornM) {
    add_worn_block(work, base, size, paint, taper);
    return;
  }
  const std::array<glm::vec3, 4> corners{{{-1, 0, 1}, {1, 0, 1}, {1, 0, -1}, {-1, 0, -1}}};
  const auto low = [&](std::size_t i) { return base + corners[i % 4] * size / 2.0F; };
  const auto high = [&](std::size_t i) { return glm::mix(low(i), base, taper) + kUp * size.y; };
  for (std::size_t i = 0; i < corners.size(); ++i) {
    add_polygon(work.mesh, {low(i), low(i + 1), high(i + 1), high(i)}, paint.shaded(0.94F));
  }
  add_polygon(work.mesh, {high(0), high(1), high(2), high(3)}, paint);
}

void add_panel(Work& work, const std::array<glm::vec3, 4>& corners, const Paint& paint) {
  add_polygon(work.mesh, {corners[0], corners[1], corners[2], corners[3]}, paint);
  add_polygon(work.mesh, {corners[0], corners[3], corners[2], corners[1]}, paint);
}

void add_turned(Work& work, const glm::vec3& base, std::initializer_list<TurnedRing> outline,
                int sides) {
  const std::span rings(outline);
  unsigned colour = rings.front().colour;
  for (std::size_t band = 1; band < rings.size(); ++band) {
    colour = rings[band].colour == 0 ? colour : rings[band].colour;
    add_turned_band(work.mesh, base, rings, band, {rgb(colour)},
                    work.lavish && !work.closest() ? sides + sides / 4 * 2 : sides);
  }
}

void add_chunk(Work& work, const glm::vec3& centre, const glm::vec3& radii, int detail,
               unsigned colour) {
  const Ball& ball = ball_of_detail(detail);
  std::vector<glm::vec3> points = ball.directions;
  for (glm::vec3& point : points) {
    point = centre + glm::clamp(point * 1.15F + jitter(work.random, 0.2F), -1.0F, 1.0F) * radii;
  }
  for (std::size_t i = 0; i < ball.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return points[ball.indices[i + k]]; };
    add_polygon(work.mesh, {corner(0), corner(1), corner(2)}, work.shade_of(colour, 0.07F));
  }
}

void add_ladder(Work& work, const glm::vec3& foot, const glm::vec3& top) {
  constexpr float kRungsPerMetre = 2.4F;
  const glm::vec3 half = across(top - foot).right * 0.22F;
  for (const float side : kBothSides) {
    add_pole(work, foot + half * side, top + half * side, 0.04F, palette::kPlank);
  }
  const int rungs = work.fine() ? static_cast<int>(glm::distance(foot, top) * kRungsPerMetre) : 0;
  for (const float share : evenly(0.12F, 0.92F, rungs)) {
    const glm::vec3 middle = glm::mix(foot, top, share);
    add_pole(work, middle - half, middle + half, 0.03F, palette::kPlank);
  }
}

void add_picket_fence(Work& work, const glm::vec3& from, const glm::vec3& to) {
  constexpr float kRailHeight = 0.42F;
  const glm::vec3 half = glm::normalize(to - from) * (work.fine() ? 0.06F : 0.1F);
  const float spacing = work.fine() ? 0.25F : 0.5F;
  for (const float share : evenly(0, 1, static_cast<int>(glm::distance(from, to) / spacing) + 1)) {
    const glm::vec3 foot = glm::mix(from, to, share) + kUp * kBuried;
    const glm::vec3 top = glm::mix(from, to, share) + kUp * 0.66F + jitter(work.random, 0.03F);
    add_panel(work, {foot - half, foot + half, top + half + kUp * 0.07F, top - half},
              work.shade_of(palette::kPlaster, 0.06F));
  }
  add_pole(work, from + kUp * kRailHeight, to + kUp * kRailHeight, 0.04F, palette::kPlank);
}

void add_rack(Work& work, float half_length, float height) {
  for (const float side : kBothSides) {
    add_post(work, {side * half_length, height + 0.12F, 0}, 0.05F);
  }
  add_pole(work, {-half_length - 0.12F, height, 0}, {half_length + 0.12F, height, 0}, 0.04F);
}

}  // namespace inglewold::kit
