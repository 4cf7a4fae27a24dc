#pragma once

#include <string>
#include <vector>

#include "app/options.hpp"
#include "frame/look.hpp"
#include "frame/quality.hpp"
#include "sim/simulation.hpp"

namespace inglewold {

/// A new game, as the WORLD options ask for it.
struct NewGame {
  Simulation simulation;
  std::optional<ImportScale> scale;
  std::vector<std::string> notes;  ///< On the heightmap. They have been printed already.
};

NewGame start_new_game(const WorldOptions& options);

Look chosen_look(const ViewOptions& options);

/// Without --quality it depends on the driver, so there must be a current OpenGL context.
Quality chosen_quality(const ViewOptions& options);

}  // namespace inglewold
