#include "save/shelf.hpp"

#include <fmt/core.h>

#include <cctype>

#include "core/files.hpp"
#include "core/input_error.hpp"

namespace inglewold {
namespace {

constexpr std::string_view kQuickEnding = "-quick";
constexpr std::string_view kAutoEnding = "-auto-";

/// A file that is not there is older than any.
std::filesystem::file_time_type written_at(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::last_write_time(path, ignored);
}

ShelvedSave look_at(const std::filesystem::path& path) {
  ShelvedSave save{path, written_at(path)};
  const std::string name = path.stem();
  if (name.ends_with(kQuickEnding)) {
    save.kind = SaveKind::kQuick;
  } else if (name.substr(0, name.rfind('-') + 1).ends_with(kAutoEnding)) {
    save.kind = SaveKind::kAuto;
  }
  try {
    save.header = read_save_header(path);
  } catch (const InputError& error) {
    save.refusal = error.what();
  }
  return save;
}

}  // namespace

std::vector<ShelvedSave> all_saves_in(const std::filesystem::path& folder) {
  std::vector<ShelvedSave> saves;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == ".save") {
      saves.push_back(look_at(entry.path()));
    }
  }
  std::ranges::sort(saves, std::greater{},
                    [](const ShelvedSave& save) { return std::tie(save.written_at, save.path); });
  return saves;
}

std::string file_stem_of(const TownName& town) {
  std::string stem;
  for (const char letter : town.name) {
    const auto byte = static_cast<std::uint8_t>(letter);
    if (byte >= 0x80 || std::isalnum(byte) != 0) {
      stem += letter;
    } else if (!stem.empty() && !stem.ends_with('-')) {
      stem += '-';
    }
  }
  const bool needs_a_dash = !stem.empty() && !stem.ends_with('-');
  return fmt::format("{}{}{:08x}", stem, needs_a_dash ? "-" : "", town.identity >> 32U);
}

std::filesystem::path Shelf::path_for(SaveKind kind, Tick tick) const {
  const std::string stem = file_stem_of(town_);
  if (kind == SaveKind::kQuick) {
    return folder_ / fmt::format("{}{}.save", stem, kQuickEnding);
  }
  if (kind == SaveKind::kKept) {
    const int minutes = time_of_day(tick) / kTicksPerMinute;
    return untaken_path(folder_ / fmt::format("{}-day{}-{:02}{:02}", stem, day_number(tick),
                                              minutes / 60, minutes % 60),
                        ".save");
  }
  std::vector<std::filesystem::path> turns;
  for (int number = 1; number <= std::max(autosaves_, 1); ++number) {
    turns.push_back(folder_ / fmt::format("{}{}{}.save", stem, kAutoEnding, number));
  }
  return std::ranges::min(turns, {}, written_at);
}

std::vector<ShelvedSave> Shelf::list() const {
  std::vector<ShelvedSave> saves = all_saves_in(folder_);
  std::erase_if(saves, [&](const ShelvedSave& save) {
    return save.header ? save.header->town.identity != town_.identity
                       : !save.path.filename().string().starts_with(file_stem_of(town_));
  });
  return saves;
}

}  // namespace inglewold
