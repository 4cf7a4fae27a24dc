#include "core/toml_syntax.hpp"

#include <algorithm>

#include "core/mistakes.hpp"
#include "core/text.hpp"
#include "core/toml_statements.hpp"

namespace inglewold {
namespace {

constexpr int kMostSyntaxErrorsInAFile = 100;
/// No key takes a date, so every reader turns this one down.
constexpr std::string_view kUnreadableValue = "0001-01-01";

bool toml_has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string lost_key_at(std::size_t line) {
  return fmt::format("'?{}' = {}", line, kUnreadableValue);
}

/// A syntax error, and what lies around it. The views are of the file's text.
struct TomlFault {
  std::string_view cause;
  toml::source_position at;
  std::string_view line;
  TomlStatement statement;

  [[nodiscard]] bool is_in_a_later_line() const { return at.line > statement.line; }

  [[nodiscard]] bool lacks_a_comma_before_its_line() const {
    return statement.is_closed && is_in_a_later_line() &&
           toml_has(cause, "array: expected comma") &&
           line.find_first_not_of(" \t") + 1 == at.column;
  }

  [[nodiscard]] bool is_a_clash() const {
    return toml_has(cause, "redefine") || toml_has(cause, "cannot insert");
  }

  [[nodiscard]] bool has_a_bare_plus_key() const {
    return trimmed_toml(line).starts_with('+') && toml_has(line, "=");
  }

  [[nodiscard]] bool is_a_heading() const {
    const std::string_view words = trimmed_toml(statement.text);
    return words.starts_with('[') ||
           (begins_like_a_key(words) && words.ends_with(']') && !toml_has(words, "="));
  }
};

TomlFault toml_fault_in(std::string_view text, const toml::parse_error& error) {
  const toml::source_position at = error.source().begin;
  TomlFault fault{error.description(), at, toml_line(text, at.line),
                  toml_statement_at(text, at.line)};
  // The parser notices an open bracket only at whatever follows.
  const std::size_t last = fault.statement.line + std::ranges::count(fault.statement.text, '\n');
  if (!fault.statement.is_closed && (at.line > last || toml_has(fault.cause, "end-of-file"))) {
    fault.line = toml_line(text, fault.statement.line);
    fault.at = {static_cast<toml::source_index>(fault.statement.line), 1};
  }
  return fault;
}

/// Null unless it shows one of the usual causes. The first that fits is the likeliest.
const char* cure_for_toml(const TomlFault& fault) {
  const std::string_view line = trimmed_toml(fault.line);
  const auto says = [&](std::string_view part) { return toml_has(fault.cause, part); };
  const std::initializer_list<std::pair<bool, const char*>> cures{
      {says("utf-8"), tr("save the file as UTF-8")},
      {fault.has_a_bare_plus_key(), tr("put the key in quotes, with its +")},
      {line.starts_with("//") || line.starts_with("--") || line.starts_with(';') ||
           says("whitespace, saw '/'"),
       tr("begin a comment with #")},
      {toml_has(line, "“") || toml_has(line, "”"), tr("use straight quotes")},
      {toml_has(line, "\\"), tr("write / in a path")},
      {fault.is_a_clash(), tr("remove or rename one of the two")},
      {fault.is_a_heading(), tr("write a heading as [name], with _ for a space")},
      {(toml_has(line, "=") && std::ranges::count(line, '"') % 2 == 1) ||
           says("literal string: control"),
       tr("close the quotes")},
      {!fault.statement.is_closed, tr("close each bracket")},
      {says("dangling comma") || says("whitespace, saw ','"),
       tr("remove the comma, or write . in a number")},
      {says("inline table") && toml_has(fault.statement.text, "\n") && !toml_has(line, "}"),
       tr("keep a table in braces on one line")},
      {says("expected comma"), tr("put a comma after the value before this")},
      {says("expected '='"), tr("write key = value, with _ for a space in the key")},
      {says("saw 'T'") || says("saw 'F'"), tr("write true or false, or put text in quotes")},
      {says("parsing value") || says("parsing boolean") || says("saw '#'"),
       tr("put text in quotes")}};
  const auto* found = std::ranges::find(cures, true, &std::pair<bool, const char*>::first);
  return found == cures.end() ? nullptr : found->second;
}

/// Its keys then still go to the table that was meant.
std::string mended_toml_heading(std::string_view heading) {
  heading = trimmed_toml(heading.substr(0, heading.find('#')));
  const bool is_of_a_list = heading.starts_with("[[");
  heading.remove_prefix(std::min(heading.find_first_not_of('['), heading.size()));
  heading = heading.substr(0, heading.find(']'));
  std::string names;
  for (std::size_t start = 0; start <= heading.size();) {
    const std::size_t end = std::min(heading.find('.', start), heading.size());
    std::string name = printable(trimmed_toml(heading.substr(start, end - start)));
    std::erase_if(name, [](char letter) { return letter == '"' || letter == '\''; });
    std::ranges::replace(name, ' ', '_');
    names += fmt::format("{}'{}'", start == 0 ? "" : ".", name);
    start = end + 1;
  }
  return is_of_a_list ? "[[" + names + "]]" : "[" + names + "]";
}

std::string mended_toml_pair(const TomlFault& fault) {
  const std::string_view pair = fault.statement.text;
  if (fault.is_a_clash() || !begins_like_a_key(pair) ||
      trimmed_toml(pair).ends_with(kUnreadableValue)) {
    return "";
  }
  const std::size_t equals = pair.find('=');
  const bool was_the_key_read =
      equals < pair.find('\n') &&
      (fault.is_in_a_later_line() || fault.at.column > equals || !fault.statement.is_closed);
  return was_the_key_read ? fmt::format("{}= {}", pair.substr(0, equals), kUnreadableValue)
                          : lost_key_at(fault.statement.line);
}

/// The text with that error gone, and every line where it was.
std::string mended_toml(std::string_view text, const TomlFault& fault) {
  std::string mended(text);
  const auto put = [&](std::string_view part, std::string instead) {
    instead.append(std::ranges::count(part, '\n'), '\n');
    mended.replace(part.data() - text.data(), part.size(), instead);
  };
  // It may begin with a comma that was put there.
  const std::string_view line =
      trimmed_toml(fault.line.substr(fault.line.starts_with(',') ? 1 : 0));
  if (toml_has(fault.cause, "utf-8")) {
    std::ranges::replace_if(
        mended, [](char letter) { return static_cast<unsigned char>(letter) > 0x7F; }, '_');
  } else if (fault.has_a_bare_plus_key()) {
    const std::string_view key = line.substr(0, line.find_first_of(" \t="));
    put(key, fmt::format("\"{}\"", key));
  } else if (fault.lacks_a_comma_before_its_line()) {
    put(fault.line.substr(0, fault.at.column > 1 ? 1 : 0), ",");
  } else if (fault.is_in_a_later_line() && line.starts_with('{') &&
             (line.ends_with("},") || line.ends_with('}'))) {
    put(line, fmt::format("{},", kUnreadableValue));  // The rest of its list is still read.
  } else if (!fault.is_a_heading()) {
    put(fault.statement.text, mended_toml_pair(fault));
  } else if (const std::string heading = mended_toml_heading(fault.statement.text);
             heading != fault.statement.text && !fault.is_a_clash()) {
    put(fault.statement.text, heading);
  } else {
    put(toml_section_from(text, fault.statement), "");
  }
  return mended;
}

}  // namespace

toml::table parse_toml_text(std::string text, const std::string& path) {
  for (int errors = 0; errors < kMostSyntaxErrorsInAFile; ++errors) {
    try {
      return toml::parse(text, path);
    } catch (const toml::parse_error& error) {
      const TomlFault fault = toml_fault_in(text, error);
      const char* cure = cure_for_toml(fault);
      note_mistake(
          {fmt::format("{}:{}:{}", path, fault.at.line, fault.at.column),
           cure == nullptr ? std::string(fault.cause) : fmt::format("{}; {}", fault.cause, cure)});
      text = mended_toml(text, fault);
    }
  }
  return unreadable_toml(path);
}

toml::table unreadable_toml(const std::string& path) {
  return toml::parse(lost_key_at(1), path);
}

bool is_unreadable(const toml::node& value) {
  return value.value_exact<toml::date>() == toml::date(1, 1, 1);
}

bool is_a_lost_key(const toml::key& key, const toml::node& value) {
  return key.str().starts_with('?') && is_unreadable(value);
}

}  // namespace inglewold
