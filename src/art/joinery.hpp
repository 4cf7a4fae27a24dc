#pragma once

#include "art/shapes.hpp"
#include "art/work.hpp"

// Single pieces of wood, stone and cloth, which get cheaper at the coarser levels.
namespace inglewold::kit {

inline constexpr float kTimberWidth = 0.17F;

Paint timber_paint(Work& work);

/// A dark squared timber, a little askew.
void add_timber(Work& work, const glm::vec3& from, const glm::vec3& to, float width = kTimberWidth);

/// Thin enough for its open ends not to show.
void add_pole(Work& work, const glm::vec3& from, const glm::vec3& to, float radius,
              unsigned colour = palette::kBark);

/// A log that keeps its cut ends at every level.
void add_trunk(Work& work, const glm::vec3& from, const glm::vec3& to, float radius);

/// A post from under the ground up to a point.
void add_post(Work& work, const glm::vec3& top, float radius = 0.06F);

/// A box with no underside, on the middle of its base. `taper` narrows its top.
void add_block(Work& work, const glm::vec3& base, const glm::vec3& size, const Paint& paint,
               float taper = 0.04F);

/// A flat polygon that shows from both sides.
void add_panel(Work& work, const std::array<glm::vec3, 4>& corners, const Paint& paint);

struct TurnedRing {
  float radius = 0;
  float height = 0;
  unsigned colour = 0;  ///< Of the band that ends here. Zero keeps that of the band before.
};

/// A form turned about the upright through `base`. The outline goes up the outside, and may go
/// down the inside. Gentle bends are smooth and sharp ones are creased.
void add_turned(Work& work, const glm::vec3& base, std::initializer_list<TurnedRing> outline,
                int sides);

/// An uneven stone with flat faces.
void add_chunk(Work& work, const glm::vec3& centre, const glm::vec3& radii, int detail,
               unsigned colour);

void add_ladder(Work& work, const glm::vec3& foot, const glm::vec3& top);

/// Pointed pales on a rail, between two places on the ground.
void add_picket_fence(Work& work, const glm::vec3& from, const glm::vec3& to);

/// Two posts and a pole along X, to hang things from.
void add_rack(Work& work, float half_length, float height);

}  // namespace inglewold::kit
