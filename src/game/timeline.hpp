#pragma once

#include <memory>
#include <vector>

#include "save/playthrough.hpp"

namespace inglewold {

/// A copy of what can be shown of a town's history, which another thread may read.
struct Timeline {
  struct Span {
    Tick from = 0;  ///< Where it parted from an earlier branch.
    Tick end = 0;
    Tick shared_until = 0;  ///< Up to here it is the same as the branch that is shown.
    /// From the very start. Copies share it until there is more.
    std::shared_ptr<const std::vector<Happening>> news;
  };

  std::vector<Span> branches;  ///< None if it cannot be rewound.
  int branch = 0;
  int present_branch = 0;
  bool is_in_the_past = false;
  bool is_a_replay = false;
  std::optional<Tick> sought;
  std::uint64_t first_trail = 0;  ///< Tells one recording from the next.

  void follow(const Playthrough& playthrough);

  [[nodiscard]] Tick began_at() const { return branches.front().from; }
  [[nodiscard]] Tick end() const { return branches[branch].end; }
  [[nodiscard]] const std::vector<Happening>& news() const { return *branches[branch].news; }
};

}  // namespace inglewold
