#pragma once

#include <filesystem>

#include "art/image.hpp"

namespace inglewold {

/// Saves a picture in the user's screenshots folder under a name that is not taken, and returns it.
std::filesystem::path save_screenshot(const Image& image);

}  // namespace inglewold
