#pragma once

#include <filesystem>

#include "art/appearance.hpp"

namespace inglewold {

struct ShapeWeight {
  const char* key;
  float Build::* weight;
};
inline constexpr std::array<ShapeWeight, 6> kShapeWeights{{{"head", &Build::head},
                                                           {"legs", &Build::legs},
                                                           {"arms", &Build::arms},
                                                           {"stoutness", &Build::stoutness},
                                                           {"ears", &Build::ears},
                                                           {"tail", &Build::tail}}};

struct AppearanceColour {
  const char* key;
  Colour Appearance::* colour;
};
inline constexpr std::array<AppearanceColour, 4> kAppearanceColours{
    {{"fur", &Appearance::fur},
     {"markings", &Appearance::markings},
     {"cloth", &Appearance::cloth},
     {"trim", &Appearance::trim}}};

/// A TOML file, as docs/formats.md describes it. A mistake is an InputError with its line.
Appearance read_appearance(const std::filesystem::path& path);

/// It makes the folder if need be.
void write_appearance(const std::filesystem::path& path, const Appearance& appearance);

}  // namespace inglewold
