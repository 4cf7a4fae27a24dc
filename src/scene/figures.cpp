#include "scene/figures.hpp"

#include "scene/crowd.hpp"
#include "scene/footing.hpp"
#include "scene/heaps.hpp"
#include "scene/stances.hpp"
#include "scene/walker_presence.hpp"

namespace inglewold {
namespace {

/// Wider than a figure, so that it has its detail by the time it comes into the picture.
constexpr float kCandidatesRadiusM = 3;
/// At a detail of 1. Beyond it a hat is about a pixel wide.
constexpr float kDetailReachM = 65;

Reasons pins_of(const Figure& figure, PersonId selected) {
  Reasons pins;
  if (figure.id == selected) {
    pins.add(Because::kSelected);
  }
  if (figure.activity.action == Action::kFight) {
    pins.add(Because::kInAnEvent);
  }
  return pins;
}

/// Everyone has their own tempo and their own place in it.
float own_seconds(PersonId id, float seconds) {
  Random dice = Random{}.at(static_cast<int>(id.index), 0);
  const float tempo = dice.uniform(0.92F, 1.08F);
  return seconds * tempo + dice.uniform(0.0F, 60.0F);
}

}  // namespace

Figures::Figures() {
  constexpr std::size_t kUsualObstacles = 256;
  close_ups_.reserve(kMostDetailedFigures);
  requests_.reserve(kMostDetailedFigures);
  fallen_.reserve(kMostDetailedFigures);
  obstacles_.reserve(kUsualObstacles);
}

CloseUp* Figures::close_up_of(PersonId id) {
  const auto found = std::ranges::find(close_ups_, id, &CloseUp::id);
  return found == close_ups_.end() ? nullptr : &*found;
}

Figures::Shown& Figures::follow_one(const Figure& figure, Stance stance, double moment) {
  shown_.resize(std::max<std::size_t>(shown_.size(), figure.id.index + 1));
  Shown& shown = shown_[figure.id.index];
  if (const CloseUp* close_up = close_up_of(figure.id);
      close_up != nullptr && is_on_the_move(figure.path)) {
    stance = close_up->path.stance_at(figure.path, moment).value_or(stance);
  }
  if (player_) {
    stance = minding_the_player(stance, figure, moment, *player_);
  }
  if (shown.id == figure.id && moment >= shown.bearing.moment) {
    shown.flash.follow(figure.healed_at, moment, shown.bearing.moment);
    shown.bearing.follow(stance, figure.path, moment);
  } else {
    shown = {figure.id, Bearing::settled(stance, figure.path, moment), HitFlash(figure.healed_at),
             own_seconds(figure.id,
                         static_cast<float>(std::fmod(moment, kTicksPerHour) / kTicksPerSecond))};
  }
  return shown;
}

void Figures::follow(const Setting& setting, const WorldView& view, double moment, float distance_m,
                     PersonId selected, const Sight& sight) {
  for (const Candidate& last : candidates_) {
    shown_[last.id.index].figure = nullptr;
  }
  candidates_.clear();
  for (const Tile chunk : chunks_around(sight.eye(), distance_m).clipped(view.chunks.bounds())) {
    const std::span<const Figure> figures = view.figures_in(chunk);
    if (figures.empty() ||
        !sight.sees(middle_of_chunk(setting.landscape, chunk), kChunkBallRadiusM)) {
      continue;
    }
    Stances stances(setting, view, moment);
    for (const Figure& figure : figures) {
      Shown& shown = follow_one(figure, stances.of(figure), moment);
      const glm::vec3 feet = setting.landscape.point_at(shown.bearing.place);
      if (!sight.sees(feet, kCandidatesRadiusM)) {
        continue;
      }
      shown.figure = &figure;
      const BuildingView* home =
          figure.activity.indoors && !shown.bearing.stepping && figure.subject
              ? view.building_at(figure.subject->low)
              : nullptr;
      candidates_.push_back({figure.id,
                             {.inside = home == nullptr ? BuildingId{} : home->id},
                             glm::distance(feet, sight.eye()),
                             pins_of(figure, selected),
                             close_up_of(figure.id) != nullptr});
    }
  }
  choose_detailed(candidates_, {}, kDetailReachM * sight.magnification(), casting_);
  release_close_ups(view, moment, sight);
  admit_requests(setting, view, moment);
}

void Figures::release_close_ups(const WorldView& view, double moment, const Sight& sight) {
  const auto detailed =
      std::span(casting_.decisions)
          .first(std::ranges::count_if(casting_.decisions, &Decision::is_detailed));
  std::erase_if(fallen_, [&](const Fallen& one) {
    return moment < one.fell_at || moment > one.fell_at + Fallen::kLiesForS * kTicksPerSecond;
  });
  std::erase_if(close_ups_, [&](const CloseUp& close_up) {
    if (std::ranges::count(detailed, close_up.id, &Decision::id) > 0) {
      return false;
    }
    if (close_up.last_cue && fallen_.size() < kMostDetailedFigures &&
        sight.sees(close_up.puppet.placing.position, 1) && view.find(close_up.id) == nullptr) {
      fallen_.push_back({close_up, moment});
    }
    return true;
  });
}

void Figures::admit_requests(const Setting& setting, const WorldView& view, double moment) {
  using enum FineRequest::Kind;
  requests_.clear();
  fine_paths_ = {};
  for (int rank = 0; rank < std::ssize(casting_.decisions) && casting_.decisions[rank].is_detailed;
       ++rank) {
    const Decision& decision = casting_.decisions[rank];
    const CloseUp* close_up = close_up_of(decision.id);
    const Path& route = shown_[decision.id.index].figure->path;
    const bool walks = close_up != nullptr && is_on_the_move(route);
    fine_paths_.in_flight += walks && close_up->path.stance_at(route, moment) ? 1 : 0;
    if (close_up == nullptr || (walks && close_up->path.wants_renewing(moment))) {
      const FineRequest::Kind unpinned = close_up == nullptr ? kAppearing : kRenewal;
      requests_.push_back({decision.reasons.has_a_pin() ? kPinned : unpinned, rank, decision.id});
    }
  }
  std::ranges::sort(requests_, std::less{});
  for (const FineRequest& request : requests_) {
    if (fine_paths_.admitted == kFineRequestsAFrame) {
      ++fine_paths_.pending;
      continue;
    }
    ++fine_paths_.admitted;
    CloseUp* close_up = close_up_of(request.id);
    plan_for(setting, view, moment,
             close_up != nullptr ? *close_up : close_ups_.emplace_back(CloseUp{.id = request.id}));
  }
}

void Figures::plan_for(const Setting& setting, const WorldView& view, double moment,
                       CloseUp& close_up) {
  constexpr float kFiguresRadiusM = 0.4F;
  const Shown& walker = shown_[close_up.id.index];
  if (!is_on_the_move(walker.figure->path)) {
    return;
  }
  obstacles_.clear();
  add_props_in_the_way(setting, view, *walker.figure, obstacles_);
  for (const Candidate& candidate : candidates_) {
    const Bearing& other = shown_[candidate.id.index].bearing;
    if (candidate.id != walker.id && !candidate.whereabouts.inside &&
        glm::distance(other.place, walker.bearing.place) < kObstaclesWithinM) {
      obstacles_.push_back(
          {other.place, kFiguresRadiusM,
           place_of(heading_vector(other.heading)) * (other.speed_m_per_s / kTicksPerSecond)});
    }
  }
  close_up.path = FinePath(view, walker.figure->path, moment, walker.bearing.aside, obstacles_);
}

void Figures::describe(const Setting& setting, const WorldView& view, double moment, Sight& sight,
                       Frame& frame) {
  for (const Candidate& candidate : candidates_) {
    if (!candidate.whereabouts.inside) {
      describe_one(setting, view, shown_[candidate.id.index], sight, frame);
    }
  }
  for (const Fallen& one : fallen_) {
    add_puppet(setting.stock, one.at(moment), sight, frame);
  }
}

void Figures::describe_one(const Setting& setting, const WorldView& view, Shown& shown,
                           Sight& sight, Frame& frame) {
  constexpr float kShadowRadiusM = 0.62F;
  const Figure& figure = *shown.figure;
  Bearing& bearing = shown.bearing;
  const auto given = given_.find(figure.id);
  const Likeness likeness =
      at_age(given != given_.end() ? given->second : appearance_of(figure, setting.models),
             figure.age, view.content->life);
  Act act =
      act_of(setting, view, figure, bearing, own_seconds(figure.id, frame.seconds), likeness.scale);
  shown.strides =
      glm::fract(shown.strides + std::exchange(bearing.walked_m, 0.0F) / likeness.scale /
                                     stride_m(act.cue.speed_m_per_s, likeness.appearance.build));
  act.cue.strides = shown.strides;
  act.cue.stoop = likeness.stoop;
  Puppet puppet{.appearance = likeness.appearance,
                .placing = {.position = floor_at(setting, view, bearing.place),
                            .heading = bearing.heading,
                            .scale = likeness.scale,
                            .flash = shown.flash.at(bearing.moment)},
                .held = act.held,
                .has_blanket = act.cue.clip == Clip::kSleep};
  if (act.cue.clip == Clip::kCarry) {
    puppet.load = &setting.models[figure.load.good];
    puppet.pieces_of_load =
        pieces_for(*puppet.load, view.content->goods[figure.load.good], figure.load.amount);
  }
  CloseUp* close_up = close_up_of(figure.id);
  if (close_up != nullptr) {
    close_up->act(puppet, act.cue, bearing.moment);
  }
  if (!sight.sees(puppet.placing.position + kUp * likeness.scale, 1.3F * likeness.scale)) {
    return;
  }
  if (close_up != nullptr) {
    add_puppet(setting.stock, close_up->puppet, sight, frame);
    ++frame.detailed_figures;
  } else {
    add_to_the_crowd(setting.stock, puppet, act.cue, sight);
  }
  add_contact_shadow(setting.landscape, puppet.placing.position, kShadowRadiusM * likeness.scale,
                     frame);
  ++frame.figures;
}

void Figures::cut() {
  fallen_.clear();
  for (CloseUp& close_up : close_ups_) {
    close_up = {.id = close_up.id};
  }
  for (Shown& shown : shown_) {
    shown.id = {};
  }
}

void Figures::give(PersonId person, const std::optional<Appearance>& appearance) {
  if (appearance) {
    given_.insert_or_assign(person, *appearance);
  } else {
    given_.erase(person);
  }
}

std::optional<Appearance> Figures::given_to(PersonId person) const {
  const auto found = given_.find(person);
  return found == given_.end() ? std::nullopt : std::optional(found->second);
}

glm::vec2 Figures::place_of_figure(const Figure& figure) const {
  const bool drawn = figure.id.index < shown_.size() && shown_[figure.id.index].id == figure.id;
  const glm::vec2 tile = centre_of(figure.tile);
  const bool lately =
      drawn && glm::distance(shown_[figure.id.index].bearing.place, tile) < 2 * kTileSizeM;
  return lately ? shown_[figure.id.index].bearing.place : tile;
}

}  // namespace inglewold
