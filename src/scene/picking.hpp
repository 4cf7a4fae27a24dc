#pragma once

#include <optional>

#include "scene/figures.hpp"

namespace inglewold {

/// What lies under a place on the picture. Each is found on its own, as if the others were not
/// there.
struct Pick {
  std::optional<Tile> ground;
  std::optional<Tile> tree;  ///< Any resource: a tree by its crown or trunk, a bush or a rock.
  std::optional<BuildingView> building;
  PersonId person;
};

Pick pick(const Setting& setting, const WorldView& view, const Figures& figures,
          const Camera& camera, glm::vec2 on_picture);

}  // namespace inglewold
