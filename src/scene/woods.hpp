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

/// A tree falls away from whoever felled it, and then sinks out of sight among its logs.
std::optional<Fixture> falling_tree(const Setting& setting, const Stump& stump, double moment);

/// Woods beyond the map's edge, which nobody can reach.
void add_scenery(const Setting& setting, const TileRect& tiles, const TileRect& map,
                 std::vector<Fixture>& fixtures);

/// Gives each square of a chunk that is thick with trees one canopy, to stand for them from afar.
void merge_stands(const Setting& setting, Tile chunk, std::vector<Fixture>& fixtures);

}  // namespace inglewold
