#pragma once

#include <string>

#include "core/input_error.hpp"
#include "frame/quality.hpp"

namespace inglewold {

inline constexpr int kNeededGlMajor = 3;
inline constexpr int kNeededGlMinor = 3;

/// Whether the current context draws on the processor, without a graphics card.
bool is_software_renderer();

/// The version and the name that the current context gives, apart and in words.
std::string driver_version();
std::string driver_device();
std::string describe_driver();

struct DriverLimits {
  int samples = 1;
  int texture_side = 0;
};

DriverLimits driver_limits();

/// Turns down what is beyond the limits, and says so in one line on standard error.
Quality within_limits(Quality quality, const DriverLimits& limits);

/// Waits until all that the driver was given has been drawn.
void finish_drawing();

/// Says in plain words that OpenGL 3.3 is not to be had. `found` describes what there is instead,
/// and is empty if there is no OpenGL at all.
InputError old_opengl_error(const std::string& found);

}  // namespace inglewold
