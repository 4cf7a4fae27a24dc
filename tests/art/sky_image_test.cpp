#include "art/sky_image.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <stb_image_write.h>

#include <numbers>

#include "art/image.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

using TestSky = Grid<glm::vec3>;

constexpr int kTestFaceSide = 16;

void append_written_bytes(void* to, void* data, int size) {
  static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
}

std::string radiance_bytes(const TestSky& light) {
  std::string bytes;
  stbi_write_hdr_to_func(append_written_bytes, &bytes, light.size().x, light.size().y, 3,
                         reinterpret_cast<const float*>(light.cells().data()));
  return bytes;
}

std::string radiance_header(int width, int height) {
  return fmt::format("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y {} +X {}\n", height, width);
}

/// Which way a face looks, and which way its right and its top lie.
struct FaceAxes {
  glm::vec3 ahead;
  glm::vec3 right;
  glm::vec3 up;
};

/// Paints a cell with a sky whose colour tells the direction.
void paint_directions(TestSky& picture, Tile cell, const FaceAxes& axes) {
  for (const Tile texel : TileRect{{}, {kTestFaceSide, kTestFaceSide}}) {
    const glm::vec2 place = (glm::vec2(texel.x, texel.y) + 0.5F) * (2.0F / kTestFaceSide) - 1.0F;
    picture[cell * kTestFaceSide + texel] =
        1.0F + glm::normalize(axes.ahead + place.x * axes.right - place.y * axes.up);
  }
}

void expect_directions(const TestSky& sky) {
  ASSERT_EQ(sky.size(), (Tile{4 * kTestFaceSide, 2 * kTestFaceSide}));
  constexpr double kStep = std::numbers::pi / (2 * kTestFaceSide);
  float worst = 0;
  for (const Tile texel : sky.bounds()) {
    const double bearing = (texel.x + 0.5) * kStep - std::numbers::pi;
    const double height = std::numbers::pi / 2 - (texel.y + 0.5) * kStep;
    const glm::vec3 way(std::sin(bearing) * std::cos(height), std::sin(height),
                        -std::cos(bearing) * std::cos(height));
    worst = std::max(worst, glm::distance(sky[texel] - 1.0F, way));
  }
  EXPECT_LT(worst, 0.06);
}

class SkyFiles : public testing::Test {
 protected:
  TestSky read(const std::vector<std::string>& contents) {
    std::vector<std::filesystem::path> paths;
    paths.reserve(contents.size());
    for (const std::string& bytes : contents) {
      paths.push_back(scratch.write(fmt::format("sky{}", paths.size()), bytes));
    }
    return read_sky_image(paths);
  }

  void expect_refused(const std::vector<std::string>& contents, const std::string& naming) {
    EXPECT_THAT(refusal_of([&] { return read(contents); }), testing::HasSubstr(naming));
  }

  const glm::vec3 east{1, 0, 0};
  const glm::vec3 zenith{0, 1, 0};
  const glm::vec3 south{0, 0, 1};
  Scratch scratch;
};

TEST_F(SkyFiles, APanoramaKeepsItsLayoutAndBecomesLinear) {
  Image picture({16, 8}, {128, 128, 128, 255});
  picture[{3, 1}] = {255, 0, 10, 255};
  const TestSky sky = read({encode_png(picture)});
  ASSERT_EQ(sky.size(), picture.size());
  EXPECT_LT(glm::distance(sky[{3, 1}], glm::vec3(1, 0, 0.003035)), 1e-5);

  std::string jpeg;
  stbi_write_jpg_to_func(append_written_bytes, &jpeg, 16, 8, 4, picture.cells().data(), 95);
  EXPECT_NEAR((read({jpeg})[{12, 6}].g), 0.2159, 0.005);
}

TEST_F(SkyFiles, RadianceKeepsLightAboveOneButNoneThatAHalfFloatCannotHold) {
  // Rows of eight texels and more are packed.
  for (const Tile size : {Tile{4, 2}, Tile{16, 8}}) {
    TestSky light(size, {0.25, 2, 16});
    light[{1, 1}] = glm::vec3(1e38);
    const TestSky sky = read({radiance_bytes(light)});
    EXPECT_EQ((sky[{0, 0}]), glm::vec3(0.25, 2, 16));
    EXPECT_EQ((sky[{1, 1}]), glm::vec3(kBrightestSkyTexel));
  }
}

TEST_F(SkyFiles, SixFacesLieAsOpenGlHasThem) {
  std::vector<std::string> faces;
  for (const FaceAxes& axes : {FaceAxes{east, -south, zenith},
                               {-east, south, zenith},
                               {zenith, east, -south},
                               {-zenith, east, south},
                               {south, east, zenith},
                               {-south, -east, zenith}}) {
    TestSky face({kTestFaceSide, kTestFaceSide});
    paint_directions(face, {}, axes);
    faces.push_back(radiance_bytes(face));
  }
  expect_directions(read(faces));
}

TEST_F(SkyFiles, ACrossIsSeenFromInsideWithItsMiddleInTheNorth) {
  for (const Tile cells : {Tile{4, 3}, Tile{3, 4}}) {
    TestSky cross(cells * kTestFaceSide, glm::vec3(100));
    paint_directions(cross, {1, 1}, {-south, east, zenith});
    paint_directions(cross, {0, 1}, {-east, -south, zenith});
    paint_directions(cross, {2, 1}, {east, south, zenith});
    paint_directions(cross, {1, 0}, {zenith, east, south});
    paint_directions(cross, {1, 2}, {-zenith, east, -south});
    if (cells.x == 4) {
      paint_directions(cross, {3, 1}, {south, -east, zenith});
    } else {
      paint_directions(cross, {1, 3}, {south, east, -zenith});
    }
    expect_directions(read({radiance_bytes(cross)}));
  }
}

TEST_F(SkyFiles, ALargePanoramaShrinksAndItsSunKeepsItsEnergy) {
  constexpr Tile kSize{2200, 1100};
  const std::string header = radiance_header(kSize.x, kSize.y);
  std::string bytes = header + std::string(std::size_t{4} * kSize.x * kSize.y, '\0');
  // 128 × 2^(139 - 136) in each channel.
  bytes.replace(header.size() + std::size_t{4} * (300 * kSize.x + 1507), 4, "\x80\x80\x80\x8b");
  const TestSky sky = read({bytes});
  ASSERT_EQ(sky.size(), (Tile{2048, 1024}));
  double energy = 0;
  for (const Tile texel : TileRect::around({1403, 279}, 1)) {
    energy += sky[texel].g * std::pow(2200.0 / 2048, 2);
  }
  EXPECT_NEAR(energy, 1024, 0.01);
}

TEST_F(SkyFiles, WrongShapesCountsAndSizesAreRefusedByName) {
  const std::string square = encode_png(Image({4, 4}));
  expect_refused({}, "not 0 files");
  expect_refused({square, square}, "not 2 files");
  expect_refused({square}, "sky0: is 4 by 4 texels, which is neither a panorama");
  expect_refused({"GIF89a"}, "sky0: is not a PNG, a JPEG or a Radiance");
  std::vector<std::string> faces(6, square);
  faces[4] = encode_png(Image({4, 2}));
  expect_refused(faces, "sky4: is 4 by 2 texels, but a cubemap's face is square");
  faces[4] = encode_png(Image({2, 2}));
  expect_refused(faces, "sky4: is 2 texels a side, but the first face is 4");
  expect_refused({encode_png(Image({8193, 1}))}, "the limit is 8192 a side");
  expect_refused({radiance_header(16384, 8192)}, "the limit is 8192 a side");
  expect_refused({radiance_header(8192, 6144)}, "33554432 in all");
  expect_refused({radiance_header(-4, -2)}, "is not a Radiance picture");
  expect_refused({"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n+Y 2 +X 4\n"}, "-Y height +X width");
}

TEST_F(SkyFiles, ARadianceFileThatIsCutShortAnywhereIsRefused) {
  for (const Tile size : {Tile{4, 2}, Tile{8, 4}}) {
    TestSky light(size, glm::vec3(1));
    light[{2, 1}] = {3, 4, 5};
    const std::string bytes = radiance_bytes(light);
    for (std::size_t length = 0; length < bytes.size(); ++length) {
      expect_refused({bytes.substr(0, length)}, "sky0: ");
    }
  }
}

}  // namespace
}  // namespace inglewold
