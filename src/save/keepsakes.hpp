#pragma once

#include <memory>

#include "save/recording.hpp"

namespace inglewold {

/// A save in memory.
struct Keepsake {
  Instant moment;
  std::shared_ptr<const std::string> bytes;
  std::size_t unread_size = 0;  ///< Of one that is still on the disk, and has no bytes.

  [[nodiscard]] std::size_t size() const { return bytes ? bytes->size() : unread_size; }
};

/// The saves that rewinding starts from, inside a budget.
class Keepsakes {
 public:
  /// Within the last year there is one this often at least, if the budget allows. It is short of
  /// a day because a jump also compares checksums on its way.
  static constexpr Tick kLongestGap = kTicksPerDay * 2 / 3;
  /// They are taken earlier than they must be, so that a game seldom has to wait for one.
  static constexpr Tick kUsualGap = kTicksPerDay / 2;
  static constexpr std::size_t kMostKept = 64;

  /// A part of a branch.
  struct Stretch {
    std::optional<Keepsake> from;  ///< None for the recording's start.
    Tick until = 0;
  };

  explicit Keepsakes(std::size_t budget_bytes) : budget_bytes_(budget_bytes) {}

  void add(Keepsake keepsake);
  void remove(const Instant& moment);

  /// Drops the least useful until the rest fit, and returns those. Other branches go first, and
  /// then the past, ever more thinly with age; the last year of `line` goes last. What is near
  /// `now` counts as recent.
  std::vector<Keepsake> thin_out(const Branch& line, Tick now);

  /// The latest that a branch passes on its way to a moment.
  [[nodiscard]] std::optional<Keepsake> latest_before(const Branch& line,
                                                      const Instant& moment) const;

  /// From the first to the last gap that is too long in the last year of a branch. None if there
  /// is no such gap, or no room to fill one.
  [[nodiscard]] std::optional<Stretch> bare_stretch(const Branch& line, Tick began_at) const;

  [[nodiscard]] std::size_t bytes() const;
  [[nodiscard]] std::size_t budget_bytes() const { return budget_bytes_; }
  [[nodiscard]] const std::vector<Keepsake>& all() const { return kept_; }

 private:
  [[nodiscard]] double worth_of(std::size_t place, const Branch& line, Tick now) const;

  std::size_t budget_bytes_;
  std::vector<Keepsake> kept_;  ///< In order of time.
};

}  // namespace inglewold
