#include "scene/placing.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/trigonometric.hpp>

namespace inglewold {

Instance instance_of(const Placing& placing) {
  const auto turn = [](glm::vec3& from, glm::vec3& to, float angle) {
    const glm::vec3 turned_from = from * std::cos(angle) + to * std::sin(angle);
    to = to * std::cos(angle) - from * std::sin(angle);
    from = turned_from;
  };
  glm::vec3 front = heading_vector(placing.heading) * placing.scale;
  glm::vec3 left = glm::cross(kUp, front);
  glm::vec3 up = kUp * (placing.scale * placing.stature);
  turn(up, left, placing.roll);
  turn(up, front, placing.pitch);
  const auto row = [&](int axis) {
    return glm::vec4(left[axis], up[axis], front[axis], placing.position[axis]);
  };
  return {{row(0), row(1), row(2)},
          placing.limb_angles,
          to_bytes({placing.dye / 2.0F, placing.flash}),
          {glm::u8vec3(to_bytes({placing.ground, 0})), static_cast<std::uint8_t>(placing.give)}};
}

glm::vec3 turned(const glm::vec3& offset, float heading) {
  const glm::vec3 ahead = heading_vector(heading);
  return glm::cross(kUp, ahead) * offset.x + kUp * offset.y + ahead * offset.z;
}

void tint(Instance& instance, const Colour& factors) {
  const glm::vec4 tinted = glm::vec4(instance.half_dye_and_lit) * glm::vec4(factors, 1);
  instance.half_dye_and_lit = glm::min(tinted, float{UINT8_MAX});
}

float Prop::reaches_to(const glm::vec3& point) const {
  const auto& [x, y, z] = instance.placement;
  const float stature =
      glm::length(glm::vec3(x.y, y.y, z.y)) / glm::length(glm::vec3(x.x, y.x, z.x));
  return glm::length((point - centre) * glm::vec3(stature, 1, stature)) / radius_m;
}

Prop make_prop(const Model& model, std::uint32_t variant, const Placing& placing) {
  return {&model, static_cast<int>(variant % model.variants.size()), instance_of(placing),
          placing.position + kUp * (model.height_m * placing.scale * placing.stature / 2),
          model.radius_m * placing.scale * placing.stature};
}

Prop toppled(Prop prop, float heading, float angle) {
  const glm::quat turn = glm::angleAxis(angle, glm::cross(kUp, heading_vector(heading)));
  auto& [x, y, z] = prop.instance.placement;
  for (int axis = 0; axis < 3; ++axis) {
    const glm::vec3 tipped = turn * glm::vec3(x[axis], y[axis], z[axis]);
    std::tie(x[axis], y[axis], z[axis]) = std::tuple(tipped.x, tipped.y, tipped.z);
  }
  prop.centre = prop.instance.position() + turn * (prop.centre - prop.instance.position());
  return prop;
}

Sight::Sight(const Camera& camera, float detail, bool with_cards, Batches& batches)
    : camera_(camera),
      // A narrower lens than the usual one brings things nearer.
      magnification_(detail * std::tan(glm::radians(CameraPose{}.fov_degrees / 2)) /
                     std::tan(glm::radians(camera.pose.fov_degrees / 2))),
      with_cards_(with_cards),
      batches_(batches) {}

int Sight::level_of_a_puppet(const Prop& whole) const {
  constexpr float kMiddlingAbove = 0.03F;
  const float finest_above = with_cards_ ? 0.085F : 0.14F;
  const float apparent_radius = apparent_radius_of(whole);
  return (apparent_radius < finest_above ? 1 : 0) + (apparent_radius < kMiddlingAbove ? 1 : 0);
}

int Sight::add(const Prop& prop) {
  if (!sees(prop.centre, prop.radius_m)) {
    return -1;
  }
  const int level = prop.model->level_for(apparent_radius_of(prop), with_cards_);
  if (level >= 0) {
    batches_[prop.model->variants[prop.variant][level]].push_back(prop.instance);
  }
  return level;
}

}  // namespace inglewold
