#include "core/text.hpp"

#include <fmt/format.h>
#include <libintl.h>

#include <algorithm>
#include <bit>
#include <cctype>
#include <cmath>

#include "core/grid.hpp"
#include "core/language.hpp"
#include "core/mod_words.hpp"
#include "core/parse_number.hpp"
#include "core/sentence.hpp"

namespace inglewold {
namespace {

constexpr const char* kDomain = "inglewold";
constexpr std::size_t kLongestQuotedName = 60;

bool same_letter(char a, char b) {
  return std::tolower(static_cast<unsigned char>(a)) == std::tolower(static_cast<unsigned char>(b));
}

/// Slips of the finger between two words: a letter added, dropped, changed, or swapped with the
/// next.
int slips_between(std::string_view a, std::string_view b) {
  Grid<int> slips({static_cast<int>(a.size()) + 1, static_cast<int>(b.size()) + 1});
  for (const Tile at : slips.bounds()) {
    const auto [i, j] = at;
    if (i == 0 || j == 0) {
      slips[at] = i + j;
      continue;
    }
    const int change = same_letter(a[i - 1], b[j - 1]) ? 0 : 1;
    slips[at] =
        std::min({slips[{i - 1, j}] + 1, slips[{i, j - 1}] + 1, slips[{i - 1, j - 1}] + change});
    if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
      slips[at] = std::min(slips[at], slips[{i - 2, j - 2}] + 1);
    }
  }
  return slips.cells().back();
}

}  // namespace

void use_translations(const std::filesystem::path& folder) {
  use_language("system");
  bindtextdomain(kDomain, folder.c_str());
  bind_textdomain_codeset(kDomain, "UTF-8");
}

const char* tr(const char* english) {
  // gettext keeps a catalogue's header under the empty text.
  if (*english == '\0') {
    return english;
  }
  const char* of_a_mod = words_of_a_mod(english);
  return of_a_mod != nullptr ? of_a_mod : dgettext(kDomain, english);
}

const char* tr_counted(const char* one, const char* many, std::int64_t count) {
  const char* of_a_mod = words_of_a_mod(std::abs(count) == 1 ? one : many);
  return of_a_mod != nullptr ? of_a_mod : dngettext(kDomain, one, many, std::abs(count));
}

std::string format_translated(const char* english, fmt::format_args arguments) {
  return std::string(Sentence(english, arguments).view());
}

std::string format_counted(const char* one, const char* many, std::int64_t count,
                           fmt::format_args arguments) {
  return std::string(Sentence(one, many, count, arguments).view());
}

std::vector<double> parse_numbers(std::string_view text, char separator) {
  std::vector<double> numbers;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    start = std::min(text.find_first_not_of(' ', start), end);
    const std::optional<double> number = parse_number<double>(text.substr(start, end - start));
    if (!number || !std::isfinite(*number)) {
      return {};
    }
    numbers.push_back(*number);
    start = end + 1;
  }
  return numbers;
}

std::string_view take_first_line(std::string_view& text) {
  const auto is_an_ending = [](char letter) { return letter == '\n' || letter == '\r'; };
  const std::string_view line(text.begin(), std::ranges::find_if(text, is_an_ending));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  return line;
}

std::string printable(std::string_view text) {
  const auto leading_ones = [](char byte) {
    return std::countl_one(static_cast<std::uint8_t>(byte));
  };
  std::string shown;
  while (!text.empty()) {
    const int ones = leading_ones(text[0]);
    const std::string_view letter = text.substr(0, std::max(ones, 1));
    const bool is_whole =
        ones >= 2 && ones <= 4 && std::ssize(letter) == ones &&
        std::ranges::all_of(letter.substr(1), [&](char byte) { return leading_ones(byte) == 1; });
    const bool is_fine = is_whole || (ones == 0 && text[0] >= ' ' && text[0] <= '~');
    shown += is_fine ? letter : "?";
    text.remove_prefix(is_fine ? letter.size() : 1);
  }
  return shown;
}

std::string ascii_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return lower;
}

std::string unknown_name(std::string_view what, std::string_view name,
                         std::span<const std::string> known) {
  name = name.substr(0, kLongestQuotedName);
  const auto slips_to = [&](const std::string& other) {
    const bool is_its_plural =
        name.ends_with('y') && other == std::string(name.substr(0, name.size() - 1)) + "ies";
    return is_its_plural ? 1 : slips_between(name, other);
  };
  const auto closest = std::ranges::min_element(known, {}, slips_to);
  if (closest == known.end()) {
    return say("unknown {} \"{}\"", what, name);
  }
  if (slips_to(*closest) <= std::max(1, static_cast<int>(name.size()) / 3)) {
    return say(R"(unknown {} "{}"; did you mean "{}"?)", what, name, *closest);
  }
  return say("unknown {} \"{}\"; the choices are: {}", what, name,
             fmt::format("{}", fmt::join(known, ", ")));
}

}  // namespace inglewold
