#pragma once

#include "game/load_progress.hpp"
#include "render/target.hpp"
#include "ui/canvas.hpp"
#include "ui/masthead.hpp"

namespace inglewold {

/// The name of the stage and a bar, among pines and rising sparks. It needs an OpenGL context.
class LoadingScreen {
 public:
  void draw(const LoadProgress& progress, float seconds, const Surface& surface);
  void transcribe_to(Transcript* transcript) { canvas_.transcribe_to(transcript); }

 private:
  Canvas canvas_;
  Masthead masthead_;
  float age_s_ = 0;
  float share_ = 0;  ///< It eases towards the true one, and is never ahead of it.
};

}  // namespace inglewold
