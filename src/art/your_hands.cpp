#include "art/your_hands.hpp"

#include "art/shapes.hpp"

namespace inglewold {
namespace {

/// No snow lies on what has limbs.
std::vector<Mesh> on_an_arm(Mesh mesh) {
  for (Vertex& vertex : mesh.vertices) {
    join_to_limb(vertex, Limb::kRightArm, 0);
  }
  return {std::move(mesh)};
}

/// A cut across an axe's head, on the way from its poll to its edge.
struct AxeSection {
  float out_m;
  float half_thickness_m;
  float near_m;  ///< Along the shaft, like the next.
  float far_m;
  unsigned colour;
};

void add_forged_head(Mesh& mesh) {
  constexpr auto kSections = std::to_array<AxeSection>({{-0.052F, 0, 0.415F, 0.465F, 0x4a5058},
                                                        {-0.05F, 0.019F, 0.41F, 0.47F, 0x4a5058},
                                                        {0, 0.026F, 0.402F, 0.476F, 0x59616b},
                                                        {0.045F, 0.015F, 0.41F, 0.47F, 0x535b65},
                                                        {0.095F, 0.009F, 0.385F, 0.48F, 0x66707b},
                                                        {0.128F, 0.006F, 0.345F, 0.495F, 0x7d8894},
                                                        {0.131F, 0.005F, 0.343F, 0.496F, 0xc9d2da},
                                                        {0.152F, 0, 0.35F, 0.497F, 0xe6ecf0}});
  const auto corner = [](const AxeSection& cut, int which) {
    return glm::vec3(which % 4 < 2 ? cut.half_thickness_m : -cut.half_thickness_m, -cut.out_m,
                     (which + 1) % 4 < 2 ? cut.near_m : cut.far_m);
  };
  for (std::size_t index = 1; index < kSections.size(); ++index) {
    const AxeSection& back = kSections[index - 1];
    const AxeSection& front = kSections[index];
    for (int side = 0; side < 4; ++side) {
      const std::array face{corner(back, side), corner(back, side + 1), corner(front, side + 1),
                            corner(front, side)};
      const glm::vec3 normal = glm::normalize(glm::cross(face[2] - face[0], face[3] - face[1]));
      const std::uint32_t first = mesh.add_vertex(face[0], normal, {rgb(back.colour)});
      mesh.add_vertex(face[1], normal, {rgb(back.colour)});
      mesh.add_vertex(face[2], normal, {rgb(front.colour)});
      mesh.add_vertex(face[3], normal, {rgb(front.colour)});
      mesh.add_quad(first, first + 1, first + 2, first + 3);
    }
  }
}

}  // namespace

std::vector<Mesh> make_own_arm(Random random) {
  constexpr int kSides = 14;
  const Paint fur{rgb(0xc4763c)};
  const Paint sock{rgb(0x6b4a38)};
  const Paint cuff{rgb(palette::kLinen)};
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
  return on_an_arm(std::move(mesh));
}

std::vector<Mesh> make_own_axe(Random random) {
  const Paint ash = Paint{rgb(0xa07c4e)}.shaded(random.uniform(0.95F, 1.0F));
  const Paint leather{rgb(0x54392a)};
  Mesh mesh;
  add_tube(mesh,
           std::to_array<TubeRing>({{{0, -0.02F, -0.125F}, 0, ash},
                                    {{0, -0.018F, -0.12F}, 0.024F, ash},
                                    {{0, -0.006F, -0.08F}, 0.018F, leather},
                                    {{0, 0.006F, 0.1F}, 0.019F, leather},
                                    {{0, 0.006F, 0.105F}, 0.016F, ash},
                                    {{0, 0.014F, 0.22F}, 0.016F, ash.shaded(1.1F)},
                                    {{0, 0, 0.38F}, 0.018F, ash.shaded(0.8F)},
                                    {{0, 0, 0.49F}, 0.018F, ash},
                                    {{0, 0, 0.492F}, 0, ash}}),
           10);
  add_forged_head(mesh);
  return on_an_arm(std::move(mesh));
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
  return on_an_arm(std::move(mesh));
}

}  // namespace inglewold
