#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "sim/calendar.hpp"

namespace inglewold {

struct TourScene {
  std::string name;
  std::string label;  ///< In English.
  std::filesystem::path script;
  float seconds = 0;
  std::string scenario;
  std::vector<std::string> look_changes;  ///< For the qualities that have effects.
  std::vector<std::filesystem::path> sky;
  bool shows_results = false;
};

/// As data/tour.toml has it.
struct TourPlan {
  float scale = 1;
  bool wipes = true;
  int most_lights = 0;
  float ramp_budget_ms = 0;
  int ramp_patience = 1;
  bool freeze_camera = false;
  int copies = 0;
  int frames_per_second = 1;
  int warm_up_frames = 1;
  int pictures = 1;
  Tick begins_at = 0;
  std::filesystem::path common_script;
  std::vector<TourScene> scenes;

  /// Those of some names in their order, or with no names all. An unknown name is an InputError.
  [[nodiscard]] std::vector<TourScene> scenes_named(const std::vector<std::string>& names) const;
};

/// `changes` are of the form "scale=0.5". Scripts and skies are in the folder of the file's name.
TourPlan load_tour_plan(const std::filesystem::path& path,
                        const std::vector<std::string>& changes = {});

}  // namespace inglewold
