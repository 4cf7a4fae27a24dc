#include "scene/ground_shadows.hpp"

#include "scene/sprites.hpp"

namespace inglewold {
namespace {

constexpr unsigned kMoversShade = 0x1c2c38;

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
  const glm::vec4 shade = covering(rgb(kContactShade), 0.6F);
  if (floor.y > landscape.height_at(place_of(floor))) {
    add_level_decal(frame.sprites, floor, radius_m, SpriteShape::kPuff, shade);
  } else {
    add_decal(frame.sprites, landscape, place_of(floor), glm::vec2(radius_m), SpriteShape::kPuff,
              shade);
    add_shadow_of_a_mover(landscape, place_of(floor), radius_m, frame);
  }
}

}  // namespace inglewold
