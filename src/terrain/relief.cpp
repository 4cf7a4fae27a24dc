#include "terrain/relief.hpp"

#include <cmath>
#include <numbers>

#include "terrain/land.hpp"

namespace inglewold {
namespace {

struct Gradient {
  float east;
  float south;
};

/// A unit vector to a light that is 45° high.
struct ReliefLight {
  explicit ReliefLight(double azimuth_degrees)
      : east(static_cast<float>(std::sin(azimuth_degrees * std::numbers::pi / 180)) * kUpward),
        south(static_cast<float>(-std::cos(azimuth_degrees * std::numbers::pi / 180)) * kUpward) {}

  [[nodiscard]] float on(Gradient slope) const {
    return std::max(0.0F, kUpward - slope.east * east - slope.south * south) /
           std::sqrt(1 + slope.east * slope.east + slope.south * slope.south);
  }

  static constexpr float kUpward = std::numbers::sqrt2_v<float> / 2;
  float east;
  float south;
};

template <class ValueAt>
Grid<float> grid_of(Tile size, ValueAt value_at) {
  Grid<float> grid(size);
  for (const Tile at : grid.bounds()) {
    grid[at] = value_at(at);
  }
  return grid;
}

Gradient horn_gradient(const Grid<float>& metres, CellSize cell, Tile at) {
  const auto rise = [&](Tile way, Tile aside) {
    const auto across = [&](Tile middle) {
      return metres.clamped(middle + way) - metres.clamped(middle - way);
    };
    return (across(at - aside) + 2 * across(at) + across(at + aside)) / 8;
  };
  return {rise({1, 0}, {0, 1}) / static_cast<float>(cell.east_m),
          rise({0, 1}, {1, 0}) / static_cast<float>(cell.south_m)};
}

/// Weights fall in a straight line to nothing just beyond the radius.
Grid<float> tent_blurred(const Grid<float>& metres, int radius) {
  const auto along = [radius](const Grid<float>& values, Tile way) {
    return grid_of(values.size(), [&](Tile at) {
      float offset = 0;  // From the middle's own value, which keeps a high plain exact.
      for (int apart = 1; apart <= radius; ++apart) {
        offset += static_cast<float>(radius + 1 - apart) *
                  (values.clamped(at + way * apart) - values[at] +
                   (values.clamped(at - way * apart) - values[at]));
      }
      return values[at] + offset / static_cast<float>((radius + 1) * (radius + 1));
    });
  };
  return along(along(metres, {1, 0}), {0, 1});
}

float cell_width_m(CellSize cell) {
  return static_cast<float>((cell.east_m + cell.south_m) / 2);
}

/// The simulation's limit, as a slope. Half a centimetre covers the rounding of floats.
float walkable_step_m(CellSize cell) {
  return (kWalkableStepCm + 0.5F) / kTileCm * cell_width_m(cell);
}

/// A value from -1 to 1 that follows its argument while that is small.
float saturated(float value) {
  return value / std::sqrt(1 + value * value);
}

/// Gentle slopes are shaded as if they were steeper, or a meadow would look flat.
Gradient exaggerated(Gradient slope) {
  const float factor = 1 + 1.6F / (1 + 5 * (slope.east * slope.east + slope.south * slope.south));
  return {factor * slope.east, factor * slope.south};
}

/// Both scales are differences of blurs, so that one walkable step leaves no line.
Grid<float> cavity_of(const Grid<float>& metres, const Grid<float>& middling, CellSize cell) {
  const Grid<float> fine = tent_blurred(metres, 1);
  const Grid<float> broad = tent_blurred(metres, kReliefReach);
  return grid_of(metres.size(), [&](Tile at) {
    return 0.35F * saturated(3 * (middling[at] - fine[at]) / cell_width_m(cell)) +
           0.65F * saturated(2.5F * (broad[at] - middling[at]) / cell_width_m(cell));
  });
}

constexpr int kMiddlingRadius = 3;

}  // namespace

Grid<float> hillshade(const Elevation& ground, double azimuth_degrees) {
  const ReliefLight light(azimuth_degrees);
  return grid_of(ground.metres.size(),
                 [&](Tile at) { return light.on(horn_gradient(ground.metres, ground.cell, at)); });
}

Grid<float> cavity(const Elevation& ground) {
  return cavity_of(ground.metres, tent_blurred(ground.metres, kMiddlingRadius), ground.cell);
}

Grid<float> cliff_shadow(const Elevation& ground) {
  constexpr int kSpread = 2;
  constexpr float kStepsToHalfStrength = 2;
  const Grid<float>& metres = ground.metres;
  const float step_m = walkable_step_m(ground.cell);
  Grid<float> shadow(metres.size());
  for (const Tile foot : metres.bounds()) {
    float top_m = metres[foot];
    for (const Tile step : kNeighbourSteps) {
      top_m = std::max(top_m, metres.clamped(foot + step));
    }
    const float excess_m = top_m - metres[foot] - step_m;
    if (excess_m <= 0) {
      continue;
    }
    const float strength = excess_m / (excess_m + kStepsToHalfStrength * step_m);
    for (const Tile near : TileRect::around(foot, kSpread).clipped(metres.bounds())) {
      const float nearness = 1 - std::sqrt(static_cast<float>(squared_distance(near, foot))) / 3;
      const float lowness = std::min(1.0F, (top_m - metres[near]) / (top_m - metres[foot]));
      shadow[near] = std::max(shadow[near], strength * nearness * lowness);
    }
  }
  return shadow;
}

Grid<float> relief_shade(const Elevation& ground, double azimuth_degrees) {
  constexpr float kOfLight = 0.6F;
  constexpr float kOfCavity = 0.24F;
  constexpr float kOfCliffs = 0.36F;
  const ReliefLight key(azimuth_degrees);
  const ReliefLight left(azimuth_degrees - 45);
  const ReliefLight right(azimuth_degrees + 45);
  const Grid<float> middling = tent_blurred(ground.metres, kMiddlingRadius);
  const Grid<float> hollows = cavity_of(ground.metres, middling, ground.cell);
  const Grid<float> cliffs = cliff_shadow(ground);
  return grid_of(ground.metres.size(), [&](Tile at) {
    const Gradient slope = exaggerated(horn_gradient(middling, ground.cell, at));
    const float light = 0.6F * key.on(slope) + 0.2F * (left.on(slope) + right.on(slope));
    return std::clamp(1 + kOfLight * (light - ReliefLight::kUpward) - kOfCavity * hollows[at] -
                          kOfCliffs * cliffs[at],
                      kDarkestRelief, kLightestRelief);
  });
}

/// A binomial blur of only those differences in height that could not be walked.
Grid<float> with_cliffs_smoothed(const Elevation& ground) {
  constexpr std::array<float, 3> kWeights{6.0F / 16, 4.0F / 16, 1.0F / 16};
  constexpr float kOnset = 3;
  const Grid<float>& metres = ground.metres;
  const float step_m = walkable_step_m(ground.cell);
  return grid_of(metres.size(), [&](Tile at) {
    float offset_m = 0;
    for (const Tile step : TileRect::around({}, 2)) {
      const float rise_m = metres.clamped(at + step) - metres[at];
      const float excess_m =
          std::abs(rise_m) - step_m * static_cast<float>(steps_between({}, step));
      if (excess_m > 0) {
        offset_m += kWeights[std::abs(step.x)] * kWeights[std::abs(step.y)] *
                    std::copysign(std::min(std::abs(rise_m), kOnset * excess_m), rise_m);
      }
    }
    return metres[at] + offset_m;
  });
}

}  // namespace inglewold
