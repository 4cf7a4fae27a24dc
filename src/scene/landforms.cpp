#include "scene/landforms.hpp"

#include "art/log_bridge.hpp"
#include "scene/footing.hpp"
#include "terrain/woodland.hpp"

namespace inglewold {
namespace {

Prop log_bridge_prop(const Model& model, const LogBridge& bridge) {
  const glm::vec3 from = point_of(bridge.from);
  const glm::vec3 way = point_of(bridge.to) - from;
  const float length_m = std::max(1.0F, glm::length(place_of(way)));
  Prop prop =
      make_prop(model, 0, {.position = from + way / 2.0F, .heading = std::atan2(way.x, way.z)});
  for (glm::vec4& row : prop.instance.placement) {
    row.z *= length_m / kLogBridgeLengthM;
  }
  prop.radius_m *= length_m / kLogBridgeLengthM;
  return on_slope(prop, place_of(way) * (way.y / (length_m * length_m)));
}

bool is_near_a_way(const Land& land, Tile tile) {
  return any_tile_in(TileRect::around(tile, 1).clipped(land.tiles.bounds()), [&](Tile near) {
    return land.tiles[near].road || land.tiles[near].is_bridged();
  });
}

/// How large a rock a tile has, if any. They crowd the walls of a stream.
float size_of_rock(const Land& land, Tile tile, Random& dice) {
  constexpr double kRiffleSpeed = 0.9;
  const LandTile& ground = land.tiles[tile];
  const float roll = dice.uniform(0.0F, 1.0F);
  const float size = dice.uniform(0.6F, 1.4F);
  const bool is_steep = is_cliff(land, tile);
  if (ground.is_by_water() && ground.depth_cm() > -30) {
    const bool in_a_riffle =
        std::hypot(ground.current_east, ground.current_south) * kCurrentUnit > kRiffleSpeed;
    return !is_steep && roll < (in_a_riffle ? 0.3F : 0.03F) ? 0.3F * size : 0;
  }
  const float damp = static_cast<float>(ground.damp) / UINT8_MAX;
  const float chance =
      ground.is_by_water()
          ? 0.6F
          : 0.012F + damp * (0.12F + 0.3F * static_cast<float>(ground.stony) / UINT8_MAX);
  if (!is_steep || roll >= chance || is_near_a_way(land, tile)) {
    return 0;
  }
  return ground.is_by_water() || !is_in_a_line_of_sight(land, tile) ? 1.25F * size : 0;
}

/// Boulders flank a fall's lip and lie tumbled round its pool.
void for_each_stone_of(const Fall& fall, const Setting& setting, const PropSink& sink) {
  // Across in half widths, downstream in metres, and the size.
  constexpr auto kStones = std::to_array<glm::vec3>({{-1.25F, 0.1F, 1.0F},
                                                     {1.3F, -0.2F, 1.15F},
                                                     {-1.5F, 1.6F, 1.3F},
                                                     {1.55F, 1.3F, 1.1F},
                                                     {-1.45F, 3.6F, 1.25F},
                                                     {1.6F, 3.2F, 1.45F},
                                                     {1.1F, 5.2F, 0.8F},
                                                     {-1.9F, 5.6F, 0.9F}});
  const glm::vec2 lip = place_of(point_of(fall.lip));
  const glm::vec2 way = place_of(point_of(fall.foot)) - lip;
  if (way == glm::vec2(0)) {
    return;
  }
  const glm::vec2 down = glm::normalize(way);
  const glm::vec2 aside =
      glm::vec2(down.y, -down.x) * (static_cast<float>(fall.half_width_cm) / 100);
  Random dice = dice_of(tile_under(lip));
  const auto lay = [&](const glm::vec3& foot, float size) {
    sink(make_prop(setting.stock.boulder, dice.below(100),
                   {.position = foot, .heading = dice.uniform(0.0F, kTurn), .scale = size}));
  };
  for (const glm::vec3& stone : kStones) {
    const glm::vec2 place = lip + aside * stone.x + down * (stone.y + dice.uniform(-0.5F, 0.5F));
    const float size = stone.z * dice.uniform(0.75F, 1.25F);
    lay(setting.landscape.point_at(place) - kUp * (0.2F * size), size);
  }
  const glm::vec4 parting = stones_on_the_lip_of(fall);
  for (const int stone : {0, 1}) {
    const glm::vec2 place = lip + aside * parting[stone] + down * 0.15F;
    const float size = 0.2F + parting[stone + 2] * glm::length(aside);
    lay({place.x, point_of(fall.lip).y - 0.45F * size, place.y}, size);
  }
}

}  // namespace

glm::vec4 stones_on_the_lip_of(const Fall& fall) {
  constexpr float kBothWidths = 0.3F;  // Often it is all one stone's.
  Random dice = dice_of(tile_under(place_of(point_of(fall.lip)))).at(1, 0);
  const float first_width = glm::clamp(dice.uniform(-0.4F, 1.4F), 0.0F, 1.0F) * kBothWidths;
  return {dice.uniform(-0.7F, -0.2F), dice.uniform(0.2F, 0.55F), first_width,
          kBothWidths - first_width};
}

void for_each_landform(const Setting& setting, const Land& land, Tile chunk, const PropSink& sink) {
  for (const LogBridge& bridge : land.bridges) {
    if (chunk_of(tile_under(place_of(point_of(bridge.from) + point_of(bridge.to)) / 2.0F)) ==
        chunk) {
      sink(log_bridge_prop(setting.stock.log_bridge, bridge));
    }
  }
  for (const Fall& fall : land.falls) {
    if (chunk_of(tile_under(place_of(point_of(fall.lip)))) == chunk) {
      for_each_stone_of(fall, setting, sink);
    }
  }
  for (const Tile tile : TileRect::of_chunk(chunk).clipped(land.tiles.bounds())) {
    Random dice = dice_of(tile + Tile{kMaxMapTiles, kMaxMapTiles});
    if (const float size = size_of_rock(land, tile, dice); size > 0) {
      const glm::vec2 place = centre_of(tile) + place_of(jitter(dice, 0.6F));
      const glm::vec2 slope = slope_at(setting.landscape, place, size);
      const float sunk_m = size * std::min(0.75F, 0.1F + 0.45F * glm::length(slope));
      const Placing placing{.position = setting.landscape.point_at(place) - kUp * sunk_m,
                            .heading = dice.uniform(0.0F, kTurn),
                            .scale = size};
      sink(on_slope(make_prop(setting.stock.boulder, dice.below(100), placing), 0.45F * slope));
    }
  }
}

std::optional<float> log_deck_height_at(const Land& land, glm::vec2 place) {
  const Tile tile = tile_under(place);
  if (!land.tiles.contains(tile) || !land.tiles[tile].is_bridged()) {
    return std::nullopt;
  }
  return static_cast<float>(land.tiles[tile].floor_cm()) / 100;
}

}  // namespace inglewold
