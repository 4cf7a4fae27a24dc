#include "game/screenshots.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "core/files.hpp"
#include "core/folders.hpp"

namespace inglewold {

std::filesystem::path save_screenshot(const Image& image) {
  const std::string stem =
      fmt::format("inglewold-{:%Y%m%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
  std::filesystem::path path = untaken_path(user_folder("screenshots") / stem, ".png");
  write_png(path, image);
  return path;
}

}  // namespace inglewold
