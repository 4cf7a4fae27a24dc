#pragma once

#include "app/options.hpp"

namespace inglewold {

// Each reads the text after a flag. A mistake is an InputError that names the flag.

Tile read_size(const std::string& flag, const std::string& text);
double read_cell_size(const std::string& flag, const std::string& text);
HeightRange read_height_range(const std::string& flag, const std::string& text);
ReliefLayer read_relief_layer(const std::string& flag, const std::string& text);
double read_azimuth(const std::string& flag, const std::string& text);
float read_model_scale(const std::string& flag, const std::string& text);
std::array<float, 3> read_channels(const std::string& flag, const std::string& text);
std::string read_cube_path(const std::string& flag, const std::string& text);
int read_sound_scene(const std::string& flag, const std::string& text);
std::string read_wav_path(const std::string& flag, const std::string& text);
float read_seconds(const std::string& flag, const std::string& text);
Tick read_time(const std::string& flag, const std::string& text);
MenuPage read_menu_page(const std::string& flag, const std::string& text);
System read_system(const std::string& flag, const std::string& text);
std::string read_png_path(const std::string& flag, const std::string& text);
void read_letter_cost(const std::string& flag, const std::string& text, LetterCosts& costs);
std::vector<std::string> read_names(const std::string& flag, std::string text);
std::string read_town_name(const std::string& flag, const std::string& text);

}  // namespace inglewold
