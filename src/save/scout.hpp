#pragma once

#include <atomic>

#include "perf/worker.hpp"
#include "save/history.hpp"
#include "save/keepsakes.hpp"

namespace inglewold {

/// Plays a stretch of a recording in the background, on a world of its own, to make the keepsakes
/// that it lacks. It makes one at a time and waits to hand it over, so none lies outside a budget.
class Scout {
 public:
  Scout(Recording recording, int branch, Keepsakes::Stretch stretch,
        std::shared_ptr<const Content> content);
  Scout(const Scout&) = delete;
  Scout& operator=(const Scout&) = delete;
  ~Scout() { is_called_off_ = true; }

  /// The next keepsake, if it is ready. It never waits.
  std::optional<Keepsake> take();
  /// It also ends where the recording diverges, or cannot be played.
  [[nodiscard]] bool is_done() const { return worker_.jobs_left() == 0 && !made_; }

 private:
  void post_a_leg();
  World first_world();
  std::optional<Keepsake> play_a_leg(Simulation& simulation);

  // The worker's own while it has a job.
  History history_;
  int branch_;
  Keepsakes::Stretch stretch_;
  std::shared_ptr<const Content> content_;
  std::optional<Simulation> simulation_;
  std::optional<Keepsake> made_;

  std::atomic<bool> is_called_off_ = false;
  Worker worker_;  ///< It uses all of the above, so it must end first.
};

}  // namespace inglewold
