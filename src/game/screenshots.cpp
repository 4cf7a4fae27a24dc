#include "game/screenshots.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "core/files.hpp"
#include "core/folders.hpp"
#include "game/game.hpp"

namespace inglewold {

Image at_half_the_size(const Image& image) {
  constexpr float kGamma = 2.2F;
  std::array<float, UINT8_MAX + 1> light{};
  for (float level = 0; float& of_level : light) {
    of_level = std::pow(level++, kGamma);
  }
  Image halved({image.size().x / 2, image.size().y / 2});
  for (const Tile pixel : halved.bounds()) {
    glm::vec3 sum(0);
    for (const Tile part : TileRect{pixel * 2, pixel * 2 + Tile{2, 2}}) {
      sum += glm::vec3(light[image[part].r], light[image[part].g], light[image[part].b]);
    }
    halved[pixel] = {glm::round(glm::pow(sum / 4.0F, glm::vec3(1 / kGamma))), UINT8_MAX};
  }
  return halved;
}

Image take_photograph(Game& game, Tile size) {
  return at_half_the_size(game.photograph(size * 2));
}

std::filesystem::path save_screenshot(const Image& image) {
  const std::string stem =
      fmt::format("inglewold-{:%Y%m%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
  std::filesystem::path path = untaken_path(user_folder("screenshots") / stem, ".png");
  write_png(path, image);
  return path;
}

}  // namespace inglewold
