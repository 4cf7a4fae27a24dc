#pragma once

#include <cstdint>
#include <string>

namespace inglewold {

/// How far quitting has come. A game ends only once it is saved, or the player has been warned.
struct Leaving {
  enum class Stage : std::uint8_t { kStaying, kSaving, kWarned, kGone };

  Stage stage = Stage::kStaying;
  std::string warning;

  /// Takes the outcome of the save, which is empty if all went well.
  void hear(const std::string& failure) {
    if (stage == Stage::kSaving) {
      *this = {failure.empty() ? Stage::kGone : Stage::kWarned, failure};
    }
  }
};

}  // namespace inglewold
