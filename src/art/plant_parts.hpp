#pragma once

#include "art/cards.hpp"

// What the small plants are made of.
namespace inglewold {

inline glm::vec3 scatter_flat(Random& random, float reach) {
  return jitter(random, reach) * glm::vec3(1, 0, 1);
}

/// The `index`th of `count` places that fill a level disc of radius 1, from the middle outwards.
inline glm::vec3 place_in_clump(int index, int count, Random& random) {
  return heading_vector(kGoldenAngle * static_cast<float>(index) + random.uniform(-0.4F, 0.4F)) *
         std::sqrt(index_share(2 * index + 1, 2 * count));
}

/// The line of a leaf that bends evenly under its own weight.
struct LeafArc {
  glm::vec3 root;
  glm::vec3 way;  ///< A level unit vector.
  float length = 0;
  float lean = 0;  ///< The angle from upright at its root.
  float bend = 1;  ///< How much further it has leant by its tip. Never 0.

  [[nodiscard]] glm::vec3 side() const { return glm::cross(kUp, way); }
  [[nodiscard]] glm::vec3 at(float along) const {
    const float angle = lean + bend * along;
    return root +
           (way * (std::cos(lean) - std::cos(angle)) + kUp * (std::sin(angle) - std::sin(lean))) *
               (length / bend);
  }
};

/// The upper side of a leaf that is pointed at both ends: two triangles for each knee.
/// look_at(position) gives each corner its normal and its paint.
template <class LookAt>
void add_strap_leaf(Mesh& mesh, const LeafArc& arc, int knees, float width, LookAt look_at) {
  std::uint32_t left = add_surface_point(mesh, look_at(arc.root));
  for (int knee = 1; knee <= knees; ++knee) {
    const float along = index_share(knee, knees + 1);
    const glm::vec3 aside = arc.side() * width * std::min(0.5F, 1.1F - along);
    const std::uint32_t next = add_surface_point(mesh, look_at(arc.at(along) - aside));
    add_surface_point(mesh, look_at(arc.at(along) + aside));
    if (knee == 1) {
      mesh.add_triangle(left, next, next + 1);
    } else {
      mesh.add_quad(left, next, next + 1, left + 1);
    }
    left = next;
  }
  mesh.add_triangle(left, add_surface_point(mesh, look_at(arc.at(1))), left + 1);
}

/// Four triangles that meet at the card's centre, with its corners moved by `rim`: a cup or a tent.
template <class LookAt>
void add_dished_card(Mesh& mesh, Motif motif, const Card& card, const glm::vec3& rim,
                     LookAt look_at) {
  mesh.has_cards = true;
  const auto add = [&](glm::vec2 share, const glm::vec3& shift) {
    SurfacePoint point = look_at(card.at(share) + shift);
    point.paint.on_leaf_atlas = on_atlas(motif, share);
    return add_surface_point(mesh, point);
  };
  const std::uint32_t centre = add(glm::vec2(0.5F), {});
  for (const glm::vec2 corner : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
    const std::uint32_t here = add(corner, rim);
    mesh.add_triangle(centre, here, centre + 1 + (here - centre) % 4);
  }
}

/// Three sides that rise from a ring round `foot` to `tip`, and look the same from all round.
template <class LookAt>
void add_spirelet(Mesh& mesh, const glm::vec3& foot, const glm::vec3& tip, float radius,
                  LookAt look_at) {
  const CrossSection section = across(tip - foot);
  const std::uint32_t top = add_surface_point(mesh, look_at(tip));
  for (int side = 0; side < 3; ++side) {
    add_surface_point(mesh, look_at(foot + spoke(section, side, 3) * radius));
    mesh.add_triangle(top, top + 1 + side, top + 1 + (side + 1) % 3);
  }
}

}  // namespace inglewold
