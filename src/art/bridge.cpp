#include "art/cladding.hpp"
#include "art/joinery.hpp"
#include "art/village_works.hpp"

namespace inglewold {

float bridge_deck_m(float along) {
  constexpr float kRise = 0.75F;
  return kRise * std::max(0.0F, 1 - along * along);
}

namespace kit {
namespace {

constexpr float kBridgeHalfLength = 7;
constexpr float kBridgeHalfWidth = 0.88F;
constexpr float kBridgeRail = 0.8F;

glm::vec3 on_deck(float across_it, float along, float lift = 0) {
  return {across_it * kBridgeHalfWidth, bridge_deck_m(along) + lift, along * kBridgeHalfLength};
}

void add_bridge_deck(Work& work) {
  constexpr int kBoards = 40;
  constexpr float kThickness = 0.08F;
  const auto boards = work.one_of<unsigned>({palette::kPlank, 0xa09078, 0xa87850});
  if (!work.fine()) {
    const float laid = work.finished() ? 2 : 1;
    const Sheet deck = [laid](float right, float down) {
      return on_deck(2 * right - 1, laid * down - 1);
    };
    add_cladding(work, deck, {1, 6}, {.coarse_piece_m = {kWholeLength, 0.6F}, .variety = 0.14F},
                 rgb(boards));
    return;
  }
  const float half_board = 1.0F / kBoards;
  for (const float along : evenly(half_board - 1, 1 - half_board, kBoards)) {
    if (!work.finished() && along > 0) {
      return;
    }
    const float shift = work.random.uniform(-0.05F, 0.05F);
    add_beam(work.mesh, on_deck(shift, along - 0.92F * half_board, -kThickness / 2),
             on_deck(shift, along + 0.92F * half_board, -kThickness / 2),
             {2 * kBridgeHalfWidth, kThickness}, work.shade_of(boards, 0.12F));
  }
}

/// Between deck and rail, in one bay: a cross, a peak, or two bars.
void add_bridge_infill(Work& work, float side, float from, float to) {
  // Each pole, as its share of the bay and of the rail's height at one end and then the other.
  using Poles = std::array<glm::vec4, 2>;
  const auto poles = work.one_of<Poles>({{{{0, 1, 1, 0}, {0, 0, 1, 1}}},
                                         {{{0, 0, 0.5F, 1}, {0.5F, 1, 1, 0}}},
                                         {{{0, 0.3F, 1, 0.3F}, {0, 0.62F, 1, 0.62F}}}});
  const auto at = [&](float along, float up) {
    return on_deck(side, glm::mix(from, to, along), up * kBridgeRail);
  };
  for (const glm::vec4& pole : std::span(poles).first(work.count(2, 0, 0))) {
    add_pole(work, at(pole.x, pole.y), at(pole.z, pole.w), 0.04F, palette::kPlank);
  }
}

/// The piles go on up to carry the rail.
void add_bridge_side(Work& work, float side) {
  constexpr float kPileFoot = -3;
  const std::vector<float> bays = evenly(-0.97F, 0.97F, work.count(8, 6, 3));
  for (std::size_t bay = 0; bay < bays.size(); ++bay) {
    const glm::vec3 top = on_deck(side, bays[bay], kBridgeRail + 0.16F);
    if (work.lavish) {
      add_trunk(work, {top.x, kPileFoot, top.z}, top, 0.12F);
      add_turned(work, top - kUp * 0.3F, {{0.13F, 0, palette::kRope}, {0.14F, 0.1F}}, 5);
      add_timber(work, on_deck(1.3F * side, bays[bay], -0.2F), on_deck(0, bays[bay], -0.2F), 0.16F);
      add_pole(work, on_deck(1.25F * side, bays[bay], -0.2F), on_deck(-side, bays[bay], -1.6F),
               0.06F);
    } else if (work.fine()) {
      add_log(work.mesh, {top.x, kPileFoot, top.z}, top, 0.11F, work.shade_of(palette::kBark), 6);
    } else {
      add_pole(work, {top.x, kPileFoot, top.z}, top, 0.13F);
    }
    const auto add_span = [&](float lift, float width) {
      add_timber(work, on_deck(side, bays[bay - 1], lift), on_deck(side, bays[bay], lift), width);
    };
    if (bay == 0) {
      continue;
    }
    if (work.walled() && !work.distant()) {
      add_span(-0.18F, 0.22F);
    }
    if (work.finished()) {
      add_span(kBridgeRail, 0.12F);
      add_bridge_infill(work, side, bays[bay - 1], bays[bay]);
    }
  }
}

}  // namespace

void add_bridge(Work& work) {
  work.entrance = {0, 0, kBridgeHalfLength};
  if (work.walled()) {
    add_bridge_deck(work);
  }
  for (const float side : kBothSides) {
    add_bridge_side(work, side);
  }
}

}  // namespace kit
}  // namespace inglewold
