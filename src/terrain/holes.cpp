#include "terrain/holes.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "terrain/heightmap.hpp"
#include "terrain/resample.hpp"

namespace inglewold {
namespace {

/// Many files mark holes with one of these and do not say so.
bool is_usual_hole_marker(float sample) {
  return sample == -9999 || sample == -32767 || sample == -32768 || sample == -99999;
}

}  // namespace

void drop_stray_extremes(Grid<float>& samples, std::vector<std::string>& notes) {
  constexpr float kHigherThanEverest = 9000;
  const auto range_without = [&](float low, float high) {
    std::pair range(std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest());
    for (const float sample : samples.cells()) {
      if (!std::isnan(sample) && !is_usual_hole_marker(sample) && sample != low && sample != high) {
        range = {std::min(range.first, sample), std::max(range.second, sample)};
      }
    }
    return range;
  };
  const auto [lowest, highest] = range_without(kHole, kHole);
  const auto [low, high] = range_without(lowest, highest);
  for (const float extreme : {lowest, highest}) {
    const float apart = std::max(low - extreme, extreme - high);
    if ((extreme == 0 || std::abs(extreme) > kHigherThanEverest) && low < high &&
        apart > (high - low) / 8) {
      std::ranges::replace(samples.cells(), extreme, kHole);
      notes.push_back(say(
          "Its samples of {} lie far from all the others, and are taken for no data.", extreme));
    }
  }
}

Grid<float> with_holes_mended(Grid<float> samples, const std::filesystem::path& path,
                              std::vector<std::string>& notes) {
  std::ranges::replace_if(samples.cells(), is_usual_hole_marker, kHole);
  summarise(samples, path);  // It throws if nothing is left.
  TileRect known{samples.size(), {}};
  for (const Tile at : samples.bounds()) {
    known = std::isnan(samples[at]) ? known : known.with(at);
  }
  if (known != samples.bounds()) {
    Grid<float> cropped(known.high - known.low);
    for (const Tile at : cropped.bounds()) {
      cropped[at] = samples[known.low + at];
    }
    samples = std::move(cropped);
    notes.push_back(say("Its margin with no data is left out."));
  }
  if (const auto holes =
          std::ranges::count_if(samples.cells(), [](float s) { return std::isnan(s); })) {
    notes.push_back(say("Samples with no data, filled in from around them: {}.", holes));
    fill_holes(samples);
  }
  return samples;
}

}  // namespace inglewold
