#include "scene/understorey.hpp"

#include "scene/woods.hpp"
#include "terrain/woodland.hpp"

namespace inglewold {
namespace {

/// Whether the dice give a tile any, where `share` of such tiles have it in the thickest woods.
bool has_young_growth(const Setting& setting, float share, Random& dice) {
  return dice.uniform(0.0F, 1.0F) < share * setting.woods.understorey;
}

/// Folk keep their roads and their walls clear.
bool is_kept_clear(const WorldView& view, Tile tile) {
  return any_tile_in(TileRect::around(tile, 1).clipped(view.land.tiles.bounds()), [&](Tile near) {
    return view.land.tiles[near].road || view.building_at(near) != nullptr;
  });
}

/// A trunk would give it away as a shrunken tree, so it is sunk until its boughs stand as stems.
std::optional<Fixture> shrub(const Setting& setting, Tile tile, float roll, Placing placing) {
  constexpr float kSunkShareOfItsMiddle = 0.72F;
  std::optional<Fixture> plant = scenery_tree(setting, tile, roll, placing);
  if (plant) {
    const float sunk_m = kSunkShareOfItsMiddle * (plant->prop.centre.y - placing.position.y);
    plant->prop.centre.y -= sunk_m;
    plant->prop.instance.placement[1].w -= sunk_m;
  }
  return plant;
}

/// It leans out from under its elder.
std::optional<Fixture> sucker_of(const Setting& setting, Tile tree) {
  constexpr float kFromTheTrunkM = 0.8F;
  constexpr float kMostlyBroadleaves = -0.6F;
  Random dice = dice_of(tree).at(3, 3);
  const float thicket = 0.8F + setting.landscape.mottle().patches(centre_of(tree), 17);
  if (!has_young_growth(setting, thicket, dice)) {
    return std::nullopt;
  }
  Placing placing = resource_placing(setting.landscape, tree + Tile{1, 1});
  const glm::vec2 room = centre_of(tree) - place_of_resource(tree);
  placing.heading = std::atan2(room.x, room.y) + dice.uniform(-0.5F, 0.5F);
  placing.scale = dice.uniform(0.2F, 0.44F);
  placing.pitch = dice.uniform(0.1F, 0.3F);
  placing.position = setting.landscape.point_at(
      place_of_resource(tree) + place_of(heading_vector(placing.heading)) * kFromTheTrunkM);
  return shrub(setting, tree, kMostlyBroadleaves, placing);
}

/// The walls of a stream are left to their ferns.
std::optional<Fixture> scrub_on(const Setting& setting, const Land& land, Tile tile) {
  constexpr float kShareOfACrag = 0.4F;
  constexpr int kDampest = 110;
  Random dice = dice_of(tile).at(4, 4);
  if (!has_young_growth(setting, kShareOfACrag, dice) || !is_cliff(land, tile) ||
      land.tiles[tile].damp > kDampest || is_in_a_line_of_sight(land, tile)) {
    return std::nullopt;
  }
  Placing placing = resource_placing(setting.landscape, tile);
  placing.scale = dice.uniform(0.25F, 0.6F);
  placing.position.y -= 1.5F * placing.scale;
  return scenery_tree(setting, tile, dice.uniform(-0.2F, 0.8F), placing);
}

}  // namespace

void add_understorey(const Setting& setting, const WorldView& view, Tile chunk,
                     std::vector<Fixture>& fixtures) {
  if (setting.woods.understorey == 0) {
    return;
  }
  const auto add = [&](const std::optional<Fixture>& plant) {
    if (plant) {
      fixtures.push_back(*plant);
    }
  };
  for (const Resource& resource : view.chunks[chunk].resources) {
    if (view.content->resources[resource.kind].is_tree() && resource.ripe_at <= view.tick &&
        !is_kept_clear(view, resource.tile)) {
      add(sucker_of(setting, resource.tile));
    }
  }
  for (const Tile tile : TileRect::of_chunk(chunk).clipped(view.land.tiles.bounds())) {
    add(scrub_on(setting, view.land, tile));
  }
}

}  // namespace inglewold
