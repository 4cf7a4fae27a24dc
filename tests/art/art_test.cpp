#include <png.h>

#include "art/clay.hpp"
#include "art/image.hpp"
#include "art/models.hpp"
#include "art/shapes.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

/// Positive when every face of a closed mesh looks outwards.
float volume_of(const Mesh& mesh) {
  float volume = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]].position; };
    volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
  }
  return volume;
}

TEST(Shapes, SolidsAreClosedAndFaceOutwards) {
  Mesh box;
  add_box(box, {1, 1, 1}, {2, 3, 4}, {});
  EXPECT_NEAR(volume_of(box), 6, 1e-4);
  Mesh log;
  add_log(log, {1, 2, 3}, {1, 4, 3}, 1, {}, 64);
  EXPECT_NEAR(volume_of(log), 2 * kPi, 0.02);
  Mesh ball;
  add_ellipsoid(ball, {3, 0, 0}, glm::vec3(1), 2, {});
  EXPECT_NEAR(volume_of(ball), 4 * kPi / 3, 0.6);
  Mesh clay;
  Clay({{{1, 0, 0}, 1, {1, 0, 0}, 1}}, 0.1F, 0.1F).add_to(clay, 600);
  EXPECT_NEAR(volume_of(clay), 4 * kPi / 3, 0.15);
  EXPECT_LE(clay.triangle_count(), 600);
}

TEST(Models, EveryLevelOfDetailIsSoundAndCheaperThanTheOneBefore) {
  const ModelLibrary library;
  for (const std::string& name : library.names()) {
    for (const std::vector<MeshId>& levels : library[name].variants) {
      int finer = INT32_MAX;
      bool had_cards = false;
      for (const MeshId id : levels) {
        const Mesh& mesh = library.meshes()[id];
        ASSERT_GT(mesh.triangle_count(), 0) << name;
        // A card is dear by its area, so the plain levels start afresh.
        finer = std::exchange(had_cards, mesh.has_cards) == mesh.has_cards ? finer : INT32_MAX;
        EXPECT_LT(mesh.triangle_count(), std::exchange(finer, mesh.triangle_count())) << name;
        EXPECT_LT(std::ranges::max(mesh.indices), mesh.vertices.size()) << name;
        EXPECT_TRUE(std::isfinite(volume_of(mesh))) << name;
      }
    }
  }
}

TEST(Png, WhatIsWrittenReadsBack) {
  const Scratch scratch;
  Image image({2, 2}, {1, 2, 3, 0});
  image[{1, 0}] = {200, 100, 50, 0};
  write_png(scratch / "a.png", image);
  png_image png{.version = PNG_IMAGE_VERSION};
  ASSERT_TRUE(png_image_begin_read_from_file(&png, (scratch / "a.png").c_str()));
  std::array<png_byte, 12> bytes{};
  ASSERT_TRUE(png_image_finish_read(&png, nullptr, bytes.data(), 0, nullptr));
  EXPECT_THAT(bytes, testing::ElementsAre(1, 2, 3, 200, 100, 50, 1, 2, 3, 1, 2, 3));
}

}  // namespace
}  // namespace inglewold
