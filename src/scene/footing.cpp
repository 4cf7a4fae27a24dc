#include "scene/footing.hpp"

#include "art/village_works.hpp"
#include "scene/landforms.hpp"

namespace inglewold {

glm::vec2 slope_at(const Landscape& landscape, glm::vec2 place, float reach_m) {
  const auto rise = [&](glm::vec2 way) {
    return landscape.height_at(place + way) - landscape.height_at(place - way);
  };
  return glm::vec2(rise({reach_m, 0}), rise({0, reach_m})) / (2 * reach_m);
}

Prop on_slope(Prop prop, glm::vec2 slope) {
  auto& [x, y, z] = prop.instance.placement;
  y += glm::vec4(glm::vec3(x * slope.x + z * slope.y), 0);
  return prop;
}

Span::Span(const Landscape& landscape, const TileRect& tiles, Facing facing)
    : to_end(place_of(heading_vector(heading_of(facing))) *
             glm::vec2(tiles.width(), tiles.height()) * (kTileSizeM / 2)) {
  constexpr float kProudOfTheBankM = 0.08F;
  const glm::vec3 near_bank = landscape.point_at(centre_of(tiles) + to_end);
  const glm::vec3 far_bank = landscape.point_at(centre_of(tiles) - to_end);
  middle = (near_bank + far_bank) / 2.0F + kUp * kProudOfTheBankM;
  slope = to_end * ((near_bank.y - far_bank.y) / (2 * glm::dot(to_end, to_end)));
}

float Span::deck_height_at(glm::vec2 place) const {
  const glm::vec2 out = place - place_of(middle);
  return middle.y + glm::dot(out, slope) +
         bridge_deck_m(glm::dot(out, to_end) / glm::dot(to_end, to_end));
}

glm::vec3 floor_at(const Setting& setting, const WorldView& view, glm::vec2 place) {
  constexpr float kFurrowsM = 0.12F;
  glm::vec3 floor = setting.landscape.point_at(place);
  floor.y = std::max(floor.y, log_deck_height_at(view.land, place).value_or(floor.y));
  const BuildingView* seen = view.building_at(tile_under(place));
  if (seen == nullptr || seen->building.stage == Stage::kSite) {
    return floor;
  }
  if (view.content->buildings[seen->building.kind].form == Form::kBridge) {
    const Span span(setting.landscape, seen->footprint.tiles, seen->building.facing);
    floor.y = std::max(floor.y, span.deck_height_at(place));
  } else if (setting.models[seen->building.kind].soil != nullptr) {
    floor.y += kFurrowsM;
  }
  return floor;
}

}  // namespace inglewold
