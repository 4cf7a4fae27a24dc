#include "render/driver.hpp"

#include <epoxy/gl.h>

#include <algorithm>
#include <array>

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
