#include "app/printing.hpp"
#include "app/set_up.hpp"
#include "app/subcommands.hpp"
#include "art/image.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

/// From 0 for black to 1 for white. Black is kept for no data, but in the cliffs' layer.
Grid<float> greys_of(const Elevation& ground, const ReliefOptions& options) {
  const auto spread = [](Grid<float> values, float black, float white) {
    for (float& value : values.cells()) {
      value = (1 + 254 * (value - black) / (white - black)) / 255;
    }
    return values;
  };
  switch (options.layer) {
    case ReliefLayer::kHillshade:
      return spread(hillshade(ground, options.light_degrees), 0, 1);
    case ReliefLayer::kCavity:
      return spread(cavity(ground), 1, -1);
    case ReliefLayer::kCliff:
      return cliff_shadow(ground);
    case ReliefLayer::kShade:
      break;
  }
  return spread(relief_shade(ground, options.light_degrees), kDarkestRelief / 2, kLightestRelief);
}

}  // namespace

ExitCode run_relief(const Options& options) {
  const ImportOptions& file = options.relief.heightmap;
  const Heightmap map = read_heightmap(file.path);
  const SampleSummary summary = summarise(map.samples, file.path);
  std::vector<std::string> notes;
  const Grid<float> greys = greys_of(elevation_of(map, file, notes), options.relief);
  print_notes(file.path, notes);

  Image picture(greys.size());
  for (const Tile at : picture.bounds()) {
    picture[at] = to_bytes(glm::vec4(std::isnan(map.samples[at]) ? 0 : greys[at]));
  }
  write_png(options.out, picture);

  const auto [width, height] = picture.size();
  if (options.json) {
    print_json({{"width", width},
                {"height", height},
                {"min", summary.lowest},
                {"max", summary.highest},
                {"noData", summary.holes}});
  } else {
    print_line(say("{}: {} × {} samples from {} to {}; {} have no data.", options.out, width,
                   height, summary.lowest, summary.highest, summary.holes));
  }
  return ExitCode::kDone;
}

}  // namespace inglewold
