#include "core/toml_layers.hpp"

#include <algorithm>
#include <charconv>

#include "core/files.hpp"
#include "core/mistakes.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kLargestDataFileBytes = 1U << 20U;
constexpr std::ptrdiff_t kMostDotsInALine = 1000;
constexpr int kMostSyntaxErrorsInAFile = 20;

/// toml++ limits the nesting of values but not of dotted keys, and frees tables by recursion.
void refuse_deep_keys(const std::filesystem::path& path, std::string_view text) {
  int line = 1;
  std::ptrdiff_t dots = 0;
  for (const char letter : text) {
    dots = letter == '\n' ? 0 : dots + (letter == '.' ? 1 : 0);
    line += letter == '\n' ? 1 : 0;
    if (dots > kMostDotsInALine) {
      throw InputError(fmt::format("{}:{}", path.string(), line),
                       say("a line may hold at most {} dots", kMostDotsInALine));
    }
  }
}

/// Where a line begins, counting from 1, or the end of the text if it has no such line.
std::size_t start_of_toml_line(std::string_view text, std::size_t number) {
  std::size_t start = 0;
  for (; number > 1 && start < text.size(); --number) {
    start = std::min(text.find('\n', start), text.size() - 1) + 1;
  }
  return start;
}

/// Where a key such as +wants begins, if the line begins with one.
std::size_t start_of_bare_plus_key(std::string_view line) {
  const std::size_t first = line.find_first_not_of(" \t");
  return line.find('=') != std::string_view::npos && line[first] == '+' ? first
                                                                        : std::string_view::npos;
}

/// The parser's words, and then the usual cure if the line shows one of the usual causes.
std::string with_a_cure(std::string_view cause, std::string_view line) {
  const auto has = [](std::string_view text, const char* part) {
    return text.find(part) != std::string_view::npos;
  };
  const char* cure = nullptr;
  if (has(cause, "utf-8")) {
    cure = tr("save the file as UTF-8");
  } else if (start_of_bare_plus_key(line) != std::string_view::npos) {
    cure = tr("put the key in quotes, with its +");
  } else if (has(line, "“") || has(line, "”")) {
    cure = tr("use straight quotes");
  } else if (has(line, "\\")) {
    cure = tr("write / in a path");
  } else if (has(cause, "redefine")) {
    cure = tr("remove or rename one of the two");
  } else if (has(line, "=") && std::ranges::count(line, '"') % 2 == 1) {
    cure = tr("close the quotes");
  } else if (has(cause, "parsing value") || has(cause, "parsing boolean")) {
    cure = tr("put text in quotes");
  }
  return cure == nullptr ? std::string(cause) : fmt::format("{}; {}", cause, cure);
}

/// So that the rest can be read. A table's heading takes its keys with it.
void blank_toml_line(std::string& text, std::size_t start) {
  const bool is_a_heading = text[start] == '[';
  const std::size_t end = std::min(text.find(is_a_heading ? "\n[" : "\n", start), text.size());
  std::replace_if(
      text.data() + start, text.data() + end, [](char letter) { return letter != '\n'; }, ' ');
}

toml::table parse_toml(const std::filesystem::path& path) {
  std::string text;
  read_or_note([&] {
    std::string whole = read_text_file(path, kLargestDataFileBytes);
    refuse_deep_keys(path, whole);
    text = std::move(whole);
  });
  for (int errors = 0; errors < kMostSyntaxErrorsInAFile; ++errors) {
    try {
      return toml::parse(text, path.string());
    } catch (const toml::parse_error& error) {
      const toml::source_position at = error.source().begin;
      const std::size_t start = start_of_toml_line(text, at.line);
      const std::string line = text.substr(start, text.find('\n', start) - start);
      note_mistake({fmt::format("{}:{}:{}", path.string(), at.line, at.column),
                    with_a_cure(error.description(), line)});
      if (const std::size_t plus = start_of_bare_plus_key(line); plus != std::string::npos) {
        // Mended rather than blanked, since its list may run over many lines.
        text.insert(start + line.find_first_of(" \t=", plus), 1, '"').insert(start + plus, 1, '"');
      } else {
        blank_toml_line(text, start);
      }
    }
  }
  return toml::parse("", path.string());
}

// Values are moved, since a copy forgets where it was written.

/// Puts a value under another key, or under the same one as another file wrote it.
void rekey(toml::table& table, const std::string& name, const toml::key& key) {
  toml::array held;
  held.push_back(std::move(*table.get(name)));
  table.erase(name);
  table.insert_or_assign(key, std::move(held.front()));
}

/// "+name" = [...] adds to the end of the list beneath, or begins one.
void add_to_list(toml::table& base, toml::table& table, const std::string& name) {
  toml::node& added = *table.get("+" + name);
  if (!base.contains(name) && !table.contains(name)) {
    rekey(table, "+" + name, toml::key(name, added.source()));
    return;
  }
  toml::array* list = (table.contains(name) ? table : base).get_as<toml::array>(name);
  if (list == nullptr || !added.is_array()) {
    note_mistake({place_of_toml(added.source()),
                  say(R"(only a list can be added to a list; write "{}" with no +)", name)});
  } else {
    for (toml::node& element : *added.as_array()) {
      list->push_back(std::move(element));
    }
  }
  table.erase("+" + name);
}

/// "-name" = true takes a key out of the table beneath.
void remove_from_table(toml::table& base, toml::table& table, const std::string& name) {
  const toml::node& order = *table.get("-" + name);
  if (order.value_exact<bool>() != true) {
    note_mistake({place_of_toml(order.source()), say(R"("-{}" must be true)", name)});
  } else if (base.erase(name) == 0) {
    std::vector<std::string> names;
    for (const auto& [key, value] : base) {
      names.emplace_back(key.str());
    }
    note_mistake({place_of_toml(order.source()), unknown_name(tr("key"), name, names)});
  }
  table.erase("-" + name);
}

void fill_in_from(toml::table& base, toml::table& table) {
  std::vector<std::string> keys;
  for (const auto& [key, value] : table) {
    keys.emplace_back(key.str());
  }
  for (const std::string& key : keys) {
    if (key.starts_with('+')) {
      add_to_list(base, table, key.substr(1));
    } else if (key.starts_with('-')) {
      remove_from_table(base, table, key.substr(1));
    }
  }
  for (auto&& [key, value] : base) {
    toml::node* own = table.get(key);
    if (own == nullptr) {
      table.insert(key, std::move(value));
      continue;
    }
    if (own->is_table() && value.is_table()) {
      fill_in_from(*value.as_table(), *own->as_table());
    }
    rekey(table, std::string(key.str()), key);
  }
}

/// A table of one value. What is not a value in TOML is text, so a word needs no quotes.
toml::table parse_a_value(const std::string& text) {
  try {
    return toml::parse("value = " + text.substr(0, text.find('\n')));
  } catch (const toml::parse_error&) {
    return toml::table{{"value", text}};
  }
}

void apply_change(const std::string& change, toml::table& root) {
  const std::size_t equals = change.find('=');
  if (equals == std::string::npos) {
    throw InputError(kChangesFlag, say("\"{}\" has no = and no value", change));
  }
  refuse_deep_keys(kChangesFlag, change);
  std::string_view key = std::string_view(change).substr(0, equals);
  toml::node* holder = &root;
  for (std::size_t dot = 0; (dot = key.find('.')) != std::string_view::npos && holder != nullptr;
       key.remove_prefix(dot + 1)) {
    std::size_t index = SIZE_MAX;
    const std::string_view step = key.substr(0, dot);
    if (std::from_chars(step.begin(), step.end(), index).ptr != step.end()) {
      index = SIZE_MAX;
    }
    const toml::node_view within(holder);
    holder = (holder->is_array() ? within[index] : within[step]).node();
  }
  if (holder == nullptr || !holder->is_table()) {
    throw InputError(kChangesFlag, say("there is no \"{}\" to set", change.substr(0, equals)));
  }
  holder->as_table()->insert_or_assign(key, parse_a_value(change.substr(equals + 1))["value"]);
}

}  // namespace

toml::table read_toml_layers(const std::vector<std::filesystem::path>& paths,
                             const std::vector<std::string>& changes) {
  toml::table whole = parse_toml(paths.back());
  for (std::size_t above = paths.size() - 1; above > 0; --above) {
    toml::table layer = parse_toml(paths[above - 1]);
    fill_in_from(whole, layer);
    whole = std::move(layer);
  }
  for (const std::string& change : changes) {
    apply_change(change, whole);
  }
  return whole;
}

std::string place_of_toml(const toml::source_region& source) {
  return source.path ? fmt::format("{}:{}", *source.path, std::max(1U, source.begin.line))
                     : kChangesFlag;
}

}  // namespace inglewold
