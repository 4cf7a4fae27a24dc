#include "art/shingles.hpp"

#include <algorithm>

#include "art/weathering.hpp"

namespace inglewold::kit {
namespace {

// Outlines as (right, down) within a piece's own cell. A rounded one reaches up under the course
// above, whose corners are missing.
constexpr std::array<glm::vec2, 4> kSquareButt{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
constexpr std::array<glm::vec2, 6> kRoundButt{
    {{0, -0.4F}, {0, 0.66F}, {0.28F, 1}, {0.72F, 1}, {1, 0.66F}, {1, -0.4F}}};

/// The sun bleaches a covering in patches, and moss takes hold where it looks at the sky.
Colour weathered_shingle(const Colour& colour, const glm::vec3& point, const glm::vec3& normal) {
  constexpr unsigned kBleached = 0xb8ab94;
  constexpr unsigned kShingleMoss = 0x628448;
  const float bleached = 0.2F * glm::smoothstep(-0.2F, 0.9F, blotch(point, 1.1F));
  const float damp = blotch(point + 7.0F, 1.2F) + 0.5F * blotch(point, 0.25F);
  const float moss = normal.y > 0.4F ? 0.5F * glm::smoothstep(0.55F, 1.25F, damp) : 0;
  return glm::mix(glm::mix(colour, rgb(kBleached), bleached), rgb(kShingleMoss), moss);
}

/// Closes the lower edge of a face whose corners are the last vertices of the mesh.
void add_shingle_butt(Mesh& mesh, std::uint32_t corners, const glm::vec3& depth,
                      const glm::vec3& down, const Paint& paint) {
  const auto end = static_cast<std::uint32_t>(mesh.vertices.size());
  const std::uint32_t first = end - corners + 1;
  for (std::uint32_t upper = first; upper + 1 < end; ++upper) {
    const std::uint32_t lower = mesh.add_vertex(mesh.vertices[upper].position - depth, down, paint);
    if (upper > first) {
      mesh.add_quad(upper - 1, lower - 1, lower, upper);
    }
  }
}

/// `cell` has its corners anticlockwise from the top left.
void add_shingle(Work& work, const std::array<glm::vec3, 4>& cell, bool rounded,
                 const Cladding& cladding, const Colour& colour) {
  Random& random = work.random;
  const glm::vec3 normal = glm::normalize(glm::cross(cell[1] - cell[3], cell[2] - cell[0]));
  const glm::vec3 right = glm::normalize(cell[2] - cell[1]);
  const glm::vec3 down = glm::normalize(cell[1] + cell[2] - cell[0] - cell[3]);
  const float warmth = random.uniform(-0.3F, 0.3F) * cladding.variety;
  const Paint paint{weathered_shingle(colour, cell[1], normal) * Colour(1 + warmth, 1, 1 - warmth) *
                    (1 + random.uniform(-1.2F, 1.2F) * cladding.variety)};
  const float lap = 0.8F * cladding.lap_m * random.uniform(0.8F, 1.25F);
  const glm::vec3 butt =
      normal * lap + right * random.uniform(-0.3F, 0.3F) * cladding.raggedness_m +
      down * (random.uniform(-0.8F, 0.8F) * cladding.raggedness_m - cladding.joint_m.y);
  const glm::vec3 tilted = normal + jitter(random, 0.07F);
  const auto outline =
      rounded ? std::span<const glm::vec2>(kRoundButt) : std::span<const glm::vec2>(kSquareButt);
  const auto first = static_cast<std::uint32_t>(work.mesh.vertices.size());
  for (const glm::vec2 at : outline) {
    const glm::vec3 flat =
        glm::mix(glm::mix(cell[0], cell[1], at.y), glm::mix(cell[3], cell[2], at.y), at.x);
    const float low = std::max(0.0F, at.y);
    const std::uint32_t last = work.mesh.add_vertex(
        flat + normal * kProudOfTheBackingM + butt * low +
            right * (cladding.joint_m.x * (0.6F - 1.2F * at.x)),
        tilted + right * (cladding.roundness * (at.x - 0.5F)),
        paint.shaded(glm::mix(cladding.top_shade, 1.06F, low) * random.uniform(0.97F, 1.03F)));
    if (last >= first + 2) {
      work.mesh.add_triangle(first, last - 1, last);
    }
  }
  if (lap > 0) {
    add_shingle_butt(work.mesh, static_cast<std::uint32_t>(outline.size()), normal * lap, down,
                     paint.shaded(0.55F));
  }
}

/// From 0 to 1. Those of every other course fall midway between those of the last.
std::vector<float> shingle_joints(int columns, bool shifted, float unevenness, Random& random) {
  std::vector<float> joints{0};
  for (int column = shifted ? 0 : 1; column < columns; ++column) {
    const float aside = (shifted ? 0.5F : 0) + random.uniform(-unevenness, unevenness);
    joints.push_back((static_cast<float>(column) + aside) / static_cast<float>(columns));
  }
  joints.push_back(1);
  return joints;
}

}  // namespace

void add_shingling(Work& work, const Sheet& sheet, int least_columns, const Cladding& cladding,
                   const Colour& colour) {
  constexpr float kLongestBoardM = 1.7F;
  const glm::vec2 piece_m = cladding.piece_m * (work.closest() ? 0.52F : 0.66F);
  const int rows = pieces_along(frame_on(sheet, glm::vec2(0.5F)).down, piece_m.y);
  for (int row = 0; row < rows; ++row) {
    const float top = index_share(row, rows);
    const float foot = index_share(row + 1, rows);
    const int columns = std::max(least_columns, pieces_along(frame_on(sheet, {0.5F, foot}).right,
                                                             std::min(piece_m.x, kLongestBoardM)));
    const std::vector<float> joints =
        shingle_joints(columns, row % 2 == 1, cladding.rounded ? 0.05F : 0.24F, work.random);
    for (std::size_t joint = 1; joint < joints.size(); ++joint) {
      const float left = joints[joint - 1];
      const float right = joints[joint];
      add_shingle(work,
                  {sheet(left, top), sheet(left, foot), sheet(right, foot), sheet(right, top)},
                  cladding.rounded && row > 0, cladding, colour);
    }
  }
}

}  // namespace inglewold::kit
