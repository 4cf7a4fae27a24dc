#pragma once

#include "scene/setting.hpp"
#include "scene/walker_solids.hpp"

namespace inglewold {

/// Makes the solids of what is drawn: trunks, roots, stumps, rocks, buildings, fences and bridges.
/// Their shapes are measured from the meshes, once each.
class Colliders {
 public:
  /// Both must outlive it.
  Colliders(const Setting& setting, const ModelLibrary& library);

  /// Adds those of a chunk that touch an extent.
  void add_chunk(const WorldView& view, Tile chunk, const Extent& within,
                 std::vector<Solid>& solids);

 private:
  enum class Fit : std::uint8_t { kTrunk, kLump, kUpright };

  void add(const Solid& solid);
  void add_placed(const Solid& shape, const Instance& instance);
  void add_fitted(const Prop& prop, Fit fit, Underfoot surface);
  void add_resource(const WorldView& view, const Resource& resource);
  void add_landform(const Prop& prop);
  void add_building(const WorldView& view, const BuildingView& seen);
  void add_part(const BuildingKind& kind, const BuildingView& seen, const Prop& part);
  void add_fireside(const Instance& fire);
  void add_span(const BuildingView& seen);

  const Setting& setting_;
  const ModelLibrary& library_;
  std::vector<Solid> shapes_;  ///< By mesh, and empty until first needed.
  Extent within_;
  std::vector<Solid>* solids_ = nullptr;
};

}  // namespace inglewold
