#include "art/mesh.hpp"
#include "art/motifs.hpp"
#include "art/mottle.hpp"

namespace inglewold {
namespace {

/// The scar of a shed branch: a dark diamond under a brow.
void paint_bark_eye(Brush& brush, glm::vec2 centre, float width) {
  for (const float side : {-1.0F, 1.0F}) {
    brush.stroke(centre + glm::vec2(0, 0.016F), centre + glm::vec2(side * 1.5F * width, -0.01F),
                 {0.008F, 0.002F}, Colour(0.76F));
    brush.stroke(centre, centre + glm::vec2(side * width, 0), {0.02F, 0.002F},
                 Colour(0.58F, 0.56F, 0.55F));
  }
}

}  // namespace

void paint_smooth_bark(Brush& brush, Random& random) {
  constexpr int kEyes = 5;
  const Mottle mottle;
  brush.fill([&](glm::vec2 at) {
    const float wrinkle = mottle.at(at * glm::vec2(6, 60));
    const float bloom =
        mottle.at(at * glm::vec2(4, 9) + 11.0F) + 0.3F * mottle.at(at * glm::vec2(14, 30));
    const float stain = mottle.at(at * glm::vec2(9, 1.5F) + 40.0F);
    return glm::mix(Colour(0.95F, 0.97F, 0.94F), Colour(1.1F),
                    glm::smoothstep(0.15F, 0.4F, bloom)) +
           0.035F * wrinkle + 0.06F * stain;
  });
  for (int i = 0; i < kEyes; ++i) {
    const glm::vec2 centre(random.uniform(0.15F, 0.85F), 0.1F + 0.9F * index_share(i, kEyes));
    paint_bark_eye(brush, centre, random.uniform(0.04F, 0.11F));
  }
}

void paint_plated_bark(Brush& brush, Random& /*random*/) {
  const Mottle mottle;
  brush.fill([&](glm::vec2 at) {
    const float flake = mottle.at(at * glm::vec2(26, 38));
    const float strip =
        5 * at.x + 0.45F * mottle.at(at * glm::vec2(5, 7) + 9.0F) + 0.06F * flake + 1;
    // Each strip breaks into plates at heights of its own.
    const float plate =
        5 * at.y + 3 * mottle.at({std::floor(strip), 3}) + 0.25F * mottle.at(at * 14.0F) + 4;
    const glm::vec2 inside = 0.5F - glm::abs(glm::fract(glm::vec2(strip, plate)) - 0.5F);
    const float face = glm::smoothstep(0.02F, 0.17F, std::min(inside.x, 3 * inside.y + 0.03F));
    const float own = mottle.at(glm::floor(glm::vec2(strip, plate)));
    return glm::mix(Colour(0.62F, 0.6F, 0.62F), 1.08F + own * Colour(0.14F, 0.1F, 0.07F), face) +
           0.05F * flake;
  });
}

}  // namespace inglewold
