#include "scene/sprites.hpp"

namespace inglewold {
namespace {

constexpr float kClearOfTheGroundM = 0.06F;

template <class PointAt>
void add_square(Sprites& sprites, SpriteShape shape, const glm::vec4& colour, PointAt point_at) {
  constexpr std::array<glm::vec2, 6> kCorners{
      {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};
  for (const glm::vec2& corner : kCorners) {
    sprites.push_back({point_at(corner), {corner, static_cast<float>(shape)}, to_bytes(colour)});
  }
}

void add_along_the_ground(Sprites& sprites, SpriteShape shape, const Landscape& landscape,
                          glm::vec2 from, glm::vec2 to, float half_width_m,
                          const glm::vec4& colour) {
  const glm::vec2 to_end = (to - from) / 2.0F;
  const glm::vec2 to_side = glm::normalize(glm::vec2(-to_end.y, to_end.x)) * half_width_m;
  add_square(sprites, shape, colour, [&](glm::vec2 corner) {
    return landscape.point_at(from + to_end * (1 + corner.x) + to_side * corner.y) +
           kUp * kClearOfTheGroundM;
  });
}

}  // namespace

void add_billboard(Sprites& sprites, const Camera& camera, const glm::vec3& centre,
                   glm::vec2 half_size, SpriteShape shape, const glm::vec4& colour) {
  add_panel(sprites, centre, camera.right * half_size.x, camera.up * half_size.y, shape, colour);
}

void add_panel(Sprites& sprites, const glm::vec3& centre, const glm::vec3& half_x,
               const glm::vec3& half_y, SpriteShape shape, const glm::vec4& colour) {
  add_square(sprites, shape, colour,
             [&](glm::vec2 corner) { return centre + half_x * corner.x + half_y * corner.y; });
}

void add_decal(Sprites& sprites, const Landscape& landscape, glm::vec2 centre, glm::vec2 half_size,
               SpriteShape shape, const glm::vec4& colour) {
  add_square(sprites, shape, colour, [&](glm::vec2 corner) {
    return landscape.point_at(centre + corner * half_size) + kUp * kClearOfTheGroundM;
  });
}

void add_level_decal(Sprites& sprites, const glm::vec3& centre, float radius_m, SpriteShape shape,
                     const glm::vec4& colour) {
  add_square(sprites, shape, colour, [&](glm::vec2 corner) {
    return centre + glm::vec3(corner.x * radius_m, kClearOfTheGroundM, corner.y * radius_m);
  });
}

void add_ground_line(Sprites& sprites, const Landscape& landscape, glm::vec2 from, glm::vec2 to,
                     float half_width_m, const glm::vec4& colour) {
  add_along_the_ground(sprites, SpriteShape::kSolid, landscape, from, to, half_width_m, colour);
}

void add_ground_smear(Sprites& sprites, const Landscape& landscape, glm::vec2 from, glm::vec2 to,
                      float half_width_m, const glm::vec4& colour) {
  add_along_the_ground(sprites, SpriteShape::kSmoke, landscape, from, to, half_width_m, colour);
}

void add_streak(Sprites& sprites, const Camera& camera, const glm::vec3& centre,
                const glm::vec3& to_end, float half_width_m, const glm::vec4& colour) {
  const glm::vec3 to_side =
      glm::normalize(glm::cross(to_end, centre - camera.pose.eye)) * half_width_m;
  add_square(sprites, SpriteShape::kPuff, colour,
             [&](glm::vec2 corner) { return centre + to_side * corner.x + to_end * corner.y; });
}

}  // namespace inglewold
