#pragma once

#include <array>
#include <limits>
#include <optional>
#include <string>

#include "art/imported_coat.hpp"

namespace inglewold::imported {

struct Corner {
  glm::vec3 position{0};
  glm::vec3 normal{0};
  Colour colour{1};
  float glow = 0;
  glm::vec4 on_decals{0};
};

Corner between(const Corner& from, const Corner& to, float share);
float glow_at(const Corner& point, const Coat& coat);

/// A triangle, anticlockwise from outside. It shares nothing, which makes it easy to cut.
struct Face {
  std::array<Corner, 3> corners;
  int coat = 0;

  /// Its normal, as long as twice its area.
  [[nodiscard]] glm::vec3 twice_area() const;
  /// The point that has these shares of its second and third corners.
  [[nodiscard]] Corner at(float second, float third) const;
  /// Gives all its corners its own normal.
  void flatten();
};

struct Bounds {
  glm::vec3 low{std::numeric_limits<float>::max()};
  glm::vec3 high{std::numeric_limits<float>::lowest()};

  [[nodiscard]] glm::vec3 size() const { return high - low; }
};

/// All that a file shows, with its nodes' transforms applied. Every number is finite.
struct Shape {
  std::vector<Face> faces;
  std::vector<Coat> coats;
  std::optional<glm::vec3> entrance;
  std::optional<glm::vec3> chimney;
  std::vector<std::string> notes;  ///< What was left out, in words.

  [[nodiscard]] Bounds bounds() const;
};

}  // namespace inglewold::imported
