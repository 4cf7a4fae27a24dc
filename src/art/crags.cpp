#include "art/crags.hpp"

#include <algorithm>

#include "art/garden_plants.hpp"
#include "art/rock_pieces.hpp"
#include "art/shapes.hpp"
#include "art/weathering.hpp"

namespace inglewold::kit {
namespace {

/// A crag is hewn at the size of a boulder, which the moss and the scars are made for.
constexpr float kCragScale = 1.9F;

/// The part of a convex polygon where dot(point, way) is at least `least`.
std::vector<glm::vec3> clipped_polygon(const std::vector<glm::vec3>& polygon, const glm::vec3& way,
                                       float least) {
  std::vector<glm::vec3> kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const glm::vec3& next = polygon[(i + 1) % polygon.size()];
    const float here = glm::dot(polygon[i], way) - least;
    const float there = glm::dot(next, way) - least;
    if (here >= 0) {
      kept.push_back(polygon[i]);
    }
    if ((here >= 0) != (there >= 0)) {
      kept.push_back(glm::mix(polygon[i], next, here / (here - there)));
    }
  }
  return kept;
}

/// Stripes where tilted layers of ore come out through one face.
void add_veins(Work& work, const Crag& crag, const std::vector<glm::vec3>& face,
               const glm::vec3& normal) {
  constexpr float kLift = 0.015F;
  const glm::vec3 strata = glm::vec3(0.7F, 0.8F, 0.25F) / crag.radii;
  const float thickness = work.fine() ? 0.16F : 0.3F;
  for (const float layer : evenly(-0.1F, 0.8F, work.count(3, 1, 0))) {
    const float floor = glm::dot(crag.centre, strata) + layer;
    const std::vector<glm::vec3> stripe =
        clipped_polygon(clipped_polygon(face, strata, floor), -strata, -floor - thickness);
    const Paint ore = work.shade_of(crag.vein);
    const auto first = static_cast<std::uint32_t>(work.mesh.vertices.size());
    for (const glm::vec3& point : stripe) {
      const std::uint32_t last = work.mesh.add_vertex(point + normal * kLift, normal, ore);
      if (last >= first + 2) {
        work.mesh.add_triangle(first, last - 1, last);
      }
    }
  }
}

/// From a boulder's grey to the crag's own colour, with moss on whatever is flat.
void stain_crag(Mesh& mesh, std::size_t first, const Colour& colour) {
  constexpr int kLeastFlatNormal = 120;  // Of 127.
  const Colour stain = colour / rgb(palette::kRock);
  for (Vertex& vertex : std::span(mesh.vertices).subspan(first)) {
    const glm::vec4 shares = from_bytes(vertex.colour_and_openness);
    const bool flat = vertex.normal_and_sway.y > kLeastFlatNormal;
    const float moss = flat ? glm::smoothstep(-0.7F, 0.5F, blotch(vertex.position, 0.5F)) : 0;
    vertex.colour_and_openness =
        to_bytes({glm::mix(Colour(shares) * stain, rgb(palette::kMoss), 0.75F * moss), shares.w});
  }
}

/// One bed of a crag: steep sides under a tilted top, with a few of its edges broken off.
/// `heights` are of its foot and its top.
ConvexBlock hew_bed(Work& work, const Crag& crag, glm::vec2 heights, float spread) {
  constexpr float kHalfPlotM = 3.15F;
  constexpr int kSides = 6;
  Random& random = work.random;
  const glm::vec3 middle = glm::vec3(crag.centre.x, heights.y, crag.centre.z);
  const glm::vec3 radii = crag.radii * glm::vec3(spread, 0, spread);
  ConvexBlock block{{{-kUp, -heights.x}}};
  const auto cut = [&](const glm::vec3& way, float depth) {
    const glm::vec3 normal = glm::normalize(way);
    block.planes.push_back(
        {normal, glm::dot(normal, middle) + glm::length(normal * radii) - depth});
  };
  block.planes.push_back({glm::normalize(kUp + jitter(random, 0.1F)), 0});
  block.planes.back().distance = glm::dot(block.planes.back().normal, middle);
  const float turn = random.uniform(0.0F, kTurn);
  for (int side = 0; side < kSides; ++side) {
    const float heading = turn + kTurn * index_share(side, kSides) + random.uniform(-0.2F, 0.2F);
    cut(heading_vector(heading) + kUp * random.uniform(0.0F, 0.25F), random.uniform(0.0F, 0.07F));
    const float broken = random.uniform(0.01F, 0.07F);
    if (work.lavish) {
      cut(heading_vector(heading + 0.4F) + kUp, broken);
    }
  }
  for (const float heading : evenly(0, 3 * kQuarterTurn, 4)) {
    block.planes.push_back({heading_vector(heading), kHalfPlotM / kCragScale});
  }
  return block;
}

/// Lumps of ore that stand out of the steep faces.
void add_nuggets(Work& work, const ConvexBlock& block, unsigned ore) {
  for (const BlockFace& face : block.faces()) {
    for (int nugget = 0; std::abs(face.normal.y) < 0.4F && nugget < 2; ++nugget) {
      const glm::vec3 at =
          glm::mix(face.middle(),
                   face.corners[work.random.below(static_cast<int>(face.corners.size()))], 0.45F);
      add_chunk(work, at, glm::vec3(work.random.uniform(0.04F, 0.08F)), 0, ore);
    }
  }
}

/// Beds that are each set back from the one below. `crag` is scaled down.
void add_crag_beds(Work& work, const Crag& crag) {
  constexpr float kFoot = -0.45F;
  const float top = crag.centre.y + crag.radii.y;
  const int beds = 1 + static_cast<int>(top / (crag.vein == 0 ? 0.62F : 0.42F));
  const Random dice = work.random;
  for (int bed = 0; bed < beds; ++bed) {
    work.random = dice.at(bed, 1);
    const float up = index_share(bed, beds);
    const glm::vec2 heights(bed == 0 ? kFoot : top * up - 0.15F, top * index_share(bed + 1, beds));
    const ConvexBlock block = hew_bed(work, crag, heights, 1 - 0.55F * up * up - 0.08F * up);
    const bool rusty = crag.vein != 0 && bed % 2 == 1;
    const std::size_t first = work.mesh.vertices.size();
    add_plain_rock(work.mesh, block, work.lavish);
    stain_crag(work.mesh, first, glm::mix(rgb(crag.colour), rgb(crag.vein), rusty ? 0.4F : 0));
    if (work.lavish && rusty) {
      add_nuggets(work, block, palette::kRust);
    }
    if (work.lavish && bed + 1 == beds) {
      const glm::vec3 summit(crag.centre.x, top, crag.centre.z);
      add_moss_cushion(work.mesh, {block, summit - kUp * 0.22F, 1.25F, 0.4F}, 12, work.random);
    }
  }
}

}  // namespace

void add_crag(Work& work, const Crag& crag) {
  constexpr float kLedge = 0.8F;
  const bool large = crag.radii.x > 0.7F;
  const Ball& ball = ball_of_detail(work.count(large ? 2 : 1, 1, large ? 1 : 0));
  std::vector<glm::vec3> points = ball.directions;
  for (glm::vec3& point : points) {
    point = glm::clamp(point * 1.15F + jitter(work.random, 0.16F), -1.0F, 1.0F);
    point.y = std::min(point.y, kLedge + 0.15F * point.x);
    point = crag.centre + point * crag.radii;
  }
  for (std::size_t i = 0; i < ball.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return points[ball.indices[i + k]]; };
    const glm::vec3 face = glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
    const Colour rock = work.shade_of(crag.colour, 0.06F).colour;
    const float mossy = 0.6F * glm::smoothstep(0.88F, 0.98F, face.y);
    add_polygon(work.mesh, {corner(0), corner(1), corner(2)},
                {glm::mix(rock, rgb(palette::kMoss), mossy)});
    if (crag.vein != 0) {
      add_veins(work, crag, {corner(0), corner(1), corner(2)}, face);
    }
  }
}

void add_crags(Work& work, std::span<const Crag> crags, int if_distant) {
  // The levels share their dice, so that the rock keeps its shape from one to the next.
  const Random dice = Random::stream(work.variant, "crags");
  for (int i = 0; i < (work.distant() ? if_distant : std::ssize(crags)); ++i) {
    work.random = dice.at(i, 0);
    Crag crag = crags[i];
    if (!work.fine()) {
      add_crag(work, crag);
      continue;
    }
    crag.centre /= kCragScale;
    crag.radii *= glm::vec3(0.98F, 0.8F, 0.95F) / kCragScale;
    place(work, {.scale = kCragScale}, [&](Work& rock) { add_crag_beds(rock, crag); });
    if (work.lavish) {
      const glm::vec3 edge = crag.radii * glm::vec3(0.25F, 1, 0.3F);
      add_flowering_clump(work, (crag.centre + edge) * kCragScale + kUp * 0.08F, 0.22F,
                          i % 2 == 0 ? 0xb088d8 : 0xf5cf55);
    }
  }
}

}  // namespace inglewold::kit
