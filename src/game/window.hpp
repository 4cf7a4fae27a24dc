#pragma once

#include <chrono>
#include <memory>

#include "game/settings.hpp"
#include "render/target.hpp"

struct SDL_Window;

namespace inglewold {

/// The game's window, with an OpenGL context that is current for as long as it lives.
class Window {
 public:
  /// Throws an InputError if there is no display, or no OpenGL that is new enough.
  explicit Window(Tile size);

  /// In the units of mouse events, which on a dense display are larger than pixels.
  [[nodiscard]] Tile size() const;
  [[nodiscard]] Surface surface() const;
  [[nodiscard]] bool is_minimised() const;
  /// Takes on the window mode, VSync and the frame cap. It costs nothing unless they have changed.
  void follow(const Settings& settings);
  /// Under a frame cap it then waits until the next is due.
  void show_frame();
  /// Zero if there is no cap.
  [[nodiscard]] std::chrono::nanoseconds shortest_frame() const { return shortest_frame_; }
  /// Hides the pointer and holds it in the window, or lets it go. False if that is refused.
  static bool capture_pointer(bool captured);

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  bool open(Tile size, bool any_version);

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(void*)> context_;
  int mode_ = 0;
  bool vsync_ = true;
  std::chrono::nanoseconds shortest_frame_{0};
  std::chrono::steady_clock::time_point next_frame_at_;
};

}  // namespace inglewold
