#include "app/loading.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <future>

#include "core/log.hpp"
#include "perf/timings.hpp"
#include "render/driver.hpp"
#include "ui/emblem.hpp"
#include "ui/loading_screen.hpp"

namespace inglewold {
namespace {

void give_the_window_its_icon() {
  constexpr int kSide = 128;
  Image icon = paint_emblem(kSide);
  const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> surface(
      SDL_CreateRGBSurfaceWithFormatFrom(icon.cells().data(), kSide, kSide, 32, 4 * kSide,
                                         SDL_PIXELFORMAT_RGBA32),
      SDL_FreeSurface);
  SDL_SetWindowIcon(SDL_GL_GetCurrentWindow(), surface.get());
}

/// Compiling shaders and uploading meshes take as long as the rest of a load. So the window's
/// context is lent to the job, on a hidden window, and the loading screen gets one of its own.
class ContextLoan {
 public:
  ContextLoan() {
    if (hidden_) {
      stopgap_.reset(SDL_GL_CreateContext(shown_));
    }
  }
  ContextLoan(const ContextLoan&) = delete;
  ContextLoan& operator=(const ContextLoan&) = delete;
  ~ContextLoan() { SDL_GL_MakeCurrent(shown_, lent_); }

  /// Whether the driver has given a second context.
  [[nodiscard]] bool is_made() const { return stopgap_ != nullptr; }

  /// On the job's thread. Returns false, with nothing run, if the driver will not move the context.
  bool lend_to(const std::function<void()>& job) const {
    if (SDL_GL_MakeCurrent(hidden_.get(), lent_) != 0) {
      return false;
    }
    const std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> lets_go(
        hidden_.get(), [](SDL_Window* window) {
          finish_drawing();
          SDL_GL_MakeCurrent(window, nullptr);
        });
    job();
    return true;
  }

 private:
  SDL_Window* shown_ = SDL_GL_GetCurrentWindow();
  SDL_GLContext lent_ = SDL_GL_GetCurrentContext();
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> hidden_{
      SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN), SDL_DestroyWindow};
  std::unique_ptr<void, void (*)(void*)> stopgap_{nullptr, SDL_GL_DeleteContext};
};

/// With two windows open, SDL does not take the closing of one for a request to quit.
bool drain_events_for_a_quit() {
  bool wants_to_quit = false;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    wants_to_quit = wants_to_quit || event.type == SDL_QUIT ||
                    (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE);
    release_event(event);
  }
  return wants_to_quit;
}

/// Returns false if the job could not be run in the background.
bool show_loading_during(Window& window, const LoadProgress& progress,
                         const std::function<void()>& job, bool& wants_to_quit) {
  const ContextLoan loan;
  LoadingScreen screen;
  Stopwatch frame_time;
  const auto show_frame = [&] {
    wants_to_quit = drain_events_for_a_quit() || wants_to_quit;
    screen.draw(progress, static_cast<float>(frame_time.lap_ms() / 1000), window.surface());
    window.show_frame();
  };
  // Its panel measures itself unseen in the first.
  show_frame();
  show_frame();
  bool has_run = false;
  if (loan.is_made()) {
    run_in_the_background([&] { has_run = loan.lend_to(job); }, show_frame);
  }
  return has_run;
}

}  // namespace

void run_in_the_background(const std::function<void()>& job,
                           const std::function<void()>& meanwhile) {
  constexpr std::chrono::milliseconds kRest{30};
  std::future<void> done = std::async(std::launch::async, job);
  do {
    meanwhile();
  } while (done.wait_for(kRest) != std::future_status::ready);
  done.get();
}

void load_behind_a_screen(Window& window, LoadStage first, const LoadJob& job) {
  give_the_window_its_icon();
  const Stopwatch taken;
  LoadProgress progress;
  progress.enter(first);
  const Tile size = window.surface().size;
  const auto counted_job = [&] {
    const std::unique_ptr<ModelTally, void (*)(ModelTally*)> watches_no_more(
        std::exchange(ModelTally::of_this_thread(), &progress.models()),
        [](ModelTally* spare) { ModelTally::of_this_thread() = spare; });
    const Target unseen(size);
    job(progress, unseen.surface());
    progress.enter(LoadStage::kDone);
  };
  bool wants_to_quit = false;
  if (!show_loading_during(window, progress, counted_job, wants_to_quit)) {
    log_line("The driver gave no second context, so the loading screen stands still");
    counted_job();
  }
  log_line(fmt::format("Loaded in {:.0f} ms", taken.elapsed_ms()));
  if (wants_to_quit) {
    SDL_Event quit{.type = SDL_QUIT};
    SDL_PushEvent(&quit);
  }
}

void announce_gamepads() {
  for (int index = 0; index < SDL_NumJoysticks(); ++index) {
    if (SDL_IsGameController(index) == SDL_TRUE) {
      SDL_Event added{.cdevice = {.type = SDL_CONTROLLERDEVICEADDED, .which = index}};
      SDL_PushEvent(&added);
    }
  }
}

void release_event(const SDL_Event& event) {
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
    SDL_free(event.drop.file);
  }
}

}  // namespace inglewold
