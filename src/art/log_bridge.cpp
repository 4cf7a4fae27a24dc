#include "art/log_bridge.hpp"

#include "art/joinery.hpp"
#include "art/woodwork.hpp"

namespace inglewold::kit {
namespace {

constexpr float kHalfSpan = kLogBridgeLengthM / 2;
constexpr float kHalfDeck = 0.95F;

void add_round_timber(Work& work, const glm::vec3& from, const glm::vec3& to, float radius) {
  if (work.close()) {
    add_barked_log(work.mesh, from, to, radius, radius > 0.15F ? 12 : 7, work.random);
  } else {
    add_log(work.mesh, from, to, radius, work.shade_of(palette::kBark), work.count(6, 4, 3));
  }
}

/// Split logs, laid across with their flat sides up.
void add_puncheons(Work& work) {
  const int count = work.count(38, 12, 1);
  const float half_width = kHalfSpan / static_cast<float>(count);
  for (const float z : evenly(half_width - kHalfSpan, kHalfSpan - half_width, count)) {
    const glm::vec3 askew = jitter(work.random, 1) * glm::vec3(0.11F, 0.012F, 0);
    const glm::vec3 middle = glm::vec3(0, -0.02F, z) + askew;
    add_beam(work.mesh, middle - glm::vec3(0, 0, 0.92F * half_width),
             middle + glm::vec3(0, 0, 0.92F * half_width), {2 * kHalfDeck + 0.3F, 0.12F},
             work.shade_of(0xa58a62, 0.14F));
  }
}

void add_rustic_rail(Work& work, float side) {
  glm::vec3 last_top(0);
  for (const float z : evenly(0.5F - kHalfSpan, kHalfSpan - 0.5F, work.count(7, 5, 3))) {
    const glm::vec3 top =
        glm::vec3(side * (kHalfDeck + 0.12F), 0.88F, z) + jitter(work.random, 0.07F);
    add_round_timber(work, {side * kHalfDeck, -0.5F, z}, top + kUp * 0.16F, 0.075F);
    if (last_top.y > 0) {
      add_round_timber(work, last_top, top, 0.06F);
      if (work.fine()) {
        add_pole(work, last_top - kUp * 0.42F, top - kUp * 0.46F, 0.022F, palette::kRope);
      }
    }
    last_top = top;
  }
}

}  // namespace

void add_log_bridge(Work& work) {
  constexpr float kStringerRadius = 0.3F;
  add_puncheons(work);
  for (const float side : kBothSides) {
    const glm::vec3 middle(side * 0.72F, -0.08F - kStringerRadius, 0);
    const glm::vec3 to_end(0, 0, kHalfSpan + 0.3F);
    add_round_timber(work, middle - to_end, middle + to_end, kStringerRadius);
    const glm::vec3 sill(0, -0.85F, side * (kHalfSpan - 1.6F));
    add_round_timber(work, sill - glm::vec3(1.6F, 0, 0), sill + glm::vec3(1.6F, 0, 0), 0.26F);
    add_rustic_rail(work, side);
  }
}

}  // namespace inglewold::kit
