#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace inglewold {

/// The parts of a frame, in their order. Every moment of it belongs to one.
enum class Phase : std::uint8_t { kInput, kUpdate, kScript, kScene, kRender, kInterface, kPresent };
inline constexpr std::array kPhaseNames{"input",  "update",    "script", "scene",
                                        "render", "interface", "present"};
inline constexpr std::size_t kPhaseCount = kPhaseNames.size();

/// What the graphics driver is given to do, in its order.
enum class Pass : std::uint8_t {
  kSky,
  kProbes,
  kShadows,
  kFarShadow,
  kOpaque,
  kOcclusion,
  kContact,
  kWater,
  kFog,
  kTranslucent,
  kResolve,
  kAntialias,
  kUpscale,
  kFocus,
  kGlow,
  kExposure,
  kFinish,
  kInterface
};
inline constexpr std::array kPassNames{
    "sky",     "probes", "shadows", "far_shadow",  "opaque",  "occlusion",
    "contact", "water",  "fog",     "translucent", "resolve", "antialias",
    "upscale", "focus",  "glow",    "exposure",    "finish",  "interface"};
inline constexpr std::size_t kPassCount = kPassNames.size();

struct PassTime {
  double cpu_ms = 0;  ///< To hand it to the driver.
  double gpu_ms = 0;  ///< For the driver to draw it.
};

/// A pass that was left out took no time.
using PassTimes = std::array<PassTime, kPassCount>;

/// What one frame cost.
struct FrameSample {
  double wall_ms = 0;
  double cpu_ms = 0;  ///< Of all threads, the driver's too.
  std::array<double, kPhaseCount> phase_ms{};
  std::uint64_t allocations = 0;
  PassTimes passes{};
  std::int64_t triangles = 0;
  int batches = 0;
  std::int64_t texture_bytes = 0;
  int figures = 0;
  int detailed_figures = 0;
  int routes_waiting = 0;
  int fine_paths_waiting = 0;
  int lights = 0;

  [[nodiscard]] double gpu_ms() const {
    double ms = 0;
    for (const PassTime& pass : passes) {
      ms += pass.gpu_ms;
    }
    return ms;
  }
};

}  // namespace inglewold
