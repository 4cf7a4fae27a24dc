#include "render/shaders.hpp"

#include <array>
#include <string>

#include "core/files.hpp"
#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "frame/light_grid.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kLargestShaderBytes = 1U << 18U;
using DriverLog = std::array<char, 2048>;

std::filesystem::path shader_path(const char* file) {
  return data_folder() / "shaders" / file;
}

/// Each file's lines count from 1, so that the driver's messages point into it.
std::string numbered_source(const char* file) {
  return "\n#line 1\n" + read_file(shader_path(file), kLargestShaderBytes);
}

void attach_stage(const Program& program, GLenum stage, std::initializer_list<const char*> files,
                  std::string_view defines) {
  std::string source =
      fmt::format("#version 330 core\n{}{}{}{}", defines, numbered_source("common.glsl"),
                  numbered_source("probes.glsl"), numbered_source("light.glsl"));
  for (const char* file : files) {
    source += numbered_source(file);
  }
  const GLuint shader = glCreateShader(stage);
  const char* text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program.name(), shader);
  glDeleteShader(shader);  // It now goes when the program does.
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_FALSE) {
    DriverLog log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw InputError(shader_path(*std::rbegin(files)), say("does not compile: {}", log.data()));
  }
}

}  // namespace

Program load_program(const ShaderFiles& files, const Quality& quality, std::string_view defines) {
  const std::string all_defines = fmt::format(
      "#define MOST_CASCADES {}\n#define CASCADES {}\n#define MOST_LIGHTS {}\n#define LIGHT_CELLS "
      "{}\n{}{}{}",
      kMostCascades, quality.shadow_cascades, kMostPointLights, LightGrid::kCells,
      quality.light_per_pixel ? "#define PER_PIXEL\n" : "",
      quality.light_probes ? "#define PROBES\n" : "", defines);
  Program program;
  const GLuint name = program.name();
  attach_stage(program, GL_VERTEX_SHADER, files.vertex, all_defines);
  attach_stage(program, GL_FRAGMENT_SHADER, files.fragment, all_defines);
  glLinkProgram(name);
  GLint linked = GL_FALSE;
  glGetProgramiv(name, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    DriverLog log{};
    glGetProgramInfoLog(name, log.size(), nullptr, log.data());
    throw InputError(shader_path(*std::rbegin(files.fragment)),
                     say("does not link: {}", log.data()));
  }

  glUseProgram(name);
  glUniformBlockBinding(name, glGetUniformBlockIndex(name, "FrameConstants"),
                        kFrameConstantsBinding);
  const auto point_sampler = [name](const char* sampler, TextureUnit unit) {
    glUniform1i(glGetUniformLocation(name, sampler), static_cast<GLint>(unit));
  };
  point_sampler("shadow_map", TextureUnit::kShadowMap);
  point_sampler("page_points", TextureUnit::kGroundPoints);
  point_sampler("page_colours", TextureUnit::kGroundColours);
  point_sampler("page_weights", TextureUnit::kGroundWeights);
  point_sampler("more_page_weights", TextureUnit::kMoreGroundWeights);
  point_sampler("layer_textures", TextureUnit::kGroundTextures);
  point_sampler("clouds", TextureUnit::kClouds);
  point_sampler("noise", TextureUnit::kNoise);
  point_sampler("leaf_atlas", TextureUnit::kLeafAtlas);
  point_sampler("imported_colours", TextureUnit::kImportedColours);
  point_sampler("imported_glows", TextureUnit::kImportedGlows);
  point_sampler("light_grid", TextureUnit::kLightGrid);
  point_sampler("picture", TextureUnit::kPicture);
  point_sampler("glow", TextureUnit::kGlow);
  point_sampler("trails", TextureUnit::kTrails);
  point_sampler("probe_grounds", TextureUnit::kProbeGround);
  point_sampler("probe_values", TextureUnit::kProbeLight);
  point_sampler("impostor_colours", TextureUnit::kImpostorColours);
  point_sampler("impostor_surfaces", TextureUnit::kImpostorSurfaces);
  point_sampler("palettes", TextureUnit::kPalettes);
  return program;
}

}  // namespace inglewold
