#include "render/probe_textures.hpp"

#include "art/landscape.hpp"
#include "core/folders.hpp"
#include "render/offscreen_context.hpp"
#include "render/shaders.hpp"
#include "render/target.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

/// Asks probes.glsl about single points, with the eye at the origin.
class ProbeShader : public testing::Test {
 protected:
  static constexpr float kGroundM = 50;
  static constexpr float kByte = 1.5F / UINT8_MAX;

  ProbeShader() {
    const std::string shader = scratch.write("ask.frag", R"(
        uniform vec3 asked_place;
        uniform vec3 asked_normal;
        out vec4 pixel;
        void main() {
          ProbeLight light = probe_light(asked_place, asked_normal);
          pixel = vec4(light.sky, light.sky_bounce.g, light.sun_bounce.g, 1.0);
        })");
    Quality quality = load_quality(data_folder() / "quality.toml", "low");
    quality.features.light_probes = true;
    program = load_program({{"screen.vert"}, {shader.c_str()}}, quality);
    const std::vector<char> zeros(std::size_t{1} << 14U);
    upload(constants, GL_UNIFORM_BUFFER, std::span(zeros), GL_STATIC_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, kFrameConstantsBinding, constants.name());
  }

  /// The sky, and the green of each bounce.
  glm::vec3 asked(const glm::vec3& place, const glm::vec3& normal) {
    textures.store(frame);
    target.surface().bind();
    glUseProgram(program.name());
    glUniform3fv(glGetUniformLocation(program.name(), "asked_place"), 1, &place.x);
    glUniform3fv(glGetUniformLocation(program.name(), "asked_normal"), 1, &normal.x);
    glBindVertexArray(nothing.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
    return glm::vec3(target.surface().read()[{0, 0}]) / float{UINT8_MAX};
  }

  OffscreenContext context;
  Scratch scratch;
  Program program;
  Buffer constants;
  VertexArray nothing;
  Target target{{1, 1}};
  ProbeTextures textures;
  Frame frame;
};

TEST_F(ProbeShader, FindsEachLayerOfABlockOverItsGroundAndTurnsWithTheNormal) {
  EXPECT_EQ(asked({-9, 1, 41}, kUp).x, 1);
  const auto block = std::make_unique<ProbeTexels>();
  block->ground.fill({.height_m = kGroundM, .baked = 1});
  for (int index = 0; index < kProbesInABlock; ++index) {
    block->light[0][index] = {0.1F, 0, 0, 0.1F + index_share(index / kChunkArea, 10)};
    block->light[1][index] = {0.2F, 0.2F, 0.2F, 0.1F};
    block->light[2][index] = {0.4F, 0.4F, 0.4F, -0.4F};
  }
  frame.probes.uploads = {{{-1, 1}, block.get()}};
  for (int layer = 0; layer < kProbeLayers; ++layer) {
    const glm::vec3 place(-9, kGroundM + height_of_probe_layer(layer), 41);
    EXPECT_NEAR(asked(place, {1, 0, 0}).x, 0.2F + index_share(layer, 10), kByte) << layer;
    EXPECT_NEAR(asked(place, {-1, 0, 0}).x, index_share(layer, 10), kByte) << layer;
  }
  const glm::vec3 place(-9, kGroundM + 3, 41);
  EXPECT_LT(glm::distance(asked(place, kUp), {0, 0.3F, 0}), 2 * kByte);
  EXPECT_NEAR(asked(place, -kUp).z, 0.8F, kByte);
  EXPECT_EQ(asked(place + kUp * 40.0F, kUp).x, 1);
}

TEST_F(ProbeShader, BakedLightGivesWaySmoothlyToAnEstimateThatKeepsFarWoodsDark) {
  const auto block = std::make_unique<ProbeTexels>();
  block->ground.fill({.height_m = kGroundM, .baked = 1, .crowns = 1});
  block->light[0].fill({0, 0.7F, 0, 0.7F});
  for (const Tile chunk : TileRect{{0, -1}, {4, 1}}) {
    frame.probes.uploads.push_back({chunk, block.get()});
  }
  const auto far = std::make_unique<FarProbeGround>();
  far->fill({.height_m = kGroundM, .crowns = 1});
  frame.probes.far_ground = far.get();
  float sky = 0.7F;
  for (int away_m = 10; away_m < 200; away_m += 2) {
    const float nearer = std::exchange(sky, asked({away_m, kGroundM, 0}, kUp).x);
    EXPECT_NEAR(sky, nearer, 0.07F) << away_m;
  }
  EXPECT_LT(sky, 0.5F);
  EXPECT_EQ(asked({200, kGroundM + 25, 0}, kUp).x, 1);
}

}  // namespace
}  // namespace inglewold
