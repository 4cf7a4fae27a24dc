#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace inglewold {

/// Reads a text file line by line, as words. It passes over empty lines and the space around a
/// line, and takes any line ending. Its errors are InputErrors that name the file and the line.
class LineReader {
 public:
  LineReader(std::filesystem::path path, std::size_t limit_bytes);
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;

  /// False at the end of the file.
  bool next();
  /// Goes on to a line that must be there. `wanted` says what it should hold.
  void require_next(std::string_view wanted);
  /// Goes on to a line that must begin with this word.
  void require_key(std::string_view key);

  [[nodiscard]] std::string_view line() const { return line_; }
  [[nodiscard]] int line_number() const { return line_number_; }
  [[nodiscard]] int word_count() const { return static_cast<int>(words_.size()); }
  /// Empty past the last.
  [[nodiscard]] std::string_view word(int place) const;
  /// The line from a word on.
  [[nodiscard]] std::string_view rest(int place) const;
  /// `what` names the number in an error.
  [[nodiscard]] int integer(int place, std::string_view what, int low, int high) const;
  [[nodiscard]] double number(int place, std::string_view what) const;

  [[noreturn]] void fail(const std::string& cause) const;
  /// Says that the line is not what was wanted, and how it begins.
  [[noreturn]] void fail_wanting(std::string_view wanted) const;

 private:
  void split_words();

  std::filesystem::path path_;
  std::string text_;
  std::string_view unread_;
  std::string_view line_;
  std::vector<std::string_view> words_;
  int line_number_ = 0;
};

}  // namespace inglewold
