#include "art/sky_image.hpp"

#include <glm/gtc/color_space.hpp>

#include <cmath>
#include <numbers>
#include <variant>

#include "art/image_decoding.hpp"
#include "art/radiance_file.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kMostSkyFileBytes = std::size_t{256} << 20U;
constexpr int kLongestSkyFileSide = 8192;
constexpr int kLongestSkyFaceSide = 4096;
constexpr int kMostRadianceTexels = 8192 * 4096;
constexpr std::size_t kSkyFaceCount = 6;

using SkyTexels = Grid<glm::vec3>;
/// In OpenGL's order, and each as it is given to OpenGL: the first row is the top.
using SkyFaces = std::array<SkyTexels, kSkyFaceCount>;

/// One decoded file, read as linear light.
class SkyFile {
 public:
  SkyFile(const std::filesystem::path& path, int longest_side) {
    const std::string bytes = read_file(path, kMostSkyFileBytes);
    if (RadiancePicture::is_in(bytes)) {
      picture_ = RadiancePicture(bytes, longest_side, kMostRadianceTexels, path);
    } else if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8")) {
      picture_ = decode_image(bytes, longest_side, INT64_MAX, path);
    } else {
      throw InputError(path, say("is not a PNG, a JPEG or a Radiance .hdr picture"));
    }
    for (int level = 0; float& light : light_of_level_) {
      light = glm::convertSRGBToLinear(glm::vec3(static_cast<float>(level++) / 255)).x;
    }
  }

  [[nodiscard]] Tile size() const {
    return std::visit([](const auto& picture) { return picture.size(); }, picture_);
  }

  /// A part of it at a size that is no larger. Each texel is the mean of the area that it covers,
  /// so a small sun keeps its energy.
  [[nodiscard]] SkyTexels part(const TileRect& area, Tile new_size) const {
    SkyTexels texels(new_size);
    const glm::dvec2 span =
        glm::dvec2(area.width(), area.height()) / glm::dvec2(new_size.x, new_size.y);
    for (const Tile texel : texels.bounds()) {
      const glm::dvec2 from =
          glm::dvec2(area.low.x, area.low.y) + glm::dvec2(texel.x, texel.y) * span;
      const glm::dvec3 mean = light_within(from, from + span, area) / (span.x * span.y);
      texels[texel] = glm::min(mean, double{kBrightestSkyTexel});
    }
    return texels;
  }

 private:
  [[nodiscard]] glm::dvec3 light_within(glm::dvec2 from, glm::dvec2 to,
                                        const TileRect& area) const {
    const glm::ivec2 first(from);
    const glm::ivec2 end(glm::ceil(to));
    glm::dvec3 sum(0);
    for (const Tile texel : TileRect{{first.x, first.y}, {end.x, end.y}}.clipped(area)) {
      const glm::dvec2 corner(texel.x, texel.y);
      const glm::dvec2 overlap = glm::min(corner + 1.0, to) - glm::max(corner, from);
      sum += overlap.x * overlap.y * glm::dvec3(light_at(texel));
    }
    return sum;
  }

  [[nodiscard]] glm::vec3 light_at(Tile texel) const {
    if (const Image* image = std::get_if<Image>(&picture_)) {
      const glm::u8vec4 levels = (*image)[texel];
      return {light_of_level_[levels.r], light_of_level_[levels.g], light_of_level_[levels.b]};
    }
    return std::get<RadiancePicture>(picture_)[texel];
  }

  std::variant<Image, RadiancePicture> picture_;
  std::array<float, 256> light_of_level_{};
};

/// Four faces go once round the horizon, so more of their texels would be lost.
SkyTexels sky_face(const SkyFile& file, Tile cell, int side) {
  const int kept = std::min(side, kWidestSkyImage / 4);
  return file.part({cell * side, (cell + Tile{1, 1}) * side}, {kept, kept});
}

/// `place` is from -1 to 1, rightwards and downwards.
glm::vec3 light_on_face(const SkyTexels& face, glm::vec2 place) {
  const glm::vec2 at = (place + 1.0F) * 0.5F * static_cast<float>(face.size().x) - 0.5F;
  const glm::vec2 share = glm::fract(at);
  const glm::ivec2 first(glm::floor(at));
  const auto along_row = [&](int y) {
    return glm::mix(face.clamped({first.x, y}), face.clamped({first.x + 1, y}), share.x);
  };
  return glm::mix(along_row(first.y), along_row(first.y + 1), share.y);
}

/// By OpenGL's rule for cube maps.
glm::vec3 light_from_faces(const SkyFaces& faces, const glm::vec3& way) {
  const glm::vec3 reach = glm::abs(way);
  if (reach.x >= reach.y && reach.x >= reach.z) {
    return light_on_face(faces[way.x > 0 ? 0 : 1], {-way.z / way.x, -way.y / reach.x});
  }
  if (reach.y >= reach.z) {
    return light_on_face(faces[way.y > 0 ? 2 : 3], {way.x / reach.y, way.z / way.y});
  }
  return light_on_face(faces[way.z > 0 ? 4 : 5], {way.x / way.z, -way.y / reach.z});
}

/// Sines and cosines at the middles of equal steps through an angle.
std::vector<glm::vec2> sines_and_cosines(int steps, double from, double through) {
  std::vector<glm::vec2> pairs(steps);
  for (int step = 0; glm::vec2 & pair : pairs) {
    const double angle = from + through * (step++ + 0.5) / steps;
    pair = glm::dvec2(std::sin(angle), std::cos(angle));
  }
  return pairs;
}

/// `north_z` is the sign of the face that lies in the north.
SkyTexels panorama_of_faces(const SkyFaces& faces, float north_z) {
  // A face's texels look smaller towards its corners, where one sample each would miss some.
  constexpr int kSamplesASide = 2;
  const int height = 2 * faces[0].size().x;
  const auto headings =
      sines_and_cosines(2 * height * kSamplesASide, -std::numbers::pi, 2 * std::numbers::pi);
  const auto tilts = sines_and_cosines(height * kSamplesASide, 0, std::numbers::pi);
  SkyTexels panorama({2 * height, height}, glm::vec3(0));
  for (const Tile sample : TileRect{{}, panorama.size() * kSamplesASide}) {
    const glm::vec2 level = headings[sample.x] * tilts[sample.y].x;
    const glm::vec3 light =
        light_from_faces(faces, {level.x, tilts[sample.y].y, north_z * level.y});
    panorama[{sample.x / kSamplesASide, sample.y / kSamplesASide}] +=
        glm::min(light, kBrightestSkyTexel) / float{kSamplesASide * kSamplesASide};
  }
  return panorama;
}

SkyTexels panorama_of_cross(const SkyFile& file) {
  const bool is_upright = file.size().y > file.size().x;
  const int side = std::min(file.size().x, file.size().y) / 3;
  const std::array<Tile, kSkyFaceCount> cells{
      {{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, is_upright ? Tile{1, 3} : Tile{3, 1}}};
  SkyFaces faces;
  std::ranges::transform(cells, faces.begin(),
                         [&](Tile cell) { return sky_face(file, cell, side); });
  if (is_upright) {
    // The back is unfolded over the floor, and so is upside down.
    std::ranges::reverse(faces.back().cells());
  }
  // The middle of a cross is OpenGL's +Z, which has to be north for the sky not to be mirrored.
  return panorama_of_faces(faces, 1);
}

SkyTexels panorama_of_one_file(const std::filesystem::path& path) {
  const SkyFile file(path, kLongestSkyFileSide);
  const auto [width, height] = file.size();
  if (width > 1 && std::abs(width - 2 * height) <= 1) {
    const int kept = std::min(width, kWidestSkyImage) / 2;
    return file.part({{}, file.size()}, {2 * kept, kept});
  }
  if (3 * width == 4 * height || 4 * width == 3 * height) {
    return panorama_of_cross(file);
  }
  throw InputError(path, say("is {} by {} texels, which is neither a panorama (2:1) nor a "
                             "cubemap's cross (4:3 or 3:4)",
                             width, height));
}

SkyTexels panorama_of_six_files(std::span<const std::filesystem::path> paths) {
  SkyFaces faces;
  int side = 0;
  for (std::size_t face = 0; const std::filesystem::path& path : paths) {
    const SkyFile file(path, kLongestSkyFaceSide);
    const auto [width, height] = file.size();
    if (width != height) {
      throw InputError(path,
                       say("is {} by {} texels, but a cubemap's face is square", width, height));
    }
    if (face > 0 && width != side) {
      throw InputError(path, say("is {} texels a side, but the first face is {}", width, side));
    }
    side = width;
    faces[face++] = sky_face(file, {}, side);
  }
  return panorama_of_faces(faces, -1);
}

}  // namespace

Grid<glm::vec3> read_sky_image(std::span<const std::filesystem::path> files) {
  if (files.size() == 1) {
    return panorama_of_one_file(files[0]);
  }
  if (files.size() == kSkyFaceCount) {
    return panorama_of_six_files(files);
  }
  throw InputError(
      files.empty() ? tr("sky") : files[0].string(),
      say("a sky is one panorama, one cross or six faces, not {} files", files.size()));
}

}  // namespace inglewold
