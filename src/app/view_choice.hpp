#pragma once

#include <string>
#include <vector>

#include "app/options.hpp"
#include "frame/look.hpp"
#include "frame/quality.hpp"
#include "game/settings.hpp"

namespace inglewold {

// The settings, the look and the quality that the VIEW options ask for.

/// From the settings file and then from --set. What is wrong with the file is printed, and added to
/// `notes`.
Settings chosen_settings(const ViewOptions& options, std::vector<std::string>& notes);

/// For captures and benchmarks, which ignore the settings file.
Settings flagged_settings(const ViewOptions& options);

/// From --set tour.KEY=VALUE.
std::vector<std::string> tour_changes(const ViewOptions& options);

// These are as their files and --set have them; a Game tunes them by the settings. Without
// settings, they go by the flags alone.

Look chosen_look(const ViewOptions& options, const Settings& settings);
Look chosen_look(const ViewOptions& options);

/// By default it depends on the driver, so there must be a current OpenGL context.
Quality chosen_quality(const ViewOptions& options, const Settings& settings);
Quality chosen_quality(const ViewOptions& options);

}  // namespace inglewold
