#pragma once

#include <string>

namespace inglewold {

/// Marks English text in a table, which is given to tr or say when it is shown.
constexpr const char* tr_later(const char* english) {
  return english;
}

/// Picks the catalogue of a language such as "de", or with "system" that of the user's locale,
/// whether or not such a locale is installed. The first call must come before any thread starts.
void use_language(const std::string& code);

}  // namespace inglewold
