#include "app/flag_values.hpp"

#include <algorithm>
#include <cfloat>
#include <iterator>
#include <sstream>

#include "art/colour_table.hpp"
#include "audio/sound_scenes.hpp"
#include "core/data_file.hpp"
#include "core/whole_number.hpp"
#include "save/save_file.hpp"

namespace inglewold {
namespace {

constexpr int kLargestPictureSide = 8192;
constexpr int kSmallestPictureSide = 16;

std::ptrdiff_t place_among(const std::string& flag, const std::string& text, const char* what,
                           const std::vector<std::string>& names) {
  const auto found = std::ranges::find(names, text);
  if (found == names.end()) {
    throw InputError(flag, unknown_name(what, text, names));
  }
  return found - names.begin();
}

}  // namespace

Tile read_size(const std::string& flag, const std::string& text) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string::npos) {
    throw InputError(flag, say("\"{}\" is not a size such as 1280x720", text));
  }
  return {whole_number(flag, text.substr(0, cross), kSmallestPictureSide, kLargestPictureSide),
          whole_number(flag, text.substr(cross + 1), kSmallestPictureSide, kLargestPictureSide)};
}

double read_cell_size(const std::string& flag, const std::string& text) {
  const std::vector<double> numbers = parse_numbers(text, ',');
  if (numbers.size() != 1 || numbers[0] < 0.001 || numbers[0] > 1e6) {
    throw InputError(
        flag, say("\"{}\" is not a length in metres from 0.001 to 1000000, such as 92.5", text));
  }
  return numbers[0];
}

HeightRange read_height_range(const std::string& flag, const std::string& text) {
  const std::vector<double> numbers = parse_numbers(text, ',');
  if (numbers.size() != 2 || numbers[0] >= numbers[1] || numbers[0] < -1e5 || numbers[1] > 1e5) {
    throw InputError(
        flag, say("\"{}\" is not a low and a higher height in metres, such as 454,4810", text));
  }
  return {numbers[0], numbers[1]};
}

ReliefLayer read_relief_layer(const std::string& flag, const std::string& text) {
  return static_cast<ReliefLayer>(
      place_among(flag, text, tr("layer"), {"shade", "hillshade", "cavity", "cliff"}));
}

double read_azimuth(const std::string& flag, const std::string& text) {
  const std::vector<double> numbers = parse_numbers(text, ',');
  if (numbers.size() != 1 || std::abs(numbers[0]) > 360) {
    throw InputError(flag, say("\"{}\" is not a number of degrees up to 360, such as 315", text));
  }
  return numbers[0];
}

float read_model_scale(const std::string& flag, const std::string& text) {
  const std::vector<double> numbers = parse_numbers(text, ',');
  if (numbers.size() != 1 || numbers[0] < kLeastModelScale || numbers[0] > kMostModelScale) {
    throw InputError(
        flag, say("\"{}\" is not a number from {} to {}", text, kLeastModelScale, kMostModelScale));
  }
  return static_cast<float>(numbers[0]);
}

std::array<float, 3> read_channels(const std::string& flag, const std::string& text) {
  const std::vector<double> numbers = parse_numbers(text, ',');
  const auto is_too_large = [](double number) { return std::abs(number) > FLT_MAX; };
  if (numbers.size() != 3 || std::ranges::any_of(numbers, is_too_large)) {
    throw InputError(flag, say("\"{}\" is not a colour such as 0.25,0.5,0.75", text));
  }
  return {static_cast<float>(numbers[0]), static_cast<float>(numbers[1]),
          static_cast<float>(numbers[2])};
}

std::string read_cube_path(const std::string& flag, const std::string& text) {
  if (!is_a_colour_table_file(text)) {
    throw InputError(flag, say("it writes a colour table, so \"{}\" should end in .cube", text));
  }
  return text;
}

int read_sound_scene(const std::string& flag, const std::string& text) {
  return static_cast<int>(place_among(flag, text, tr("scene"), sound_scene_names()));
}

std::string read_wav_path(const std::string& flag, const std::string& text) {
  const std::string extension = ascii_lower_case(std::filesystem::path(text).extension().string());
  if (!extension.empty() && extension != ".wav") {
    throw InputError(flag, say("sounds are WAV files, so \"{}\" should end in .wav", text));
  }
  return text;
}

float read_seconds(const std::string& flag, const std::string& text) {
  const std::vector<double> numbers = parse_numbers(text, ',');
  if (numbers.size() != 1 || numbers[0] < 0.01 || numbers[0] > 600) {
    throw InputError(flag, say("\"{}\" is not a number of seconds from 0.01 to 600", text));
  }
  return static_cast<float>(numbers[0]);
}

Tick read_time(const std::string& flag, const std::string& text) {
  const std::optional<int> minutes = parse_time_of_day(text);
  if (!minutes) {
    throw InputError(flag, say("\"{}\" is not a time of day such as 21:30", text));
  }
  return *minutes * kTicksPerMinute;
}

MenuPage read_menu_page(const std::string& flag, const std::string& text) {
  return static_cast<MenuPage>(
      place_among(flag, text, tr("page"), {kMenuPageNames.begin(), kMenuPageNames.end()}));
}

System read_system(const std::string& flag, const std::string& text) {
  return static_cast<System>(
      place_among(flag, text, tr("system"), {kSystemNames.begin(), kSystemNames.end()}));
}

std::string read_png_path(const std::string& flag, const std::string& text) {
  const std::string extension = ascii_lower_case(std::filesystem::path(text).extension().string());
  if (!extension.empty() && extension != ".png") {
    throw InputError(flag, say("pictures are PNG files, so \"{}\" should end in .png", text));
  }
  return text;
}

void read_letter_cost(const std::string& flag, const std::string& text, LetterCosts& costs) {
  if (text.size() < 3 || text[1] != '=') {
    throw InputError(flag, say("\"{}\" is not a letter and its cost, such as G=2", text));
  }
  costs[text[0]] = static_cast<std::uint8_t>(whole_number(flag, text.substr(2), 0, kMaxTileCost));
}

std::vector<std::string> read_names(const std::string& flag, std::string text) {
  std::ranges::replace(text, ',', ' ');
  std::istringstream words(text);
  std::vector<std::string> names(std::istream_iterator<std::string>(words), {});
  if (names.empty()) {
    throw InputError(flag, say("give one name or more, with commas between them"));
  }
  return names;
}

std::string read_town_name(const std::string& flag, const std::string& text) {
  if (text.empty() || text.size() > TownName::kLongestBytes || printable(text) != text) {
    throw InputError(
        flag, say("a name is one line of text, of at most {} bytes", TownName::kLongestBytes));
  }
  return text;
}

}  // namespace inglewold
