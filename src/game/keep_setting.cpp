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
  const std::string bare_table = table + "\n";
  if (const std::size_t at = edited.find(bare_table); at != std::string::npos) {
    const std::size_t after = at + bare_table.size();
    if ((at == 0 || edited[at - 1] == '\n') && (after == edited.size() || edited[after] == '[')) {
      edited.erase(at, bare_table.size());
    }
  }
  return is_written || assignment.empty() ? edited : edited + bare_table + assignment;
}

}  // namespace

void keep_settings_in(const std::filesystem::path& path, const std::vector<KeptSetting>& settings) {
  constexpr std::size_t kLargestBytes = 1U << 20U;
  std::error_code ignored;
  const std::string before =
      std::filesystem::exists(path, ignored) ? read_text_file(path, kLargestBytes) : "";
  std::string text = before;
  for (const auto& [name, value] : settings) {
    const std::string key = name.substr(name.find('.') + 1);
    text = with_setting(text, fmt::format("[{}]", name.substr(0, name.find('.'))), key,
                        value.empty() ? "" : fmt::format("{} = {}\n", key, value));
  }
  if (text == before) {
    return;
  }
  std::filesystem::path draft = path;
  draft += ".draft";
  write_file_in_folder(draft, text);
  try {
    DataValue::read(draft);
  } catch (const InputError&) {
    std::filesystem::remove(draft, ignored);
    throw InputError(path.string(),
                     tr("it is not sound TOML with each table under a heading of its own, so it "
                        "is left as it is"));
  }
  std::filesystem::remove(draft, ignored);
  write_file_atomically(path, text);
}

}  // namespace inglewold
