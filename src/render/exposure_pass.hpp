#pragma once

#include "frame/adaptation.hpp"
#include "frame/frame.hpp"
#include "frame/quality.hpp"
#include "render/screen_shader.hpp"
#include "render/target.hpp"

namespace inglewold {

/// Meters the picture and the glow that are selected, and sets the eye by them.
class ExposurePass {
 public:
  explicit ExposurePass(const Quality& quality);

  [[nodiscard]] const Adaptation& adaptation() const { return now_; }
  void pass_time(float seconds) { seconds_passed_ += seconds; }
  [[nodiscard]] bool has_adapted() const { return has_adapted_; }
  void forget();

  /// Once a frame. A reading is drawn, fetched and used on different frames, so that nothing waits
  /// for the driver. Returns whether this is the frame to draw one on.
  bool follow(const Frame& frame);
  void draw(DrawCounts& counts) const;
  /// For a still picture, or a first frame: waits for what was just drawn, and follows it at once.
  void adapt_now(const Frame& frame);

 private:
  void fetch() const;
  void take_reading(const Frame& frame);

  LookFeatures features_;
  ScreenShader meter_;
  Target target_;
  Buffer fetched_;
  MeterReadings readings_;
  Adaptation now_;
  Adaptation goal_;
  bool has_adapted_ = false;
  int turn_ = 0;
  float seconds_passed_ = 0;
};

}  // namespace inglewold
