#pragma once

#include <string>
#include <vector>

#include "game/book_pages.hpp"

namespace inglewold {

/// What someone's last work is called; empty if they have had none.
const char* words_for(Post post, const Content& content);

/// Everyone in a world, searched and sorted on the simulation's thread, so that a frame is handed
/// only the rows that it shows.
class FolkRoll {
 public:
  /// Reads everyone afresh. It sorts only those who are new or have a new name.
  void call(const World& world);
  /// Among those of the last call.
  void search(const Content& content, const FolkSearch& search, VillageId village);
  /// Of those that the last search found, as they are now.
  void read(const World& world, int first_row, FolkPage& page) const;

 private:
  struct Listed {
    PersonId id;
    std::string name;
    std::string folded;
    Tick born_at = 0;
    Post post;
    VillageId village = 0;
    std::uint8_t filters = 0;  ///< A bit for each FolkFilter that they pass.
  };

  void sort_found(const FolkSearch& search, std::span<const std::string> jobs);

  std::vector<Listed> slots_;  ///< As in the world's pool.
  std::vector<std::uint32_t> by_name_;
  std::vector<std::uint32_t> found_;
  int searched_ = 0;
};

}  // namespace inglewold
