#include "art/mesh.hpp"
#include "art/motifs.hpp"
#include "art/mottle.hpp"

namespace inglewold {
namespace {

glm::vec2 anywhere_on_motif(Random& random) {
  return {random.uniform(0.0F, 1.0F), random.uniform(0.0F, 1.0F)};
}

/// A jagged dark line that thins out, with a lit lip beside it.
void paint_crack(Brush& brush, Random& random) {
  constexpr int kSteps = 9;
  constexpr glm::vec2 kLip{0.004F, 0.004F};
  glm::vec2 from = anywhere_on_motif(random);
  const float course = random.uniform(0.0F, kTurn);
  for (int step = 0; step < kSteps; ++step) {
    const glm::vec2 to = from + motif_way(course + random.uniform(-0.7F, 0.7F)) * 0.035F;
    const glm::vec2 widths(0.002F + 0.005F * std::sin(kPi * index_share(step, kSteps)));
    brush.stroke(from + kLip, to + kLip, widths, Colour(1.14F));
    brush.stroke(from, to, widths, Colour(0.52F, 0.53F, 0.56F));
    from = to;
  }
}

void paint_lichen(Brush& brush, Random& random) {
  constexpr int kSpots = 9;
  const glm::vec2 centre = anywhere_on_motif(random);
  const Colour tone =
      random.below(3) == 0 ? Colour(1.24F, 1.16F, 0.8F) : Colour(1.18F, 1.22F, 1.1F);
  for (int spot = 0; spot < kSpots; ++spot) {
    const glm::vec2 place = centre + (anywhere_on_motif(random) - 0.5F) * 0.055F;
    brush.dot(place, random.uniform(0.005F, 0.017F), tone);
  }
}

}  // namespace

void paint_furrowed_bark(Brush& brush, Random& /*random*/) {
  const Mottle mottle;
  brush.fill([&](glm::vec2 at) {
    const float grain = mottle.at(at * glm::vec2(70, 45));
    const float weave = 0.7F * mottle.at(at * glm::vec2(5, 11) + 20.0F) + 0.1F * grain;
    // Furrows lie where the noise crosses zero, and so part and join as real ones do.
    const float ridge = mottle.at(at * glm::vec2(15, 5) + glm::vec2(weave, 0));
    const float fibre = mottle.at(at * glm::vec2(34, 9) + glm::vec2(2 * weave, 7));
    const float height = glm::smoothstep(0.0F, 0.26F, std::abs(ridge)) *
                         (0.7F + 0.3F * glm::smoothstep(0.0F, 0.3F, std::abs(fibre)));
    return glm::mix(Colour(0.66F, 0.64F, 0.66F), Colour(1.14F), height) + 0.06F * grain +
           0.09F * ridge;
  });
}

void paint_papery_bark(Brush& brush, Random& random) {
  constexpr int kPores = 70;
  const Mottle mottle;
  brush.fill([&](glm::vec2 at) {
    const float peel = mottle.at(at * glm::vec2(5, 48));
    const float scar = mottle.at(at * glm::vec2(3.2F, 13) + 31.0F) + 0.3F * peel;
    return Colour(glm::mix(1.04F + 0.05F * peel, 0.3F, glm::smoothstep(0.55F, 0.66F, scar)));
  });
  for (int i = 0; i < kPores; ++i) {
    const glm::vec2 from = anywhere_on_motif(random);
    brush.stroke(from, from + glm::vec2(random.uniform(0.05F, 0.2F), 0), {0.007F, 0.003F},
                 Colour(0.6F, 0.56F, 0.54F));
  }
}

void paint_stone(Brush& brush, Random& random) {
  constexpr int kLichens = 22;
  constexpr int kCracks = 9;
  const Mottle mottle;
  brush.fill([&](glm::vec2 at) {
    const float grit = mottle.patches(at, 0.009F);
    const float flake = glm::smoothstep(
        -0.06F, 0.06F,
        mottle.patches(at * glm::vec2(0.5F, 1), 0.07F) + 0.3F * mottle.patches(at, 0.025F));
    return glm::mix(Colour(0.96F, 0.97F, 0.98F), Colour(1.03F, 1.03F, 1.01F), flake) +
           0.035F * grit;
  });
  for (int i = 0; i < kLichens; ++i) {
    paint_lichen(brush, random);
  }
  for (int i = 0; i < kCracks; ++i) {
    paint_crack(brush, random);
  }
}

}  // namespace inglewold
