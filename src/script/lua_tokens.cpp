#include "script/lua_tokens.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace inglewold {
namespace {

constexpr std::array<std::string_view, 22> kLuaKeywords{
    "and",      "break",  "do",   "else", "elseif", "end",  "false", "for",
    "function", "goto",   "if",   "in",   "local",  "nil",  "not",   "or",
    "repeat",   "return", "then", "true", "until",  "while"};
/// Those that hold a ".", a ":" or a "=" which is not one by itself. The longest comes first.
constexpr std::array<std::string_view, 7> kLongLuaSigns{"...", "..", "::", "==", "~=", "<=", ">="};

bool is_a_lua_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool is_in_a_lua_name(char letter) {
  return is_a_lua_digit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z');
}

/// Of such as [==[ ... ]==] at the front; 0 if there is none.
std::size_t size_of_long_lua_text(std::string_view rest) {
  const std::size_t second = rest.find_first_not_of('=', 1);
  if (!rest.starts_with('[') || second == std::string_view::npos || rest[second] != '[') {
    return 0;
  }
  const std::string closer = "]" + std::string(second - 1, '=') + "]";
  const std::size_t end = rest.find(closer, second);
  return end == std::string_view::npos ? rest.size() : end + closer.size();
}

std::size_t size_of_quoted_lua_text(std::string_view rest) {
  std::size_t at = 1;
  while (at < rest.size() && rest[at] != rest[0]) {
    at += rest[at] == '\\' ? 2 : 1;
  }
  return at + 1;
}

/// Of a space or a comment at the front; 0 if there is none.
std::size_t size_of_lua_gap(std::string_view rest) {
  if (!rest.starts_with("--")) {
    return std::min(rest.find_first_not_of(" \t\r\n\f\v"), rest.size());
  }
  const std::size_t size = size_of_long_lua_text(rest.substr(2));
  return size > 0 ? size + 2 : std::min(rest.find_first_of("\r\n"), rest.size());
}

LuaToken first_lua_token(std::string_view rest, int line) {
  using enum LuaToken::Kind;
  if (rest[0] == '"' || rest[0] == '\'') {
    return {kText, rest.substr(0, size_of_quoted_lua_text(rest)), line};
  }
  if (const std::size_t size = size_of_long_lua_text(rest); size > 0) {
    return {kText, rest.substr(0, size), line};
  }
  if (is_a_lua_digit(rest[0])) {
    const auto is_in_it = [](char letter) { return is_in_a_lua_name(letter) || letter == '.'; };
    return {kNumber, {rest.begin(), std::ranges::find_if_not(rest, is_in_it)}, line};
  }
  if (is_in_a_lua_name(rest[0])) {
    const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, is_in_a_lua_name));
    return {std::ranges::count(kLuaKeywords, word) > 0 ? kKeyword : kName, word, line};
  }
  const auto* sign = std::ranges::find_if(
      kLongLuaSigns, [&](std::string_view one) { return rest.starts_with(one); });
  return {kSign, rest.substr(0, sign == kLongLuaSigns.end() ? 1 : sign->size()), line};
}

}  // namespace

std::vector<LuaToken> lua_tokens_of(std::string_view source) {
  if (source.starts_with("#!")) {
    source.remove_prefix(std::min(source.find('\n'), source.size()));
  }
  std::vector<LuaToken> tokens;
  for (int line = 1; !source.empty();) {
    std::size_t size = size_of_lua_gap(source);
    if (size == 0) {
      size = tokens.emplace_back(first_lua_token(source, line)).text.size();
    }
    line += static_cast<int>(std::ranges::count(source.substr(0, size), '\n'));
    source.remove_prefix(size);
  }
  return tokens;
}

}  // namespace inglewold
