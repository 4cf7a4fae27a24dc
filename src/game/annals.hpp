#pragma once

#include <vector>

#include "game/book_pages.hpp"
#include "game/timeline.hpp"

namespace inglewold {

/// Every village's figures, hour by hour, for the charts. They are kept beside the world and are in
/// no save. Their room is fixed: the older they are, the further apart.
class Annals {
 public:
  explicit Annals(const World& world);

  /// Takes the figures down, unless this hour has them already.
  void note(const World& world, int branch);
  /// Forgets what did not happen on the branch that is shown. What lies ahead on it is kept, for a
  /// return from the past.
  void follow(const Timeline& timeline, Tick now);

  /// Up to the world's tick.
  void chart(const World& world, VillageId village, GoodId good, ChartPage& page) const;

 private:
  struct Entry {
    Tick tick = 0;
    int branch = 0;
    std::vector<std::int32_t> figures;  ///< Village by village.
  };

  /// Removes the one that will be missed least, and gives its room.
  Entry thin_out();

  std::size_t figures_a_village_;
  std::size_t most_entries_;
  std::vector<Entry> entries_;  ///< Oldest first.
  std::optional<std::uint64_t> recording_;
};

}  // namespace inglewold
