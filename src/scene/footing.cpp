#include "scene/footing.hpp"

#include "art/village_works.hpp"
#include "scene/landforms.hpp"
#include "scene/sprites.hpp"

namespace inglewold {
namespace {

constexpr unsigned kMoversShade = 0x1c2c38;

/// Movers cast nothing into the shadow maps, which are kept. From near, this stands in.
void add_shadow_of_a_mover(const Landscape& landscape, glm::vec2 foot, float radius_m,
                           Frame& frame) {
  constexpr float kSeenWithinM = 40;
  constexpr float kHeightPerRadius = 2.4F;
  const glm::vec3& to_sun = frame.luminary.to_light;
  const float nearness = 1 - glm::smoothstep(0.7F * kSeenWithinM, kSeenWithinM,
                                             glm::distance(foot, place_of(frame.camera.pose.eye)));
  if (const float depth = frame.light.sun.g * nearness; depth > 0.02F) {
    const glm::vec2 cast =
        -place_of(to_sun) * (kHeightPerRadius * radius_m / std::max(0.4F, to_sun.y));
    add_ground_smear(frame.sprites, landscape, foot - 0.25F * cast, foot + cast, 0.75F * radius_m,
                     covering(rgb(kMoversShade), depth));
  }
}

}  // namespace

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

void add_shadow_of_a_tree(const Landscape& landscape, const Prop& tree, bool is_bare,
                          Frame& frame) {
  /// Small ones follow the ground better than one large one would.
  constexpr int kBlots = 9;
  constexpr float kLowestSun = 0.25F;
  const glm::vec3& to_sun = frame.luminary.to_light;
  const auto cast = [&](const glm::vec3& point) {
    const float height_m = std::max(0.0F, point.y - landscape.height_at(place_of(point)));
    return place_of(point - to_sun * (height_m / std::max(kLowestSun, to_sun.y)));
  };
  const float depth = glm::clamp(0.25F + 0.5F * frame.light.sun.g, 0.0F, 0.6F);
  const glm::vec3 foot = tree.instance.position();
  const glm::vec3 to_middle = tree.centre - foot;
  const float crown_m = 0.5F * tree.radius_m;
  if (const glm::vec2 end = cast(tree.centre); glm::distance(end, place_of(foot)) > 0.1F) {
    add_ground_smear(frame.sprites, landscape, glm::mix(place_of(foot), end, -0.2F),
                     glm::mix(place_of(foot), end, 1.2F), 0.16F * crown_m,
                     covering(rgb(kMoversShade), depth));
  }
  for (int blot = 0; blot < kBlots; ++blot) {
    const glm::vec3 point =
        foot + 1.25F * to_middle + spiral_direction(blot, kBlots) * 0.7F * crown_m;
    add_decal(frame.sprites, landscape, cast(point), glm::vec2(0.8F * crown_m), SpriteShape::kSmoke,
              covering(rgb(kMoversShade), depth * (is_bare ? 0.2F : 0.8F)));
  }
}

void add_contact_shadow(const Landscape& landscape, const glm::vec3& floor, float radius_m,
                        Frame& frame) {
  const glm::vec4 shade = covering(rgb(0x1c2a2c), 0.6F);
  if (floor.y > landscape.height_at(place_of(floor))) {
    add_level_decal(frame.sprites, floor, radius_m, SpriteShape::kPuff, shade);
  } else {
    add_decal(frame.sprites, landscape, place_of(floor), glm::vec2(radius_m), SpriteShape::kPuff,
              shade);
    add_shadow_of_a_mover(landscape, place_of(floor), radius_m, frame);
  }
}

}  // namespace inglewold
