#pragma once

#include "scene/walker_colliders.hpp"

namespace inglewold {

/// All that the player on foot can touch: the ground as it is drawn, the water, and the solids
/// that are near.
class Surroundings {
 public:
  /// Solids are kept this far to each side of where they were gathered.
  static constexpr float kKeptWithinM = 10;

  /// Both must outlive it.
  Surroundings(const Setting& setting, const ModelLibrary& library);

  /// Gathers the solids again if the place has moved on or the world has changed round it, and
  /// says whether it did.
  bool follow(const WorldView& view, glm::vec2 place);
  /// Until they are next gathered.
  void add(const Solid& solid) { solids_.push_back(solid); }
  [[nodiscard]] std::span<const Solid> solids() const { return solids_; }

  /// The first contact of a move.
  [[nodiscard]] std::optional<Contact> sweep(const Capsule& capsule, const glm::vec3& move) const;
  /// The same without the ground.
  [[nodiscard]] std::optional<Contact> sweep_solids(const Capsule& capsule,
                                                    const glm::vec3& move) const;
  /// Whether a capsule is no more than a finger's breadth into anything.
  [[nodiscard]] bool has_room_for(const Capsule& capsule) const;

  [[nodiscard]] const Landscape& landscape() const { return setting_.landscape; }
  /// The layer that shows most there, worn earth included.
  [[nodiscard]] Underfoot ground_at(glm::vec2 place) const;

 private:
  void gather(const WorldView& view, const TileRect& chunks);

  const Setting& setting_;
  Colliders colliders_;
  std::vector<Solid> solids_;
  std::vector<Stain> stains_;
  std::optional<glm::vec2> gathered_at_;
  std::uint32_t changes_ = 0;
};

}  // namespace inglewold
