#pragma once

#include <optional>
#include <span>

#include "game/book_pages.hpp"
#include "ui/widgets.hpp"

namespace inglewold {

/// How a series is told from the others, by its look as well as by its colour.
struct Stroke {
  enum class Kind : std::uint8_t { kSolid, kDashed, kDotted, kBar, kHollowBar };

  Kind kind = Kind::kSolid;
  ImU32 colour = ink::kText;
};

/// An item that plots figures against time, with its axes, and its winters shaded.
class Plot {
 public:
  /// Its scale runs from 0 to a round number of at least `most`.
  Plot(Ems size, Tick from, Tick to, int most);

  void line(std::span<const ChartPoint> points, int ChartPoint::* figure, Stroke stroke) const;
  void bar(Tick from, Tick to, int value, Stroke stroke) const;

  /// The time under the pointer, which it marks.
  [[nodiscard]] std::optional<Tick> pointed() const;

 private:
  [[nodiscard]] ImVec2 at(Tick tick, int value) const;
  void draw_seasons() const;

  Plate plate_;
  ImVec2 low_;  ///< The corners of what is within the axes.
  ImVec2 high_;
  Tick from_;
  Tick to_;
  int top_;
  ImDrawList& list_ = *ImGui::GetWindowDrawList();
};

/// An item of a legend.
void show_stroke_key(const char* label, Stroke stroke, const char* explanation);

}  // namespace inglewold
