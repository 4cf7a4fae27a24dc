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

// None of these is for a choice that is Settings::kCustom.

/// The default's, if the look is of a mod that is off.
std::filesystem::path named_look_file(const Settings& settings);
/// To start a game with. Settings never stop that, so a mod's look that is broken gives way to the
/// default too, and the log says why.
std::filesystem::path look_file_of(const Settings& settings);
/// Auto needs a current OpenGL context.
Quality quality_profile_of(const Settings& settings);

}  // namespace inglewold
