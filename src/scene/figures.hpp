#pragma once

#include <map>
#include <vector>

#include "scene/close_ups.hpp"
#include "scene/likeness.hpp"

namespace inglewold {

/// Where on their route someone is at a moment.
inline glm::vec2 place_on_route(const Figure& figure, double moment) {
  return place_on_path(figure.path, moment);
}

/// The folk as they are shown. It remembers only enough to move them smoothly from one stance and
/// one pose to the next, and to keep its choice of who has detail steady.
class Figures {
 public:
  Figures();

  /// Moves on everyone in sight, chooses who has detail, and admits one frame's requests.
  void follow(const Setting& setting, const WorldView& view, double moment, float distance_m,
              PersonId selected, const Sight& sight);
  /// With the view that was last followed.
  void describe(const Setting& setting, const WorldView& view, double moment, Sight& sight,
                Frame& frame);
  /// Everyone takes their stance in the next view at once, and whoever is missing from it has not
  /// died.
  void cut();

  /// Folk notice the player on foot there, and step aside.
  void mind(const std::optional<glm::vec2>& player) { player_ = player; }

  /// In place of their own, or with none their own again.
  void give(PersonId person, const std::optional<Appearance>& appearance);
  [[nodiscard]] std::optional<Appearance> given_to(PersonId person) const;

  /// Where someone's feet were last drawn, or else their tile.
  [[nodiscard]] glm::vec2 place_of_figure(const Figure& figure) const;
  [[nodiscard]] const Casting& casting() const { return casting_; }
  [[nodiscard]] const FinePathCounts& fine_paths() const { return fine_paths_; }

 private:
  struct Shown {
    PersonId id;
    Bearing bearing;
    HitFlash flash;
    float strides = 0;
    const Figure* figure = nullptr;  ///< While they are in sight.
  };

  Shown& follow_one(const Figure& figure, Stance stance, double moment);
  void release_close_ups(const WorldView& view, double moment, const Sight& sight);
  void admit_requests(const Setting& setting, const WorldView& view, double moment);
  void plan_for(const Setting& setting, const WorldView& view, double moment, CloseUp& close_up);
  void describe_one(const Setting& setting, const WorldView& view, Shown& shown, Sight& sight,
                    Frame& frame);
  CloseUp* close_up_of(PersonId id);

  std::vector<Shown> shown_;  ///< By the person's slot.
  std::vector<Candidate> candidates_;
  Casting casting_;
  std::vector<CloseUp> close_ups_;
  std::vector<FineRequest> requests_;
  std::vector<Obstacle> obstacles_;
  FinePathCounts fine_paths_;
  std::vector<Fallen> fallen_;
  std::optional<glm::vec2> player_;
  std::map<PersonId, Appearance> given_;
};

}  // namespace inglewold
