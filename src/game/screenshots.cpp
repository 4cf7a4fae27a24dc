#include "game/screenshots.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "core/folders.hpp"

namespace inglewold {

std::filesystem::path save_screenshot(const Image& image) {
  const std::filesystem::path folder = user_folder("screenshots");
  const std::string stem =
      fmt::format("inglewold-{:%Y%m%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
  std::filesystem::path path = folder / (stem + ".png");
  std::error_code ignored;
  for (int number = 2; std::filesystem::exists(path, ignored); ++number) {
    path = folder / fmt::format("{}-{}.png", stem, number);
  }
  write_png(path, image);
  return path;
}

}  // namespace inglewold
