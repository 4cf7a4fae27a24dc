#pragma once

#include <initializer_list>
#include <string_view>

#include "frame/quality.hpp"
#include "render/gl_objects.hpp"

namespace inglewold {

inline constexpr GLuint kFrameConstantsBinding = 0;
inline constexpr GLuint kOpticsConstantsBinding = 1;

/// A software rasteriser pays for both sides of a branch, so snow has programs of its own.
inline constexpr const char* kSnowyDefine = "#define SNOWY\n";

/// In data/shaders. Both stages begin with the files that light a point.
struct ShaderFiles {
  std::initializer_list<const char*> vertex;
  std::initializer_list<const char*> fragment;
};

/// `defines` is lines of #define. A shader that does not compile is an InputError about its file.
Program load_program(const ShaderFiles& files, const Quality& quality,
                     std::string_view defines = "");

}  // namespace inglewold
