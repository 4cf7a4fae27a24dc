#include "scene/sprites.hpp"

namespace inglewold {
namespace {

template <class PointAt>
void add_square(Sprites& sprites, SpriteShape shape, const glm::vec4& colour, PointAt point_at) {
  constexpr std::array<glm::vec2, 6> kCorners{
      {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};
  for (const glm::vec2& corner : kCorners) {
    sprites.push_back({point_at(corner), {corner, static_cast<float>(shape)}, to_bytes(colour)});
  }
}

}  // namespace

void add_billboard(Sprites& sprites, const Camera& camera, const glm::vec3& centre,
                   glm::vec2 half_size, SpriteShape shape, const glm::vec4& colour) {
  add_square(sprites, shape, colour, [&](glm::vec2 corner) {
    return centre + camera.right * corner.x * half_size.x + camera.up * corner.y * half_size.y;
  });
}

void add_decal(Sprites& sprites, const Landscape& landscape, glm::vec2 centre, glm::vec2 half_size,
               SpriteShape shape, const glm::vec4& colour) {
  constexpr float kClearOfTheGroundM = 0.06F;
  add_square(sprites, shape, colour, [&](glm::vec2 corner) {
    return landscape.point_at(centre + corner * half_size) + kUp * kClearOfTheGroundM;
  });
}

}  // namespace inglewold
