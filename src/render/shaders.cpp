#include "render/shaders.hpp"

#include <fmt/core.h>

#include <array>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <string>
#include <utility>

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

struct SamplerUnit {
  const char* name;
  TextureUnit unit;
};

constexpr auto kSamplerUnits = std::to_array<SamplerUnit>({
    {"shadow_map", TextureUnit::kShadowMap},
    {"page_points", TextureUnit::kGroundPoints},
    {"page_colours", TextureUnit::kGroundColours},
    {"page_weights", TextureUnit::kGroundWeights},
    {"more_page_weights", TextureUnit::kMoreGroundWeights},
    {"layer_textures", TextureUnit::kGroundTextures},
    {"clouds", TextureUnit::kClouds},
    {"noise", TextureUnit::kNoise},
    {"leaf_atlas", TextureUnit::kLeafAtlas},
    {"imported_colours", TextureUnit::kImportedColours},
    {"imported_glows", TextureUnit::kImportedGlows},
    {"imported_surfaces", TextureUnit::kImportedSurfaces},
    {"light_grid", TextureUnit::kLightGrid},
    {"picture", TextureUnit::kPicture},
    {"glow", TextureUnit::kGlow},
    {"trails", TextureUnit::kTrails},
    {"impostor_colours", TextureUnit::kImpostorColours},
    {"impostor_surfaces", TextureUnit::kImpostorSurfaces},
    {"palettes", TextureUnit::kPalettes},
    {"probe_grounds", TextureUnit::kProbeGround},
    {"probe_values", TextureUnit::kProbeLight},
    {"shadow_depths", TextureUnit::kShadowDepths},
    {"sky_map", TextureUnit::kSkyMap},
    {"sky_image", TextureUnit::kClouds},
    {"layer_surfaces", TextureUnit::kGroundSurfaces},
    {"leaf_surfaces", TextureUnit::kLeafSurfaces},
    {"depths", TextureUnit::kDepth},
    {"light_shares", TextureUnit::kShares},
    {"half_size", TextureUnit::kHalfSize},
    {"history", TextureUnit::kHistory},
    {"grade", TextureUnit::kGrade},
});

std::string defines_for(const Quality& quality) {
  const LookFeatures& features = quality.features;
  const auto switches = std::to_array<std::pair<const char*, bool>>({
      {"PER_PIXEL", quality.light_per_pixel},
      {"EFFECTS", quality.effects},
      {"LINEAR", features.is_linear()},
      {"PHYSICAL", features.physical_materials},
      {"MATERIAL_MAPS", features.material_maps},
      {"LIFELIKE_FOLIAGE", features.lifelike_foliage},
      {"SKY_MAP", features.sky != SkyKind::kPainted},
      {"SKY_IMAGE", features.sky == SkyKind::kImage},
      {"PROBES", features.light_probes},
      {"PENUMBRAE", features.penumbrae},
      {"SHARES", features.darkens_by_depth()},
      {"HEIGHT_FOG", features.height_fog},
      {"FOG_PASS", features.shafts != Shafts::kNone},
      {"PHYSICAL_WATER", features.physical_water},
      {"REFRACTION", features.water_refraction},
      {"REFLECTIONS", features.water_reflections},
      {"TEMPORAL", features.antialiasing == Antialiasing::kTaa},
      {"BLOOM", features.bloom},
      {"GRADE", features.grade},
  });
  std::string defines = fmt::format(
      "#define MOST_SHADOW_MAPS {}\n#define SHADOW_MAPS {}\n#define MOST_LIGHTS {}\n"
      "#define LIGHT_CELLS {}\n#define TONE_MAP {}\n",
      kMostShadowMaps, quality.shadow_maps(), kMostPointLights, LightGrid::kCells,
      static_cast<int>(features.tone_map));
  for (const auto& [name, is_on] : switches) {
    defines += is_on ? fmt::format("#define {}\n", name) : "";
  }
  return defines;
}

void attach_stage(const Program& program, GLenum stage, std::initializer_list<const char*> files,
                  const Quality& quality, std::string_view defines) {
  const bool is_a_vertex = stage == GL_VERTEX_SHADER;
  std::string source =
      fmt::format("#version 330 core\n#define {}\n{}{}", is_a_vertex ? "VERTEX" : "FRAGMENT",
                  defines_for(quality), defines);
  for (const char* file :
       {"common.glsl", "probes.glsl", "shadow.glsl", "light.glsl", "air.glsl",
        quality.features.physical_materials ? "physical.glsl" : "painted.glsl"}) {
    source += numbered_source(file);
  }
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
  Program program;
  const GLuint name = program.name();
  attach_stage(program, GL_VERTEX_SHADER, files.vertex, quality, defines);
  attach_stage(program, GL_FRAGMENT_SHADER, files.fragment, quality, defines);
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
  for (const auto& [block, binding] : {std::pair("FrameConstants", kFrameConstantsBinding),
                                       std::pair("OpticsConstants", kOpticsConstantsBinding)}) {
    if (const GLuint index = glGetUniformBlockIndex(name, block); index != GL_INVALID_INDEX) {
      glUniformBlockBinding(name, index, binding);
    }
  }
  for (const SamplerUnit& sampler : kSamplerUnits) {
    glUniform1i(glGetUniformLocation(name, sampler.name), static_cast<GLint>(sampler.unit));
  }
  return program;
}

}  // namespace inglewold
