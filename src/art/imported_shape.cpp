#include "art/imported_shape.hpp"

#include <algorithm>

#include "art/mesh.hpp"

namespace inglewold::imported {
namespace {

int wrapped_texel(float place, Wrap wrap, int texels) {
  if (wrap == Wrap::kRepeat) {
    place = glm::fract(place);
  } else if (wrap == Wrap::kMirror) {
    place = 1 - std::abs(2 * glm::fract(place / 2) - 1);
  }
  return std::min(static_cast<int>(glm::clamp(place, 0.0F, 1.0F) * static_cast<float>(texels)),
                  texels - 1);
}

}  // namespace

glm::vec4 Decal::at(glm::vec2 place) const {
  if (image == nullptr) {
    return glm::vec4(1);
  }
  const Tile texel{wrapped_texel(place.x, across, image->size().x),
                   wrapped_texel(place.y, down, image->size().y)};
  return from_bytes((*image)[texel]);
}

Corner between(const Corner& from, const Corner& to, float share) {
  return {glm::mix(from.position, to.position, share), glm::mix(from.normal, to.normal, share),
          glm::mix(from.colour, to.colour, share), glm::mix(from.glow, to.glow, share),
          glm::mix(from.on_decals, to.on_decals, share)};
}

float glow_at(const Corner& point, const Coat& coat) {
  const glm::vec4 texel = coat.glows.at({point.on_decals.z, point.on_decals.w});
  return point.glow * std::max({texel.r, texel.g, texel.b});
}

glm::vec3 Face::twice_area() const {
  return glm::cross(corners[1].position - corners[0].position,
                    corners[2].position - corners[0].position);
}

Corner Face::at(float second, float third) const {
  const float far = second + third;
  return between(corners[0], between(corners[1], corners[2], far > 0 ? third / far : 0), far);
}

void Face::flatten() {
  const glm::dvec3 out(twice_area());
  const double length = glm::length(out);
  for (Corner& corner : corners) {
    corner.normal = length > 0 ? glm::vec3(out / length) : kUp;
  }
}

Bounds Shape::bounds() const {
  Bounds box;
  for (const Face& face : faces) {
    for (const Corner& corner : face.corners) {
      box = {glm::min(box.low, corner.position), glm::max(box.high, corner.position)};
    }
  }
  return box;
}

}  // namespace inglewold::imported
