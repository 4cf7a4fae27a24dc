#pragma once

#include <memory>

#include "art/colour_table.hpp"
#include "core/grid.hpp"

namespace inglewold {

/// How the models' painted colours and the moments' lights become physical ones.
struct Materials {
  float sun = 1;  ///< Strengths, like the next.
  float sky = 1;
  Colour albedo{1};  ///< A tint for everything, and a further one for what is green.
  Colour greens{1};
  float saturation = 1;
  float translucency = 1;
};

/// The mist that lies on the ground.
struct Mist {
  float distance_m = 1000;  ///< At which it hides about two thirds, where it is thickest.
  float depth_m = 10;       ///< It thins by as much over this height.
  Colour tint{1};
  float sunlit = 1;   ///< How brightly the sun lights it.
  float forward = 0;  ///< How much of that light goes on the way it was going.
};

/// What the eye adapts to.
struct Metering {
  float key = 0.18F;  ///< The luminance that the middle of the histogram is brought to.
  float night_key = 0.18F;
  float most_boost = 1;
  float brightest = 1;  ///< The 98th percentile is kept under this.
  float settles_s = 1;
  /// Where levels keep the 5th, 50th and 95th percentiles of luma, from 0 to 1.
  glm::vec2 shadows{0, 1};
  glm::vec2 middle{0, 1};
  glm::vec2 highlights{0, 1};
};

/// What is done to the finished picture, where the quality allows.
struct Finish {
  float glow = 0;
  float saturation = 1;
  Colour shade_tint{1};
  Colour highlight_tint{1};
  float vignette = 0;
  float grain = 0;
  float aberration = 0;
  float sharpening = 0;
  float vibrance = 0;  ///< Gives colour to what is nearly grey, and takes some from what is vivid.
};

/// All of a look that the clock and the weather leave alone.
struct Optics {
  Materials materials;
  Mist mist;
  Metering metering;
  Finish finish;
  std::shared_ptr<const ColourTable> grade;
  std::shared_ptr<const Grid<glm::vec3>> sky_image;
};

}  // namespace inglewold
