#pragma once

#include <optional>

#include "scene/figures.hpp"

namespace inglewold {

/// What lies under a place on the picture. Each is found on its own, as if the others were not
/// there.
struct Pick {
  std::optional<Tile> ground;
  std::optional<Tile> tree;  ///< One that can be marked, by its crown or its trunk.
  std::optional<BuildingView> building;
  PersonId person;
};

Pick pick(const Setting& setting, const WorldView& view, const Figures& figures,
          const Camera& camera, glm::vec2 on_picture);

}  // namespace inglewold
