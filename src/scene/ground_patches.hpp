#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "scene/setting.hpp"

namespace inglewold {

/// Covers the visible ground with a quadtree of patches that grow with distance, and keeps their
/// baked pages in the atlas. Its cost follows what is in view, whatever the size of the map.
class GroundPatches {
 public:
  void describe(const Setting& setting, const WorldView& view, const Quality& quality,
                Frame& frame);

 private:
  /// A level 0 node is a chunk, and each level up is twice as wide.
  struct Node {
    int level = INT32_MAX;
    Tile at;

    bool operator==(const Node&) const = default;
    [[nodiscard]] PageSquare square() const;
    [[nodiscard]] TileRect chunks() const;
    /// Those whose roads and buildings could show on it.
    [[nodiscard]] TileRect staining_chunks() const;
  };

  struct Page {
    Node node;
    std::uint64_t changes = 0;
    std::uint64_t baked_from = 0;  ///< A hash of its stains and its ground's revision.
    std::uint64_t last_used = 0;
    bool has_water = false;
    float coarse_error_m = 0;
  };

  struct Job {
    const Setting& setting;
    const WorldView& view;
    const Quality& quality;
    Frame& frame;
  };

  void visit(const Job& job, Node node);
  bool may_split(const Job& job, Node node);
  void add_patch(const Job& job, Node node, int page, float away_m) const;
  std::optional<int> page_for(const Job& job, Node node);
  std::uint64_t gather_stains(const Job& job, Node node);
  void bake(const Job& job, int page);

  std::vector<Page> pages_ = std::vector<Page>(kAtlasPages);
  std::deque<GroundPage> baked_;  ///< This frame's uploads point into it.
  std::vector<Stain> stains_ = reserved<Stain>(kUsualMostPageStains);
  glm::vec3 last_eye_{0};
  bool is_gliding_ = false;  ///< The camera has moved since the last frame, but not jumped.
  std::uint64_t frame_number_ = 0;
};

}  // namespace inglewold
