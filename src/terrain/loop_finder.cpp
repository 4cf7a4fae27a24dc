// A loop is a distance from a centre for each of many bearings, so it can never cross itself, and
// the cheapest is found by dynamic programming.

#include "terrain/loop_finder.hpp"

#include "terrain/settle.hpp"
#include "terrain/trail.hpp"

namespace inglewold {
namespace {

constexpr int kBearings = 96;
/// The cosine and sine of the turn from one bearing to the next.
constexpr MapPoint kOneBearing{0.9978589232386035, 0.06540312923014306};
constexpr int kLanes = 21;
constexpr double kLaneSpacing = 0.03;  ///< As a share of the radius.
constexpr int kMostLanesAtAStep = 2;
constexpr double kImpassable = 1e9;

struct Circuit {
  ClosedCurve course;
  double cost = 2 * kImpassable * kBearings;
};

MapPoint next_bearing(MapPoint way) {
  return {way.east * kOneBearing.east - way.south * kOneBearing.south,
          way.east * kOneBearing.south + way.south * kOneBearing.east};
}

/// In metres of easy walking.
double cost_of_passing(const Land& land, MapPoint point) {
  constexpr int kEdgeTiles = 3;
  constexpr double kCostOfACliff = 3;
  constexpr double kCostOfABank = 25;
  constexpr double kCostOfWater = 25;
  constexpr double kCostOfStillOrDeepWater = 400;
  constexpr double kCostOfTheHearth = 200;
  const Tile tile = point.tile();
  if (!land.tiles.bounds().grown(-kEdgeTiles).contains(tile)) {
    return kImpassable;
  }
  const LandTile& ground = land.tiles[tile];
  const double drop = static_cast<double>(steepest_drop_cm(land, tile)) / kWalkableStepCm;
  const bool is_still = ground.is_wet() && ground.current_east == 0 && ground.current_south == 0;
  const double wetness =
      (ground.is_by_water() ? kCostOfABank : 0) + (ground.is_wet() ? kCostOfWater : 0) +
      (is_still || ground.depth_cm() > kWadingDepthCm ? kCostOfStillOrDeepWater : 0);
  return kCostOfACliff * drop * drop + wetness +
         (tiles_apart(tile, land.camp()) < kHearthRadius + 2 ? kCostOfTheHearth : 0);
}

double cost_of_step(const Land& land, MapPoint from, MapPoint to) {
  constexpr double kCostOfGrade = 30;
  const double length_m = (to - from).length();
  const double grade = (ground_height_m(land, to) - ground_height_m(land, from)) / length_m;
  return length_m * (1 + kCostOfGrade * grade * grade) + cost_of_passing(land, to) +
         cost_of_passing(land, part_way(from, to, 0.5));
}

/// It starts and ends on the middle lane, at the bearing given.
Circuit cheapest_circuit(const Land& land, MapPoint centre, double radius_m, MapPoint bearing) {
  constexpr int kMiddleLane = kLanes / 2;
  constexpr double kCostOfStraying = 0.04;
  struct Cell {
    MapPoint at;
    double cost = std::numeric_limits<double>::max();
    int from_lane = kMiddleLane;
  };
  Grid<Cell> cells({kLanes, kBearings + 1});
  for (const Tile at : cells.bounds()) {
    bearing = at.x == 0 && at.y > 0 ? next_bearing(bearing) : bearing;
    const int astray = at.x - kMiddleLane;
    Cell& cell = cells[at];
    cell.at = centre + bearing * (radius_m * (1 + kLaneSpacing * astray));
    cell.cost = at == Tile{kMiddleLane, 0} ? 0 : cell.cost;
    for (const Tile before :
         TileRect{at - Tile{kMostLanesAtAStep, 1}, at + Tile{kMostLanesAtAStep + 1, 0}}.clipped(
             cells.bounds())) {
      const double cost = cells[before].cost + cost_of_step(land, cells[before].at, cell.at) +
                          kCostOfStraying * astray * astray;
      if (cost < cell.cost) {
        cell = {cell.at, cost, before.x};
      }
    }
  }
  Circuit circuit{.cost = cells[{kMiddleLane, kBearings}].cost};
  for (Tile at{kMiddleLane, kBearings}; at.y > 0; at = {cells[at].from_lane, at.y - 1}) {
    circuit.course.push_back(cells[at].at);
  }
  return circuit;
}

ClosedCurve without_kinks(ClosedCurve course) {
  for (int pass = 0; pass < 2; ++pass) {
    const ClosedCurve before = course;
    for (std::size_t i = 0; i < course.size(); ++i) {
      course[i] = before[i] * 0.5 + (before[(i + 1) % course.size()] +
                                     before[(i + course.size() - 1) % course.size()]) *
                                        0.25;
    }
  }
  return curve_through(course);
}

/// One that starts at the edge of the glade, on the side that `way` points to.
Circuit circuit_from_the_glade(const Land& land, MapPoint way, double radius_m) {
  constexpr double kFromTheFireM = 2 * (kHearthRadius + 3);
  constexpr double kCostOfMissingTheStream = 1500;
  const MapPoint size = middle_of_tile(land.tiles.size());
  const MapPoint wish = middle_of_tile(land.camp()) + way * (kFromTheFireM - radius_m);
  const double margin_m = radius_m + 10;
  const MapPoint centre{std::max(margin_m, std::min(wish.east, size.east - margin_m)),
                        std::max(margin_m, std::min(wish.south, size.south - margin_m))};
  Circuit circuit = cheapest_circuit(land, centre, radius_m, way);
  circuit.course = without_kinks(circuit.course);
  const bool crosses = std::ranges::any_of(circuit.course, [&](MapPoint point) {
    return land.tiles[land.tiles.bounds().clamp(point.tile())].is_wet();
  });
  circuit.cost += (crosses ? 0 : kCostOfMissingTheStream) + 10 * (centre - wish).length();
  return circuit;
}

}  // namespace

ClosedCurve find_loop(const Land& land) {
  constexpr int kSidesTried = 12;
  constexpr double kLengthPerRadius = 6.4;
  const double room_m = std::min(land.tiles.size().x, land.tiles.size().y) * kTileM / 2 - 14;
  const double radius_m = std::min(room_m, kLoopLengthM / kLengthPerRadius);
  Circuit best;
  MapPoint best_way;
  MapPoint way{1, 0};
  for (int bearing = 0; bearing < kBearings; ++bearing, way = next_bearing(way)) {
    Circuit circuit = bearing % (kBearings / kSidesTried) == 0
                          ? circuit_from_the_glade(land, way, radius_m)
                          : Circuit{};
    if (circuit.cost < best.cost) {
      best = std::move(circuit);
      best_way = way;
    }
  }
  // Keeping to easy ground has changed its length, which another radius makes up for.
  const double corrected_m = radius_m * radius_m * kLengthPerRadius / length_of(best.course);
  Circuit corrected = circuit_from_the_glade(land, best_way, std::min(room_m, corrected_m));
  return std::move(corrected.cost < 1.25 * best.cost ? corrected.course : best.course);
}

}  // namespace inglewold
