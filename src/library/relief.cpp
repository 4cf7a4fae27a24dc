#include "inglewold/relief.hpp"

#include <algorithm>
#include <cmath>

#include "library/arguments.hpp"
#include "terrain/import.hpp"
#include "terrain/relief.hpp"

namespace inglewold::v1 {
namespace {

Elevation elevation_from(const Heights& ground) {
  require_argument(ground.width > 0 && ground.height > 0 &&
                       std::ssize(ground.metres) == std::ptrdiff_t{ground.width} * ground.height,
                   "there must be width × height samples");
  for (const double side_m : {ground.cell_east_m, ground.cell_south_m}) {
    require_argument(side_m > 0 && std::isfinite(side_m), "a cell must have a finite size");
  }
  require_argument(std::ranges::all_of(ground.metres, [](float m) { return std::isfinite(m); }),
                   "every height must be finite");
  Elevation elevation{Grid<float>({ground.width, ground.height}),
                      {ground.cell_east_m, ground.cell_south_m}};
  elevation.metres.cells() = ground.metres;
  return elevation;
}

double checked_azimuth(double degrees) {
  require_argument(std::isfinite(degrees), "the azimuth must be finite");
  return degrees;
}

}  // namespace

Heights read_heights(const std::filesystem::path& file) {
  const Heightmap map = read_heightmap(file);
  std::vector<std::string> assumptions;
  Elevation ground = elevation_of(map, ImportOptions{file}, assumptions);
  return {ground.metres.size().x, ground.metres.size().y, std::move(ground.metres.cells()),
          ground.cell.east_m,     ground.cell.south_m,    std::move(assumptions)};
}

std::vector<float> hillshade(const Heights& ground, double azimuth_degrees) {
  return inglewold::hillshade(elevation_from(ground), checked_azimuth(azimuth_degrees)).cells();
}

std::vector<float> cavity(const Heights& ground) {
  return inglewold::cavity(elevation_from(ground)).cells();
}

std::vector<float> cliff_shadow(const Heights& ground) {
  return inglewold::cliff_shadow(elevation_from(ground)).cells();
}

std::vector<float> relief_shade(const Heights& ground, double azimuth_degrees) {
  return inglewold::relief_shade(elevation_from(ground), checked_azimuth(azimuth_degrees)).cells();
}

}  // namespace inglewold::v1
