#pragma once

#include "art/house.hpp"

// Each roof is bare rafters while the work is half done.
namespace inglewold::kit {

void add_roof(Work& work, const House& house);

/// A round roof over the origin.
struct ConeRoof {
  float radius = 0;
  float eaves = 0;
  float peak = 0;
  float bulge = 0;  ///< Positive for a dome, and negative for a spire that flares.
  Roofing roofing = Roofing::kShingled;
  Colour colour{1};
};
void add_cone_roof(Work& work, const ConeRoof& roof);

/// One slope on four posts, over the origin, falling towards +Z.
struct LeanTo {
  glm::vec2 half_size{0};
  float high = 0;
  float low = 0;
  Colour colour{1};
  Roofing roofing = Roofing::kShingled;  ///< It is too flat for thatch.
};
void add_lean_to(Work& work, const LeanTo& roof);

/// A stack of squared stones from the height `foot`. The smoke leaves at `top`.
void add_chimney(Work& work, const glm::vec3& top, float foot, float half_width = 0.3F);

}  // namespace inglewold::kit
