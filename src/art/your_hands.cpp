#include "art/your_hands.hpp"

#include "art/shapes.hpp"

namespace inglewold {

std::vector<Mesh> make_own_arm(Random random) {
  constexpr int kSides = 14;
  const Paint fur{rgb(0xd9803c)};
  const Paint sock{rgb(0x7a4e34)};
  const Paint cuff{rgb(0xf0e6cf)};
  const Paint sleeve{.colour = Colour(1), .dye = 1};
  Mesh mesh;
  add_ellipsoid(mesh, {0, 0, -0.01F}, {0.05F, 0.044F, 0.056F}, 2, sock);
  for (const float across_m : {-0.033F, -0.011F, 0.011F, 0.033F}) {
    add_ellipsoid(mesh, {across_m, 0.012F, 0.04F - 0.3F * std::abs(across_m)},
                  {0.015F, 0.028F, 0.024F}, 2, sock.shaded(random.uniform(1.0F, 1.2F)));
  }
  add_ellipsoid(mesh, {0, 0.04F, -0.005F}, {0.02F, 0.018F, 0.034F}, 2, sock.shaded(1.15F));
  const auto ring = [](float back_m, float radius_m, const Paint& paint) {
    return TubeRing{{0, 0, -back_m}, radius_m, paint};
  };
  add_tube(mesh,
           std::array{ring(0.03F, 0.036F, sock), ring(0.08F, 0.036F, sock),
                      ring(0.11F, 0.041F, fur), ring(0.19F, 0.047F, fur.shaded(0.85F))},
           kSides);
  add_tube(mesh,
           std::array{ring(0.18F, 0.044F, cuff.shaded(0.6F)), ring(0.175F, 0.06F, cuff),
                      ring(0.2F, 0.064F, cuff), ring(0.225F, 0.06F, cuff.shaded(0.8F)),
                      ring(0.23F, 0.056F, sleeve.shaded(0.7F)), ring(0.29F, 0.066F, sleeve),
                      ring(0.35F, 0.062F, sleeve.shaded(0.85F)), ring(0.75F, 0.075F, sleeve)},
           kSides);
  return {mesh};
}

std::vector<Mesh> make_torch(Random random) {
  constexpr int kWraps = 4;
  Mesh mesh;
  add_log(mesh, {0, 0, -0.12F}, {0, 0, kTorchHeadM}, 0.019F, {rgb(0x8a6642)}, 8);
  for (int wrap = 0; wrap < kWraps; ++wrap) {
    const float burnt = index_share(wrap, kWraps - 1);
    add_ellipsoid(mesh, glm::vec3(0, 0, kTorchHeadM - 0.09F * (1 - burnt)) + jitter(random, 0.004F),
                  {0.038F, 0.038F, 0.024F}, 1,
                  {.colour = glm::mix(rgb(0xa89468), rgb(0x3a2a22), burnt), .glow = burnt * burnt});
  }
  return {mesh};
}

}  // namespace inglewold
