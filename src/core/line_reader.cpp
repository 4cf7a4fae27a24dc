#include "core/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/parse_number.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kMostWordsInALine = 10'000;

bool is_blank(char letter) {
  return letter == ' ' || letter == '\t';
}

/// Short and printable, whatever the file holds.
std::string excerpt_of(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::string excerpt(text.substr(0, kLongest));
  std::ranges::replace(excerpt, '\t', ' ');
  return printable(excerpt) + (text.size() > kLongest ? "…" : "");
}

}  // namespace

LineReader::LineReader(std::filesystem::path path, std::size_t limit_bytes)
    : path_(std::move(path)), text_(read_text_file(path_, limit_bytes)), unread_(text_) {}

void LineReader::split_words() {
  const auto* begin = std::ranges::find_if_not(line_, is_blank);
  while (begin != line_.end()) {
    const auto* end = std::find_if(begin, line_.end(), is_blank);
    words_.emplace_back(begin, end);
    begin = std::find_if_not(end, line_.end(), is_blank);
    if (words_.size() > kMostWordsInALine) {
      fail(say("a line may have at most {} words", kMostWordsInALine));
    }
  }
  line_ = rest(0);
}

bool LineReader::next() {
  words_.clear();
  while (words_.empty() && !unread_.empty()) {
    ++line_number_;
    line_ = take_first_line(unread_);
    split_words();
  }
  return !words_.empty();
}

void LineReader::require_next(std::string_view wanted) {
  if (!next()) {
    ++line_number_;
    fail(say("expected {}, but the file ends", wanted));
  }
}

void LineReader::require_key(std::string_view key) {
  const std::string wanted = fmt::format("\"{}\"", key);
  require_next(wanted);
  if (word(0) != key) {
    fail_wanting(wanted);
  }
}

std::string_view LineReader::word(int place) const {
  return place < word_count() ? words_[place] : std::string_view{};
}

std::string_view LineReader::rest(int place) const {
  return place < word_count() ? std::string_view(words_[place].begin(), words_.back().end())
                              : std::string_view{};
}

int LineReader::integer(int place, std::string_view what, int low, int high) const {
  const std::string_view text = word(place);
  const std::optional<int> value = parse_number<int>(text);
  if (!value || *value < low || *value > high) {
    fail(say("{} must be a whole number from {} to {}, not \"{}\"", what, low, high,
             excerpt_of(text)));
  }
  return *value;
}

double LineReader::number(int place, std::string_view what) const {
  const std::vector<double> numbers = parse_numbers(word(place), ' ');
  if (numbers.size() != 1) {
    fail(say("{} must be a number, not \"{}\"", what, excerpt_of(word(place))));
  }
  return numbers[0];
}

void LineReader::fail(const std::string& cause) const {
  throw InputError(fmt::format("{}:{}", path_.string(), line_number_), cause);
}

void LineReader::fail_wanting(std::string_view wanted) const {
  fail(say("expected {}, but found \"{}\"", wanted, excerpt_of(line_)));
}

}  // namespace inglewold
