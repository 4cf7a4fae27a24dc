#pragma once

#include <deque>
#include <optional>
#include <string>

#include "save/playthrough.hpp"
#include "sim/inspection.hpp"

namespace inglewold {

/// Something to tell the player for a little while: a refusal, news, word of saving, or words ready
/// to read.
struct Notice {
  Reason refusal;
  std::optional<Happening> news;
  int more_like_it = 0;  ///< Earlier news of the same sort, which it has taken the place of.
  std::optional<Tiding> tiding;
  std::string text;
  float seconds_left = 0;
};

/// The few notices that are up. One like another takes its line, so no speed can flood them.
class Notices {
 public:
  void add(Notice notice);
  void add(Tiding tiding);
  /// After a jump in time, what was chronicled in between is not news.
  void forget_news();
  /// Posts what a village has chronicled since the last call. Of one just come to, nothing is news.
  void follow(const VillageReport& report);
  void pass(float seconds);

  [[nodiscard]] const std::deque<Notice>& shown() const { return shown_; }
  /// How many so far have deserved a chime: great news, wolves, and trouble with saving.
  [[nodiscard]] int alerts() const { return alerts_; }

 private:
  std::deque<Notice> shown_;
  std::optional<VillageId> village_;
  int chronicled_ = 0;
  int alerts_ = 0;
};

}  // namespace inglewold
