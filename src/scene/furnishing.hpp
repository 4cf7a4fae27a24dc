#pragma once

#include <vector>

#include "scene/cross_fade.hpp"
#include "scene/setting.hpp"

namespace inglewold {

/// A prop that stays where it is, and what about it changes from frame to frame.
struct Fixture {
  Prop prop;
  BuildingId building;  ///< Whose hearth lights it.
  /// Where its leaves fall among a season's colours, from 0 to 1. None if it keeps its own.
  std::optional<float> leaf_shade;
  const Model* bare = nullptr;  ///< The same plant without its leaves, if it drops them.
  /// The middle of the thick wood that it is part of. From afar its canopy stands for its trees.
  std::optional<glm::vec3> stand;
  bool is_a_canopy = false;
  bool is_marked = false;  ///< For felling.
  CrossFade fade;

  /// Plants turn together, but drop their leaves one by one.
  [[nodiscard]] Prop in_season(const SeasonLook& season) const {
    Prop seen = prop;
    if (leaf_shade) {
      tint(seen.instance, season.leaf_tint(*leaf_shade));
      const bool has_fallen = season.bare > 0.99F * (1 - *leaf_shade);
      seen.model = has_fallen && bare != nullptr ? bare : seen.model;
    }
    return seen;
  }

  /// From above a marked tree's stake is hidden, so from there its crown is russet too.
  [[nodiscard]] Prop seen_from(const glm::vec3& eye, const SeasonLook& season) const {
    constexpr Colour kRusset{1.5F, 0.92F, 0.74F};
    Prop seen = in_season(season);
    if (is_marked) {
      const float above = glm::smoothstep(4.0F, 9.0F, eye.y - prop.instance.position().y);
      glm::u8vec4& dye = seen.instance.half_dye_and_lit;
      dye = glm::mix(glm::vec4(dye), glm::vec4(to_bytes({kRusset / 2.0F, 0})),
                     above * (1 - season.snow));
    }
    return seen;
  }

  [[nodiscard]] bool is_a_tree() const {
    return prop.instance.ground_and_give.a == static_cast<std::uint8_t>(Give::kTree);
  }
  [[nodiscard]] bool is_a_tall_tree() const {
    return is_a_tree() && 2 * (prop.centre.y - prop.instance.position().y) > kTallTreeM;
  }
};

/// The fixtures of a chunk, and what they depend on besides the things in it.
struct Furnishings {
  std::vector<Fixture> fixtures;
  Tick good_until = kNever;
  bool joins_neighbours = false;
};

/// What a chunk shows that is no part of the world: woods beyond the map, and a stage's props.
void add_scenery_and_exhibits(const Setting& setting, const WorldView& view, Tile chunk,
                              std::vector<Fixture>& fixtures);

/// Trees, buildings and piles of a chunk on the map, or scenery for a chunk beyond it.
void furnish_chunk(const Setting& setting, const WorldView& view, Tile chunk,
                   Furnishings& furnishings);

}  // namespace inglewold
