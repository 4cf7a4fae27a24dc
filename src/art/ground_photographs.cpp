#include "art/ground_photographs.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

#include "art/image_decoding.hpp"
#include "core/files.hpp"
#include "core/mistakes.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

/// So many texels beyond the right and the bottom edge fade into the left and the top.
constexpr int kPhotographOverlap = 32;

/// Each texel is the mean of the pixels under it.
Grid<glm::vec4> middle_square_of(const Image& image, int side) {
  const int across = std::min(image.size().x, image.size().y);
  const Tile corner{(image.size().x - across) / 2, (image.size().y - across) / 2};
  const int pixels = (across + side - 1) / side;
  Grid<glm::vec4> square({side, side}, glm::vec4(0));
  for (const Tile texel : square.bounds()) {
    const Tile first = corner + Tile{texel.x * across / side, texel.y * across / side};
    for (const Tile step : TileRect{{}, {pixels, pixels}}) {
      square[texel] += glm::vec4(image.clamped(first + step));
    }
    square[texel] /= static_cast<float>(UINT8_MAX * pixels * pixels);
  }
  return square;
}

/// Shortens a picture by the overlap along one axis, so that its ends meet with no seam.
Grid<glm::vec4> with_ends_joined(const Grid<glm::vec4>& picture, Tile axis) {
  Grid<glm::vec4> joined(picture.size() - axis * kPhotographOverlap);
  for (const Tile texel : joined.bounds()) {
    const int along = texel.x * axis.x + texel.y * axis.y;
    const float own = glm::smoothstep(0.0F, float{kPhotographOverlap}, static_cast<float>(along));
    joined[texel] =
        glm::mix(picture.clamped(texel + axis * kGroundTextureTexels), picture[texel], own);
  }
  return joined;
}

}  // namespace

GroundPhotographs ground_photographs_of(const Mods& mods) {
  const std::vector<std::string> layers{"grass", "litter", "moss", "rock",
                                        "dirt",  "gravel", "mud",  "needles"};
  const std::vector<std::string> unread_endings{".avif", ".bmp",  ".dds",  ".exr", ".gif",
                                                ".heic", ".jfif", ".jxl",  ".ktx", ".ktx2",
                                                ".tga",  ".tif",  ".tiff", ".webp"};
  GroundPhotographs files;
  for (const Mod& mod : mods) {
    std::vector<std::filesystem::path> unread;
    std::vector<std::string> names_read;
    std::error_code ignored;
    for (const auto& file :
         std::filesystem::directory_iterator(mod.folder / "textures/ground", ignored)) {
      const std::string ending = ascii_lower_case(file.path().extension().string());
      const std::string name = ascii_lower_case(file.path().stem().string());
      if (std::ranges::count(unread_endings, ending) > 0 && !name.starts_with('.')) {
        unread.push_back(file.path());
      }
      if ((ending != ".png" && ending != ".jpg" && ending != ".jpeg") || name.starts_with('.')) {
        continue;
      }
      names_read.push_back(name);
      if (const auto layer = std::ranges::find(layers, name); layer != layers.end()) {
        files[layer - layers.begin()] = file.path();
      } else {
        note_mistake({file.path(), unknown_name(tr("layer"), name, layers)});
      }
    }
    // An original may lie beside the picture that was made from it.
    for (const std::filesystem::path& file : unread) {
      if (std::ranges::count(names_read, ascii_lower_case(file.stem().string())) == 0) {
        note_mistake(
            {file, tr("the game does not read this sort of picture; save it as .png or .jpg")});
      }
    }
  }
  return files;
}

Grid<glm::vec4> read_ground_photograph(const std::filesystem::path& file) {
  constexpr std::size_t kLargestBytes = std::size_t{64} << 20U;
  constexpr int kLongestSide = 8192;
  constexpr float kHeightForLightness = 1.5F;
  const Image image = decode_image(read_file(file, kLargestBytes), kLongestSide,
                                   std::int64_t{kLongestSide} * kLongestSide, file);
  Grid<glm::vec4> texels = with_ends_joined(
      with_ends_joined(middle_square_of(image, kGroundTextureTexels + kPhotographOverlap), {1, 0}),
      {0, 1});
  float mean = 0;
  for (glm::vec4& texel : texels.cells()) {
    texel.a = glm::dot(Colour(texel), Colour(0.3F, 0.6F, 0.1F));
    mean += texel.a / static_cast<float>(texels.cells().size());
  }
  // About the height of the painted layers, or a pale one would cover all its neighbours.
  for (glm::vec4& texel : texels.cells()) {
    texel.a = glm::clamp(0.5F + kHeightForLightness * (texel.a - mean), 0.0F, 1.0F);
  }
  return texels;
}

}  // namespace inglewold
