#include "art/lifelike_motifs.hpp"
#include "art/mottle.hpp"

namespace inglewold {
namespace {

/// Narrow ridges that braid, and break into blocks.
void paint_rugged_bark(Brush& brush) {
  const Mottle mottle;
  brush.fill([&](glm::vec2 at) {
    const float crumb = mottle.at(at * glm::vec2(70, 90));
    const glm::vec2 bent = at + 0.015F * glm::vec2(mottle.at(at * glm::vec2(12, 30) + 5.0F), crumb);
    const float ridge = std::abs(mottle.at(bent * glm::vec2(13, 5)) +
                                 0.5F * mottle.at(bent * glm::vec2(29, 14) + 20.0F));
    const float block = std::abs(mottle.at(bent * glm::vec2(9, 26) + 40.0F));
    return Colour(0.66F + 0.3F * glm::smoothstep(0.0F, 0.4F, ridge) +
                  0.16F * glm::smoothstep(0.0F, 0.2F, block) + 0.12F * crumb);
  });
}

/// Flakes of every size that have scaled off, under crusts of lichen.
void paint_scaling_stone(Brush& brush) {
  constexpr Colour kCrust{1.2F, 1.24F, 1.16F};
  const Mottle mottle;
  brush.fill([&](glm::vec2 at) {
    const float rough = 0.35F * mottle.patches(at, 0.021F) + 0.2F * mottle.patches(at, 0.009F);
    float shade = 0.84F;
    for (const float size : {0.23F, 0.11F, 0.05F}) {
      shade +=
          0.09F * glm::smoothstep(-0.08F, 0.08F,
                                  mottle.patches(at * glm::vec2(0.55F, 1), size) + 0.6F * rough);
    }
    return glm::mix(Colour(shade + 0.1F * rough), kCrust,
                    glm::smoothstep(0.55F, 0.7F, mottle.patches(at, 0.08F) + rough));
  });
}

}  // namespace

bool paint_lifelike_surface(Motif motif, Brush& brush) {
  switch (motif) {
    case Motif::kFurrowedBark:
      paint_rugged_bark(brush);
      return true;
    case Motif::kStone:
      paint_scaling_stone(brush);
      return true;
    default:
      return false;
  }
}

}  // namespace inglewold
