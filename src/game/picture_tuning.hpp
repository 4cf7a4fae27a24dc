#pragma once

#include "frame/camera.hpp"
#include "frame/look.hpp"
#include "frame/quality.hpp"
#include "game/settings.hpp"

namespace inglewold {

// The Graphics page acts on top of a look and a quality, so it outlasts a change of either.

Look tuned_look(Look look, const Settings& settings);
Quality tuned_quality(Quality profile, const Settings& settings);
CameraPose tuned_pose(CameraPose pose, const Settings& settings);
/// Whether tuned_quality makes the same of a profile under both.
bool tune_quality_alike(const Settings& one, const Settings& other);

/// Neither is for a choice that is Settings::kCustom. Auto needs a current OpenGL context.
std::filesystem::path look_file_of(const Settings& settings);
Quality quality_profile_of(const Settings& settings);

}  // namespace inglewold
