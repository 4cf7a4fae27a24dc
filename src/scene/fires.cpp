#include "scene/fires.hpp"

#include "art/hut.hpp"
#include "scene/furnishing.hpp"
#include "scene/sprites.hpp"

namespace inglewold {
namespace {

constexpr float kFireDistanceM = 300;
constexpr glm::vec3 kWind{0.8F, 0, -0.45F};

/// Calls emit(age, dice) for each of a steady stream of particles. Age runs from 0 to 1.
template <class Emit>
void for_each_particle(int count, float lives_lived, Emit emit) {
  for (int particle = 0; particle < count; ++particle) {
    const float lives = lives_lived + static_cast<float>(particle) / static_cast<float>(count);
    Random dice = Random{}.at(particle, static_cast<int>(lives));
    emit(glm::fract(lives), dice);
  }
}

void add_smoke(const glm::vec3& source, float thickness, Frame& frame) {
  const Colour colour = glm::min(Colour(1), (frame.light.fill + frame.light.sun * 0.7F) * 0.9F);
  for_each_particle(10, frame.seconds / 6 + source.x, [&](float age, Random& dice) {
    const glm::vec3 centre =
        source + kUp * (4.5F * age) + kWind * (2.4F * age * age) + jitter(dice, 0.35F * age);
    const float opacity = thickness * glm::smoothstep(0.0F, 0.12F, age) * (1 - age);
    add_billboard(frame.sprites, frame.camera, centre, glm::vec2(0.3F + 0.9F * age),
                  SpriteShape::kPuff, covering(colour, opacity));
  });
}

void add_flames(const glm::vec3& hearth, Frame& frame) {
  const glm::vec4 halo(rgb(0xff9440) * (0.08F + 0.3F * frame.light.dark), 0);
  add_billboard(frame.sprites, frame.camera, hearth + kUp * 0.9F, glm::vec2(1.5F),
                SpriteShape::kPuff, halo);
  for (const bool core : {false, true}) {
    const float size = core ? 0.62F : 1;
    for_each_particle(core ? 5 : 8, frame.seconds * 1.3F, [&](float age, Random& dice) {
      const glm::vec3 centre =
          hearth + jitter(dice, 0.26F * size * (1 - age)) + kUp * (0.38F + 0.85F * age * size);
      const Colour colour = core ? rgb(0xffe9a0) : glm::mix(rgb(0xffa838), rgb(0xf0561e), age);
      const float life = glm::smoothstep(0.0F, 0.15F, age) * glm::smoothstep(1.0F, 0.6F, age);
      add_billboard(frame.sprites, frame.camera, centre,
                    glm::vec2(0.32F, 0.5F) * size * (1 - 0.6F * age), SpriteShape::kFlame,
                    glm::vec4(colour, 0.75F) * (0.85F * life));
    });
  }
  for_each_particle(9, frame.seconds * 0.45F, [&](float age, Random& dice) {
    const glm::vec3 centre =
        hearth + kUp * (0.8F + 2.6F * age) + (jitter(dice, 0.7F) + kWind * age) * age;
    add_billboard(frame.sprites, frame.camera, centre, glm::vec2(0.045F), SpriteShape::kPuff,
                  glm::vec4(rgb(0xffc060), 0.5F) * (1.6F * (1 - age)));
  });
}

/// The renderer has only a few lights, so the nearest to what is looked at get them.
void add_firelight(const glm::vec3& hearth, Frame& frame) {
  const float flicker =
      1 + 0.06F * std::sin(11 * frame.seconds + hearth.x) + 0.05F * std::sin(17.3F * frame.seconds);
  std::vector<glm::vec4>& lights = frame.fire_lights;
  lights.emplace_back(hearth + kUp * 1.1F, flicker * glm::mix(0.1F, 1.9F, frame.light.dark));
  if (lights.size() > kMostFireLights) {
    lights.erase(std::ranges::max_element(lights, {}, [&](const glm::vec4& light) {
      return glm::distance(glm::vec3(light), frame.camera.pose.target);
    }));
  }
}

}  // namespace

void describe_fires(const Setting& setting, const WorldView& view, Frame& frame) {
  constexpr float kReachOfAFireM = 12;
  const Model* const hut = &setting.library["hut"];
  for (const Tile chunk :
       chunks_around(frame.camera.pose.eye, kFireDistanceM).clipped(view.chunks.bounds())) {
    for (const BuildingView& seen : view.chunks[chunk].buildings) {
      const Building& building = seen.building;
      const Placing placing =
          building_placing(setting.landscape, seen.footprint.tiles, building.facing);
      if (!frame.camera.frustum.touches_ball(placing.position, kReachOfAFireM)) {
        continue;
      }
      if (view.tick < building.lit_until) {
        add_smoke(placing.position + kUp * 1.3F, 0.3F, frame);
        add_flames(placing.position, frame);
        add_firelight(placing.position, frame);
      } else if (setting.models[building.kind].finished == hut &&
                 building.stage == Stage::kStanding && view.period != Period::kWork) {
        add_smoke(placing.position + turned(kHutChimneyTop, placing.heading), 0.38F, frame);
      }
    }
  }
}

}  // namespace inglewold
