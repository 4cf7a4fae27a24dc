#include "app/mod_warnings.hpp"

#include <algorithm>

#include "core/data_folders.hpp"
#include "core/files.hpp"
#include "core/mistakes.hpp"
#include "core/spelling.hpp"
#include "core/stray_files.hpp"
#include "core/text.hpp"
#include "script/script.hpp"
#include "script/script_globals.hpp"

namespace inglewold {
namespace {

std::string warning_at(const std::string& place, const std::string& cause) {
  return say("{}: warning: {}", place, cause);
}

std::string words_for_a_lua_read(const UnknownLuaRead& read) {
  constexpr std::array<std::string_view, 8> kFencedOff{
      "io", "os", "package", "require", "dofile", "loadfile", "debug", "string.dump"};
  if (std::ranges::count(kFencedOff, read.name) > 0) {
    return say(R"(a script has no "{}", and reaches nothing but the game)", read.name);
  }
  return read.meant.empty()
             ? say(R"(nothing defines "{}"; check its spelling, or define it)", read.name)
             : say(R"(nothing defines "{}"; did you mean "{}"?)", read.name, read.meant);
}

}  // namespace

std::vector<std::string> warnings_of_unlisted_scripts(const Mod& mod) {
  constexpr std::size_t kLookedAtBytes = 64;
  std::vector<std::string> warnings;
  for (const std::filesystem::path& file : mod_files_ending_in(mod.folder, {".lua"})) {
    const bool is_listed = std::ranges::any_of(mod.scripts, [&](const std::filesystem::path& one) {
      std::error_code ignored;
      return std::filesystem::equivalent(one, file, ignored);
    });
    // An editor's annotations are not meant to run.
    if (!is_listed && !as_utf8(read_file_start(file, kLookedAtBytes)).starts_with("---@meta")) {
      warnings.push_back(
          warning_at(file, say(R"(the game does not run this; add "{}" to "scripts" in mod.toml)",
                               file.lexically_relative(mod.folder).string())));
    }
  }
  return warnings;
}

std::vector<std::string> warnings_of_lua_names(const Mod& mod) {
  std::vector<std::string> warnings;
  for (const ScriptSource& script : read_scripts_of({mod})) {
    if (read_or_note([&] { require_lua_syntax(script); })) {
      for (const UnknownLuaRead& read : unknown_reads_in(script.text, globals_of_a_script())) {
        warnings.push_back(warning_at(fmt::format("{}:{}", script.path.string(), read.line),
                                      words_for_a_lua_read(read)));
      }
    }
  }
  return warnings;
}

std::vector<std::string> warnings_of_groups(const DataFolders& folders) {
  const std::filesystem::path file = folders.base / "buildings.toml";
  std::vector<std::string> groups;
  for (const DataValue& building : DataValue::read(file).entries(INT32_MAX)) {
    groups.push_back(building["group"].text());
  }
  std::vector<std::string> warnings;
  for (const DataValue& building : read_layered(file, folders).entries(INT32_MAX)) {
    const std::optional<DataValue> value = building.find("group");
    const std::string group = value ? value->text() : "";
    if (!value || group.empty() || std::ranges::count(groups, group) > 0) {
      continue;
    }
    // A slip is seldom in the first letter, and "Wood" is no misspelt "Food".
    const std::string meant = likely_meant(group, groups).value_or("");
    if (ascii_lower_case(meant.substr(0, 1)) == ascii_lower_case(group.substr(0, 1))) {
      warnings.push_back(warning_at(
          value->place(),
          say(R"(the group "{}" gets a shelf of its own; did you mean "{}"?)", group, meant)));
    } else {
      groups.push_back(group);
    }
  }
  return warnings;
}

}  // namespace inglewold
