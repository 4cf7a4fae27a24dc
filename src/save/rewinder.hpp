#pragma once

#include "save/clerk.hpp"
#include "save/history.hpp"

namespace inglewold {

/// Keeps keepsakes of a history as it is played or watched, and puts its simulation back to them.
/// They are also written beside its recording, so that a loaded game rewinds as quickly as an
/// unbroken one.
class Rewinder {
 public:
  Rewinder(Simulation& simulation, History& history, Clerk& clerk, std::size_t budget_bytes);

  /// Between runs of ticks, each at most an hour long.
  void tend(const SaveHeader& header);

  /// Puts the history on a branch, at or before a tick, as near to it as can be done without
  /// running. Throws Damage if even the recording's start cannot be read.
  void start_towards(int branch, Tick tick);

  [[nodiscard]] const Keepsakes& keepsakes() const { return keepsakes_; }

 private:
  void read_folder();
  void collect();
  void forget(const Instant& moment);
  [[nodiscard]] std::filesystem::path file_of(const Instant& moment) const;
  bool restore(const Keepsake& keepsake);
  void replace_world(StoredWorld stored);

  Simulation& simulation_;
  History& history_;
  Clerk& clerk_;
  Keepsakes keepsakes_;
  std::optional<std::filesystem::path> folder_;
  std::optional<Instant> last_taken_;
};

}  // namespace inglewold
