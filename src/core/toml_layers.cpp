#include "core/toml_layers.hpp"

#include <algorithm>
#include <charconv>

#include "core/files.hpp"
#include "core/mistakes.hpp"
#include "core/text.hpp"
#include "core/toml_syntax.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kLargestDataFileBytes = 1U << 20U;
constexpr std::ptrdiff_t kMostDotsInALine = 1000;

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

toml::table parse_toml(const std::filesystem::path& path) {
  std::string text;
  const bool was_read = read_or_note([&] {
    text = read_text_file(path, kLargestDataFileBytes);
    refuse_deep_keys(path, text);
  });
  return was_read ? parse_toml_text(std::move(text), path) : unreadable_toml(path);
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
  if (list != nullptr && added.is_array()) {
    for (toml::node& element : *added.as_array()) {
      list->push_back(std::move(element));
    }
  } else if (!is_unreadable(added) || !excuse_bad_value()) {
    note_mistake({place_of_toml(added.source()),
                  say(R"(only a list can be added to a list; write "{}" with no +)", name)});
  }
  table.erase("+" + name);
}

/// "-name" = true takes a key out of the table beneath.
void remove_from_table(toml::table& base, toml::table& table, const std::string& name) {
  const toml::node& order = *table.get("-" + name);
  if (order.value_exact<bool>() != true && (!is_unreadable(order) || !excuse_bad_value())) {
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
