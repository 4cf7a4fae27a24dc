#include "scene/pageant.hpp"

#include "scene/cast.hpp"
#include "scene/ground_shadows.hpp"
#include "scene/puppets.hpp"
#include "scene/sprites.hpp"

namespace inglewold {
namespace {

/// A far speck is drawn larger than life, or it would fall between the pixels.
void add_speck(const glm::vec3& point, float half_size_m, const Colour& colour, Frame& frame) {
  constexpr float kLeastApparentSize = 0.003F;
  const float least_m = kLeastApparentSize * glm::distance(point, frame.camera.pose.eye);
  add_billboard(frame.sprites, frame.camera, point, glm::vec2(half_size_m + least_m),
                SpriteShape::kHalo, {colour, 0});
}

/// They whirl up and outwards, and redden as they cool.
void add_spark(const Pageant::Emitter& emitter, float lives, Random& dice, Frame& frame) {
  constexpr Colour kCooled{1, 0.45F, 0.2F};
  const float age = glm::fract(lives);
  const float heading = dice.uniform(0.0F, kTurn) + 4 * age;
  const float out = dice.uniform(0.15F, 1.0F) * (0.1F + age * (0.4F + 0.6F * age));
  const float up = age * dice.uniform(0.5F, 1.0F);
  add_speck(emitter.source + heading_vector(heading) * (out * emitter.reach_m.x) +
                kUp * (up * emitter.reach_m.y),
            0.04F,
            emitter.colour * glm::mix(Colour(1), kCooled, age) * glm::smoothstep(1.0F, 0.7F, age),
            frame);
}

void add_firefly(const Pageant::Emitter& emitter, float seconds, Random& dice, Frame& frame) {
  const glm::vec3 way = heading_vector(dice.uniform(0.0F, kTurn));
  const glm::vec3 home = way * (emitter.reach_m.x * std::sqrt(dice.uniform(0.0F, 1.0F)));
  const float phase = dice.uniform(0.0F, kTurn);
  const float drift = phase + seconds * dice.uniform(-0.9F, 0.9F);
  const float height_m = emitter.reach_m.y * dice.uniform(0.1F, 1.0F) + 0.2F * std::sin(3 * drift);
  const float pulse = glm::smoothstep(-1.3F, 1.0F, std::sin(2.2F * seconds + 7 * phase));
  add_speck(emitter.source + home + heading_vector(drift) * 0.7F + kUp * height_m, 0.05F,
            emitter.colour * pulse, frame);
}

void add_tongue(const Pageant::Emitter& emitter, float lives, Random& dice, Frame& frame) {
  constexpr Colour kAtTheTip{0.9F, 0.4F, 0.4F};
  const float age = glm::fract(lives);
  const glm::vec3 centre = emitter.source + jitter(dice, emitter.reach_m.x * (1 - 0.8F * age)) +
                           kUp * (age * emitter.reach_m.y);
  const float life = flame_strength(age);
  add_billboard(frame.sprites, frame.camera, centre,
                glm::vec2(0.8F, 1.4F) * (emitter.reach_m.x * (1 - 0.6F * age)), SpriteShape::kFlame,
                glm::vec4(emitter.colour * glm::mix(Colour(1), kAtTheTip, age), 0.6F) * life);
}

/// Each particle is a function of the time, so nothing is kept.
void add_particles(const Pageant::Emitter& emitter, int number, float seconds, Frame& frame) {
  using enum Pageant::Emitter::Kind;
  const float lives_a_second = emitter.kind == kSparks ? 0.3F : 1.3F;
  for (int particle = 0; particle < emitter.count; ++particle) {
    Random dice = Random{}.at(number, particle);
    const float lives = seconds * lives_a_second + dice.uniform(0.0F, 1.0F);
    if (emitter.kind == kFireflies) {
      add_firefly(emitter, seconds, dice, frame);
    } else if (emitter.kind == kSparks) {
      add_spark(emitter, lives, dice, frame);
    } else {
      add_tongue(emitter, lives, dice, frame);
    }
  }
}

void add_actor(const Setting& setting, const Pageant::Actor& actor, float seconds, Sight& sight,
               Frame& frame) {
  constexpr float kSeenWithinM = 2;
  const Placing& placing = actor.performer.placing;
  if (!sight.sees(placing.position, kSeenWithinM)) {
    return;
  }
  FolkPose pose = pose_of_a_performer(actor.performer, seconds + actor.ahead_s);
  if (const float since_s = seconds - actor.fade_begins_s; since_s < actor.fade_s) {
    pose = pose_of_a_performer(actor.fading_from, seconds + actor.ahead_s)
               .towards(pose, glm::smoothstep(0.0F, actor.fade_s, since_s));
  }
  add_performer(setting.stock, actor.performer, pose, sight, frame);
  add_contact_shadow(setting.landscape, placing.position, kFolkShadowRadiusM * placing.scale,
                     frame);
}

void add_copy(const Pageant::Copy& copy, Sight& sight, Frame& frame) {
  if (!copy.mesh) {
    sight.add(copy.prop);
  } else if (sight.sees(copy.prop.centre, copy.prop.radius_m)) {
    frame.models[*copy.mesh].push_back(copy.prop.instance);
  }
}

void add_staged_light(const Pageant::Light& one, Frame& frame) {
  frame.lights.push_back(one.light);
  if (one.halo_m > 0) {
    const Colour& colour = one.light.colour;
    add_billboard(frame.sprites, frame.camera, one.light.position, glm::vec2(one.halo_m),
                  SpriteShape::kHalo, {colour / std::max({1.0F, colour.r, colour.g, colour.b}), 0});
  }
}

}  // namespace

void Pageant::advance(float by_s) {
  seconds += by_s;
  if (tumble) {
    tumble->advance_to(seconds);
  }
}

Outdoors Pageant::with_its_weather(Outdoors outdoors, const Look& look) const {
  if (weather) {
    outdoors.rain = weather->rain;
    outdoors.snow = weather->snow;
    outdoors.wind = kPrevailingWind * glm::mix(look.weather.calm, look.weather.gale, weather->wind);
  }
  return outdoors;
}

void Pageant::describe(const Setting& setting, Sight& sight, Frame& frame) const {
  const auto for_each_shown = [this](const auto& things, auto add) {
    for (int number = 0; const auto& thing : things) {
      if (thing.from <= level) {
        add(thing, number);
      }
      ++number;
    }
  };
  for_each_shown(copies, [&](const Copy& copy, int) { add_copy(copy, sight, frame); });
  for_each_shown(
      actors, [&](const Actor& actor, int) { add_actor(setting, actor, seconds, sight, frame); });
  if (tumble) {
    tumble->describe(setting.landscape, sight, frame);
  }
  for_each_shown(lights, [&](const Light& light, int) { add_staged_light(light, frame); });
  for_each_shown(emitters, [&](const Emitter& emitter, int number) {
    add_particles(emitter, number, seconds, frame);
  });
}

}  // namespace inglewold
