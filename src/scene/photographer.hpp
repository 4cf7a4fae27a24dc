#pragma once

#include <optional>

#include "scene/setting.hpp"

namespace inglewold {

/// Up the valley, as heading_vector has it. On land with no stream, where the morning sun is.
float heading_of_the_morning(const Land& land);

/// How far to turn the sun's course for mornings to shine from there.
float turn_for_mornings_upstream(const Land& land);

struct Standpoint {
  glm::vec2 place;
  glm::vec2 ahead;
};

/// What a standpoint has before it. Each is about 1 when there is plenty.
struct Vista {
  bool is_cramped = false;
  float in_the_way = 0;  ///< Trunks, walls and rising ground, close by.
  float at_hand = 0;     ///< The nearest thing in view, whose young growth would fill a close-up.
  float near_trees = 0;
  float overhead = 0;        ///< Crowns, over the first few steps.
  float before_the_sun = 0;  ///< Crowns, where they hide the morning's.
  float village = 0;         ///< Buildings and folk.
  float sunward = 0;
};

/// Judges standpoints, and keeps the best that it is offered.
class Photographer {
 public:
  Photographer(const WorldView& view, const Landscape& landscape);

  /// Places round a tile, each facing about up the valley.
  [[nodiscard]] std::vector<Standpoint> standpoints_round(Tile middle, int reach_tiles) const;
  [[nodiscard]] Vista vista_from(const Standpoint& from) const;
  /// `looks_up` is a share of the distance.
  [[nodiscard]] CameraPose standing_at(const Standpoint& from, float eye_m, float looks_up) const;

  /// What is in the way counts against its worth, and a cramped one is refused.
  void offer(const Vista& vista, float worth, const CameraPose& pose);
  [[nodiscard]] const std::optional<CameraPose>& best() const { return best_; }

 private:
  [[nodiscard]] float unevenness_before(const Standpoint& from) const;

  const WorldView& view_;
  const Landscape& landscape_;
  float morning_;
  std::optional<CameraPose> best_;
  float best_worth_ = 0;
};

}  // namespace inglewold
