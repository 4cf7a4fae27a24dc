#pragma once

#include "save/clerk.hpp"
#include "save/rewind_folder.hpp"
#include "save/scout.hpp"

namespace inglewold {

/// Whether one state can take another's place under the same view and scene.
inline bool has_land_of_the_same_size(const State& one, const State& other) {
  return one.land.tiles.size() == other.land.tiles.size();
}

/// Keeps keepsakes of a history as it is played or watched, and puts its simulation back to them.
/// They are also written beside its recording, so that a loaded game rewinds as quickly as an
/// unbroken one. Where a branch lacks them, a Scout makes them.
class Rewinder {
 public:
  struct Budget {
    std::size_t memory_bytes = 0;
    std::size_t disk_bytes = 0;  ///< For all the recordings in a folder together.
  };

  /// `watched` is the file of a history that has no writer. What is beside it is only read.
  Rewinder(Simulation& simulation, History& history, Clerk& clerk, Budget budget,
           const std::optional<std::filesystem::path>& watched = {});

  /// Between runs of ticks, each at most an hour long.
  void tend(const SaveHeader& header);

  /// Puts the history on a branch, at or before a tick, as near to it as can be done without
  /// running. Throws Damage if even the recording's start cannot be read.
  void start_towards(int branch, Tick tick);

  [[nodiscard]] const Keepsakes& keepsakes() const { return keepsakes_; }
  /// While it is, it needs tending.
  [[nodiscard]] bool is_scouting() const { return scout_.has_value(); }

 private:
  void read_folder(const RewindFolder& folder);
  void scout_if_bare(int branch);
  void collect();
  void sweep();
  void forget(const Instant& moment);
  bool restore(const Keepsake& keepsake);
  void replace_world(StoredWorld stored);

  Simulation& simulation_;
  History& history_;
  Clerk& clerk_;
  Keepsakes keepsakes_;
  std::size_t disk_bytes_;
  std::optional<RewindFolder> folder_;  ///< Only if it is this game's to write.
  std::optional<Scout> scout_;
  std::optional<int> scouted_branch_;
  std::optional<Instant> last_taken_;
};

}  // namespace inglewold
