#include "scene/figures.hpp"

#include "scene/crowd.hpp"
#include "scene/footing.hpp"
#include "scene/ground_shadows.hpp"
#include "scene/heaps.hpp"
#include "scene/stances.hpp"

namespace inglewold {
namespace {

/// None until they are over the threshold.
BuildingId building_that_hides(const WorldView& view, const Figure& figure,
                               const Bearing& bearing) {
  const BuildingView* home = figure.activity.indoors && !bearing.stepping && figure.subject
                                 ? view.building_at(figure.subject->low)
                                 : nullptr;
  return home == nullptr ? BuildingId{} : home->id;
}

/// Returns whether they are in the picture.
bool add_villager(const StockModels& stock, const Puppet& puppet, const Cue& cue, double moment,
                  CloseUp* close_up, Sight& sight, Frame& frame) {
  if (close_up != nullptr) {
    close_up->act(puppet, cue, moment);
  }
  const Placing& placing = puppet.placing;
  if (!sight.sees(placing.position + kUp * placing.scale, 1.3F * placing.scale)) {
    return false;
  }
  if (close_up != nullptr) {
    add_puppet(stock, close_up->puppet, sight, frame);
  } else {
    add_to_the_crowd(stock, puppet, cue, sight);
  }
  return true;
}

}  // namespace

void Figures::follow_one(const Setting& setting, const WorldView& view, double moment,
                         const Figure& figure, const Stance& stance) {
  const bool is_new = !folk_.follow(figure.id, stance, figure.path, figure.healed_at, moment);
  Own& own = folk_[figure.id].own;
  if (is_new) {
    own.strides = own_seconds(
        figure.id, static_cast<float>(std::fmod(moment, kTicksPerHour) / kTicksPerSecond));
  }
  if (const auto wanted = std::tuple(figure.heritage, figure.calling, figure.age, gifts_);
      own.made_for != wanted) {
    const std::optional<Appearance> given = given_to(individual_of(figure));
    own.likeness = at_age(given ? *given : appearance_of(figure, setting.models), figure.age,
                          view.content->life);
    own.is_dressed_by_the_player = given.has_value();
    own.made_for = wanted;
  }
}

/// Those who matter only when they can be made out are pinned only then.
Reasons Figures::pins_of(const Figure& figure, Favourites favourites, bool is_near) {
  const Action action = figure.activity.action;
  Reasons pins;
  pins.add_if(figure.id == favourites.selected, Because::kSelected);
  pins.add_if(figure.id == favourites.followed, Because::kFollowed);
  pins.add_if(figure.renown.leads || (is_near && figure.is_the_eldest), Because::kLeader);
  pins.add_if(
      figure.renown.owns_a_treasure || (is_near && folk_[figure.id].own.is_dressed_by_the_player),
      Because::kOwnsAUniqueThing);
  pins.add_if(action == Action::kFight || figure.renown.has_asked ||
                  (is_near && (action == Action::kFlee || figure.is_in_the_news)),
              Because::kInAnEvent);
  pins.add_if(figure.guest == GuestRole::kRaider, Because::kThreatensThePlayer);
  return pins;
}

void Figures::follow(const Setting& setting, const WorldView& view, double moment, float distance_m,
                     Favourites favourites, const Sight& sight, Spotlight& spotlight) {
  out_in_sight_.clear();
  for (const Tile chunk : chunks_around(sight.eye(), distance_m).clipped(view.chunks.bounds())) {
    const std::span<const Figure> figures = view.figures_in(chunk);
    if (figures.empty() ||
        !sight.sees(middle_of_chunk(setting.landscape, chunk), kChunkBallRadiusM)) {
      continue;
    }
    Stances stances(setting, view, moment);
    for (const Figure& figure : figures) {
      const CloseUp* close_up = spotlight.close_up_of(mover_id(figure.id));
      const Stance stance = steered(close_up, stances.of(figure), figure.path, moment);
      follow_one(setting, view, moment, figure,
                 player_ ? minding_the_player(stance, figure, moment, *player_) : stance);
      const Bearing& bearing = folk_[figure.id].bearing;
      const glm::vec3 feet = setting.landscape.point_at(bearing.place);
      if (!sight.sees(feet, kCandidatesRadiusM)) {
        continue;
      }
      Candidate candidate{.id = mover_id(figure.id),
                          .whereabouts = {.inside = building_that_hides(view, figure, bearing)},
                          .distance_m = glm::distance(feet, sight.eye()),
                          .was_detailed = close_up != nullptr};
      candidate.pins = pins_of(figure, favourites, spotlight.reaches(candidate));
      spotlight.enter(candidate, bearing, figure.path);
      if (!candidate.whereabouts.inside) {
        out_in_sight_.push_back(&figure);
      }
    }
  }
  folk_.notice_the_dead(view.figures, moment, sight);
  for (const Folk::Remains& one : folk_.fallen()) {
    spotlight.enter_fallen(mover_id(one.id), glm::distance(one.placing.position, sight.eye()));
  }
}

void Figures::describe(const Setting& setting, const WorldView& view, double moment,
                       Spotlight& spotlight, Sight& sight, Frame& frame) {
  for (const Figure* figure : out_in_sight_) {
    describe_one(setting, view, *figure, spotlight.close_up_of(mover_id(figure->id)), sight, frame);
  }
  for (const Folk::Remains& one : folk_.fallen()) {
    describe_fallen(setting, moment, one, spotlight.close_up_of(mover_id(one.id)), sight, frame);
  }
}

Act Figures::act_at(const Setting& setting, const WorldView& view, const Figure& figure,
                    double moment) const {
  constexpr double kFreshForTicks = 5;
  const Folk::Member* member = folk_.find(figure.id);
  const bool is_stepping = member != nullptr && member->bearing.stepping &&
                           moment - member->bearing.moment < kFreshForTicks;
  return act_of(setting, view, figure, {.moment = moment, .stepping = is_stepping},
                own_seconds(figure.id, seconds_of_the_day(moment)), 1);
}

/// The angle from their eyes up to those of whoever they talk with.
float Figures::rise_to_partner(const Figure& figure, const Folk::Member& member) const {
  const Folk::Member* partner = figure.talk.with ? folk_.find(figure.talk.with) : nullptr;
  if (partner == nullptr) {
    return 0;
  }
  return std::atan2(eye_height_at_the_fire_m(figure.talks_to_place, partner->own.likeness.scale) -
                        eye_height_at_the_fire_m(figure.fire_place, member.own.likeness.scale),
                    glm::length(way_to_partner(figure)));
}

void Figures::describe_one(const Setting& setting, const WorldView& view, const Figure& figure,
                           CloseUp* close_up, Sight& sight, Frame& frame) {
  Folk::Member& member = folk_[figure.id];
  Bearing& bearing = member.bearing;
  const Likeness& likeness = member.own.likeness;
  Act act =
      act_of(setting, view, figure, bearing, own_seconds(figure.id, frame.seconds), likeness.scale);
  member.own.strides = glm::fract(member.own.strides +
                                  std::exchange(bearing.walked_m, 0.0F) / likeness.scale /
                                      stride_m(act.cue.speed_m_per_s, likeness.appearance.build));
  act.cue.strides = member.own.strides;
  act.cue.stoop = likeness.stoop;
  act.cue.looks_up = rise_to_partner(figure, member);
  Puppet puppet{.appearance = likeness.appearance,
                .placing = {.position = floor_at(setting, view, bearing.place),
                            .heading = bearing.heading,
                            .scale = likeness.scale,
                            .flash = member.flash.at(bearing.moment)},
                .held = act.held,
                .has_blanket = act.cue.clip == Clip::kSleep};
  if (act.cue.clip == Clip::kCarry) {
    puppet.load = &setting.models[figure.load.good];
    puppet.pieces_of_load =
        pieces_for(*puppet.load, view.content->goods[figure.load.good], figure.load.amount);
  }
  if (!add_villager(setting.stock, puppet, act.cue, bearing.moment, close_up, sight, frame)) {
    return;
  }
  add_contact_shadow(setting.landscape, puppet.placing.position,
                     kFolkShadowRadiusM * likeness.scale, frame);
  // A guest who goes has only left the valley.
  if (figure.guest == GuestRole::kNone) {
    folk_.note_drawn(
        {figure.id, {puppet.appearance, puppet.has_blanket}, puppet.placing, bearing.moment},
        sight);
  }
  ++frame.figures;
  frame.detailed_figures += close_up != nullptr ? 1 : 0;
}

/// Whoever dies in their sleep stays as they lie.
void Figures::describe_fallen(const Setting& setting, double moment, const Folk::Remains& one,
                              CloseUp* close_up, Sight& sight, Frame& frame) const {
  add_villager(
      setting.stock,
      {.appearance = one.body.appearance,
       .placing = folk_.resting_place(one, moment),
       .has_blanket = one.body.is_asleep},
      one.body.is_asleep ? Cue{Clip::kSleep} : Cue{Clip::kDie, Folk::seconds_since(one, moment)},
      moment, close_up, sight, frame);
}

void Figures::give(const Individual& person, const std::optional<Appearance>& appearance) {
  ++gifts_;
  if (appearance) {
    given_.insert_or_assign(person, *appearance);
  } else {
    given_.erase(person);
  }
}

std::optional<Appearance> Figures::given_to(const Individual& person) const {
  const auto found = given_.find(person);
  return found == given_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace inglewold
