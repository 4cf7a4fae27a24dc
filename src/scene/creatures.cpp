#include "scene/creatures.hpp"

#include "scene/footing.hpp"
#include "scene/ground_shadows.hpp"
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

/// Beasts that stand share a few clocks, and those that go a few speeds and places in a stride.
BeastCue nearest_shared_cue(const BeastCue& own, float frame_seconds) {
  constexpr float kClocksApartS = 20;
  constexpr float kSpeedsApartMPerS = 0.7F;
  constexpr float kPosesInAStride = 12;
  constexpr float kStepOfAShare = 0.2F;
  const auto nearest = [](float value, float step) { return std::round(value / step) * step; };
  BeastCue shared{.seconds = frame_seconds,
                  .speed_m_per_s = nearest(own.speed_m_per_s, kSpeedsApartMPerS),
                  .grazing = nearest(own.grazing, kStepOfAShare),
                  .biting = nearest(own.biting, kStepOfAShare),
                  .dead = nearest(own.dead, kStepOfAShare)};
  if (shared.speed_m_per_s > 0) {
    shared.strides = nearest(own.strides, 1 / kPosesInAStride);
  } else {
    shared.seconds += nearest(own.seconds - frame_seconds, kClocksApartS);
  }
  return shared;
}

}  // namespace

void Creatures::follow_one(const CreatureView& creature, const CloseUp* close_up, double moment) {
  constexpr float kNoddingTicks = 3;
  const std::optional<float> ticks = beasts_.follow(
      creature.id, steered(close_up, stance_of_creature(creature, moment), creature.path, moment),
      creature.path, creature.wounds, moment);
  BeastCue& cue = beasts_[creature.id].own;
  if (!ticks) {
    cue.strides = dice_of(creature.tile).uniform(0.0F, 1.0F);
  }
  const float share = ticks ? share_settled(*ticks, kNoddingTicks) : 1;
  const bool grazes =
      !is_on_the_move(creature.path) && !creature.quarry && creature.gait == Gait::kGrazing;
  cue.grazing = glm::mix(cue.grazing, grazes ? 1.0F : 0.0F, share);
  cue.biting = glm::mix(cue.biting, creature.gait == Gait::kBiting ? 1.0F : 0.0F, share);
}

void Creatures::follow(const Setting& setting, const WorldView& view, double moment,
                       float distance_m, const Sight& sight, Spotlight& spotlight) {
  in_sight_.clear();
  for (const Tile chunk : chunks_around(sight.eye(), distance_m).clipped(view.chunks.bounds())) {
    const std::span<const CreatureView> creatures = view.creatures_in(chunk);
    if (creatures.empty() ||
        !sight.sees(middle_of_chunk(setting.landscape, chunk), kChunkBallRadiusM)) {
      continue;
    }
    for (const CreatureView& creature : creatures) {
      const CloseUp* close_up = spotlight.close_up_of(mover_id(creature.id));
      follow_one(creature, close_up, moment);
      const Bearing& bearing = beasts_[creature.id].bearing;
      const glm::vec3 feet = setting.landscape.point_at(bearing.place);
      if (!sight.sees(feet, kCandidatesRadiusM + setting.models[creature.kind].radius_m)) {
        continue;
      }
      Candidate candidate{.id = mover_id(creature.id),
                          .distance_m = glm::distance(feet, sight.eye()),
                          .was_detailed = close_up != nullptr};
      candidate.pins.add_if(creature.quarry.has_value(), Because::kThreatensThePlayer);
      spotlight.enter(candidate, bearing, creature.path);
      in_sight_.push_back(&creature);
    }
  }
  beasts_.notice_the_dead(view.creatures, moment, sight);
  for (const Beasts::Remains& one : beasts_.fallen()) {
    spotlight.enter_fallen(mover_id(one.id), glm::distance(one.placing.position, sight.eye()));
  }
}

float Creatures::shared_palette(Beast beast, const BeastCue& own, Frame& frame) {
  const BeastCue cue = nearest_shared_cue(own, frame.seconds);
  const auto known = std::ranges::find_if(shared_poses_, [&](const SharedPose& pose) {
    return pose.beast == beast && pose.cue == cue;
  });
  if (known != shared_poses_.end()) {
    return known->palette;
  }
  shared_poses_.push_back({beast, cue, add_palette(palette_of(beast, cue), frame)});
  return shared_poses_.back().palette;
}

/// Returns whether it is in the picture.
bool Creatures::add_beast(const Body& body, const Placing& placing, bool is_detailed, Sight& sight,
                          Frame& frame) {
  constexpr float kReachesBeyondItsRest = 1.4F;
  Prop prop = make_prop(*body.model, 0, placing);
  prop.radius_m *= kReachesBeyondItsRest;
  if (!sight.sees(prop.centre, prop.radius_m) || sight.mesh_for(prop) < 0) {
    return false;
  }
  if (const std::optional<Beast>& beast = body.model->beast) {
    prop.instance.limb_angles = {is_detailed ? add_palette(palette_of(*beast, body.cue), frame)
                                             : shared_palette(*beast, body.cue, frame),
                                 Colour(1)};
  }
  return sight.add(prop) >= 0;
}

void Creatures::describe_one(const Setting& setting, const WorldView& view,
                             const CreatureView& creature, bool is_detailed, Sight& sight,
                             Frame& frame) {
  Random dice = Random{}.at(static_cast<int>(creature.id.index), 0);
  Beasts::Member& member = beasts_[creature.id];
  Bearing& bearing = member.bearing;
  const Model& model = setting.models[creature.kind];
  const glm::vec3 floor = floor_at(setting, view, bearing.place);
  const glm::vec2 ahead = place_of(heading_vector(bearing.heading)) * model.radius_m;
  const float rise_m = floor_at(setting, view, bearing.place + ahead).y - floor.y;
  const Placing placing{.position = floor,
                        .heading = bearing.heading,
                        .scale = dice.uniform(0.9F, 1.1F),
                        .pitch = -std::atan2(rise_m, model.radius_m),
                        .flash = member.flash.at(bearing.moment)};
  BeastCue& cue = member.own;
  cue.seconds = own_seconds(creature.id, frame.seconds);
  cue.speed_m_per_s = bearing.speed_m_per_s / placing.scale;
  if (model.beast) {
    cue.strides = glm::fract(cue.strides + std::exchange(bearing.walked_m, 0.0F) / placing.scale /
                                               stride_m(*model.beast, cue.speed_m_per_s));
  }
  if (!add_beast({&model, cue}, placing, is_detailed, sight, frame)) {
    return;
  }
  add_contact_shadow(setting.landscape, floor, 0.9F * model.radius_m, frame);
  // Out of its season, one that goes has only left the valley.
  if (!creature.is_led && view.content->creatures[creature.kind].seasons.at_tick(view.tick)) {
    beasts_.note_drawn({creature.id, {&model, cue}, placing, bearing.moment}, sight);
  }
}

void Creatures::describe(const Setting& setting, const WorldView& view, double moment,
                         Spotlight& spotlight, Sight& sight, Frame& frame) {
  constexpr float kFallsForS = 0.7F;
  shared_poses_.clear();
  for (const CreatureView* creature : in_sight_) {
    describe_one(setting, view, *creature, spotlight.close_up_of(mover_id(creature->id)) != nullptr,
                 sight, frame);
  }
  for (const Beasts::Remains& one : beasts_.fallen()) {
    Body body = one.body;
    body.cue.dead = glm::smoothstep(0.0F, kFallsForS, Beasts::seconds_since(one, moment));
    Placing placing = beasts_.resting_place(one, moment);
    placing.flash = 1 - body.cue.dead;
    add_beast(body, placing, spotlight.close_up_of(mover_id(one.id)) != nullptr, sight, frame);
  }
}

}  // namespace inglewold
