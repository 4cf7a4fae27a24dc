#include "core/toml_statements.hpp"

#include <algorithm>
#include <string>

namespace inglewold {
namespace {

std::size_t end_of_toml_line(std::string_view text, std::size_t at) {
  return std::min(text.find('\n', at), text.size());
}

/// A list within a list may begin a line too.
bool looks_like_a_toml_heading(std::string_view line) {
  line = trimmed_toml(line.substr(0, line.find('#')));
  const std::size_t name = line.find_first_not_of('[');
  return name > 0 && name < line.size() && begins_like_a_key(line.substr(name)) &&
         line[name] != '"' && line[name] != '\'' && line.find(',') == std::string_view::npos;
}

bool looks_like_a_toml_statement(std::string_view line) {
  return looks_like_a_toml_heading(line) ||
         (begins_like_a_key(line) && line.find('=') != std::string_view::npos);
}

/// The end of the line before the first later one that `begins`.
std::size_t end_before_toml_line(std::string_view text, bool (*begins)(std::string_view line)) {
  std::size_t end = end_of_toml_line(text, 0);
  while (end < text.size() && !begins(toml_line(text.substr(end + 1), 1))) {
    end = end_of_toml_line(text, end + 1);
  }
  return end;
}

/// Just past it. A short one ends with its line, and a long one that is never closed at npos.
std::size_t end_of_toml_string(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const bool is_long = text.substr(start).starts_with(std::string(3, quote));
  const std::string closer(is_long ? 3 : 1, quote);
  const std::size_t limit = is_long ? text.size() : end_of_toml_line(text, start);
  for (std::size_t at = start + closer.size(); at < limit; ++at) {
    if (text.substr(at).starts_with(closer)) {
      return is_long ? std::min(text.find_first_not_of(quote, at), limit) : at + 1;
    }
    at += quote == '"' && text[at] == '\\' ? 1 : 0;
  }
  return is_long ? std::string_view::npos : limit;
}

TomlStatement first_toml_statement(std::string_view text, std::size_t line) {
  if (trimmed_toml(toml_line(text, 1)).starts_with('[')) {
    return {toml_line(text, 1), line};
  }
  int depth = 0;
  std::size_t at = 0;
  while (at < text.size()) {
    const char letter = text[at];
    if (letter == '"' || letter == '\'') {
      at = end_of_toml_string(text, at);
    } else if (letter == '#') {
      at = end_of_toml_line(text, at);
    } else if (letter == '\n' &&
               (depth <= 0 || looks_like_a_toml_heading(toml_line(text.substr(at + 1), 1)))) {
      break;
    } else {
      depth += letter == '[' || letter == '{' ? 1 : 0;
      depth -= letter == ']' || letter == '}' ? 1 : 0;
      ++at;
    }
  }
  if (depth <= 0 && at != std::string_view::npos) {
    return {text.substr(0, at), line};
  }
  return {text.substr(0, end_before_toml_line(text, looks_like_a_toml_statement)), line, false};
}

}  // namespace

TomlStatement toml_statement_at(std::string_view text, std::size_t line) {
  for (std::size_t first = 1;;) {
    const TomlStatement statement = first_toml_statement(text, first);
    first += std::ranges::count(statement.text, '\n') + 1;
    if (first > line || !statement.is_closed || statement.text.size() == text.size()) {
      return statement;
    }
    text.remove_prefix(statement.text.size() + 1);
  }
}

std::string_view toml_section_from(std::string_view text, const TomlStatement& heading) {
  text.remove_prefix(heading.text.data() - text.data());
  return text.substr(0, end_before_toml_line(text, looks_like_a_toml_heading));
}

std::string_view toml_line(std::string_view text, std::size_t line) {
  for (; line > 1 && !text.empty(); --line) {
    text.remove_prefix(std::min(end_of_toml_line(text, 0) + 1, text.size()));
  }
  return text.substr(0, text.find('\n'));
}

std::string_view trimmed_toml(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

bool begins_like_a_key(std::string_view line) {
  line = trimmed_toml(line);
  line.remove_prefix(line.starts_with('-') || line.starts_with('+') ? 1 : 0);
  const char first = line.empty() ? ' ' : line.front();
  return (first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z') || first == '_' ||
         first == '"' || first == '\'';
}

}  // namespace inglewold
