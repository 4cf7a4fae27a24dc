#pragma once

#include "art/cladding.hpp"
#include "art/joinery.hpp"

namespace inglewold::kit {

/// One side of a building. Points on it are measured from its middle, as seen from outside.
struct Wall {
  glm::vec3 outward;
  float half_width;
  float distance;
  glm::vec3 origin{0};

  [[nodiscard]] glm::vec3 point(float right, float height, float proud = 0) const {
    return origin + glm::cross(kUp, outward) * right + kUp * height + outward * (distance + proud);
  }

  /// Its whole width, between two heights.
  [[nodiscard]] Sheet band(float bottom, float top, float proud = 0) const {
    const float half = half_width + proud;
    return flat_sheet({point(-half, top, proud), point(-half, bottom, proud),
                       point(half, bottom, proud), point(half, top, proud)});
  }
};

enum class Walling : std::uint8_t { kPlaster, kLogs, kBoards, kStone, kOpen };
enum class Roofing : std::uint8_t { kThatched, kShingled, kTiled };

/// Four walls under a pitched roof.
struct House {
  glm::vec3 centre{0};
  bool gable_to_front = false;  ///< The ridge then runs along Z, and otherwise along X.
  bool attached = false;        ///< Its back is inside another house, and is left out.
  float half_length = 0;        ///< Along the ridge.
  float half_depth = 0;
  float floor = 0.42F;
  float wall_top = 2.3F;
  float ridge = 3.9F;
  Walling walling = Walling::kPlaster;
  Colour wall_colour = rgb(palette::kPlaster);
  Roofing roofing = Roofing::kShingled;
  Colour roof_colour = rgb(palette::kThatch);
  float overhang = 0.35F;
  float sag = 0.12F;
  float door = 0;     ///< How far to the right of the middle of its front.
  float eyebrow = 0;  ///< How far the eaves lift over the door of a home.

  /// Sides go round from 0, under the eaves, by way of the gable on its right.
  [[nodiscard]] Wall wall(int side) const {
    const glm::vec3 outward = glm::round(
        heading_vector(kQuarterTurn * static_cast<float>(side - (gable_to_front ? 1 : 0))));
    return side % 2 == 0 ? Wall{outward, half_length, half_depth, centre}
                         : Wall{outward, half_depth, half_length, centre};
  }
  [[nodiscard]] std::array<Wall, 4> walls() const { return {wall(0), wall(1), wall(2), wall(3)}; }
  [[nodiscard]] Wall front() const { return wall(gable_to_front ? 1 : 0); }
  [[nodiscard]] Wall east() const { return wall(gable_to_front ? 2 : 1); }
  [[nodiscard]] Wall back() const { return wall(gable_to_front ? 3 : 2); }
  [[nodiscard]] Wall west() const { return wall(gable_to_front ? 0 : 3); }
};

/// Footing, frame, walls and roof, as far as the work has got.
void add_house(Work& work, const House& house);

/// A plinth of squared stones.
void add_footing(Work& work, const House& house);
void add_frame(Work& work, const House& house);
void add_walls(Work& work, const House& house);

}  // namespace inglewold::kit
