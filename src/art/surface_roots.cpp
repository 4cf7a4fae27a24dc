#include "art/surface_roots.hpp"

#include "art/cards.hpp"
#include "art/rock_pieces.hpp"
#include "art/weathering.hpp"

namespace inglewold {
namespace {

constexpr float kRootDiveM = 0.34F;

struct SurfaceRoot {
  glm::vec3 start;  ///< On the ground.
  float heading = 0;
  float length = 0;
  float girth = 0;   ///< Its radius where it starts.
  float rise_m = 0;  ///< How high up the trunk it starts.
  float phase = 0;

  [[nodiscard]] float radius_at(float along) const {
    return girth * (0.3F + 0.7F * (1 - along) * (1 - along));
  }
  [[nodiscard]] glm::vec3 course_at(float along) const {
    const glm::vec3 way = heading_vector(heading);
    const float wander = (std::sin(8 * along + phase) + 1.2F * along * std::sin(3 * phase)) *
                         std::min(0.1F, 0.3F * along);
    return start + (way * along + glm::cross(kUp, way) * wander) * length;
  }
  /// It comes down off the trunk, humps in and out of the soil, and dives.
  [[nodiscard]] glm::vec3 centre_at(float along) const {
    const float height = rise_m * std::exp(-11 * along) + 0.03F * std::sin(13 * along + 2 * phase);
    return course_at(along) +
           kUp * glm::mix(height, -kRootDiveM, glm::smoothstep(0.85F, 1.0F, along));
  }
};

struct RootGrain {
  int lengths;
  int faces;  ///< Over its back, from one side to the other.
  bool textured;
};

/// A ridge whose flanks reach well under the ground, so that it does not float on a slope.
void add_surface_root(Mesh& mesh, const SurfaceRoot& root, RootGrain grain) {
  constexpr float kFlankDepthM = 0.14F;
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (int ring = 0; ring <= grain.lengths; ++ring) {
    // Rings crowd near the trunk, where it bends most, and the last is only for the dive.
    const float along =
        ring == grain.lengths ? 1 : 0.85F * std::pow(index_share(ring, grain.lengths - 1), 1.25F);
    const glm::vec3 side = across(root.course_at(along + 0.05F) - root.course_at(along)).right;
    for (int corner = 0; corner <= grain.faces; ++corner) {
      const float share = index_share(corner, grain.faces);
      const glm::vec3 out = side * std::cos(kPi * share) + kUp * std::sin(kPi * share);
      glm::vec3 point = root.centre_at(along) + out * root.radius_at(along);
      if (corner % grain.faces == 0) {
        point += out * 0.44F / static_cast<float>(grain.faces * grain.faces);
        point.y = std::min(point.y, 0.0F) - kFlankDepthM;
      }
      const float moss = glm::smoothstep(0.0F, 0.6F, blotch(point, 0.45F)) * (1 - along);
      Paint paint{glm::mix(rgb(0x72614b) * (0.68F + 0.42F * out.y), rgb(kCapMoss), 0.8F * moss),
                  0.7F + 0.3F * out.y};
      if (grain.textured) {
        paint.on_leaf_atlas =
            on_atlas(Motif::kFurrowedBark, {0.2F + 0.6F * share, std::abs(1 - 2 * along)});
      }
      mesh.add_vertex(point, out, paint);
    }
  }
  mesh.has_cards = grain.textured;
  join_columns(mesh, first, grain.faces + 1, grain.lengths + 1);
}

SurfaceRoot fork_of_root(const SurfaceRoot& root, Random& random) {
  const float along = random.uniform(0.25F, 0.42F);
  return {.start = root.course_at(along),
          .heading = root.heading + (random.below(2) == 0 ? 0.7F : -0.7F),
          .length = root.length * 0.55F,
          .girth = root.radius_at(along) * 0.85F,
          .phase = random.uniform(0.0F, kTurn)};
}

}  // namespace

std::vector<Mesh> make_surface_roots(Random random) {
  constexpr int kRoots = 5;
  std::vector<Mesh> levels(3);
  for (int i = 0; i < kRoots; ++i) {
    const float heading = kTurn * index_share(i, kRoots) + random.uniform(-0.35F, 0.35F);
    const SurfaceRoot root{heading_vector(heading) * 0.15F, heading,
                           random.uniform(1.6F, 2.4F),      random.uniform(0.14F, 0.19F),
                           random.uniform(0.2F, 0.3F),      random.uniform(0.0F, kTurn)};
    add_surface_root(levels[0], root, {11, 4, true});
    add_surface_root(levels[1], root, {7, 2, false});
    add_surface_root(levels[2], root, {2, 2, false});
    if (i % 2 == 0) {
      const SurfaceRoot fork = fork_of_root(root, random);
      add_surface_root(levels[0], fork, {6, 4, true});
      add_surface_root(levels[1], fork, {4, 2, false});
    }
  }
  return levels;
}

}  // namespace inglewold
