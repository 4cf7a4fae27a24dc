#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "frame/quality.hpp"
#include "frame/trail_field.hpp"

namespace inglewold {

/// Where somebody's feet are.
struct Tread {
  static constexpr std::uint64_t kPlayer = 0;

  std::uint64_t actor = kPlayer;
  glm::vec2 place{0};
  bool is_on_a_bridge = false;
};

/// Remembers where feet have lately passed, and paints that into a field. Its clock is the game's,
/// in seconds.
class Trails {
 public:
  static constexpr float kGrassRecoversS = 8;
  static constexpr float kBushesRecoverS = 2.5F;

  /// Whether it is time for another sample.
  [[nodiscard]] bool is_due(double seconds, const Quality& quality) const;

  /// Follows the player, and those nearest to `middle`, as far as the quality has slots. It
  /// reorders the treads.
  void sample(std::span<Tread> treads, glm::vec2 middle, double seconds, const Quality& quality);

  /// Centres the field, and paints it again if that or a sample has changed it.
  void paint(glm::vec2 middle, TrailField& field);

  void clear();

 private:
  struct Stride {
    glm::vec2 from;
    glm::vec2 to;
    double seconds;
  };

  void paint_stride(const Stride& stride, TrailField& field) const;

  std::vector<Tread> followed_;  ///< At the last sample.
  std::vector<Stride> strides_;  ///< Oldest first.
  double sampled_at_ = -1;
  bool has_changed_ = false;
};

}  // namespace inglewold
