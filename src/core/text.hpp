#pragma once

#include <fmt/core.h>

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace inglewold {

/// Picks the user's language from the gettext catalogues in a folder. Numbers keep the C locale.
void use_translations(const std::filesystem::path& folder);

/// English text in the user's language. The result lives as long as the argument.
const char* tr(const char* english);
const char* tr_counted(const char* one, const char* many, std::int64_t count);

std::string format_translated(const char* english, fmt::format_args arguments);

/// Translates a sentence, then fills in its {} places.
template <class... Arguments>
std::string say(const char* english, const Arguments&... arguments) {
  return format_translated(english, fmt::make_format_args(arguments...));
}

std::string format_counted(const char* one, const char* many, std::int64_t count,
                           fmt::format_args arguments);

/// The same for a sentence that depends on a count, which is its first argument.
template <class... Arguments>
std::string say_count(const char* one, const char* many, std::int64_t count,
                      const Arguments&... arguments) {
  return format_counted(one, many, count, fmt::make_format_args(count, arguments...));
}

/// The numbers in text such as "1.5,2", whatever the locale; none unless all are finite numbers.
std::vector<double> parse_numbers(std::string_view text, char separator);

/// Takes a line off the front of some text, whatever its ending.
std::string_view take_first_line(std::string_view& text);

/// Text from a file, with "?" for each control character and each byte that is not UTF-8.
std::string printable(std::string_view text);

/// Whatever the locale. Other letters stay as they are.
std::string ascii_lower_case(std::string_view text);

/// Words for an unknown name: `unknown good "wod"; did you mean "wood"?`.
std::string unknown_name(std::string_view what, std::string_view name,
                         std::span<const std::string> known);

}  // namespace inglewold
