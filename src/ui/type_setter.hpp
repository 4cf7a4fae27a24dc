#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/grid.hpp"

struct FT_LibraryRec_;  // NOLINT(readability-identifier-naming): FreeType's.
struct FT_FaceRec_;     // NOLINT(readability-identifier-naming)

namespace inglewold {

/// Shapes and draws text of any script, in whichever of this computer's fonts has its letters.
class TypeSetter {
 public:
  /// A glyph as it stands in a line. Its lengths are in pixels, with y up.
  struct Sort {
    int font = 0;
    std::uint32_t glyph = 0;
    int right = 0;
    int up = 0;
    int advance = 0;
    auto operator<=>(const Sort&) const = default;
  };

  struct Print {
    Grid<std::uint8_t> ink;
    Tile corner;  ///< Its top left, from the pen on the baseline, with y down.
  };

  /// A font's file, and the height of its line in pixels.
  struct Style {
    std::string file;
    float line_pixels = 0;
  };

  TypeSetter();

  /// From left to right, joined and reordered as their scripts ask. A letter that the style's own
  /// font lacks is taken from another.
  std::vector<Sort> set(std::span<const std::uint32_t> letters, const Style& style);
  Print print(const Sort& sort, const Style& style);
  [[nodiscard]] bool is_a_space(const Sort& sort) const;
  /// From the top of the line to its baseline.
  float ascent(const Style& style);

 private:
  using Font = std::unique_ptr<FT_FaceRec_, int (*)(FT_FaceRec_*)>;

  /// -1 if it cannot be read.
  int open(const std::string& file, int index);
  int font_with(std::uint32_t letter, int preferred);
  FT_FaceRec_* sized(int font, const Style& style);

  std::unique_ptr<FT_LibraryRec_, int (*)(FT_LibraryRec_*)> library_;
  std::vector<Font> fonts_;
  std::shared_ptr<void> installed_fonts_;  ///< Fontconfig's list, once a letter has been lacking.
  std::map<std::pair<std::string, int>, int> by_file_;
  std::map<std::uint32_t, int> by_letter_;
};

}  // namespace inglewold
