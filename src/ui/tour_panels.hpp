#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "perf/benchmark_reader.hpp"
#include "ui/desk.hpp"

namespace inglewold {

/// What a scene of the tour can ask to have open. The first stands for no interface.
std::span<const std::string> tour_panel_names();
void open_tour_panel(int panel, Game& game, Desk& desk);

/// The name of a scene, and how far its ramp has got if it has one.
void show_tour_caption(const char* label, const RampRecord& ramp);

/// A curtain that crosses the screen: at 0 it covers all, and at -1 and 1 it is off to either side.
void show_wipe(float place);

/// The figures of the scenes that a recording has so far.
class ResultsCard {
 public:
  /// `labels` has one for each of those scenes.
  ResultsCard(const BenchmarkFile& file, std::span<const std::string> labels, std::string footer);

  void show() const;

 private:
  static constexpr std::size_t kColumns = 7;
  using Row = std::array<std::string, kColumns>;

  static void show_row(const Row& row, bool is_the_head);

  std::string machine_;
  Row heads_;
  std::vector<Row> rows_;
  std::string footer_;
};

}  // namespace inglewold
