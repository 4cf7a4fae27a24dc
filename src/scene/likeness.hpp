#pragma once

#include "scene/setting.hpp"

namespace inglewold {

/// Somebody, in whichever place and on whichever branch of their town's history. After a rewind
/// their name's serial alone may go to another.
struct Individual {
  std::uint16_t serial = 0;
  std::uint64_t heritage = 0;

  auto operator<=>(const Individual&) const = default;
};

inline Individual individual_of(const Figure& figure) {
  return {figure.name.serial, figure.heritage};
}

/// Each byte of a heritage is a gene, so a child who has a parent's byte has that feature.
Appearance inborn_appearance(std::uint64_t heritage);

/// The same in the dress and the tint of their trade.
Appearance appearance_of(const Figure& figure, const ContentModels& models);

/// Somebody as they are at an age.
struct Likeness {
  Appearance appearance;
  float scale = 1;
  float stoop = 0;
};

/// Children are small, with large heads and short legs. Elders go grey, and stoop.
Likeness at_age(Appearance appearance, int age, const LifeRules& life);

}  // namespace inglewold
