#include "render/offscreen_context.hpp"

#include <epoxy/egl.h>

#include <array>
#include <string>
#include <vector>

#include "render/driver.hpp"

namespace inglewold {
namespace {

/// Graphics cards come first, as devices. Mesa without a window system is the last resort.
std::vector<EGLDisplay> displays_without_a_screen() {
  std::vector<EGLDisplay> displays;
  if (epoxy_has_egl() && epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device")) {
    std::array<EGLDeviceEXT, 8> devices{};
    EGLint count = 0;
    eglQueryDevicesEXT(devices.size(), devices.data(), &count);
    for (EGLint i = 0; i < count; ++i) {
      displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
    }
  }
  if (epoxy_has_egl() && epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
    displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
  }
  return displays;
}

/// Makes it current. Null if the display cannot give such a context.
EGLContext open_context(EGLDisplay display, const EGLint* attributes) {
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
  if (context != EGL_NO_CONTEXT &&
      eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE) {
    eglDestroyContext(display, context);
    return EGL_NO_CONTEXT;
  }
  return context;
}

void close_context(EGLDisplay display, EGLContext context) {
  eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display, context);
}

}  // namespace

OffscreenContext::OffscreenContext() {
  constexpr std::array<EGLint, 7> kWanted{EGL_CONTEXT_MAJOR_VERSION,
                                          kNeededGlMajor,
                                          EGL_CONTEXT_MINOR_VERSION,
                                          kNeededGlMinor,
                                          EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                          EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                          EGL_NONE};
  std::string found;
  for (EGLDisplay display : displays_without_a_screen()) {
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE ||
        eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
      continue;
    }
    context_ = open_context(display, kWanted.data());
    if (context_ != EGL_NO_CONTEXT) {
      display_ = display;
      return;
    }
    if (EGLContext older = open_context(display, nullptr)) {
      found = describe_driver();
      close_context(display, older);
    }
  }
  throw old_opengl_error(found);
}

// The display is left open: it belongs to the process, and another context may be using it.
OffscreenContext::~OffscreenContext() {
  close_context(display_, context_);
}

}  // namespace inglewold
