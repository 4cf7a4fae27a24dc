#include "art/earth_trades.hpp"

#include "art/goods.hpp"
#include "art/openings.hpp"
#include "art/roofs.hpp"
#include "art/yard_props.hpp"

namespace inglewold::kit {
namespace {

constexpr unsigned kFreshStone = 0xcfc7b2;

/// Rows of sawn blocks that step up towards the back and the west.
void add_quarry_benches(Work& work) {
  constexpr float kStep = 0.62F;
  constexpr float kDepth = 0.85F;
  const int columns = work.count(5, 3, 1);
  const float width = 4.6F / static_cast<float>(columns);
  for (int row = 0; row < 3; ++row) {
    for (const float x : evenly(width / 2 - 2.3F, 2.3F - width / 2, columns)) {
      const int steps = 3 - row - (x > 0.6F ? 1 : 0) + (x < -1.4F && row > 0 ? 1 : 0);
      const int layers = work.fine() ? steps : std::min(steps, 1);
      for (int layer = 0; layer < layers; ++layer) {
        const float top = kStep * static_cast<float>(steps - layer);
        const float base = layer + 1 == layers ? kBuried : top - kStep;
        const glm::vec3 foot(x, base, kDepth * static_cast<float>(row) - 1.85F);
        add_block(work, foot + jitter(work.random, 0.04F), {width, top - base, kDepth},
                  work.shade_of(kFreshStone, 0.09F), 0.05F);
      }
    }
  }
}

struct Crag {
  glm::vec3 centre;
  glm::vec3 radii;
  unsigned colour = palette::kRock;
  unsigned vein = 0;
};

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

/// Rock that has weathered into a flat top, where moss grows.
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

/// The first `if_distant` are enough for the outline.
void add_crags(Work& work, std::span<const Crag> crags, int if_distant) {
  // The levels share their dice, so that the rock keeps its shape from one to the next.
  const Random dice = Random::stream(0, "crags");
  for (int i = 0; i < (work.distant() ? if_distant : std::ssize(crags)); ++i) {
    work.random = dice.at(i, 0);
    add_crag(work, crags[i]);
  }
}

/// Its jib reaches towards -X.
void add_crane(Work& work) {
  constexpr glm::vec3 kMasthead{0, 3.7F, 0};
  constexpr glm::vec3 kJibTip{-2.3F, 3.9F, 0};
  constexpr glm::vec3 kLoad{kJibTip.x, 1.7F, 0};
  add_timber(work, kUp * kBuried, kMasthead, 0.26F);
  add_timber(work, kUp * 0.9F, kJibTip, 0.2F);
  if (work.distant()) {
    return;
  }
  for (const float side : kBothSides) {
    add_timber(work, {0.45F, -0.4F, 0.9F * side}, kUp * 2.1F, 0.14F);
  }
  add_pole(work, kMasthead, kJibTip, 0.035F, palette::kRope);
  add_pole(work, kJibTip, kLoad + kUp * 0.5F, 0.035F, palette::kRope);
  add_box(work.mesh, kLoad - glm::vec3(0.4F, 0, 0.3F), kLoad + glm::vec3(0.4F, 0.5F, 0.3F),
          {rgb(palette::kLinen)});
  if (work.fine()) {
    add_box(work.mesh, kLoad - glm::vec3(0.04F, 0.02F, 0.32F),
            kLoad + glm::vec3(0.04F, 0.52F, 0.32F), {rgb(palette::kBark)});
    add_trunk(work, {0.3F, 0.9F, -0.45F}, {0.3F, 0.9F, 0.45F}, 0.18F);
  }
}

void add_adit(Work& work) {
  constexpr float kLintel = 2.05F;
  const Wall mouth{{0, 0, 1}, 0.8F, 0};
  add_block(work, {0, kBuried, -0.6F}, {1.7F, kLintel - kBuried, 1.2F}, {rgb(0x2a2628)}, 0);
  for (const float depth : evenly(-0.7F, 0.1F, work.count(2, 2, 0))) {
    for (const float side : kBothSides) {
      add_timber(work, mouth.point(0.95F * side, kBuried, depth),
                 mouth.point(0.8F * side, kLintel, depth), 0.28F);
    }
    add_timber(work, mouth.point(-1.15F, kLintel, depth), mouth.point(1.15F, kLintel, depth), 0.3F);
  }
  if (work.finished()) {
    const auto corner = [&](float right, float proud) {
      return mouth.point(right, kLintel + 0.28F - 0.22F * proud, proud);
    };
    add_cladding(work,
                 flat_sheet({corner(-1.2F, -1.1F), corner(-1.2F, 0.4F), corner(1.2F, 0.4F),
                             corner(1.2F, -1.1F)}),
                 {1, 1}, kUprightBoards, rgb(palette::kPlank));
    add_ellipsoid(work.mesh, mouth.point(-0.82F, 1.55F, 0.38F), {0.13F, 0.19F, 0.13F}, 0,
                  {.colour = rgb(0xe0b44e), .glow = 1});
  }
}

/// A winding wheel on two trestles, which gives the mine its outline.
void add_headframe(Work& work) {
  constexpr float kRadius = 0.6F;
  constexpr glm::vec3 kAxle{0, 1.7F, 0};
  for (const float side : kBothSides) {
    for (const float splay : kBothSides) {
      add_timber(work, {0.75F * splay, -0.6F, 0.45F * side}, kAxle + glm::vec3(0, 0, 0.15F * side),
                 0.15F);
    }
  }
  std::vector<TubeRing> rim;
  for (const float angle : evenly(0, kTurn, work.count(13, 7, 0))) {
    rim.push_back(
        {kAxle + glm::vec3(std::cos(angle), std::sin(angle), 0) * kRadius, 0.07F, {rgb(0xb5483c)}});
  }
  add_tube(work.mesh, rim, 3);
  for (std::size_t spoke = 0; work.fine() && spoke < 6; spoke += 2) {
    add_pole(work, rim[spoke].centre, rim[spoke + 6].centre, 0.04F, palette::kPlank);
  }
  add_pole(work, rim.front().centre, {kRadius, -0.6F, 0}, 0.03F, palette::kRope);
}

void add_rails(Work& work) {
  constexpr float kLength = 2.2F;
  for (const float z : evenly(0.1F, kLength - 0.1F, work.count(5, 0, 0))) {
    add_block(work, {0, -0.4F, z}, {1.1F, 0.47F, 0.2F}, timber_paint(work));
  }
  for (const float side : kBothSides) {
    add_pole(work, {0.33F * side, 0.1F, 0}, {0.33F * side, 0.1F, kLength}, 0.05F, palette::kSteel);
  }
}

void add_ore_cart(Work& work) {
  add_block(work, kUp * 0.28F, {0.62F, 0.48F, 0.8F}, {rgb(palette::kIron) * 1.2F}, -0.28F);
  place(work, {kUp * 0.62F, 0, 1.5F}, add_ore);
  for (const float z : evenly(-0.26F, 0.26F, work.count(2, 0, 0))) {
    add_log(work.mesh, {-0.4F, 0.28F, z}, {0.4F, 0.28F, z}, 0.17F, {rgb(palette::kSoot)}, 7);
  }
}

}  // namespace

void add_quarry(Work& work) {
  work.entrance = {0, 0, 1.6F};
  constexpr std::array<Crag, 5> kCrags{{{{-1.4F, 0.7F, -2.3F}, {1.5F, 2.4F, 0.7F}},
                                        {{1, 0.3F, -2.35F}, {1.3F, 2, 0.62F}},
                                        {{-2.4F, 0.5F, -0.9F}, {0.6F, 2, 1.2F}},
                                        {{2.45F, 0.1F, -1.7F}, {0.55F, 1.1F, 1}},
                                        {{-2.45F, 0, 0.6F}, {0.52F, 0.9F, 0.7F}}}};
  add_crags(work, kCrags, 1);
  if (work.walled()) {
    add_quarry_benches(work);
  }
  add_yard(work, {{add_crane, {{2.15F, 0, 0.2F}, 0.7F}, Lod::kDistant},
                  {heap_of(0xbdb5a2, 0.7F), {{-1.9F, 0, 2}, 0, 0.8F}, Lod::kCoarse},
                  {add_cut_stone, {{1.4F, -0.1F, 2.3F}, 0.2F, 2.1F}, Lod::kCoarse},
                  {add_cut_stone, {{2.4F, -0.1F, 2.25F}, 1.4F, 1.8F}},
                  {[](Work& yard) { add_ladder(yard, {0, -0.2F, 0.7F}, {0, 1.7F, 0}); },
                   {{-1.8F, 0, 0.2F}}}});
}

void add_mine(Work& work) {
  work.entrance = {0, 0, 1.1F};
  constexpr unsigned kKnoll = 0x91877c;
  constexpr unsigned kVein = 0xa86c46;
  constexpr std::array<Crag, 5> kCrags{{{{0, 0.8F, -1.4F}, {2, 3.1F, 1.55F}, kKnoll, kVein},
                                        {{-1.9F, 0.3F, -0.6F}, {1.05F, 2.1F, 1.5F}, kKnoll, kVein},
                                        {{1.9F, 0.3F, -0.8F}, {1.05F, 1.6F, 1.5F}, kKnoll, kVein},

                                        {{1.55F, 0, 0.55F}, {0.6F, 1, 0.55F}, kKnoll},

                                        {{-2.2F, 0, 0.8F}, {0.65F, 0.8F, 0.55F}}}};
  add_crags(work, kCrags, 3);
  if (work.walled()) {
    place(work, {{0, 0, 0.75F}}, add_adit);
  }
  add_yard(work, {{add_headframe, {{0, 3.1F, -1.3F}}, Lod::kCoarse},
                  {add_rails, {{0, 0, 0.75F}}, Lod::kCoarse},
                  {add_ore_cart, {{0, 0, 1.85F}}, Lod::kCoarse},
                  {heap_of(palette::kRust, 0.9F), {{1.95F, 0, 2}, 0, 0.85F}, Lod::kCoarse},
                  {add_planks, {{-1.9F, 0, 2.1F}, 0.4F, 1.5F}},
                  {add_bucket, {{-1.2F, 0, 1.4F}, 0.4F, 1.2F}}});
}

void add_ore_rock(Work& work) {
  constexpr unsigned kHost = 0x7d7672;
  const float heading = work.random.uniform(0.0F, kTurn);
  add_crag(work, {kUp * 0.25F, {0.8F, 1.05F, 0.7F}, kHost, palette::kRust});
  for (const float turn : evenly(0, 2.4F, work.count(3, 2, 0))) {
    const glm::vec3 foot = heading_vector(heading + 1.6F * turn) * 0.7F;
    add_crag(work, {foot, glm::vec3(0.45F, 0.7F, 0.42F) * (1 - 0.14F * turn), kHost});
  }
}

}  // namespace inglewold::kit
