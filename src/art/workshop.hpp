#pragma once

#include "art/house.hpp"

// What the buildings of all the trades have in common.
namespace inglewold::kit {

inline constexpr int kWorkshopVariants = 3;

/// How one variant is roofed and painted.
struct Livery {
  Roofing roofing;
  unsigned roof;
  unsigned walls;
  unsigned trim;
};

/// The house in its livery, with a door on the line x = 0 and a lantern to the left of that.
void add_workshop(Work& work, House house, const Livery& livery);

/// A post with a round board that faces +Z. It bears an emblem, which is 0.4 m across.
Part signpost_of(const Part& emblem, unsigned ground);

}  // namespace inglewold::kit
