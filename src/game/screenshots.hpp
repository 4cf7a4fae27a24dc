#pragma once

#include <filesystem>

#include "art/image.hpp"

namespace inglewold {

class Game;

/// The game's picture at a size, drawn twice as large each way and averaged down.
Image take_photograph(Game& game, Tile size);

/// Each pixel is the mean light of four.
Image at_half_the_size(const Image& image);

/// Saves a picture in the user's screenshots folder under a name that is not taken, and returns it.
std::filesystem::path save_screenshot(const Image& image);

}  // namespace inglewold
