#include "art/crags.hpp"

#include <algorithm>

#include "art/rock_pieces.hpp"
#include "art/shapes.hpp"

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
  const float thickness = work.fine() ? 0.1F : 0.3F;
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

/// From a boulder's grey to the crag's own colour.
void stain_crag(Mesh& mesh, std::size_t first, unsigned colour) {
  const Colour stain = rgb(colour) / rgb(palette::kRock);
  for (Vertex& vertex : std::span(mesh.vertices).subspan(first)) {
    const glm::vec4 shares = glm::vec4(vertex.colour_and_openness) / float{UINT8_MAX};
    vertex.colour_and_openness = to_bytes(shares * glm::vec4(stain, 1));
  }
}

ConvexBlock hew_crag(const Crag& crag, Random& random) {
  constexpr float kHalfPlotM = 3.05F;
  ConvexBlock block = hew_block(crag.centre, crag.radii, 6, random);
  for (const float heading : evenly(0, 3 * kQuarterTurn, 4)) {
    block.planes.push_back({heading_vector(heading), kHalfPlotM / kCragScale});
  }
  return block;
}

/// Tilted beds, each set back from the one below, with moss on the ledges. `crag` is scaled down.
void add_crag_beds(Work& work, const Crag& crag) {
  const glm::vec3 bedding = glm::normalize(glm::vec3(0.16F, 1, 0.08F));
  const ConvexBlock whole = hew_crag(crag, work.random);
  const float top = glm::dot(bedding, crag.centre) + crag.radii.y;
  const int beds = 1 + static_cast<int>(crag.radii.y / 0.6F);
  const Random dice = work.random;
  for (int bed = 0; bed < beds; ++bed) {
    work.random = dice.at(bed, 1);
    ConvexBlock block = whole;
    for (CutPlane& plane : std::span(block.planes).subspan(1)) {
      plane.distance -= work.random.uniform(0.0F, 0.04F + 0.05F * static_cast<float>(bed));
    }
    if (bed > 0) {
      block.planes.push_back({-bedding, 0.03F - top * index_share(bed, beds)});
    }
    if (bed + 1 < beds) {
      block.planes.push_back({bedding, top * index_share(bed + 1, beds)});
    }
    const std::size_t first = work.mesh.vertices.size();
    add_plain_rock(work.mesh, block, work.lavish);
    stain_crag(work.mesh, first, crag.colour);
    for (const BlockFace& face : block.faces()) {
      if (crag.vein != 0 && std::abs(face.normal.y) < 0.8F) {
        add_veins(work, crag, face.corners, face.normal);
      }
    }
    if (bed + 1 == beds && (work.lavish || beds > 1)) {
      const glm::vec3 inside =
          crag.centre + kUp * (crag.radii.y * (1 - 0.7F / static_cast<float>(beds)));
      add_moss_cushion(work.mesh, {block, inside, 1.15F}, work.lavish ? 12 : 4, work.random);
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
    crag.radii *= glm::vec3(0.92F, 0.85F, 0.92F) / kCragScale;
    place(work, {.scale = kCragScale}, [&](Work& rock) { add_crag_beds(rock, crag); });
  }
}

}  // namespace inglewold::kit
