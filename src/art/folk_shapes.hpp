#pragma once

#include <functional>
#include <optional>

#include "art/folk_rig.hpp"
#include "art/shapes.hpp"

namespace inglewold {

/// How finely a part of the kit is made. Figures use the first three, and the crowd the last three.
enum Cut : std::uint8_t { kNearCut, kMiddlingCut, kFarCut, kSpeckCut };
inline constexpr std::array kEveryCut{kNearCut, kMiddlingCut, kFarCut, kSpeckCut};
using Cuts = std::array<Mesh, kEveryCut.size()>;
using CountByCut = std::array<int, kEveryCut.size()>;

inline constexpr CountByCut kLimbSides{12, 6, 4, 3};

struct SheetPoint {
  glm::vec3 position;
  Paint paint;
};

struct SheetGrid {
  int rows;             ///< They follow each other downwards,
  int columns;          ///< and these to the right, as seen from outside.
  bool closed = false;  ///< The last column joins the first.
};

/// A smooth surface. Points may coincide: triangles that have no area are left out.
void add_smooth_sheet(Mesh& mesh, const SheetGrid& grid,
                      const std::function<SheetPoint(int row, int column)>& point_at);

using Rings = std::vector<TubeRing>;

/// More rings on a curve through these for the nearest cut, and fewer for the far ones.
Rings rings_for_cut(const Rings& rings, Cut cut);

/// A tube without grain. A radius of 0 closes an end.
void add_cord(Mesh& mesh, const Rings& rings, int sides);

/// A cord through ring_at(angle), all the way round.
void add_loop(Mesh& mesh, int steps, int sides, const std::function<TubeRing(float)>& ring_at);

/// A pointed leaf that is seen from both sides, for feathers, petals and ribbons.
void add_lappet(Mesh& mesh, const glm::vec3& root, const glm::vec3& tip,
                const glm::vec3& half_width, const Paint& paint);

void add_whole_mesh(Mesh& mesh, const Mesh& other);

/// Where the line between two points first passes through a mesh, from either side.
std::optional<glm::vec3> first_crossing(const Mesh& mesh, const glm::vec3& from,
                                        const glm::vec3& to);

/// Adds what is bound to the left limbs, and its mirror image on the right ones.
void add_left_and_right(Mesh& mesh, const Mesh& left);

/// `reach` is 0 at the shoulder, 1 at the elbow and 2 in the paw, and may go beyond.
glm::vec3 along_left_arm(float reach);
Binding binding_on_the_left_arm(const glm::vec3& position);

}  // namespace inglewold
