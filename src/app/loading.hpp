#pragma once

#include <SDL_events.h>

#include <functional>

#include "game/load_progress.hpp"
#include "game/window.hpp"

namespace inglewold {

/// Runs a job on a thread of its own, and calls `meanwhile` on this one, about 30 times a second,
/// until it is done. What the job throws is thrown here.
void run_in_the_background(const std::function<void()>& job,
                           const std::function<void()>& meanwhile);

/// The job has the window's OpenGL context, and a surface of the window's size to draw on unseen.
using LoadJob = std::function<void(LoadProgress& progress, const Surface& unseen)>;

/// Shows the loading screen before the job begins, and keeps it moving until the job is done. Of
/// the events that come meanwhile, only a request to quit is kept.
void load_behind_a_screen(Window& window, LoadStage first, const LoadJob& job);

/// SDL tells of each gamepad only once, and that may have been to an earlier screen.
void announce_gamepads();

/// Whoever polls an event must free the text that a dropped file or selection comes with.
void release_event(const SDL_Event& event);

}  // namespace inglewold
