#include "render/driver.hpp"

#include <epoxy/gl.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <string_view>

#include "core/text.hpp"
#include "perf/memory.hpp"

namespace inglewold {
namespace {

std::string_view driver_text(GLenum name) {
  const GLubyte* text = glGetString(name);
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

}  // namespace

bool is_software_renderer() {
  constexpr std::array kNames{"llvmpipe", "softpipe", "SwiftShader", "Software Rasterizer"};
  return std::ranges::any_of(kNames, [](const char* name) {
    return driver_text(GL_RENDERER).find(name) != std::string_view::npos;
  });
}

std::string driver_version() {
  return std::string(driver_text(GL_VERSION));
}

std::string driver_device() {
  return std::string(driver_text(GL_RENDERER));
}

std::string describe_driver() {
  return say("OpenGL {} on {}", driver_text(GL_VERSION), driver_text(GL_RENDERER));
}

DriverLimits driver_limits() {
  DriverLimits limits;
  glGetIntegerv(GL_MAX_SAMPLES, &limits.samples);
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limits.texture_side);
  return limits;
}

Quality within_limits(Quality quality, const DriverLimits& limits) {
  std::string lowered;
  const auto limit = [&](const char* key, int& value, int most) {
    if (value > most) {
      value = most;
      lowered += fmt::format("{}{} = {}", lowered.empty() ? "" : ", ", key, most);
    }
  };
  limit("samples", quality.samples, std::max(1, limits.samples));
  limit("shadow_texels", quality.shadow_texels, limits.texture_side / quality.shadow_maps());
  limit("cloud_texels", quality.cloud_texels, limits.texture_side);
  if (!lowered.empty()) {
    fmt::print(stderr, "{}\n",
               say("The graphics driver cannot do all of the quality \"{}\", so it has {}.",
                   quality.name, lowered));
  }
  return quality;
}

void finish_drawing() {
  const UncountedAllocations drivers_own;
  glFinish();
}

InputError old_opengl_error(const std::string& found) {
  return {
      tr("graphics driver"),
      say("Inglewold needs OpenGL {}.{} or newer, but this computer offers {}. A newer graphics "
          "driver may help. Mesa's software renderer works on any computer: install it (on Debian, "
          "libgl1-mesa-dri) and start the game with LIBGL_ALWAYS_SOFTWARE=1.",
          kNeededGlMajor, kNeededGlMinor, found.empty() ? say("none") : say("only {}", found))};
}

}  // namespace inglewold
