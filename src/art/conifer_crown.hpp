#pragma once

#include "art/leaf_atlas.hpp"
#include "art/shapes.hpp"

namespace inglewold {

/// The shape and colours of a tree whose boughs stand in whorls. Lengths are in metres.
struct Conifer {
  float height = 0;
  float lowest_whorl = 0;
  float widest_reach = 0;
  float narrowest_reach = 0;
  float bluntness = 0;  ///< From 0 for a cone to 1 for a column with a round shoulder.
  float droop = 0;      ///< How far a low bough's tip sinks, as a share of its reach.
  float hang = 0;       ///< From 0 for flat boughs to 1 for those whose sides hang like curtains.
  int whorls = 0;
  int boughs_per_whorl = 0;  ///< At the foot.
  Motif motif = Motif::kSpruceBough;
  Colour old_needles;
  Colour new_needles;
  float trunk_radius = 0;
  Motif bark_motif = Motif::kFurrowedBark;
  Colour bark;

  [[nodiscard]] bool droops() const { return hang > 0.5F; }
  /// `outward` runs from 0 at the trunk to 1 at the pale new growth.
  [[nodiscard]] Paint needles(float outward, float y, float shade = 1) const;
};

Conifer spruce_species();
Conifer fir_species();

/// A ring of boughs. The low ones sag, and the young ones at the top still point up.
struct Whorl {
  float height;
  float reach;
  float droop;
};

/// It sinks from the trunk and turns up again at its tip.
struct ConiferBough {
  Conifer tree;
  Whorl whorl;
  glm::vec3 way;
  float shade;

  /// `aside` is a share of the reach, and the sides hang by `hang` of that.
  [[nodiscard]] SurfacePoint at(float outward, float aside, float hang) const;
};

std::vector<ConiferBough> grow_whorls(const Conifer& tree, int whorls, int boughs_at_the_foot,
                                      Random random);

/// A roof of needles over the bough, whose eaves hang down.
void add_bough_card(Mesh& mesh, const ConiferBough& bough, int segments, float width, float hang);
/// The upright shoot at the top, in cards.
void add_leader(Mesh& mesh, const Conifer& tree);
/// Arrowheads that overlap along the bough, with their barbs hanging down.
void add_solid_bough(Mesh& mesh, const ConiferBough& bough, int sprays);

/// Cones with ragged hems, each of which stands for a whole whorl.
struct Skirts {
  int count = 0;
  int points = 0;
  int undersides = 0;  ///< So many of the lowest can be seen from below.
  float share_of_reach = 1;
};
void add_skirts(Mesh& mesh, const Conifer& tree, const Skirts& skirts, Random random);

}  // namespace inglewold
