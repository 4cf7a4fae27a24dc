#include "scene/fliers.hpp"

#include "scene/sprites.hpp"

namespace inglewold {
namespace {

/// Calls visit(home, nearness, dice) for one place in each square of a lattice round the camera.
/// Nearness falls to 0 at `reach_m`.
template <class Visit>
void for_each_haunt(const Frame& frame, float spacing_m, float reach_m, Visit visit) {
  const glm::vec2 eye = place_of(frame.camera.pose.eye);
  const float to_squares = kTileSizeM / spacing_m;
  for (const Tile square : TileRect::spanning(tile_under((eye - reach_m) * to_squares),
                                              tile_under((eye + reach_m) * to_squares))) {
    Random dice = dice_of(square).at(static_cast<int>(spacing_m), 0);
    const glm::vec2 home = centre_of(square) / to_squares + place_of(jitter(dice, spacing_m / 2));
    const float nearness = 1 - glm::smoothstep(0.75F * reach_m, reach_m, glm::distance(home, eye));
    if (nearness > 0) {
      visit(home, nearness, dice);
    }
  }
}

/// An angle that turns about `hertz` times a second, and a whole number of times in a day.
float phase_of_the_day(const Frame& frame, float hertz, Random& dice) {
  constexpr float kDayS = float{kTicksPerDay} / kTicksPerSecond;
  const float turns = std::round(kDayS * hertz * dice.uniform(0.8F, 1.25F));
  return kTurn * glm::fract(frame.seconds / kDayS * turns + dice.uniform(0.0F, 1.0F));
}

Colour light_on_fliers(const Frame& frame) {
  return glm::min(Colour(1), 1.1F * frame.light.fill + frame.light.sun);
}

/// `span` reaches from the body to one level wing's tip, and `raised` is the wings' angle.
void add_wings(Frame& frame, const glm::vec3& body, const glm::vec3& half_chord,
               const glm::vec3& span, float raised, SpriteShape shape, const glm::vec4& colour) {
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec3 to_tip =
        span * (side * std::cos(raised)) + kUp * (glm::length(span) * std::sin(raised));
    add_panel(frame.sprites, body + to_tip / 2.0F, to_tip / 2.0F, half_chord, shape, colour);
  }
}

void add_butterflies(const Landscape& landscape, float plenty, Frame& frame) {
  constexpr std::array<unsigned, 4> kWings{0xfdf6dc, 0xf7d84a, 0xf08a2e, 0x86b4f2};
  constexpr float kWingM = 0.1F;
  constexpr float kFullSizeFromM = 16;
  for_each_haunt(frame, 6, 28, [&](glm::vec2 home, float nearness, Random& dice) {
    const GroundSample ground = landscape.sample(home);
    const float size =
        nearness *
        glm::clamp(6 * (plenty * (0.6F - 0.5F * ground.woodland) - dice.uniform(0.0F, 1.0F)), 0.0F,
                   1.0F);
    if (size <= 0 || ground.depth_m > -0.3F) {
      return;
    }
    const float round = phase_of_the_day(frame, 0.07F, dice);
    const float dither = phase_of_the_day(frame, 0.4F, dice);
    const float beat = phase_of_the_day(frame, 5, dice);
    const glm::vec3 out = heading_vector(round) * 2.0F + heading_vector(dither) * 0.3F;
    const glm::vec3 body = landscape.point_at(home + place_of(out)) +
                           kUp * (0.85F + 0.2F * std::sin(2 * dither) - 0.03F * std::sin(beat));
    const float heading = round + kTurn / 4 + 0.5F * std::sin(dither);
    // They are larger than life so as to be seen from afar, which would show from near by.
    const float shown =
        size * glm::clamp(glm::distance(body, frame.camera.pose.eye) / kFullSizeFromM, 0.3F, 1.0F);
    const glm::vec3 ahead = heading_vector(heading) * (kWingM * shown);
    add_wings(frame, body, 0.75F * ahead + kUp * (0.03F * shown), glm::cross(kUp, ahead),
              0.6F + 0.7F * std::sin(beat), SpriteShape::kButterflyWing,
              covering(rgb(kWings[dice.below(kWings.size())]) * light_on_fliers(frame) *
                           (0.9F - 0.4F * frame.enclosure),
                       1));
  });
}

void add_fireflies(const Landscape& landscape, float plenty, Frame& frame) {
  for_each_haunt(frame, 3, 36, [&](glm::vec2 home, float nearness, Random& dice) {
    const float pulse = glm::smoothstep(-0.3F, 0.8F, std::sin(phase_of_the_day(frame, 0.3F, dice)));
    const float drift = phase_of_the_day(frame, 0.05F, dice);
    const GroundSample ground = landscape.sample(home);
    if (pulse <= 0 ||
        dice.uniform(0.0F, 1.0F) > 0.2F + 0.5F * std::max(ground.damp, ground.woodland)) {
      return;
    }
    const glm::vec3 body = glm::vec3(home.x, ground.surface_m(), home.y) + heading_vector(drift) +
                           kUp * (dice.uniform(0.7F, 1.9F) + 0.3F * std::sin(3 * drift));
    if (frame.camera.frustum.touches_ball(body, 1)) {
      const float half_size_m = 0.09F + 0.008F * glm::distance(body, frame.camera.pose.eye);
      add_billboard(frame.sprites, frame.camera, body, glm::vec2(half_size_m), SpriteShape::kHalo,
                    glm::vec4(rgb(0xf2ff7a) * (plenty * nearness * pulse), 0));
    }
  });
}

/// Small flocks wheel over the treetops, and glide between bouts of flapping.
void add_birds(const Landscape& landscape, float plenty, Frame& frame) {
  constexpr float kBirdWingM = 0.5F;
  for_each_haunt(frame, 85, 170, [&](glm::vec2 home, float nearness, Random& dice) {
    const float round = phase_of_the_day(frame, 0.035F, dice);
    const float radius_m = dice.uniform(18.0F, 30.0F);
    const glm::vec3 hub = landscape.point_at(home) + kUp * dice.uniform(23.0F, 31.0F);
    for (int birds = dice.between(2, 7); birds > 0; --birds) {
      const float own_round = round + dice.uniform(0.0F, 0.45F);
      const float bout = phase_of_the_day(frame, 0.17F, dice);
      const float beat = phase_of_the_day(frame, 2.6F, dice);
      const glm::vec3 out = heading_vector(own_round);
      const glm::vec3 body =
          hub + out * radius_m + jitter(dice, 2.5F) - kUp * (0.6F * std::cos(bout));
      add_wings(frame, body, glm::cross(kUp, out) * (0.55F * kBirdWingM),
                glm::normalize(out + 0.3F * kUp) * kBirdWingM,
                0.2F + 0.7F * std::sin(beat) * glm::smoothstep(-0.3F, 0.2F, std::sin(bout)),
                SpriteShape::kBirdWing,
                covering(rgb(0x3a3f4c) * light_on_fliers(frame), plenty * nearness));
    }
  });
}

}  // namespace

void describe_fliers(const Landscape& landscape, float hour, Frame& frame) {
  /// Insects are too small to be seen from a planner's height.
  constexpr float kInsectsSeenBelowM = 30;
  const glm::vec3& eye = frame.camera.pose.eye;
  const float height_m = eye.y - landscape.height_at(place_of(eye));
  const float by_day = 1 - glm::smoothstep(0.15F, 0.4F, frame.light.dark);
  const float insects = (1 - frame.overcast) * glm::smoothstep(0.4F, 1.0F, frame.season.flowers) *
                        (1 - glm::smoothstep(0.7F, 1.0F, height_m / kInsectsSeenBelowM));
  const float dusk =
      glm::smoothstep(12.0F, 13.0F, hour) * (1 - glm::smoothstep(22.5F, 24.0F, hour));
  if (by_day * insects > 0) {
    add_butterflies(landscape, by_day * insects, frame);
  }
  if (const float plenty = (1 - by_day) * dusk * insects; plenty > 0) {
    add_fireflies(landscape, plenty, frame);
  }
  if (by_day > 0) {
    add_birds(landscape, by_day, frame);
  }
}

}  // namespace inglewold
