#pragma once

#include <vector>

#include "sim/world.hpp"

namespace inglewold {

/// Gives work to those who await it. It keeps nothing from one round to the next but memory.
class Foreman {
 public:
  Foreman();

  /// Pairs people with work, best score first. It looks only at the kinds of work that something
  /// has happened to since it last found none, and returns how many searches it made.
  int assign_work(World& world, VillageId village);

 private:
  struct Hand {
    PersonId id;
    Post last_post;
    bool considered = false;
  };

  /// A workplace with a vacancy and something to do, or a chore that has a piece to do.
  struct Opening {
    Post post;
    Tile where;
    int score = 0;
    bool exhausted = false;
  };

  struct Pairing {
    int minus_score = 0;
    std::uint32_t hand = 0;
    std::uint32_t opening = 0;
    auto operator<=>(const Pairing&) const = default;
  };

  void call_hands(World& world, VillageId village);
  void find_openings(const World& world, VillageId village, Tile from);
  void score_pairings(const World& world, Tile from);
  void hire(World& world, PersonId id, Opening& opening);

  std::vector<Hand> hands_;
  std::vector<Opening> openings_;
  std::vector<Pairing> pairings_;
  int searches_ = 0;
};

}  // namespace inglewold
