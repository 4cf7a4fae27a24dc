#include "scene/fires.hpp"

#include "scene/sprites.hpp"
#include "scene/structures.hpp"

namespace inglewold {
namespace {

constexpr float kFireDistanceM = 300;

void add_smoke(const glm::vec3& source, float thickness, const glm::vec3& wind, Frame& frame) {
  // Pale smoke would be lost against snow.
  const float paleness = glm::mix(0.9F, 0.55F, frame.season.snow);
  const Colour colour = glm::min(Colour(1), (frame.light.fill + frame.light.sun * 0.7F) * paleness);
  for_each_particle(14, frame.seconds / 7 + source.x, [&](float age, Random& dice) {
    const glm::vec3 curl =
        frame.camera.right * (0.45F * age * std::sin(7 * age - 0.6F * frame.seconds));
    const glm::vec3 centre =
        source + kUp * (4.5F * age) + wind * (2.4F * age * age) + curl + jitter(dice, 0.25F * age);
    const float opacity =
        thickness * glm::smoothstep(0.0F, 0.08F, age) * (1 - age) * (1 - 0.5F * age);
    // A negative width turns the puff's lobes the other way.
    const glm::vec2 size(dice.below(2) == 0 ? 1 : -1, dice.uniform(0.75F, 1.1F));
    add_billboard(frame.sprites, frame.camera, centre, size * (0.22F + 0.75F * age),
                  SpriteShape::kSmoke, covering(colour, opacity));
  });
}

void add_flames(const glm::vec3& hearth, const glm::vec3& wind, Frame& frame) {
  // From near by a full halo would wash out the faces behind it.
  const float afar = glm::smoothstep(6.0F, 25.0F, glm::distance(hearth, frame.camera.pose.eye));
  const glm::vec4 halo(
      rgb(0xff9440) * (0.14F + 0.55F * frame.light.dark) * glm::mix(0.4F, 1.0F, afar), 0);
  add_billboard(frame.sprites, frame.camera, hearth + kUp * 0.9F, glm::vec2(2.2F),
                SpriteShape::kHalo, halo);
  for (const bool core : {false, true}) {
    const float size = core ? 0.62F : 1;
    for_each_particle(core ? 7 : 13, frame.seconds * 1.3F, [&](float age, Random& dice) {
      const glm::vec3 centre = hearth + jitter(dice, 0.36F * size * (1 - 0.8F * age)) +
                               kUp * (0.38F + 0.85F * age * size);
      const Colour colour = core ? rgb(0xffdc78) : glm::mix(rgb(0xff9a2c), rgb(0xe8441a), age);
      const float life = flame_strength(age);
      add_billboard(frame.sprites, frame.camera, centre,
                    glm::vec2(0.28F, 0.48F) * size * (1 - 0.6F * age), SpriteShape::kFlame,
                    glm::vec4(colour, 0.75F) * (0.85F * life));
    });
  }
  for_each_particle(9, frame.seconds * 0.45F, [&](float age, Random& dice) {
    const glm::vec3 centre =
        hearth + kUp * (0.8F + 2.6F * age) + (jitter(dice, 0.7F) + wind * age) * age;
    add_billboard(frame.sprites, frame.camera, centre, glm::vec2(0.045F), SpriteShape::kPuff,
                  glm::vec4(rgb(0xffc060), 0.5F) * (1.6F * (1 - age)));
  });
}

void add_firelight(const glm::vec3& hearth, Frame& frame) {
  constexpr Colour kFirelight{1, 0.48F, 0.16F};
  constexpr float kFirelightReachM = 14;
  const float flicker =
      1 + 0.06F * std::sin(11 * frame.seconds + hearth.x) + 0.05F * std::sin(17.3F * frame.seconds);
  frame.lights.push_back({hearth + kUp * 1.4F, kFirelightReachM,
                          kFirelight * (flicker * glm::mix(0.1F, 2.8F, frame.light.dark))});
}

/// By day they would be lost in the sun, and are left out.
void add_lamps(const Model& model, const Placing& placing, float glow, Frame& frame) {
  constexpr Colour kLamplight{1, 0.62F, 0.26F};
  constexpr float kLampReachM = 5;
  const float brightness = 1.15F * glow * frame.light.dark;
  for (const glm::vec3& lamp :
       std::span(model.lamps).first(brightness > 0.03F ? model.lamps.size() : 0)) {
    frame.lights.push_back(
        {placing.position + turned(lamp, placing.heading), kLampReachM, kLamplight * brightness});
  }
}

bool is_being_worked(const WorldView& view, const TileRect& tiles) {
  const auto works_there = [&](const Figure& figure) {
    return figure.activity.action == Action::kCraft && !figure.activity.walking &&
           figure.subject == tiles;
  };
  return any_tile_in(tiles.grown(1).chunks(), [&](Tile chunk) {
    return std::ranges::any_of(view.figures_in(chunk), works_there);
  });
}

/// Outside working hours, those who are home cook on a fire too small for the simulation to count.
bool has_a_fire_going(const WorldView& view, const BuildingView& seen) {
  if (view.tick < seen.building.lit_until) {
    return true;
  }
  if (view.content->buildings[seen.building.kind].is_workplace()) {
    return is_being_worked(view, seen.footprint.tiles);
  }
  return seen.residents > 0 && view.period != Period::kWork;
}

template <class Visit>
void for_each_building_near(const WorldView& view, const Camera& camera, Visit visit) {
  for (const Tile chunk :
       chunks_around(camera.pose.eye, kFireDistanceM).clipped(view.chunks.bounds())) {
    std::ranges::for_each(view.chunks[chunk].buildings, visit);
  }
}

}  // namespace

void Fires::follow(const WorldView& view, double moment, const Frame& frame) {
  constexpr float kWarmingTicks = 40;
  const float lamps = glm::smoothstep(0.1F, 0.5F, frame.light.dark);
  for_each_building_near(view, frame.camera, [&](const BuildingView& seen) {
    hearths_.resize(std::max<std::size_t>(hearths_.size(), seen.id.index + 1));
    Hearth& hearth = hearths_[seen.id.index];
    const bool settles =
        hearth.id == seen.id && !view.content->buildings[seen.building.kind].is_fire();
    const float warmth =
        glm::mix(hearth.warmth, has_a_fire_going(view, seen) ? 1.0F : 0.0F,
                 settles ? share_settled(moment - hearth.moment, kWarmingTicks) : 1);
    const bool is_home = view.content->buildings[seen.building.kind].beds > 0;
    const float windows =
        std::max(seen.residents > 0 ? lamps : 0, view.tick < seen.building.lit_until ? warmth : 0);
    hearth = {seen.id, moment, warmth, is_home ? windows : warmth};
  });
}

float Fires::glow_of(BuildingId building) const {
  const bool known = building.index < hearths_.size() && hearths_[building.index].id == building;
  return known ? hearths_[building.index].glow : 0;
}

void Fires::describe(const Setting& setting, const WorldView& view, const Outdoors& outdoors,
                     Frame& frame) const {
  constexpr float kReachOfAFireM = 12;
  constexpr float kColdBelow = 0.05F;
  for_each_building_near(view, frame.camera, [&](const BuildingView& seen) {
    const auto& [id, moment, warmth, glow] = hearths_[seen.id.index];
    if (std::max(warmth, glow) < kColdBelow) {
      return;
    }
    const Building& building = seen.building;
    const Placing placing =
        building_placing(setting.landscape, seen.footprint.tiles, building.facing);
    if (!frame.camera.frustum.touches_ball(placing.position, kReachOfAFireM)) {
      return;
    }
    const Model& model = *setting.models[building.kind].finished;
    if (view.content->buildings[building.kind].is_fire()) {
      add_smoke(placing.position + kUp * 1.5F, 0.2F, outdoors.wind, frame);
      add_flames(placing.position, outdoors.wind, frame);
      add_firelight(placing.position, frame);
    } else if (building.stage == Stage::kStanding) {
      add_lamps(model, placing, glow, frame);
      if (model.chimney && warmth >= kColdBelow) {
        add_smoke(placing.position + turned(*model.chimney, placing.heading), 0.55F * warmth,
                  outdoors.wind, frame);
      }
    }
  });
}

}  // namespace inglewold
