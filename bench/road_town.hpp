#pragma once

#include "nav/route_script.hpp"

namespace inglewold {

/// 600 trips between random tiles of a town of 512 tiles a side: a net of roads at half the cost of
/// grass, with houses between them and woods around. If it `grows`, a house, a road or a clearing
/// is added after every 20 trips.
RouteScript road_town(std::uint64_t seed, bool grows);

}  // namespace inglewold
