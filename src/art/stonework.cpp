#include "art/stonework.hpp"

#include "art/shapes.hpp"
#include "art/weathering.hpp"

namespace inglewold::kit {
namespace {

constexpr std::array<glm::vec2, 4> kSquareOutline{{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}}};
constexpr std::array<glm::vec2, 8> kRoundedOutline{{{-0.72F, -1},
                                                    {-1, -0.55F},
                                                    {-1, 0.55F},
                                                    {-0.72F, 1},
                                                    {0.72F, 1},
                                                    {1, 0.55F},
                                                    {1, -0.55F},
                                                    {0.72F, -1}}};

Colour quarried(const Colour& colour, Random& random) {
  const float warmth = random.uniform(-0.04F, 0.06F);
  return colour * Colour(1 + warmth, 1, 1 - warmth) * random.uniform(0.84F, 1.16F);
}

/// Damp rises from the ground.
Paint mossy_stone(const Colour& colour, const glm::vec3& point) {
  const float damp = glm::smoothstep(0.45F, -0.15F, point.y - 0.25F * blotch(point, 0.5F));
  return {glm::mix(colour, rgb(palette::kMoss) * 0.9F, 0.55F * damp)};
}

/// `frame` is of unit vectors.
void add_bevelled_stone(Work& work, const glm::vec3& middle, const SheetFrame& frame,
                        glm::vec2 half, const Colour& colour) {
  constexpr float kBevelM = 0.035F;
  const auto outline = work.closest() ? std::span<const glm::vec2>(kRoundedOutline)
                                      : std::span<const glm::vec2>(kSquareOutline);
  const int corners = static_cast<int>(outline.size());
  const glm::vec3 tilt = jitter(work.random, 0.16F);
  const float proud = work.random.uniform(0.04F, 0.075F);
  const auto first = static_cast<std::uint32_t>(work.mesh.vertices.size());
  for (const bool face : {false, true}) {
    for (const glm::vec2 corner : outline) {
      const glm::vec2 at = corner * (face ? half - kBevelM : half);
      const glm::vec3 out = frame.right * corner.x + frame.down * corner.y;
      const glm::vec3 point = middle + frame.right * at.x + frame.down * at.y +
                              frame.normal * (face ? proud : 0) + jitter(work.random, 0.013F);
      work.mesh.add_vertex(point, frame.normal + tilt + out * (face ? 0.2F : 1.1F),
                           mossy_stone(colour * (face ? 1 - 0.05F * corner.y : 0.84F), point));
    }
  }
  join_rings(work.mesh, first, corners, 2);
  for (int corner = 2; corner < corners; ++corner) {
    work.mesh.add_triangle(first + corners, first + corners + corner - 1, first + corners + corner);
  }
}

/// Places from 0 to `length` that are about `step` apart, but not evenly.
std::vector<float> uneven_joints(float length, float step, float spread, Random& random) {
  const int pieces = std::max(1, static_cast<int>(length / step + random.uniform(0.2F, 0.8F)));
  std::vector<float> joints = evenly(0, length, pieces + 1);
  for (float& joint : std::span(joints).subspan(1, pieces - 1)) {
    joint += random.uniform(-spread, spread) * length / static_cast<float>(pieces);
  }
  return joints;
}

}  // namespace

void add_stonework(Work& work, const Sheet& sheet, glm::ivec2 cells, const Colour& colour) {
  // The stones at the ends reach round the corner, to meet those of the next wall.
  const float quoin_m = cells.x == 1 ? 0.045F : 0;
  constexpr float kDeepestStoneM = -0.4F;
  const glm::vec2 unless_closest = work.lavish ? glm::vec2(0.46F, 0.28F) : glm::vec2(0.56F, 0.34F);
  const glm::vec2 stone_m = work.closest() ? glm::vec2(0.4F, 0.23F) : unless_closest;
  add_sheet(work, sheet, cells, {colour * 0.62F});
  const float height = glm::length(frame_on(sheet, glm::vec2(0.5F)).down);
  const std::vector<float> beds = uneven_joints(height, stone_m.y, 0.18F, work.random);
  for (std::size_t row = 1; row < beds.size(); ++row) {
    const float down = (beds[row - 1] + beds[row]) / (2 * height);
    if (sheet(0.5F, down).y < kDeepestStoneM) {
      return;
    }
    const float width = glm::length(frame_on(sheet, {0.5F, down}).right);
    const std::vector<float> joints =
        uneven_joints(width + 2 * quoin_m, stone_m.x, 0.3F, work.random);
    for (std::size_t column = 1; column < joints.size(); ++column) {
      const glm::vec2 half =
          glm::vec2(joints[column] - joints[column - 1], beds[row] - beds[row - 1]) / 2.0F;
      const float right = (joints[column] - half.x - quoin_m) / width;
      const SheetFrame frame = frame_on(sheet, {right, down});
      add_bevelled_stone(work, sheet(right, down),
                         {glm::normalize(frame.right), glm::normalize(frame.down), frame.normal},
                         half, quarried(colour, work.random));
    }
  }
}

void add_cobble(Mesh& mesh, const glm::vec3& centre, const glm::vec3& radii, Random& random) {
  constexpr int kFacets = 9;
  const Colour colour = quarried(rgb(palette::kRock), random);
  std::array<glm::vec4, kFacets> facets{};
  for (int i = 0; i < kFacets; ++i) {
    const glm::vec3 way = glm::normalize(spiral_direction(i, kFacets) + jitter(random, 0.45F));
    facets[i] = {way, random.uniform(0.68F, 0.92F)};
  }
  add_shaped_ball(mesh, 2, [&](const glm::vec3& direction) {
    glm::vec3 point = direction * 1.15F;
    glm::vec3 normal = direction + jitter(random, 0.25F);
    for (const glm::vec4& facet : facets) {
      const float beyond = std::max(0.0F, glm::dot(point, glm::vec3(facet)) - facet.w);
      point -= glm::vec3(facet) * beyond;
      normal += glm::vec3(facet) * (6 * beyond);
    }
    const float foot =
        glm::smoothstep(0.5F, -0.1F, direction.y - 0.5F * blotch(centre + point * radii, 0.15F));
    return SurfacePoint{
        centre + point * radii,
        normal / radii,
        {glm::mix(colour, rgb(palette::kMoss) * 0.8F, 0.5F * foot) * random.uniform(0.86F, 1.14F)}};
  });
}

}  // namespace inglewold::kit
