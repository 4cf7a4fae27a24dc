#pragma once

#include <initializer_list>
#include <string_view>

#include "render/gl_objects.hpp"

namespace inglewold {

inline constexpr GLuint kFrameConstantsBinding = 0;

/// A software rasteriser pays for both sides of a branch, so snow has programs of its own.
inline constexpr const char* kSnowyDefine = "#define SNOWY\n";

struct ShaderFiles {
  std::initializer_list<const char*> vertex;  ///< In data/shaders, after common.glsl.
  const char* fragment;
};

/// `defines` is lines of #define. A shader that does not compile is an InputError about its file.
Program load_program(const ShaderFiles& files, std::string_view defines = "");

}  // namespace inglewold
