#pragma once

#include "audio/earshot.hpp"
#include "scene/outdoors.hpp"
#include "scene/setting.hpp"

namespace inglewold {

/// A camera that looks down on the land hears what it looks at; any other hears from its eye.
/// Either is left with only the wind as it rises.
Ears ears_of(const Camera& camera, const Landscape& landscape, bool hears_its_target);

/// The nearest running water to a point, and the nearest that is some way further along.
std::array<std::optional<RunningWater>, 2> running_water_near(const Land& land,
                                                              const glm::vec3& point,
                                                              float reach_m);

/// The weather, the woods and the hour round the ears.
Earshot earshot_of(const Ears& ears, const Landscape& landscape, const Outdoors& outdoors,
                   double moment, float hour);

}  // namespace inglewold
