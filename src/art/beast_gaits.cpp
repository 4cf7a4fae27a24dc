#include "art/beast_gaits.hpp"

namespace inglewold {
namespace {

// A beat may be 1 and not 0, so that it shifts the short way round from one gait to the next.
constexpr glm::vec4 kWalkBeats{0.25F, 0.75F, 0, 0.5F};
constexpr glm::vec4 kTrotBeats{0.5F, 1, 0, 0.5F};
constexpr glm::vec4 kGallopBeats{0.52F, 0.65F, -0.02F, 0.11F};
constexpr glm::vec4 kBoundBeats{0.62F, 0.7F, 0, 0.04F};
constexpr glm::vec4 kHopBeats{0.58F, 0.66F, 0.02F, 0.02F};

/// Slowest first.
using BeastGaits = std::array<BeastGait, 3>;

constexpr BeastGaits kDeerGaits{{{.speed_m_per_s = 0.9F,
                                  .stride_m = 0.86F,
                                  .planted = 0.62F,
                                  .beats = kWalkBeats,
                                  .step_m = 0.085F,
                                  .rise_m = -0.018F,
                                  .bob_m = 0.008F,
                                  .neck_down = 0.2F},
                                 {.speed_m_per_s = 2.4F,
                                  .stride_m = 1.35F,
                                  .planted = 0.4F,
                                  .beats = kTrotBeats,
                                  .step_m = 0.16F,
                                  .rise_m = -0.015F,
                                  .bob_m = -0.022F,
                                  .neck_down = 0.1F,
                                  .tail_up = 0.6F},
                                 {.speed_m_per_s = 4.6F,
                                  .stride_m = 2.6F,
                                  .planted = 0.19F,
                                  .beats = kBoundBeats,
                                  .step_m = 0.22F,
                                  .rise_m = 0.08F,
                                  .leap_m = 0.16F,
                                  .rock = 0.2F,
                                  .flex = 0.13F,
                                  .neck_down = 0.25F,
                                  .tail_up = 1.7F,
                                  .ears_back = 0.6F}}};

constexpr BeastGaits kHareGaits{{{.speed_m_per_s = 0.5F,
                                  .stride_m = 0.3F,
                                  .planted = 0.45F,
                                  .beats = kHopBeats,
                                  .step_m = 0.03F,
                                  .trail_m = 0.03F,
                                  .rise_m = 0.01F,
                                  .leap_m = 0.015F,
                                  .rock = 0.14F,
                                  .flex = 0.12F,
                                  .neck_down = 0.2F},
                                 {.speed_m_per_s = 1.4F,
                                  .stride_m = 0.62F,
                                  .planted = 0.28F,
                                  .beats = kHopBeats,
                                  .step_m = 0.05F,
                                  .trail_m = 0.09F,
                                  .rise_m = 0.05F,
                                  .leap_m = 0.05F,
                                  .rock = 0.26F,
                                  .flex = 0.2F,
                                  .neck_down = 0.3F,
                                  .tail_up = 0.3F,
                                  .ears_back = 0.25F},
                                 {.speed_m_per_s = 5,
                                  .stride_m = 1.5F,
                                  .planted = 0.14F,
                                  .beats = kHopBeats,
                                  .step_m = 0.07F,
                                  .trail_m = 0.13F,
                                  .rise_m = 0.075F,
                                  .leap_m = 0.075F,
                                  .rock = 0.22F,
                                  .flex = 0.3F,
                                  .neck_down = 0.55F,
                                  .tail_up = 0.4F,
                                  .ears_back = 0.85F}}};

constexpr BeastGaits kSheepGaits{{{.speed_m_per_s = 0.67F,
                                   .stride_m = 0.56F,
                                   .planted = 0.62F,
                                   .beats = kWalkBeats,
                                   .step_m = 0.055F,
                                   .rise_m = -0.012F,
                                   .bob_m = 0.007F,
                                   .neck_down = 0.15F},
                                  {.speed_m_per_s = 1.8F,
                                   .stride_m = 0.86F,
                                   .planted = 0.42F,
                                   .beats = kTrotBeats,
                                   .step_m = 0.1F,
                                   .rise_m = -0.008F,
                                   .bob_m = -0.02F,
                                   .tail_up = 0.4F,
                                   .ears_back = 0.3F},
                                  {.speed_m_per_s = 4,
                                   .stride_m = 1.45F,
                                   .planted = 0.26F,
                                   .beats = kGallopBeats,
                                   .step_m = 0.12F,
                                   .rise_m = 0.01F,
                                   .leap_m = 0.04F,
                                   .rock = 0.12F,
                                   .flex = 0.05F,
                                   .tail_up = 0.7F,
                                   .ears_back = 0.6F}}};

constexpr BeastGaits kWolfGaits{{{.speed_m_per_s = 0.8F,
                                  .stride_m = 0.7F,
                                  .planted = 0.62F,
                                  .beats = kWalkBeats,
                                  .step_m = 0.06F,
                                  .rise_m = -0.015F,
                                  .bob_m = 0.007F,
                                  .neck_down = 0.3F,
                                  .tail_up = 0.1F},
                                 {.speed_m_per_s = 1.6F,
                                  .stride_m = 0.98F,
                                  .planted = 0.45F,
                                  .beats = kTrotBeats,
                                  .step_m = 0.095F,
                                  .rise_m = -0.018F,
                                  .bob_m = -0.014F,
                                  .neck_down = 0.42F,
                                  .tail_up = 0.35F},
                                 {.speed_m_per_s = 3.2F,
                                  .stride_m = 1.6F,
                                  .planted = 0.27F,
                                  .beats = kGallopBeats,
                                  .step_m = 0.15F,
                                  .trail_m = 0.02F,
                                  .rise_m = -0.005F,
                                  .leap_m = 0.04F,
                                  .rock = 0.11F,
                                  .flex = 0.2F,
                                  .neck_down = 0.45F,
                                  .tail_up = 0.75F,
                                  .ears_back = 0.7F}}};

BeastGait blend_gaits(BeastGait gait, const BeastGait& faster, float speed_m_per_s) {
  const float share = glm::smoothstep(gait.speed_m_per_s, faster.speed_m_per_s, speed_m_per_s);
  for (const auto member :
       {&BeastGait::stride_m, &BeastGait::planted, &BeastGait::step_m, &BeastGait::trail_m,
        &BeastGait::rise_m, &BeastGait::bob_m, &BeastGait::leap_m, &BeastGait::rock,
        &BeastGait::flex, &BeastGait::neck_down, &BeastGait::tail_up, &BeastGait::ears_back}) {
    gait.*member = glm::mix(gait.*member, faster.*member, share);
  }
  gait.beats = glm::mix(gait.beats, faster.beats, share);
  gait.speed_m_per_s = speed_m_per_s;
  return gait;
}

}  // namespace

BeastGait gait_of(Beast beast, float speed_m_per_s) {
  /// Below this share of its slowest gait's speed it draws its feet in to stand square.
  constexpr float kStopping = 0.2F;
  static constexpr std::array kGaits{kDeerGaits, kHareGaits, kSheepGaits, kWolfGaits, kDeerGaits};
  const auto& [slow, middling, fast] = kGaits.at(static_cast<std::size_t>(beast));
  BeastGait gait = speed_m_per_s < middling.speed_m_per_s
                       ? blend_gaits(slow, middling, speed_m_per_s)
                       : blend_gaits(middling, fast, speed_m_per_s);
  const float pace = speed_m_per_s / slow.speed_m_per_s;
  const float shortening = std::sqrt(glm::clamp(pace, kStopping, 1.0F));
  gait.stride_m *= shortening;
  gait.step_m *= shortening;
  gait.vigour = glm::smoothstep(0.0F, kStopping, pace);
  return gait;
}

BeastFootfall footfall_of(const BeastGait& gait, BeastLeg leg, float strides) {
  constexpr float kCurlAtPushOff = 0.5F;
  constexpr float kCurlInSwing = 1.5F;
  const float phase =
      glm::fract(glm::fract(strides) - gait.beats[static_cast<int>(leg)] + gait.planted / 2);
  const float reach_m = gait.stride_m * gait.planted / 2;
  BeastFootfall foot;
  if (phase < gait.planted) {
    foot.shift.z = reach_m - phase * gait.stride_m;
    foot.curl = kCurlAtPushOff * glm::smoothstep(0.6F, 1.0F, phase / gait.planted);
  } else {
    const float swung = (phase - gait.planted) / (1 - gait.planted);
    const float eased = glm::smoothstep(0.0F, 1.0F, swung);
    // It leaves and meets the ground at the ground's speed, so it trails and then reaches ahead.
    const float follow_through = swung * (1 - swung) * (1 - 2 * swung);
    foot.aloft = 4 * swung * (1 - swung);
    foot.shift.z =
        glm::mix(-reach_m, reach_m, eased) - follow_through * gait.stride_m * (1 - gait.planted);
    foot.shift.y = gait.step_m * foot.aloft;
    foot.curl = (kCurlAtPushOff + kCurlInSwing * foot.aloft) * (1 - eased);
  }
  foot.shift.z -= is_fore(leg) ? 0 : gait.trail_m;
  return {foot.shift * gait.vigour, foot.curl * gait.vigour, foot.aloft * gait.vigour};
}

}  // namespace inglewold
