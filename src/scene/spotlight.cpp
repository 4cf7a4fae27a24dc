#include "scene/spotlight.hpp"

namespace inglewold {

Spotlight::Spotlight() {
  constexpr std::size_t kUsualObstacles = 256;
  candidates_.reserve(kUsualMostInSight);
  motions_.reserve(kUsualMostInSight);
  casting_.decisions.reserve(kUsualMostInSight);
  close_ups_.reserve(kMostDetailedFigures);
  requests_.reserve(kMostDetailedFigures);
  obstacles_.reserve(kUsualObstacles);
}

void Spotlight::begin(const Sight& sight) {
  /// At a detail of 1. Beyond it a hand is about a pixel wide.
  constexpr float kDetailReachM = 65;
  /// So that folk keep their faces under a planner who has zoomed in, at any quality.
  constexpr float kLeastReachM = 38;
  reach_m_ = std::max(kLeastReachM, kDetailReachM * sight.magnification());
  candidates_.clear();
  motions_.clear();
}

void Spotlight::enter(const Candidate& candidate, const Bearing& bearing, const Path& route) {
  constexpr float kMoversRadiusM = 0.4F;
  candidates_.push_back(candidate);
  Motion& motion =
      motions_.emplace_back(Motion{is_on_the_move(route) ? &route : nullptr, bearing.aside});
  if (!candidate.whereabouts.inside) {
    motion.obstacle = {
        bearing.place, kMoversRadiusM,
        place_of(heading_vector(bearing.heading)) * (bearing.speed_m_per_s / kTicksPerSecond)};
  }
}

void Spotlight::enter_fallen(MoverId id, float distance_m) {
  if (close_up_of(id) != nullptr) {
    candidates_.push_back({.id = id, .distance_m = distance_m, .was_detailed = true});
    motions_.emplace_back();
  }
}

CloseUp* Spotlight::close_up_of(MoverId id) {
  const auto found = std::ranges::find(close_ups_, id, &CloseUp::id);
  return found == close_ups_.end() ? nullptr : &*found;
}

void Spotlight::choose(const Setting& setting, const WorldView& view, double moment) {
  choose_detailed(candidates_, {}, reach_m_, casting_);
  std::erase_if(close_ups_, [&](const CloseUp& close_up) {
    return std::ranges::count(casting_.detailed(), close_up.id, &Decision::id) == 0;
  });
  admit_requests(setting, view, moment);
}

void Spotlight::admit_requests(const Setting& setting, const WorldView& view, double moment) {
  using enum FineRequest::Kind;
  requests_.clear();
  fine_paths_ = {};
  for (int rank = 0; const Decision& decision : casting_.detailed()) {
    const CloseUp* close_up = close_up_of(decision.id);
    const Path* route = motions_[decision.candidate].route;
    const bool walks = close_up != nullptr && route != nullptr;
    fine_paths_.in_flight += walks && close_up->path.stance_at(*route, moment) ? 1 : 0;
    if (close_up == nullptr || (walks && close_up->path.wants_renewing(moment))) {
      const FineRequest::Kind unpinned = close_up == nullptr ? kAppearing : kRenewal;
      requests_.push_back({decision.reasons.has_a_pin() ? kPinned : unpinned, rank});
    }
    ++rank;
  }
  std::ranges::sort(requests_, std::less{});
  fine_paths_.admitted = std::min(static_cast<int>(requests_.size()), kFineRequestsAFrame);
  fine_paths_.pending = static_cast<int>(requests_.size()) - fine_paths_.admitted;
  for (const FineRequest& request : std::span(requests_).first(fine_paths_.admitted)) {
    const Decision& decision = casting_.decisions[request.rank];
    CloseUp* close_up = close_up_of(decision.id);
    plan_for(setting, view, moment, motions_[decision.candidate],
             close_up != nullptr ? *close_up : close_ups_.emplace_back(CloseUp{.id = decision.id}));
  }
}

void Spotlight::plan_for(const Setting& setting, const WorldView& view, double moment,
                         const Motion& walker, CloseUp& close_up) {
  if (walker.route == nullptr || !walker.obstacle) {
    return;
  }
  const glm::vec2 here = walker.obstacle->place;
  obstacles_.clear();
  add_props_in_the_way(setting, view, here, obstacles_);
  for (const Motion& other : motions_) {
    if (&other != &walker && other.obstacle &&
        glm::distance(other.obstacle->place, here) < kObstaclesWithinM) {
      obstacles_.push_back(*other.obstacle);
    }
  }
  close_up.path = FinePath(view, *walker.route, moment, walker.aside, obstacles_);
}

void Spotlight::cut() {
  for (CloseUp& close_up : close_ups_) {
    close_up = {.id = close_up.id};
  }
}

}  // namespace inglewold
