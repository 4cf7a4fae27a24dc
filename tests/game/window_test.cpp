#include "game/window.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include "game/settings.hpp"
#include "support/ignored_leaks.hpp"

namespace inglewold {
namespace {

void try_the_options_of_a_window() {
  Window window({64, 36});
  const auto flags = [] { return SDL_GetWindowFlags(SDL_GL_GetCurrentWindow()); };
  window.follow({.window_mode = 1, .vsync = false, .frame_cap = 50});
  EXPECT_EQ(flags() & SDL_WINDOW_FULLSCREEN_DESKTOP, SDL_WINDOW_FULLSCREEN_DESKTOP);
  EXPECT_EQ(SDL_GL_GetSwapInterval(), 0);
  EXPECT_EQ(window.shortest_frame(), std::chrono::milliseconds(20));
  window.follow({});
  EXPECT_EQ(flags() & SDL_WINDOW_FULLSCREEN_DESKTOP, 0U);
  EXPECT_EQ(SDL_GL_GetSwapInterval(), 1);
  EXPECT_EQ(window.shortest_frame().count(), 0);
}

TEST(EveryOption, ThoseOfTheWindowTakeEffect) {
  setenv("SDL_VIDEODRIVER", "offscreen", 1);
  ignoring_leaks(try_the_options_of_a_window);
  unsetenv("SDL_VIDEODRIVER");
}

}  // namespace
}  // namespace inglewold
