#include "art/straw.hpp"

#include <algorithm>

#include "art/shapes.hpp"
#include "art/weathering.hpp"

namespace inglewold::kit {
namespace {

/// Golden where it is sound, grey where the weather has got at it, and green where it stays damp.
Colour aged_straw(const StrawCoat& coat, const glm::vec3& point, float down) {
  constexpr unsigned kWeathered = 0x8f7c62;
  constexpr unsigned kRoofMoss = 0x62793f;
  const float grey = glm::smoothstep(-0.3F, 1.0F, blotch(point * glm::vec3(1, 0.4F, 0.4F), 0.9F));
  const float damp = blotch(point, 1.3F) + 0.55F * blotch(point, 0.19F) + 0.35F * down;
  return glm::mix(glm::mix(coat.colour, rgb(kWeathered), 0.55F * grey), rgb(kRoofMoss),
                  0.72F * coat.moss * glm::smoothstep(0.8F, 1.15F, damp));
}

/// Courses wander up and down the roof, but its top and its edge stay where they are.
float wandering(const StrawCoat& coat, float right, float course) {
  const float down = course / static_cast<float>(coat.courses);
  const float wave = std::sin(kTurn * 7 * right + 2.4F * course) +
                     0.6F * std::sin(kTurn * 17 * right + 5 * course);
  return down + 0.06F * wave * down * (1 - down);
}

/// One line of vertices across a course.
struct StrawRow {
  float along;  ///< From the top of the course, 0, to its butts, 1.
  float lift;   ///< As a share of the lap.
  float shade;
};

constexpr std::array<StrawRow, 3> kCloseCourse{
    {{-0.12F, -0.1F, 0.74F}, {0.4F, 0.5F, 0.95F}, {1, 1, 1.08F}}};
constexpr std::array<StrawRow, 2> kPlainCourse{{{-0.1F, -0.1F, 0.8F}, {1, 1, 1.08F}}};

/// A point of the lower edge's section, in thicknesses along the straw and out of the roof.
struct EdgeRow {
  glm::vec2 at;
  glm::vec2 normal;
  float shade;
};

constexpr std::array<EdgeRow, 3> kRoundedEdge{{{{0.22F, -0.2F}, {1, 0.7F}, 0.98F},
                                               {{0.12F, -0.7F}, {1, 0}, 0.8F},
                                               {{-0.3F, -1.05F}, {0.4F, -1}, 0.62F}}};
constexpr std::array<EdgeRow, 1> kPlainEdge{{{{0, -1}, {1, 0}, 0.7F}}};

void add_straw_column(Work& work, const StrawCoat& coat, int course, float right,
                      std::span<const StrawRow> rows, std::span<const EdgeRow> edge) {
  const float ragged = work.closest() ? 1 : 0.8F;
  const float streak = 1 + ragged * work.random.uniform(-0.11F, 0.11F);
  const float longer = ragged * work.random.uniform(-0.1F, 0.1F) * (edge.empty() ? 1 : 0.3F);
  const float lap = coat.lap_m * work.random.uniform(0.8F, 1.2F);
  const float top = wandering(coat, right, static_cast<float>(course));
  const float butts = wandering(coat, right, static_cast<float>(course + 1));
  glm::vec3 point(0);
  SheetFrame frame{};
  Colour colour(0);
  for (const StrawRow& row : rows) {
    const float down = std::max(0.0F, glm::mix(top, butts, row.along * (1 + longer)));
    frame = frame_on(coat.sheet, {right, down});
    point = coat.sheet(right, down);
    colour = aged_straw(coat, point, down) * streak;
    const glm::vec3 lift = down > 0 ? frame.normal * lap * row.lift : glm::vec3(0);
    work.mesh.add_vertex(point + lift, frame.normal, {colour * row.shade});
  }
  const glm::vec3 out = glm::normalize(glm::cross(frame.right, frame.normal));
  if (edge.empty()) {
    // The butts reach into the course below, or the sky would show between them.
    work.mesh.add_vertex(point - frame.normal * (0.6F * coat.lap_m) - out * 0.03F,
                         frame.normal + out, {colour * 0.62F});
  }
  for (const EdgeRow& row : edge) {
    const glm::vec2 at = row.at * coat.thickness_m;
    const glm::vec3 rough = jitter(work.random, 0.014F);
    work.mesh.add_vertex(point + out * at.x + frame.normal * at.y + rough,
                         out * row.normal.x + frame.normal * row.normal.y,
                         {colour * row.shade * work.random.uniform(0.92F, 1.08F)});
  }
}

}  // namespace

void add_straw_coat(Work& work, const StrawCoat& coat) {
  using Rows = std::span<const StrawRow>;
  using Edge = std::span<const EdgeRow>;
  const Rows rows = work.closest() ? Rows(kCloseCourse) : Rows(kPlainCourse);
  const Edge whole_edge = work.close() ? Edge(kRoundedEdge) : Edge(kPlainEdge);
  for (int course = 0; course < coat.courses; ++course) {
    const Edge edge = course + 1 == coat.courses ? whole_edge : Edge();
    const auto first = static_cast<std::uint32_t>(work.mesh.vertices.size());
    for (const float right : coat.rights) {
      add_straw_column(work, coat, course, right, rows, edge);
    }
    const auto column = static_cast<int>(rows.size() + std::max<std::size_t>(1, edge.size()));
    if (coat.goes_round) {
      std::copy_n(work.mesh.vertices.begin() + first, column, work.mesh.vertices.end() - column);
    }
    join_columns(work.mesh, first, column, static_cast<int>(coat.rights.size()));
  }
}

void add_loose_straw(Work& work, const StrawCoat& coat, int stalks) {
  // The fewer there are, the broader, until each stands for a handful.
  const float handful_m = work.close() ? 0.04F : 0.085F;
  const float half_width = work.lavish ? 0.016F : handful_m;
  for (int stalk = 0; stalk < stalks; ++stalk) {
    const float right = work.random.uniform(coat.rights.front(), coat.rights.back());
    const auto course = static_cast<float>(work.random.below(coat.courses));
    const float along = std::min(1.0F, work.random.uniform(0.35F, 1.5F));
    const float down =
        glm::mix(wandering(coat, right, course), wandering(coat, right, course + 1), along);
    const SheetFrame frame = frame_on(coat.sheet, {right, down});
    const glm::vec3 aside = glm::normalize(frame.right);
    const glm::vec3 way = glm::normalize(frame.down) + aside * work.random.uniform(-0.14F, 0.14F);
    const glm::vec3 middle =
        coat.sheet(right, down) + frame.normal * (coat.lap_m * along + 0.7F * half_width);
    const glm::vec3 root =
        middle - way * (0.15F + 3 * half_width) - frame.normal * (0.3F * coat.lap_m);
    const Paint paint{aged_straw(coat, middle, down) * work.random.uniform(0.88F, 1.02F)};
    const glm::vec3 tip = middle + way * work.random.uniform(0.06F, down > 0.99F ? 0.32F : 0.2F);
    const std::uint32_t first =
        work.mesh.add_vertex(root - aside * half_width, frame.normal, paint);
    work.mesh.add_vertex(tip, frame.normal, paint.shaded(work.random.uniform(0.9F, 1.45F)));
    work.mesh.add_vertex(root + aside * half_width, frame.normal, paint);
    work.mesh.add_triangle(first, first + 1, first + 2);
  }
}

}  // namespace inglewold::kit
