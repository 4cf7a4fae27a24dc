#include "scene/creatures.hpp"

#include "scene/footing.hpp"
#include "scene/puppets.hpp"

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

/// Returns whether it is in the picture.
bool add_beast(const Model& model, Placing placing, const BeastCue& cue, Sight& sight,
               Frame& frame) {
  constexpr float kReachesBeyondItsRest = 1.4F;
  Prop prop = make_prop(model, 0, placing);
  prop.radius_m *= kReachesBeyondItsRest;
  if (!sight.sees(prop.centre, prop.radius_m) || sight.mesh_for(prop) < 0) {
    return false;
  }
  if (model.beast) {
    prop.instance.limb_angles = {add_palette(palette_of(*model.beast, cue), frame), Colour(1)};
  }
  return sight.add(prop) >= 0;
}

}  // namespace

Creatures::Shown& Creatures::follow(const CreatureView& creature, double moment) {
  constexpr float kNoddingTicks = 3;
  shown_.resize(std::max<std::size_t>(shown_.size(), creature.id.index + 1));
  Shown& shown = shown_[creature.id.index];
  const Stance stance = stance_of_creature(creature, moment);
  float share = 1;
  if (shown.id == creature.id && moment >= shown.bearing.moment) {
    shown.flash.follow(creature.wounds, moment, shown.bearing.moment);
    share = share_settled(shown.bearing.follow(stance, creature.path, moment), kNoddingTicks);
  } else {
    shown = {creature.id,
             Bearing::settled(stance, creature.path, moment),
             HitFlash(creature.wounds),
             {.strides = dice_of(creature.tile).uniform(0.0F, 1.0F)}};
  }
  const bool grazes =
      !is_on_the_move(creature.path) && !creature.quarry && creature.gait == Gait::kGrazing;
  shown.cue.grazing = glm::mix(shown.cue.grazing, grazes ? 1.0F : 0.0F, share);
  shown.cue.biting =
      glm::mix(shown.cue.biting, creature.gait == Gait::kBiting ? 1.0F : 0.0F, share);
  return shown;
}

void Creatures::cut() {
  drawn_.clear();
  killed_.clear();
  shown_.clear();
}

void Creatures::describe_the_killed(double moment, Sight& sight, Frame& frame) {
  constexpr float kFallsForS = 0.7F;
  constexpr float kGoneAfterS = 3.5F;
  for (const Drawn& last : drawn_before_) {
    const Shown& now = shown_[last.id.index];
    if (sight.sees(last.placing.position, 0) && moment > last.moment &&
        moment - last.moment < kGoneAfterS * kTicksPerSecond &&
        (now.id != last.id || now.bearing.moment != moment)) {
      killed_.push_back(last);
    }
  }
  const auto seconds_dead = [&](const Drawn& beast) {
    return static_cast<float>((moment - beast.moment) / kTicksPerSecond);
  };
  std::erase_if(killed_,
                [&](const Drawn& beast) { return std::abs(seconds_dead(beast)) > kGoneAfterS; });
  for (Drawn beast : killed_) {
    const float seconds = seconds_dead(beast);
    beast.cue.dead = glm::smoothstep(0.0F, kFallsForS, seconds);
    beast.placing.flash = 1 - beast.cue.dead;
    beast.placing.position.y -= 0.6F * glm::smoothstep(0.7F * kGoneAfterS, kGoneAfterS, seconds);
    add_beast(*beast.model, beast.placing, beast.cue, sight, frame);
  }
}

glm::vec2 Creatures::place_of_creature(const CreatureView& creature) const {
  const bool is_shown =
      creature.id.index < shown_.size() && shown_[creature.id.index].id == creature.id;
  return is_shown ? shown_[creature.id.index].bearing.place : centre_of(creature.tile);
}

void Creatures::describe(const Setting& setting, const WorldView& view, double moment,
                         float distance_m, Sight& sight, Frame& frame) {
  constexpr float kSeenToFallWithinM = 80;
  drawn_before_.swap(drawn_);
  drawn_.clear();
  for (const Tile chunk : chunks_around(sight.eye(), distance_m).clipped(view.chunks.bounds())) {
    const std::span<const CreatureView> creatures = view.creatures_in(chunk);
    if (creatures.empty() ||
        !sight.sees(middle_of_chunk(setting.landscape, chunk), kChunkBallRadiusM)) {
      continue;
    }
    for (const CreatureView& creature : creatures) {
      Random dice = Random{}.at(static_cast<int>(creature.id.index), 0);
      auto& [id, bearing, flash, cue] = follow(creature, moment);
      const Model& model = setting.models[creature.kind];
      const glm::vec3 floor = floor_at(setting, view, bearing.place);
      const glm::vec2 ahead = place_of(heading_vector(bearing.heading)) * model.radius_m;
      const float rise_m = floor_at(setting, view, bearing.place + ahead).y - floor.y;
      const Placing placing{.position = floor,
                            .heading = bearing.heading,
                            .scale = dice.uniform(0.9F, 1.1F),
                            .pitch = -std::atan2(rise_m, model.radius_m),
                            .flash = flash.at(moment)};
      cue.seconds = frame.seconds + dice.uniform(0.0F, 60.0F);
      cue.speed_m_per_s = bearing.speed_m_per_s / placing.scale;
      if (model.beast) {
        cue.strides =
            glm::fract(cue.strides + std::exchange(bearing.walked_m, 0.0F) / placing.scale /
                                         stride_m(*model.beast, cue.speed_m_per_s));
      }
      if (!add_beast(model, placing, cue, sight, frame)) {
        continue;
      }
      add_contact_shadow(setting.landscape, floor, 0.9F * model.radius_m, frame);
      // Out of its season, one that goes has only left the valley.
      if (view.content->creatures[creature.kind].seasons.at_tick(view.tick) &&
          glm::distance(floor, sight.eye()) < kSeenToFallWithinM) {
        drawn_.push_back({id, &model, placing, cue, moment});
      }
    }
  }
  describe_the_killed(moment, sight, frame);
}

}  // namespace inglewold
