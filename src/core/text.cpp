#include "core/text.hpp"

#include <fmt/format.h>
#include <libintl.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/language.hpp"
#include "core/mod_words.hpp"
#include "core/parse_number.hpp"
#include "core/sentence.hpp"
#include "core/spelling.hpp"

namespace inglewold {
namespace {

constexpr const char* kDomain = "inglewold";
constexpr std::size_t kLongestQuotedName = 60;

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
  if (known.empty()) {
    return say("unknown {} \"{}\"", what, name);
  }
  if (const std::optional<std::string> meant = likely_meant(name, known)) {
    return say(R"(unknown {} "{}"; did you mean "{}"?)", what, name, *meant);
  }
  return say("unknown {} \"{}\"; the choices are: {}", what, name,
             fmt::format("{}", fmt::join(known, ", ")));
}

}  // namespace inglewold
