#include "game/keep_setting.hpp"

#include <utility>

#include "core/data_file.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

/// Without blanks or a comment.
std::string gist_of_line(std::string_view line) {
  std::string gist(line.substr(0, line.find('#')));
  std::erase_if(gist, [](char letter) {
    return std::string_view(" \t\r\n").find(letter) != std::string_view::npos;
  });
  return gist;
}

std::string with_setting(std::string_view text, const std::string& table, const std::string& key,
                         const std::string& assignment) {
  std::string edited;
  bool is_in_the_table = false;
  bool is_written = false;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    const std::string gist = gist_of_line(line);
    is_in_the_table = gist.starts_with('[') ? gist == table : is_in_the_table;
    if (!is_in_the_table || !gist.starts_with(key + "=")) {
      edited.append(line).push_back('\n');
    }
    if (is_in_the_table && !std::exchange(is_written, true)) {
      edited += assignment;
    }
  }
  return is_written ? edited : edited + table + "\n" + assignment;
}

}  // namespace

void keep_setting_in(const std::filesystem::path& path, const std::string& name,
                     const std::string& value) {
  constexpr std::size_t kLargestBytes = 1U << 20U;
  const std::string table = "[" + name.substr(0, name.find('.')) + "]";
  const std::string key = name.substr(name.find('.') + 1);
  std::error_code ignored;
  const std::string text = with_setting(
      std::filesystem::exists(path, ignored) ? read_text_file(path, kLargestBytes) : "", table, key,
      key + " = " + value + "\n");
  std::filesystem::path draft = path;
  draft += ".draft";
  write_file_in_folder(draft, text);
  try {
    DataValue::read(draft);
  } catch (const InputError&) {
    std::filesystem::remove(draft, ignored);
    throw InputError(
        path.string(),
        say("it is not sound TOML with {} as a table of its own, so it is left as it is", table));
  }
  std::filesystem::remove(draft, ignored);
  write_file_atomically(path, text);
}

}  // namespace inglewold
