#include "terrain/resample.hpp"

#include <cmath>

namespace inglewold {
namespace {

/// Half the size, each sample the mean of the numbers among its four.
Grid<float> halved(const Grid<float>& fine) {
  Grid<float> coarse({(fine.size().x + 1) / 2, (fine.size().y + 1) / 2});
  for (const Tile at : coarse.bounds()) {
    float sum = 0;
    float count = 0;
    for (const Tile child : TileRect{at * 2, at * 2 + Tile{2, 2}}.clipped(fine.bounds())) {
      if (!std::isnan(fine[child])) {
        sum += fine[child];
        ++count;
      }
    }
    coarse[at] = count == 0 ? std::numeric_limits<float>::quiet_NaN() : sum / count;
  }
  return coarse;
}

/// Takes each hole's value from the coarser grid, then relaxes it towards its neighbours, which
/// takes out the blocks and joins the patch to its rim.
void fill_from(const Grid<float>& coarse, Grid<float>& fine) {
  constexpr int kRelaxations = 8;
  std::vector<Tile> holes;
  for (const Tile at : fine.bounds()) {
    if (std::isnan(fine[at])) {
      holes.push_back(at);
      fine[at] = coarse[{at.x / 2, at.y / 2}];
    }
  }
  for (int pass = 0; pass < kRelaxations; ++pass) {
    for (const Tile hole : holes) {
      float sum = 0;
      for (const Tile step : kSideSteps) {
        sum += fine.clamped(hole + step);
      }
      fine[hole] = sum / 4;
    }
  }
}

double cubic_b_spline(double distance) {
  const double outer = std::max(0.0, 2 - std::abs(distance));
  const double inner = std::max(0.0, 1 - std::abs(distance));
  return outer * outer * outer - 4 * inner * inner * inner;
}

/// Resamples along the rows, and transposes so that the same call does the columns.
Grid<float> resample_rows_and_turn(const Grid<float>& samples, int new_width, double covered) {
  const int width = samples.size().x;
  const double spread = std::max(1.0, covered / 2);
  Grid<float> turned({samples.size().y, new_width});
  std::vector<double> weights;
  for (int x = 0; x < new_width; ++x) {
    const double centre =
        std::clamp((x + 0.5 - new_width / 2.0) * covered + width / 2.0 - 0.5, 0.0, width - 1.0);
    const auto first = static_cast<int>(std::max(0.0, std::ceil(centre - 2 * spread)));
    const auto last = static_cast<int>(std::min(width - 1.0, centre + 2 * spread));
    weights.clear();
    double total = 0;
    for (int column = first; column <= last; ++column) {
      total += weights.emplace_back(cubic_b_spline((column - centre) / spread));
    }
    for (int y = 0; y < samples.size().y; ++y) {
      double sum = 0;
      for (int column = first; column <= last; ++column) {
        sum += weights[column - first] * samples[{column, y}];
      }
      turned[{y, x}] = static_cast<float>(sum / total);
    }
  }
  return turned;
}

}  // namespace

void fill_holes(Grid<float>& samples) {
  if (std::ranges::any_of(samples.cells(), [](float sample) { return std::isnan(sample); })) {
    Grid<float> coarse = halved(samples);
    fill_holes(coarse);
    fill_from(coarse, samples);
  }
}

Grid<float> resample(const Grid<float>& samples, Tile size, double columns, double rows) {
  return resample_rows_and_turn(resample_rows_and_turn(samples, size.x, columns), size.y, rows);
}

}  // namespace inglewold
