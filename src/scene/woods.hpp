#pragma once

#include <optional>

#include "scene/furnishing.hpp"

namespace inglewold {

/// Whatever grows on a tile has its own heading, size and tint.
Placing resource_placing(const Landscape& landscape, Tile tile);

/// A tree is as tall as it has grown by the view's tick.
Prop resource_prop(const Setting& setting, const WorldView& view, const Resource& resource);

/// Gives a plant its part in the seasons. `bare` may be null.
Fixture plant_fixture(const Landscape& landscape, const Prop& prop, Tile tile, const Model* bare);

/// The fruit that has come back on a plant since it was picked, if there is any.
std::optional<Prop> fruit_prop(const Setting& setting, const WorldView& view,
                               const Resource& resource);

/// Some grown trees have roots that run over the ground.
std::optional<Prop> roots_prop(const Setting& setting, const WorldView& view,
                               const Resource& resource);

Prop stump_prop(const Setting& setting, const Stump& stump);

inline constexpr float kTreeFallsForS = 2.4F;

/// Whether the tree that stood on it is still to be seen.
bool is_falling(const Stump& stump, double moment);

/// As far as the stump tells: full grown, and not marked.
Fixture tree_that_stood_on(const Setting& setting, const Stump& stump);

/// A tree falls away from whoever felled it, and then dwindles out of sight among its logs.
Prop falling_tree(Prop tree, const Stump& stump, double moment);

/// Of a kind that suits its stand, by a roll from 0 to 1. None if the content has no such kind.
std::optional<Fixture> scenery_tree(const Setting& setting, Tile tile, float roll, Placing placing);

/// Woods beyond the map's edge, which nobody can reach.
void add_scenery(const Setting& setting, const TileRect& tiles, const TileRect& map,
                 std::vector<Fixture>& fixtures);

/// Gives each square of a chunk that is thick with trees one canopy, to stand for them from afar.
void merge_stands(const Setting& setting, Tile chunk, std::vector<Fixture>& fixtures);

}  // namespace inglewold
