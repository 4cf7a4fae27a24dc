#include "render/exposure_pass.hpp"

#include <span>
#include <utility>

#include "perf/memory.hpp"

namespace inglewold {
namespace {

constexpr Tile kMeterPoints{128, 72};
constexpr int kFramesForAReading = 6;

}  // namespace

ExposurePass::ExposurePass(const Quality& quality)
    : features_(quality.features),
      meter_({"develop.glsl", "meter.frag"}, quality),
      target_(kMeterPoints, Texels::kHalfFloats),
      readings_(kMeterPoints) {
  upload<glm::vec2>(fetched_, GL_PIXEL_PACK_BUFFER, readings_.cells(), GL_STREAM_READ);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

void ExposurePass::forget() {
  now_ = goal_ = {};
  has_adapted_ = false;
  turn_ = 0;
}

bool ExposurePass::follow(const Frame& frame) {
  const int turn = std::exchange(turn_, (turn_ + 1) % kFramesForAReading);
  if (turn == 1) {
    fetch();
  } else if (turn == kFramesForAReading - 2) {
    take_reading(frame);
  }
  now_.ease_towards(goal_, std::exchange(seconds_passed_, 0), frame.optics.metering);
  return turn == 0;
}

void ExposurePass::draw(DrawCounts& counts) const {
  meter_.cover(target_.surface(), counts);
}

void ExposurePass::adapt_now(const Frame& frame) {
  fetch();
  take_reading(frame);
  now_ = goal_;
  has_adapted_ = true;
}

void ExposurePass::fetch() const {
  const UncountedAllocations drivers_own;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, target_.surface().framebuffer);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, fetched_.name());
  glReadPixels(0, 0, kMeterPoints.x, kMeterPoints.y, GL_RG, GL_FLOAT, nullptr);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

void ExposurePass::take_reading(const Frame& frame) {
  const std::span<glm::vec2> points = readings_.cells();
  glBindBuffer(GL_PIXEL_PACK_BUFFER, fetched_.name());
  glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, static_cast<GLsizeiptr>(points.size_bytes()),
                     points.data());
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  if (features_.auto_exposure) {
    goal_.exposure = metered_exposure(readings_, frame.optics.metering, frame.light.dark);
  }
  if (features_.auto_levels) {
    goal_.levels = metered_levels(readings_, frame.optics.metering, frame.light.dark);
  }
}

}  // namespace inglewold
