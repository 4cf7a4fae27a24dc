#include "scene/trails.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace inglewold {
namespace {

constexpr float kLongestStrideM = 3;
constexpr double kLongestGapS = 0.5;
constexpr float kPartsGrassWithinM = 1.0F;
constexpr float kBendsBushesWithinM = 2.3F;

/// Away from the line of a stride, and along it for what is right under the feet.
glm::vec2 push_of_a_stride(glm::vec2 from, glm::vec2 to, glm::vec2 place, float reach_m) {
  constexpr float kTiny = 1e-4F;
  constexpr float kAlongM = 0.15F;
  const glm::vec2 way = to - from;
  const float share =
      glm::clamp(glm::dot(place - from, way) / (glm::dot(way, way) + kTiny), 0.0F, 1.0F);
  const glm::vec2 out = place - (from + way * share);
  const glm::vec2 lean = out + way * (kAlongM / (glm::length(way) + kTiny));
  return lean / (glm::length(lean) + kTiny) *
         (1 - glm::smoothstep(0.35F * reach_m, reach_m, glm::length(out)));
}

void keep_the_stronger_push(std::int8_t& x, std::int8_t& z, glm::vec2 push) {
  const glm::ivec2 bytes(push * float{INT8_MAX});
  if (bytes.x * bytes.x + bytes.y * bytes.y > x * x + z * z) {
    x = static_cast<std::int8_t>(bytes.x);
    z = static_cast<std::int8_t>(bytes.y);
  }
}

}  // namespace

bool Trails::is_due(double seconds, const Quality& quality) const {
  return quality.trail_actors > 0 &&
         (seconds < sampled_at_ || seconds - sampled_at_ >= quality.trail_interval_s);
}

void Trails::sample(std::span<Tread> treads, glm::vec2 middle, double seconds,
                    const Quality& quality) {
  if (seconds < sampled_at_) {
    clear();
  }
  const bool has_lapsed = seconds - std::exchange(sampled_at_, seconds) > kLongestGapS;
  has_changed_ = has_changed_ || !strides_.empty() || !treads.empty();
  strides_.reserve(static_cast<std::size_t>(static_cast<float>(quality.trail_actors) *
                                            (2 + kGrassRecoversS / quality.trail_interval_s)));
  std::erase_if(strides_,
                [&](const Stride& stride) { return seconds - stride.seconds >= kGrassRecoversS; });

  const std::span<Tread> chosen =
      treads.first(std::min<std::size_t>(treads.size(), quality.trail_actors));
  std::ranges::partial_sort(treads, chosen.end(), {}, [&](const Tread& tread) {
    return std::pair(tread.actor == Tread::kPlayer ? -1 : glm::distance(tread.place, middle),
                     tread.actor);
  });
  for (const Tread& tread : chosen) {
    const auto last = std::ranges::find(followed_, tread.actor, &Tread::actor);
    const bool goes_on = !has_lapsed && last != followed_.end() && !last->is_on_a_bridge &&
                         glm::distance(last->place, tread.place) <= kLongestStrideM;
    if (!tread.is_on_a_bridge) {
      strides_.push_back({goes_on ? last->place : tread.place, tread.place, seconds});
    }
  }
  followed_.reserve(quality.trail_actors);
  followed_.assign(chosen.begin(), chosen.end());
}

void Trails::paint(glm::vec2 middle, TrailField& field) {
  const glm::vec2 corner =
      glm::floor(middle / TrailField::kTexelM) * TrailField::kTexelM - TrailField::kSideM / 2;
  const bool has_moved = std::exchange(field.corner, corner) != corner;
  if (std::exchange(has_changed_, false) || (has_moved && !strides_.empty())) {
    std::ranges::fill(field.pushes.cells(), glm::i8vec4(0));
    for (const Stride& stride : strides_) {
      paint_stride(stride, field);
    }
    ++field.revision;
  }
}

void Trails::paint_stride(const Stride& stride, TrailField& field) const {
  const auto age_s = static_cast<float>(sampled_at_ - stride.seconds);
  const float grass = 1 - glm::smoothstep(0.0F, kGrassRecoversS, age_s);
  const float bushes = 1 - glm::smoothstep(0.0F, kBushesRecoverS, age_s);
  const float reach_m = bushes > 0 ? kBendsBushesWithinM : kPartsGrassWithinM;
  const auto texel_at = [&](glm::vec2 place) {
    const glm::ivec2 texel = glm::floor((place - field.corner) / TrailField::kTexelM);
    return Tile{texel.x, texel.y};
  };
  for (const Tile texel : TileRect::spanning(texel_at(glm::min(stride.from, stride.to) - reach_m),
                                             texel_at(glm::max(stride.from, stride.to) + reach_m))
                              .clipped(field.pushes.bounds().grown(-1))) {
    const glm::vec2 place =
        field.corner + (glm::vec2(texel.x, texel.y) + 0.5F) * TrailField::kTexelM;
    glm::i8vec4& pushes = field.pushes[texel];
    keep_the_stronger_push(
        pushes.x, pushes.y,
        grass * push_of_a_stride(stride.from, stride.to, place, kPartsGrassWithinM));
    keep_the_stronger_push(
        pushes.z, pushes.w,
        bushes * push_of_a_stride(stride.from, stride.to, place, kBendsBushesWithinM));
  }
}

void Trails::clear() {
  followed_.clear();
  strides_.clear();
  sampled_at_ = -1;
  has_changed_ = true;
}

}  // namespace inglewold
