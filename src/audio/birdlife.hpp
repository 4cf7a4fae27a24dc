#pragma once

#include <optional>

#include "audio/earshot.hpp"

namespace inglewold {

struct Birdcall {
  Sound bird = Sound::kWarbler;
  int variation = 0;
  glm::vec3 from_the_ears{0};
  float gain = 1;
  float pitch = 1;
};

/// Decides which bird sings next, when and where.
class Birdlife {
 public:
  explicit Birdlife(std::uint64_t seed) : dice_(Random::stream(seed, "birds")) {}

  /// Whatever begins in the time that has just passed.
  std::optional<Birdcall> pass(const Earshot& earshot, float seconds);

 private:
  Sound choose_songbird(float pines);
  glm::vec3 choose_perch();

  Random dice_;
  float hush_s_ = 0;
  float wait_ = 0.25F;  ///< In mean waits, so that a change of hour or weather tells at once.
  Sound last_ = Sound::kOwl;
};

}  // namespace inglewold
