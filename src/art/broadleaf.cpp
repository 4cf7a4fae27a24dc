#include "art/broadleaf.hpp"

#include <algorithm>

#include "art/shapes.hpp"

namespace inglewold {
namespace {

struct Clump {
  glm::vec3 centre;
  float radius;
  float lightness;
};

/// One plant: a bent trunk with boughs, and clumps of leaves round their ends.
class Broadleaf {
 public:
  Broadleaf(const Species& species, Random random) : species_(species), random_(random) {
    lean_ = jitter(random_, 0.09F * species.crown_height) * glm::vec3(1, 0, 1);
    middle_ = lean_ + kUp * species.crown_height;
    // The lowest directions are left out: a crown is flat underneath.
    const int directions = species.clumps + species.clumps / 4;
    for (int i = 0; i < species.clumps; ++i) {
      const glm::vec3 way = spiral_direction(i, directions) + jitter(random_, 0.24F);
      clumps_.push_back({middle_ + way * species.crown_radii,
                         species.clump_radius * random_.uniform(0.78F, 1.2F),
                         random_.uniform(-0.14F, 0.14F)});
    }
  }

  std::vector<Mesh> levels() {
    std::vector<Mesh> meshes(4);
    add_wood(meshes[0], 8, 7, true);
    add_leafy_clumps(meshes[0], 64, 1, 1);
    add_wood(meshes[1], 5, 3, false);
    add_leafy_clumps(meshes[1], 13, 2.1F, 0);
    add_wood(meshes[2], 3, 2, false);
    add_far_crown(meshes[2], 4, 3.3F);
    add_far_crown(meshes[3], 1, 4.2F);
    return meshes;
  }

  std::vector<Mesh> berries() {
    std::vector<Mesh> meshes(2);
    for (const Clump& clump : clumps_) {
      for (int i = 0; i < 9; ++i) {
        const glm::vec3 way = glm::normalize(spiral_direction(i, 13) + jitter(random_, 0.3F));
        const glm::vec3 place = clump.centre + way * clump.radius * 1.08F;
        const Paint paint{.colour = rgb(palette::kBerry) * random_.uniform(0.9F, 1.25F),
                          .sway = sway_at(place)};
        add_ellipsoid(meshes[0], place, glm::vec3(0.075F), 0, paint);
        if (i % 4 == 1) {
          add_ellipsoid(meshes[1], place, glm::vec3(0.15F), 0, paint);
        }
      }
    }
    return meshes;
  }

  /// The same plant without its leaves, in as many levels.
  std::vector<Mesh> bare_levels() {
    std::vector<Mesh> meshes(4);
    add_wood(meshes[0], 8, 7, true);
    add_twigs(meshes[0], 16, 0.07F);
    add_wood(meshes[1], 5, 3, false);
    add_twigs(meshes[1], 9, 0.13F);
    add_wood(meshes[2], 3, 2, false);
    add_twigs(meshes[2], 4, 0.28F);
    add_wood(meshes[3], 3, 2, false);
    add_twigs(meshes[3], 2, 0.55F);
    return meshes;
  }

 private:
  static float sway_at(const glm::vec3& point) {
    constexpr float kFullSwayHeight = 10;
    return point.y / kFullSwayHeight;
  }

  [[nodiscard]] glm::vec3 trunk_point(float share) const {
    return lean_ * share * (2 * share - 1) + kUp * species_.crown_height * share;
  }

  void add_trunk(Mesh& mesh, int sides, int segments) {
    const Paint mossy{.colour = glm::mix(species_.bark, rgb(palette::kMoss), 0.4F),
                      .openness = 0.6F};
    const float flare = segments > 2 ? 2.3F : 1.3F;
    std::vector<TubeRing> rings{{-kUp * 0.7F, species_.trunk_radius * flare, mossy}};
    const int count = species_.banded_bark && sides > 5 ? 3 * segments : segments;
    for (int ring = segments > 2 ? 0 : 1; ring <= count; ++ring) {
      const float share =
          glm::mix(0.06F, 1.15F, static_cast<float>(ring) / static_cast<float>(count));
      const bool dark_band = species_.banded_bark && sides > 5 && random_.below(4) == 0;
      const Paint bark{.colour = species_.bark * (dark_band ? 0.45F : 1),
                       .openness = 0.95F - 0.35F * share,
                       .sway = sway_at(trunk_point(share)) / 2};
      rings.push_back({trunk_point(share), species_.trunk_radius * (1.08F - 0.7F * share), bark});
    }
    add_tube(mesh, rings, sides);
  }

  void add_wood(Mesh& mesh, int sides, int segments, bool every_bough) {
    if (species_.trunk_radius == 0) {
      return;
    }
    add_trunk(mesh, sides, segments);
    for (std::size_t i = clumps_.size() / 2; i < clumps_.size() && segments > 2;
         i += every_bough ? 1 : 2) {
      const glm::vec3 end = clumps_[i].centre;
      const glm::vec3 fork = trunk_point(0.62F * end.y / species_.crown_height);
      const glm::vec3 elbow = glm::mix(fork, end, 0.55F) - kUp * 0.3F;
      const Paint bark{.colour = species_.bark, .openness = 0.65F, .sway = sway_at(fork) / 2};
      const float radius = species_.trunk_radius / 2;
      add_tube(
          mesh,
          std::array<TubeRing, 3>{
              {{fork, radius, bark}, {elbow, radius * 0.65F, bark}, {end, radius * 0.3F, bark}}},
          every_bough ? 5 : 3);
    }
  }

  /// Leaves are lit as if the crown and the clump were smooth, which is what makes them read as one
  /// mass.
  [[nodiscard]] SurfacePoint foliage_at(const glm::vec3& point, const Clump& clump,
                                        float lightness) const {
    const glm::vec3 in_crown = (point - middle_) / (species_.crown_radii + species_.clump_radius);
    const glm::vec3 in_clump = (point - clump.centre) / clump.radius;
    const float light =
        0.3F + 0.32F * in_crown.y + 0.26F * in_clump.y + clump.lightness + lightness;
    const float outermost = glm::smoothstep(0.3F, 1.0F, glm::length(in_crown));
    return {point,
            in_crown + in_clump * 0.8F + kUp * 0.25F,
            {.colour = glm::mix(species_.shaded_leaf, species_.sunlit_leaf,
                                glm::clamp(light, 0.0F, 1.0F)),
             .openness = 0.5F + 0.5F * outermost,
             .sway = sway_at(point),
             .dye = 1}};
  }

  [[nodiscard]] bool is_buried(const glm::vec3& point, const Clump& own) const {
    return std::ranges::any_of(clumps_, [&](const Clump& other) {
      return &other != &own && glm::distance(point, other.centre) < 0.7F * other.radius;
    });
  }

  /// A pointed spray of leaves that hangs from the clump, facing roughly outwards.
  void add_spray(Mesh& mesh, const Clump& clump, const glm::vec3& way, float size) {
    const glm::vec3 centre = clump.centre + way * clump.radius * random_.uniform(0.82F, 1.04F);
    if (is_buried(centre, clump)) {
      return;
    }
    const CrossSection plane = across(way + jitter(random_, 0.5F) + kUp * 0.35F);
    const float twist = random_.uniform(-0.9F, 0.9F);
    const glm::vec3 down = (plane.right * std::sin(twist) - plane.up * std::cos(twist)) * size;
    const glm::vec3 side =
        (plane.right * std::cos(twist) + plane.up * std::sin(twist)) * size * 0.72F;
    const SurfacePoint look = foliage_at(centre, clump, random_.uniform(-0.1F, 0.16F));
    const std::uint32_t stalk =
        mesh.add_vertex(centre - down * 0.8F, look.normal, look.paint.shaded(0.88F));
    mesh.add_vertex(centre - side, look.normal, look.paint);
    mesh.add_vertex(centre + down * (1 + species_.droop), look.normal, look.paint.shaded(1.06F));
    mesh.add_vertex(centre + side, look.normal, look.paint);
    mesh.add_quad(stalk, stalk + 1, stalk + 2, stalk + 3);
  }

  void add_leafy_clumps(Mesh& mesh, int sprays, float spray_scale, int core_detail) {
    for (const Clump& clump : clumps_) {
      const float core_radius = clump.radius * (core_detail == 0 ? 1.12F : 0.9F);
      add_shaped_ball(mesh, core_detail, [&](const glm::vec3& way) {
        return foliage_at(clump.centre + way * core_radius, clump, -0.16F);
      });
      for (int i = 0; i < sprays; ++i) {
        const glm::vec3 way = spiral_direction(i, sprays + sprays / 6) + jitter(random_, 0.2F);
        add_spray(mesh, clump, glm::normalize(way), species_.leaf_size * spray_scale);
      }
    }
  }

  /// One dark skin inside all the clumps, and a few large sprays that keep its outline ragged.
  void add_far_crown(Mesh& mesh, int sprays_per_clump, float spray_scale) {
    const float swell = sprays_per_clump > 1 ? 0.95F : 1.05F;
    add_shaped_ball(mesh, 1, [&](const glm::vec3& way) {
      const glm::vec3 aim = middle_ + way * (species_.crown_radii + species_.clump_radius);
      const Clump& nearest = *std::ranges::min_element(clumps_, {}, [&](const Clump& clump) {
        return glm::distance(aim, clump.centre) - clump.radius;
      });
      const glm::vec3 point =
          nearest.centre + glm::normalize(aim - nearest.centre) * nearest.radius;
      return foliage_at(glm::mix(middle_, point, swell), nearest, -0.3F);
    });
    for (const Clump& clump : clumps_) {
      const glm::vec3 outward = glm::normalize(clump.centre - middle_);
      for (int i = 0; i < sprays_per_clump; ++i) {
        const glm::vec3 way = outward + spiral_direction(i, sprays_per_clump) * 0.85F;
        add_spray(mesh, clump, glm::normalize(way), species_.leaf_size * spray_scale);
      }
    }
  }

  /// A sliver that is seen from both sides. Its tip faces the sky, and so catches frost.
  void add_twig(Mesh& mesh, const glm::vec3& from, const glm::vec3& to, float width) {
    const Colour wood = glm::mix(species_.bark, rgb(0x6e5248), 0.75F);
    const glm::vec3 side =
        glm::normalize(glm::cross(to - from, jitter(random_, 1) + kUp)) * (width / 2);
    const glm::vec3 outward = (to - middle_) * glm::vec3(1, 0, 1);
    const Paint base{.colour = wood * 0.85F, .openness = 0.8F, .sway = sway_at(from) / 2};
    const std::uint32_t first = mesh.add_vertex(from - side, outward, base);
    mesh.add_vertex(from + side, outward, base);
    mesh.add_vertex(to, kUp, {.colour = wood * 1.3F, .sway = sway_at(to)});
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first, first + 2, first + 1);
  }

  /// A branch into each clump, and a fan of twigs from it out to where the leaves were.
  void add_twigs(Mesh& mesh, int twigs_per_clump, float width) {
    const float stoutness = species_.trunk_radius == 0 ? 0.5F : 1;
    for (const Clump& clump : clumps_) {
      const float fork_share = std::min(1.1F, 0.62F * clump.centre.y / species_.crown_height);
      const glm::vec3 fork = trunk_point(species_.trunk_radius == 0 ? 0 : fork_share);
      const glm::vec3 outward = glm::normalize(clump.centre - fork);
      add_twig(mesh, fork, clump.centre + outward * clump.radius, stoutness * (0.16F + width));
      for (int i = 0; i < twigs_per_clump; ++i) {
        const glm::vec3 from = glm::mix(fork, clump.centre, random_.uniform(0.55F, 1.0F));
        const glm::vec3 way = spiral_direction(i, twigs_per_clump) + outward * 0.7F + kUp * 0.3F;
        add_twig(mesh, from, clump.centre + glm::normalize(way) * clump.radius, stoutness * width);
      }
    }
  }

  Species species_;
  Random random_;
  glm::vec3 lean_{};
  glm::vec3 middle_{};
  std::vector<Clump> clumps_;
};

}  // namespace

std::vector<Mesh> make_broadleaf(const Species& species, Random random) {
  return Broadleaf(species, random).levels();
}

std::vector<Mesh> make_bare_broadleaf(const Species& species, Random random) {
  return Broadleaf(species, random).bare_levels();
}

std::vector<Mesh> make_berries(const Species& species, Random random) {
  return Broadleaf(species, random).berries();
}

}  // namespace inglewold
