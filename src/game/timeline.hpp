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
  };

  std::vector<Span> branches;  ///< None if it cannot be rewound.
  int branch = 0;
  int present_branch = 0;
  bool is_in_the_past = false;
  bool is_a_replay = false;
  std::optional<Tick> sought;
  /// Of the branch that is shown. Copies share it until there is more.
  std::shared_ptr<const std::vector<Happening>> news;

  void follow(const Playthrough& playthrough);

  [[nodiscard]] Tick began_at() const { return branches.front().from; }
  [[nodiscard]] Tick end() const { return branches[branch].end; }
};

}  // namespace inglewold
