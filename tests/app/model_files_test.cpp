#include <png.h>

#include "art/image.hpp"
#include "program.hpp"
#include "support/gltf_file.hpp"

namespace inglewold {
namespace {

class ModelFiles : public CommandLine {
 protected:
  /// Puts the inn in the place of the hut, in a copy of the game.
  void make_huts(const std::string& lines) {
    use_a_copy();
    std::string buildings = text_of("data/buildings.toml");
    const std::string_view usual = "model = \"hut\"";
    scratch.write("data/buildings.toml",
                  buildings.replace(buildings.find(usual), usual.size(), lines));
    scratch.write("data/inn.glb", inn.glb());
  }

  int magenta_pixels_in(const char* picture) {
    png_image png{.version = PNG_IMAGE_VERSION};
    png_image_begin_read_from_file(&png, (scratch / picture).c_str());
    png.format = PNG_FORMAT_RGBA;
    Image image({static_cast<int>(png.width), static_cast<int>(png.height)});
    png_image_finish_read(&png, nullptr, image.cells().data(), 0, nullptr);
    return static_cast<int>(std::ranges::count_if(image.cells(), [](glm::u8vec4 pixel) {
      return std::min(pixel.r, pixel.b) > pixel.g + 60;
    }));
  }

  GltfFile inn = GltfFile::box(6, 4, 4);
};

TEST_F(ModelFiles, CheckReportsOnAModelAndProposesLinesToPaste) {
  EXPECT_TRUE(
      run({"check", scratch.write("inn.GLB", inn.glb()), "--json"}).json()["entrance"].is_null());
  inn.add_entrance({5, 0, 4});
  const std::string path = scratch.write("inn.glb", inn.glb());
  EXPECT_EQ(run({"check", path, "--json"}).json(), nlohmann::json::parse(R"({
    "kind": "model", "triangles": 12, "min": [0, 0, 0], "max": [6, 4, 4], "entrance": [5, 0, 4],
    "chimney": null,
    "scale": 1, "footprint": [3, 2], "door": [2, 2], "notes": []})"));
  EXPECT_THAT(run({"check", path, "--scale", "2"}).out,
              testing::EndsWith(
                  "model = \"models/inn.glb\"\nmodel_scale = 2\nsize = [6, 4]\ndoor = [5, 4]\n"));
  expect_refusal({"check", path, "--scale", "100"}, "too large");
  expect_refusal({"check", path, "--scale", "0"}, "--scale");
  expect_refusal({"check", scratch.write("cut.glb", inn.glb().substr(0, 50))},
                 "cut.glb: is cut short");
}

TEST_F(ModelFiles, ABuildingIsDrawnWithItsTextureAtAnyQualityAndTheChecksumStays) {
  const Words sim{"sim", "--scenario", "town", "--ticks", "0", "--json"};
  const nlohmann::json checksum = run(sim).json()["checksum"];
  inn.set_texture(encode_png(Image({2, 2}, {255, 0, 255, 255})));
  make_huts("model = \"inn.glb\"\nmodel_scale = 0.9");
  const auto shot = [this](const char* quality) {
    return Words{"shot",    "--scenario", "town",      "--view", "overview", "--size",
                 "320x180", "--json",     "--quality", quality,  "--out",    scratch / "town.png"};
  };
  for (const char* quality : {"low", "balanced"}) {
    EXPECT_EQ(run(shot(quality)).json()["checksum"], checksum);
    EXPECT_GT(magenta_pixels_in("town.png"), 30) << quality;
  }
  scratch.write("data/inn.glb", "a drawing of an inn");
  expect_refusal(shot("low"), "inn.glb: is neither glTF nor GLB");
  EXPECT_EQ(run(sim).json()["checksum"], checksum);
}

TEST_F(ModelFiles, OnlyAFileCanBeScaled) {
  make_huts("model = \"hut\"\nmodel_scale = 2");
  expect_refusal({"sim", "--ticks", "0"}, "can be scaled");
}

}  // namespace
}  // namespace inglewold
