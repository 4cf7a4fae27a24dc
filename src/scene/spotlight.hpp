#pragma once

#include <vector>

#include "scene/close_ups.hpp"

namespace inglewold {

/// Shares out full detail and fine paths among the folk and the animals in sight. In each frame
/// comes `begin`, then `enter` for each of them, and then `choose`.
class Spotlight {
 public:
  Spotlight();

  void begin(const Sight& sight);
  /// The route must last until `choose`.
  void enter(const Candidate& candidate, const Bearing& bearing, const Path& route);
  /// The dead keep the detail that they had for as long as they rank, and are in nobody's way.
  void enter_fallen(MoverId id, float distance_m);
  /// Admits one frame's requests, too.
  void choose(const Setting& setting, const WorldView& view, double moment);
  /// Nothing fades from a pose, or keeps to a path, of before.
  void cut();

  /// Null for one of the crowd.
  CloseUp* close_up_of(MoverId id);
  /// Whether its detail would be seen at all.
  [[nodiscard]] bool reaches(const Candidate& candidate) const {
    return is_within_reach(candidate, reach_m_);
  }

  [[nodiscard]] const Casting& casting() const { return casting_; }
  [[nodiscard]] const FinePathCounts& fine_paths() const { return fine_paths_; }

 private:
  struct Motion {
    const Path* route = nullptr;  ///< While it is on the move.
    glm::vec2 aside{0};
    std::optional<Obstacle> obstacle;
  };

  void admit_requests(const Setting& setting, const WorldView& view, double moment);
  void plan_for(const Setting& setting, const WorldView& view, double moment, const Motion& walker,
                CloseUp& close_up);

  float reach_m_ = 0;
  std::vector<Candidate> candidates_;
  std::vector<Motion> motions_;  ///< One for each candidate.
  Casting casting_;
  std::vector<CloseUp> close_ups_;
  std::vector<FineRequest> requests_;
  std::vector<Obstacle> obstacles_;
  FinePathCounts fine_paths_;
};

/// Wider than a mover, so that it has its detail by the time it comes into the picture.
inline constexpr float kCandidatesRadiusM = 3;

}  // namespace inglewold
