#pragma once

#include <optional>

#include "scene/structures.hpp"

namespace inglewold {

/// What belongs to the land itself in a chunk: log bridges, rocks that jut from its cliffs, and
/// stones in its riffles. The rocks are only for show.
void for_each_landform(const Setting& setting, const Land& land, Tile chunk, const PropSink& sink);

/// Of the log bridge over a place, if there is one.
std::optional<float> log_deck_height_at(const Land& land, glm::vec2 place);

/// As Jet has them. No two falls have the same.
glm::vec4 stones_on_the_lip_of(const Fall& fall);

}  // namespace inglewold
