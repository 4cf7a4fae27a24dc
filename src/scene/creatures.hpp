#pragma once

#include <vector>

#include "art/beast_clips.hpp"
#include "scene/spotlight.hpp"
#include "scene/troupe.hpp"

namespace inglewold {

/// The beasts as they are shown. It remembers only enough to move them smoothly, and to let one
/// fall that has been killed.
class Creatures {
 public:
  Creatures() { shared_poses_.reserve(kMostPalettes); }

  /// Moves on all in sight, and enters them for detail.
  void follow(const Setting& setting, const WorldView& view, double moment, float distance_m,
              const Sight& sight, Spotlight& spotlight);
  /// With the view that was last followed.
  void describe(const Setting& setting, const WorldView& view, double moment, Spotlight& spotlight,
                Sight& sight, Frame& frame);
  void cut() { beasts_.cut(); }

  /// Where its feet were last drawn, or else its tile.
  [[nodiscard]] glm::vec2 place_of_creature(const CreatureView& creature) const {
    return beasts_.place_of_member(creature.id, creature.tile);
  }

 private:
  static constexpr float kLieForS = 3.5F;

  struct Body {
    const Model* model;
    BeastCue cue;
  };
  using Beasts = Troupe<CreatureId, BeastCue, Body>;

  /// Those without detail are posed to the nearest of a few cues, each once in a frame.
  struct SharedPose {
    Beast beast;
    BeastCue cue;
    float palette;
  };

  void follow_one(const CreatureView& creature, const CloseUp* close_up, double moment);
  void describe_one(const Setting& setting, const WorldView& view, const CreatureView& creature,
                    bool is_detailed, Sight& sight, Frame& frame);
  bool add_beast(const Body& body, const Placing& placing, bool is_detailed, Sight& sight,
                 Frame& frame);
  float shared_palette(Beast beast, const BeastCue& own, Frame& frame);

  Beasts beasts_{kLieForS};
  std::vector<const CreatureView*> in_sight_ = reserved<const CreatureView*>(kUsualMostInSight);
  std::vector<SharedPose> shared_poses_ = reserved<SharedPose>(kMostPalettes);
};

}  // namespace inglewold
