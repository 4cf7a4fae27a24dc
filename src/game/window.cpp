#include "game/window.hpp"

#include <SDL.h>

#include <thread>
#include <utility>

#include "core/text.hpp"
#include "perf/memory.hpp"
#include "render/driver.hpp"

namespace inglewold {
namespace {

constexpr Tile kSmallestWindow{800, 480};

}  // namespace

Window::Video::Video() {
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
  // With no display SDL falls back on a driver that shows nothing, and the game would run unseen.
  const bool unseen = started && SDL_getenv("SDL_VIDEODRIVER") == nullptr &&
                      std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen";
  if (!started || unseen) {
    SDL_Quit();
    throw InputError(tr("display"),
                     say(R"(there is none to open a window on; "sim" and "shot" need none)"));
  }
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // The game is whole without one.
}

Window::Video::~Video() {
  SDL_Quit();
}

Window::Window(Tile size)
    : window_(nullptr, SDL_DestroyWindow), context_(nullptr, SDL_GL_DeleteContext) {
  if (!open(size, false)) {
    throw old_opengl_error(open(size, true) ? describe_driver() : "");
  }
  SDL_SetWindowMinimumSize(window_.get(), std::min(size.x, kSmallestWindow.x),
                           std::min(size.y, kSmallestWindow.y));
  SDL_ShowWindow(window_.get());
  SDL_GL_SetSwapInterval(1);
}

bool Window::open(Tile size, bool any_version) {
  SDL_GL_ResetAttributes();
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);  // The picture is drawn elsewhere and copied here.
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(channel, any_version ? 1 : 8);
  }
  if (!any_version) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, kNeededGlMajor);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, kNeededGlMinor);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  }
  window_.reset(SDL_CreateWindow(
      "Inglewold", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
      SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
  context_.reset(window_ ? SDL_GL_CreateContext(window_.get()) : nullptr);
  return context_ != nullptr;
}

Tile Window::size() const {
  Tile size;
  SDL_GetWindowSize(window_.get(), &size.x, &size.y);
  return size;
}

Surface Window::surface() const {
  Surface surface;
  SDL_GL_GetDrawableSize(window_.get(), &surface.size.x, &surface.size.y);
  return surface;
}

bool Window::is_minimised() const {
  return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
}

bool Window::capture_pointer(bool captured) {
  return SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE) == 0;
}

void Window::follow(const Settings& settings) {
  constexpr std::array<Uint32, 3> kModeFlags{0, SDL_WINDOW_FULLSCREEN_DESKTOP,
                                             SDL_WINDOW_FULLSCREEN};
  if (std::exchange(mode_, settings.window_mode) != settings.window_mode) {
    // Left to itself, SDL would change the screen's resolution to the window's.
    if (SDL_DisplayMode desktop;
        SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &desktop) == 0) {
      SDL_SetWindowDisplayMode(window_.get(), &desktop);
    }
    SDL_SetWindowFullscreen(window_.get(), kModeFlags[mode_]);
  }
  if (std::exchange(vsync_, settings.vsync) != settings.vsync) {
    SDL_GL_SetSwapInterval(vsync_ ? 1 : 0);
  }
  shortest_frame_ =
      std::chrono::nanoseconds(settings.frame_cap > 0 ? std::nano::den / settings.frame_cap : 0);
}

void Window::show_frame() {
  const UncountedAllocations drivers_own;
  SDL_GL_SwapWindow(window_.get());
  next_frame_at_ = std::max(next_frame_at_ + shortest_frame_, std::chrono::steady_clock::now());
  std::this_thread::sleep_until(next_frame_at_);
}

}  // namespace inglewold
