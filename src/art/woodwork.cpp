#include "art/woodwork.hpp"

#include <algorithm>

#include "art/shapes.hpp"
#include "art/weathering.hpp"

namespace inglewold::kit {
namespace {

/// Round a section from -1 to 1. Its corners are cut off, as worn edges are.
constexpr std::array<glm::vec2, 9> kWornSection{{{1, 0.6F},
                                                 {0.74F, 1},
                                                 {0, 1},
                                                 {-0.74F, 1},
                                                 {-1, 0.6F},
                                                 {-1, -0.6F},
                                                 {-0.74F, -1},
                                                 {0.74F, -1},
                                                 {1, -0.6F}}};

void add_worn_timber(Work& work, const Hewn& piece, const CrossSection& frame, const Paint& paint) {
  const float segment_m = work.closest() ? 0.38F : 1.4F;
  constexpr int kSides = kWornSection.size();
  Mesh& mesh = work.mesh;
  const int segments = 1 + static_cast<int>(glm::distance(piece.from, piece.to) / segment_m);
  std::array<float, kSides> grain{};
  std::ranges::generate(grain, [&] { return work.random.uniform(0.86F, 1.12F); });
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const float along : evenly(0, 1, segments + 1)) {
    const float aside = 4 * piece.bow_m * along * (1 - along) +
                        piece.section.x * work.random.uniform(-0.05F, 0.05F);
    const glm::vec3 centre = glm::mix(piece.from, piece.to, along) + frame.right * aside;
    const glm::vec2 half = piece.section * work.random.uniform(0.47F, 0.53F);
    for (int side = 0; side < kSides; ++side) {
      const glm::vec2 at = kWornSection[side];
      const glm::vec2 normal = at * at * at * glm::abs(at);
      mesh.add_vertex(centre + frame.right * at.x * half.x + frame.up * at.y * half.y,
                      frame.right * normal.x + frame.up * normal.y,
                      paint.shaded(grain[side] * work.random.uniform(0.94F, 1.06F)));
    }
  }
  join_rings(mesh, first, kSides, segments + 1);
  const std::uint32_t last = first + segments * kSides;
  for (int side = 2; side < kSides; ++side) {
    mesh.add_triangle(first, first + side, first + side - 1);
    mesh.add_triangle(last, last + side - 1, last + side);
  }
}

/// From the rim of the bark, over pale sapwood and darker rings, to the heart.
void add_growth_rings(Mesh& mesh, const glm::vec3& centre, std::span<const glm::vec3> rim,
                      const glm::vec3& normal, float shade) {
  struct GrowthRing {
    float radius;
    unsigned colour;
  };
  constexpr std::array<GrowthRing, 6> kRings{{{1, 0x5a4432},
                                              {0.86F, 0x6a4e36},
                                              {0.82F, 0xffdfa0},
                                              {0.56F, 0xe0aa68},
                                              {0.42F, 0xf8cf8c},
                                              {0, 0xa87444}}};
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const GrowthRing& ring : kRings) {
    for (const glm::vec3& point : rim) {
      mesh.add_vertex(glm::mix(centre, point, ring.radius), normal, {rgb(ring.colour) * shade});
    }
  }
  join_rings(mesh, first, static_cast<int>(rim.size()), kRings.size());
}

/// Raised scales, whose hard edges give bark the crispness that shaded vertices cannot.
void add_bark_scales(Mesh& mesh, std::uint32_t first, int sides, int rings, Random& random) {
  for (int ring = 0; ring + 1 < rings; ++ring) {
    for (int side = 0; side < sides; ++side) {
      // Every other row is shifted by half a scale, as far as the ends allow.
      const auto at = [&](int aside, float along) {
        const float shifted = static_cast<float>(ring) + along + (side % 2 == 0 ? 0.25F : -0.25F);
        const float place = std::clamp(shifted, 0.0F, static_cast<float>(rings) - 1.001F);
        const std::uint32_t below =
            first + static_cast<int>(place) * sides + (side + aside) % sides;
        return glm::mix(mesh.vertices[below].position, mesh.vertices[below + sides].position,
                        glm::fract(place));
      };
      const Vertex under = mesh.vertices[first + ring * sides + side];
      const glm::vec3 out = glm::normalize(glm::vec3(under.normal_and_sway));
      const glm::vec3 lift = out * (0.16F * glm::distance(at(0, 0), at(1, 0)));
      const Paint paint{Colour(under.colour_and_openness) / float{UINT8_MAX} *
                        random.uniform(1.1F, 1.42F)};
      const float widest = random.uniform(0.25F, 0.75F);
      const std::uint32_t tip =
          mesh.add_vertex((at(0, -0.2F) + at(1, -0.2F) + lift) / 2.0F, out, paint);
      mesh.add_vertex(at(1, widest) + lift, out, paint);
      mesh.add_vertex((at(0, 1.2F) + at(1, 1.2F) + lift) / 2.0F, out, paint);
      mesh.add_vertex(at(0, 1 - widest) + lift, out, paint);
      mesh.add_quad(tip, tip + 1, tip + 2, tip + 3);
    }
  }
}

/// `rim` is the first of the `sides` vertices round that end.
void add_sawn_end(Mesh& mesh, std::uint32_t rim, int sides, const glm::vec3& centre,
                  const glm::vec3& normal, bool reversed, const Paint& wood) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const bool sapwood : {false, true}) {
    for (int side = 0; side < sides; ++side) {
      const glm::vec3 edge = mesh.vertices[rim + (reversed ? sides - 1 - side : side)].position;
      mesh.add_vertex(sapwood ? glm::mix(centre, edge, 0.78F) : edge, normal,
                      wood.shaded(sapwood ? 1.08F : 0.5F));
    }
  }
  join_rings(mesh, first, sides, 2);
  const std::uint32_t heart =
      mesh.add_vertex(centre, normal, {wood.colour * Colour(0.8F, 0.68F, 0.56F)});
  for (int side = 0; side < sides; ++side) {
    mesh.add_triangle(first + sides + side, first + sides + (side + 1) % sides, heart);
  }
}

}  // namespace

void add_hewn(Work& work, const Hewn& piece, const Paint& paint) {
  const glm::vec3 along = glm::normalize(piece.to - piece.from);
  const glm::vec3 right = glm::normalize(glm::cross(piece.face, along));
  const CrossSection frame{right, glm::cross(along, right)};
  constexpr float kThinnestWornM = 0.1F;
  if (work.closest() ||
      (work.lavish && std::min(piece.section.x, piece.section.y) > kThinnestWornM)) {
    add_worn_timber(work, piece, frame, paint);
  } else {
    add_beam(work.mesh, piece.from, piece.to, frame, piece.section, paint);
  }
}

void add_sawn_log(Work& work, const glm::vec3& from, const glm::vec3& to, float radius,
                  const Colour& bark) {
  constexpr float kSegmentM = 1.2F;
  Mesh& mesh = work.mesh;
  const int sides = radius < 0.17F ? 6 : 8;
  const int rings = 2 + static_cast<int>(glm::distance(from, to) / kSegmentM);
  const CrossSection frame = across(to - from);
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const float along : evenly(0, 1, rings)) {
    const glm::vec3 centre = glm::mix(from, to, along) + jitter(work.random, 0.08F * radius);
    for (int side = 0; side < sides; ++side) {
      const glm::vec3 out = spoke(frame, side, sides);
      mesh.add_vertex(centre + out * radius * work.random.uniform(0.93F, 1.07F), out,
                      {bark * work.random.uniform(0.8F, 1.15F)});
    }
  }
  join_rings(mesh, first, sides, rings);
  const Paint wood = work.shade_of(palette::kCutWood);
  add_sawn_end(mesh, first, sides, from, from - to, true, wood);
  add_sawn_end(mesh, first + (rings - 1) * sides, sides, to, to - from, false, wood);
}

void add_barked_log(Mesh& mesh, const glm::vec3& from, const glm::vec3& to, float radius, int sides,
                    Random& random) {
  const float segment_m = 14 * radius / static_cast<float>(sides) + 0.04F;
  constexpr int kSidesForScales = 12;
  constexpr unsigned kLichen = 0x93a06a;
  const int rings = 2 + static_cast<int>(glm::distance(from, to) / segment_m);
  const CrossSection frame = across(to - from);
  const Colour bark = glm::mix(rgb(0x6c4e36), rgb(0x75624c), random.uniform(0.0F, 1.0F));
  const glm::vec3 bow = frame.right * radius * random.uniform(-0.8F, 0.8F);
  const glm::vec3 own_patches = jitter(random, 9);
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const float along : evenly(0, 1, rings)) {
    const glm::vec3 centre = glm::mix(from, to, along) + bow * along * (1 - along);
    const float girth = radius * random.uniform(0.96F, 1.04F);
    for (int side = 0; side < sides; ++side) {
      const glm::vec3 out = spoke(frame, side, sides);
      // Ridges and furrows take turns, and now and then run together.
      const float ridge = (side % 2 == 0 ? 0.35F : -0.35F) + random.uniform(-0.8F, 0.8F);
      const glm::vec3 point = centre + out * girth * (1 + 0.05F * ridge);
      const float lichen = glm::smoothstep(0.3F, 0.9F, blotch(point + own_patches, 0.22F));
      mesh.add_vertex(point, out + jitter(random, 0.25F),
                      {glm::mix(bark, rgb(kLichen), 0.5F * lichen) * (1 + 0.14F * ridge)});
    }
  }
  join_rings(mesh, first, sides, rings);
  if (sides >= kSidesForScales) {
    add_bark_scales(mesh, first, sides, rings, random);
  }
  std::vector<glm::vec3> near_rim(sides);
  std::vector<glm::vec3> far_rim(sides);
  for (int side = 0; side < sides; ++side) {
    near_rim[side] = mesh.vertices[first + sides - 1 - side].position;
    far_rim[side] = mesh.vertices[first + (rings - 1) * sides + side].position;
  }
  const float shade = random.uniform(0.88F, 1.0F);
  add_growth_rings(mesh, from, near_rim, from - to, shade);
  add_growth_rings(mesh, to, far_rim, to - from, shade);
}

}  // namespace inglewold::kit
