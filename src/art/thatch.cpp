#include "art/thatch.hpp"

#include <algorithm>

#include "art/casements.hpp"
#include "art/straw.hpp"

namespace inglewold::kit {
namespace {

constexpr float kRidgeLiftM = 0.16F;
constexpr float kRidgeBand = 0.21F;  ///< How far down the roof the ridge comes, less its points.
constexpr int kRidgePoints = 24;

/// The same shares of each quarter, all the way round.
std::vector<float> round_the_roof(std::initializer_list<float> shares) {
  std::vector<float> rights;
  for (const float share : shares) {
    rights.insert(rights.end(), {share / 4, 0.5F - share / 4, 0.5F + share / 4, 1 - share / 4});
  }
  std::ranges::sort(rights);
  rights.erase(std::ranges::unique(rights).begin(), rights.end());
  if (rights.front() > 0) {
    rights.push_back(rights.front() + 1);
  }
  return rights;
}

std::vector<float> thatch_columns(const Work& work, const House& house) {
  if (work.close()) {
    const float per_metre = work.closest() ? 105 : 36;
    return evenly(0.0F, 1.0F, static_cast<int>(per_metre * house.half_length));
  }
  if (work.fine()) {
    return round_the_roof(
        {0, 0.08F, 0.16F, 0.24F, 0.32F, 0.41F, 0.5F, kThatchCorner, 0.62F, 0.72F, 0.84F, 1});
  }
  return work.distant() ? round_the_roof({kThatchCorner, kThatchShoulder})
                        : round_the_roof({0, 0.3F, kThatchCorner, kThatchShoulder});
}

void add_thatch_underside(Work& work, const ThatchForm& form, const StrawCoat& coat) {
  const std::vector<float> rights =
      work.close() ? evenly(0, 1, 65) : round_the_roof({kThatchCorner, kThatchShoulder});
  const auto first = static_cast<std::uint32_t>(work.mesh.vertices.size());
  const Paint paint{coat.colour * 0.6F};
  for (const float right : rights) {
    const glm::vec3 normal = frame_on(coat.sheet, {right, 1}).normal;
    work.mesh.add_vertex(form.point(right, 0.98F) - normal * (0.85F * coat.thickness_m), -kUp,
                         paint);
    work.mesh.add_vertex(form.point(right, 0.35F) - kUp * 0.6F, -kUp, paint);
  }
  join_columns(work.mesh, first, 2, static_cast<int>(rights.size()));
}

/// The hips are short, so the ridge comes further down them.
glm::vec3 on_ridge(const ThatchForm& form, float right, float down) {
  const float hip = glm::smoothstep(0.4F, 0.05F, std::abs(std::cos(kTurn * right)));
  return form.point(right, down * (1 + hip)) + kUp * kRidgeLiftM;
}

/// Two hazel rods with crossed spars between them hold the ridge down.
void add_ridge_rods(Work& work, const ThatchForm& form) {
  constexpr int kSpars = 2 * kRidgePoints;
  constexpr std::array<float, 2> kRods{0.35F * kRidgeBand, 0.88F * kRidgeBand};
  const auto at = [&](int spar, float down) {
    return on_ridge(form, static_cast<float>(spar) / kSpars, down) + kUp * 0.03F;
  };
  for (int spar = 0; spar < kSpars; ++spar) {
    for (const float from : kRods) {
      for (const float to : kRods) {
        const glm::vec3 start = at(spar, from);
        const glm::vec3 end = at(spar + 1, to);
        if ((work.closest() || (from == to && to == kRods[1])) &&
            glm::distance(start, end) > 0.01F) {
          add_pole(work, start, end, from == to ? 0.02F : 0.014F, 0x8a6a44);
        }
      }
    }
  }
}

/// A second coat along the top, whose edge is cut into points and scallops.
void add_block_ridge(Work& work, const ThatchForm& form) {
  const float points = work.close() ? 0.1F : 0;
  // Further off it is flat from top to edge, and must still clear the rounded straw.
  const glm::vec3 clearance = kUp * (work.close() ? 0 : 0.07F);
  const Sheet cap = [&](float right, float down) {
    const float scallop = 1 - std::abs(std::sin(kPi * kRidgePoints * right));
    return on_ridge(form, right, down * (kRidgeBand + 0.03F + points * scallop)) + clearance;
  };
  const float midway = work.fine() ? 0.3F : 0;
  const int columns = kRidgePoints * (work.closest() ? 12 : 3);
  const std::vector<float> rights =
      work.close() ? evenly(0, 1, columns + 1) : round_the_roof({0, midway, kThatchCorner, 1});
  const Colour colour = form.house.roof_colour * Colour(0.9F, 0.86F, 0.82F);
  const auto first = static_cast<std::uint32_t>(work.mesh.vertices.size());
  const std::vector<float> downs = evenly(0, 1, work.close() ? 4 : 2);
  const Sheet roof = form.sheet();
  for (const float right : rights) {
    const Paint paint{colour * work.random.uniform(0.86F, 1.14F)};
    const SheetFrame frame = frame_on(roof, {right, kRidgeBand});
    for (const float down : downs) {
      work.mesh.add_vertex(cap(right, down), glm::mix(kUp, frame.normal, std::sqrt(down)),
                           paint.shaded(0.92F + 0.16F * down));
    }
    work.mesh.add_vertex(cap(right, 1) - clearance - frame.normal * kRidgeLiftM, frame.down,
                         paint.shaded(0.5F));
  }
  join_columns(work.mesh, first, static_cast<int>(downs.size()) + 1,
               static_cast<int>(rights.size()));
  if (work.close()) {
    add_ridge_rods(work, form);
  }
}

}  // namespace

void add_thatch(Work& work, const ThatchForm& form) {
  const StrawCoat coat{.sheet = form.sheet(),
                       .rights = thatch_columns(work, form.house),
                       .courses = work.closest() ? 6 : work.count(4, 2, 1),
                       .thickness_m = 0.34F,
                       .colour = form.house.roof_colour,
                       .goes_round = true};
  if (work.distant()) {
    const auto first = static_cast<std::uint32_t>(work.mesh.vertices.size());
    for (const float right : coat.rights) {
      const glm::vec3 normal = frame_on(coat.sheet, {right, 0.5F}).normal;
      work.mesh.add_vertex(form.point(right, 0) + kUp * kRidgeLiftM, normal, {coat.colour * 0.9F});
      work.mesh.add_vertex(form.point(right, 1), normal, {coat.colour * 0.92F});
    }
    join_columns(work.mesh, first, 2, static_cast<int>(coat.rights.size()));
    return;
  }
  add_straw_coat(work, coat);
  add_thatch_underside(work, form, coat);
  add_block_ridge(work, form);
  if (work.fine()) {
    const float unless_closest = work.close() ? 300 : 50;
    const float per_metre = work.closest() ? 2000 : unless_closest;
    add_loose_straw(work, coat, static_cast<int>(per_metre * form.house.half_length));
  }
}

void add_eyebrow_dormer(Work& work, const ThatchForm& form, float x, const Colour& trim) {
  constexpr float kHalfWidthM = 1.6F;
  constexpr float kRiseM = 1.22F;
  if (!work.fine()) {
    return;
  }
  const House& house = form.house;
  const float back = house.centre.z + 0.3F * house.half_depth;
  const float lip = house.centre.z + house.half_depth + 0.22F;
  const Sheet hood = [&](float right, float down) {
    const glm::vec2 place(x + kHalfWidthM * (2 * right - 1), glm::mix(back, lip, down));
    const float wave = glm::smoothstep(0.5F, 0.04F, std::abs(right - 0.5F));
    return glm::vec3(place.x,
                     form.height_at(place) - 0.08F + kRiseM * wave * down * (0.6F + 0.4F * down),
                     place.y);
  };
  const int columns = work.closest() ? 56 : 20;
  const StrawCoat coat{.sheet = hood,
                       .rights = evenly(0, 1, work.close() ? columns : 9),
                       .courses = work.close() ? 3 : 2,
                       .lap_m = 0.05F,
                       .thickness_m = 0.2F,
                       .colour = house.roof_colour,
                       .moss = 0.4F};
  add_straw_coat(work, coat);
  if (work.closest()) {
    add_loose_straw(work, coat, 400);
  }
  constexpr float kFaceDown = 0.86F;
  const Sheet face = [&](float right, float down) {
    const glm::vec3 top = hood(glm::mix(0.15F, 0.85F, right), kFaceDown) - kUp * 0.06F;
    return glm::vec3(top.x, glm::mix(top.y, form.height_at({top.x, top.z}) - 0.15F, down), top.z);
  };
  add_sheet(work, face, {work.close() ? 10 : 4, 1}, {house.wall_colour * 0.9F});
  const glm::vec3 sill = face(0.5F, 1);
  add_attic_window(work, {{0, 0, 1}, kHalfWidthM, sill.z}, {x, sill.y + 0.47F}, trim);
}

}  // namespace inglewold::kit
