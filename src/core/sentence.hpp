#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string_view>

namespace inglewold {

/// Translated words with their {} places filled in. Unless they are very long they take no memory
/// from the heap, so a frame can put them together.
class Sentence {
 public:
  Sentence(const char* english, fmt::format_args arguments);
  /// `count` chooses among the language's plural forms.
  Sentence(const char* one, const char* many, std::int64_t count, fmt::format_args arguments);

  [[nodiscard]] std::string_view view() const { return {letters_.data(), letters_.size()}; }

 private:
  static constexpr std::size_t kUsualMostBytes = 256;

  void fill_in(const char* translation, const char* english, fmt::format_args arguments);

  fmt::basic_memory_buffer<char, kUsualMostBytes> letters_;
};

/// As `say`.
template <class... Arguments>
Sentence sentence(const char* english, const Arguments&... arguments) {
  return {english, fmt::make_format_args(arguments...)};
}

/// As `say_count`.
template <class... Arguments>
Sentence sentence_count(const char* one, const char* many, std::int64_t count,
                        const Arguments&... arguments) {
  return {one, many, count, fmt::make_format_args(count, arguments...)};
}

}  // namespace inglewold
