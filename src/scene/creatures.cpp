#include "scene/creatures.hpp"

#include "scene/footing.hpp"

namespace inglewold {
namespace {

Stance stance_of_creature(const CreatureView& creature, double moment) {
  constexpr float kOffCentreM = 0.5F;
  constexpr float kJawsLengthM = 1.1F;
  Random dice = Random{}.at(static_cast<int>(creature.id.index), 1);
  const glm::vec2 own_place = place_of(jitter(dice, kOffCentreM));
  if (is_on_the_move(creature.path) || !creature.quarry || *creature.quarry == creature.tile) {
    return {heading_on_path(creature.path, moment), own_place};
  }
  const glm::vec2 way = centre_of(*creature.quarry) - centre_of(creature.tile);
  const float closer_m = std::min(glm::length(way) - kJawsLengthM, kTileSizeM / 2);
  return {heading_along(way),
          creature.gait == Gait::kBiting ? glm::normalize(way) * closer_m : own_place};
}

/// A grazer looks up now and then, and a biter snaps.
float head_down_of(const CreatureView& creature, float seconds) {
  if (creature.gait == Gait::kBiting) {
    return 0.3F + 0.4F * std::sin(9 * seconds);
  }
  if (is_on_the_move(creature.path) || creature.quarry) {
    return creature.quarry ? 0.3F : 0;
  }
  return glm::smoothstep(-0.6F, -0.3F, std::sin(0.45F * seconds)) *
         (0.96F + 0.04F * std::sin(7 * seconds));
}

/// Sets the legs going, and makes a runner or a hare leave the ground.
void set_in_motion(Beast beast, const CreatureView& creature, float seconds, float head_down,
                   Placing& placing) {
  const bool runs = creature.gait == Gait::kFleeing || creature.gait == Gait::kChasing;
  const float phase = kTurn * seconds * (runs ? 2.8F : 1.3F);
  const bool moving = is_on_the_move(creature.path);
  placing.limb_angles = beast_limb_angles(beast, moving ? std::sin(phase) : 0, head_down);
  if (moving && (runs || beast == Beast::kHare)) {
    placing.position.y += 0.16F * std::max(0.0F, std::sin(phase));
    placing.pitch -= 0.13F * std::cos(phase);
  } else if (creature.gait == Gait::kBiting) {
    placing.position += heading_vector(placing.heading) * (0.25F * head_down);
  }
}

}  // namespace

const Creatures::Shown& Creatures::follow(const CreatureView& creature, double moment,
                                          float seconds) {
  constexpr float kNoddingTicks = 1.2F;
  shown_.resize(std::max<std::size_t>(shown_.size(), creature.id.index + 1));
  Shown& shown = shown_[creature.id.index];
  const Stance stance = stance_of_creature(creature, moment);
  float share = 1;
  if (std::exchange(shown.id, creature.id) == creature.id) {
    share = share_settled(shown.bearing.follow(stance, creature.path, moment), kNoddingTicks);
  } else {
    shown.bearing = Bearing::settled(stance, creature.path, moment);
  }
  shown.head_down = glm::mix(shown.head_down, head_down_of(creature, seconds), share);
  return shown;
}

glm::vec2 Creatures::place_of_creature(const CreatureView& creature) const {
  const bool is_shown =
      creature.id.index < shown_.size() && shown_[creature.id.index].id == creature.id;
  return is_shown ? shown_[creature.id.index].bearing.place : centre_of(creature.tile);
}

void Creatures::describe(const Setting& setting, const WorldView& view, double moment,
                         float distance_m, Sight& sight, Frame& frame) {
  for (const Tile chunk : chunks_around(sight.eye(), distance_m).clipped(view.chunks.bounds())) {
    for (const CreatureView& creature : view.creatures_in(chunk)) {
      Random dice = Random{}.at(static_cast<int>(creature.id.index), 0);
      const float seconds = frame.seconds + dice.uniform(0.0F, 60.0F);
      const Shown& shown = follow(creature, moment, seconds);
      const Model& model = setting.models[creature.kind];
      const glm::vec3 floor = floor_at(setting, view, shown.bearing.place);
      const glm::vec2 ahead = place_of(heading_vector(shown.bearing.heading)) * model.radius_m;
      const float rise_m = floor_at(setting, view, shown.bearing.place + ahead).y - floor.y;
      Placing placing{.position = floor,
                      .heading = shown.bearing.heading,
                      .scale = dice.uniform(0.9F, 1.1F),
                      .pitch = -std::atan2(rise_m, model.radius_m)};
      if (model.beast) {
        set_in_motion(*model.beast, creature, seconds, shown.head_down, placing);
      }
      if (sight.add(make_prop(model, creature.id.index, placing)) >= 0) {
        add_contact_shadow(setting.landscape, floor, 0.9F * model.radius_m, frame);
      }
    }
  }
}

}  // namespace inglewold
