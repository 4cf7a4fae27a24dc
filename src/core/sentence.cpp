#include "core/sentence.hpp"

#include "core/text.hpp"

namespace inglewold {

Sentence::Sentence(const char* english, fmt::format_args arguments) {
  fill_in(tr(english), english, arguments);
}

Sentence::Sentence(const char* one, const char* many, std::int64_t count,
                   fmt::format_args arguments) {
  fill_in(tr_counted(one, many, count), count == 1 ? one : many, arguments);
}

void Sentence::fill_in(const char* translation, const char* english, fmt::format_args arguments) {
  try {
    fmt::vformat_to(fmt::appender(letters_), translation, arguments);
  } catch (const fmt::format_error&) {
    // A translator's slip in the braces must not stop the game.
    letters_.clear();
    fmt::vformat_to(fmt::appender(letters_), english, arguments);
  }
}

}  // namespace inglewold
