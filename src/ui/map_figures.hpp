#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>

#include "ui/pen.hpp"

// What stands and moves on the region's map.
namespace inglewold {

/// A cloth of masses and springs, pinned to its pole, that the wind blows.
class Banner {
 public:
  Banner();

  void blow(float seconds, float clock_s);
  /// From the top of its pole.
  void draw(ImVec2 top, float length_pixels, unsigned colour) const;

 private:
  static constexpr int kColumns = 7;
  static constexpr int kRows = 3;
  static constexpr float kMesh = 1.0F / (kColumns - 1);

  void step(float clock_s);
  void pull_together(int one, int other, float apart);

  std::array<glm::vec2, std::size_t{kColumns} * kRows> points_{};
  std::array<glm::vec2, std::size_t{kColumns} * kRows> before_{};
  float owed_s_ = 0;
};

/// More houses for more residents.
void draw_map_town(const Pen& pen, int residents, unsigned roofs);

struct Muleteer {
  unsigned coat = 0;
  std::uint64_t heritage = 0;
  float way = 1;  ///< -1 to the left.
  float stride = 0;
  float wave = 0;  ///< The angle of the raised arm.
  bool is_laden = false;
};
/// A driver and a mule of paper, jointed with pins.
void draw_muleteer(const Pen& pen, const Muleteer& muleteer);

/// Three layers, of which the higher are larger, drift faster, and shift more with `leaning`.
void draw_map_clouds(ImVec2 corner, ImVec2 size, float clock_s, glm::vec2 leaning);

}  // namespace inglewold
