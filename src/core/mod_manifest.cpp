#include "core/mod_manifest.hpp"

#include <algorithm>

#include "core/mistakes.hpp"
#include "core/stray_files.hpp"
#include "core/text.hpp"
#include "core/version.hpp"

namespace inglewold {
namespace {

constexpr int kDeepestModFolders = 8;
constexpr int kMostModFiles = 2000;
constexpr std::uintmax_t kLargestModMib = 512;
constexpr std::size_t kLongestModName = 40;
constexpr std::size_t kLongestModText = 400;
constexpr int kMostModsNamed = 32;
constexpr int kMostModScripts = 16;

/// With every link followed. The folder must have none in its own path.
bool leads_into(const std::filesystem::path& folder, const std::filesystem::path& path) {
  std::error_code error;
  const auto within = std::filesystem::weakly_canonical(path, error).lexically_relative(folder);
  return !error && !within.empty() && *within.begin() != "..";
}

/// Nothing more is read of a mod that fails this, so these are thrown even while mistakes are
/// listed.
void inspect_mod_folder(const std::filesystem::path& folder) {
  int files = 0;
  std::uintmax_t bytes = 0;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    if (entry->is_symlink() && !leads_into(folder, entry->path())) {
      throw InputError(entry->path(), tr("is a link that leads out of the mod; put a copy here"));
    }
    if (entry->path().filename() == ".git") {
      entry.disable_recursion_pending();
    }
    if (entry.depth() > kDeepestModFolders) {
      throw InputError(entry->path(), say("lies more than {} folders deep", kDeepestModFolders));
    }
    std::error_code ignored;
    bytes += entry->is_regular_file(ignored) ? entry->file_size() : 0;
    if (++files > kMostModFiles || bytes > kLargestModMib << 20U) {
      throw InputError(folder,
                       say("a mod may hold {} files and {} MiB", kMostModFiles, kLargestModMib));
    }
  }
  if (error) {
    throw InputError(folder, say("cannot be read: {}", error.message()));
  }
}

/// This is thrown even while mistakes are listed, since what a later game adds would seem to be
/// more of them.
void refuse_for_a_later_game(const DataValue& needed) {
  std::optional<Version> version;
  read_or_note([&] {
    version = parse_version(needed.text());
    if (!version) {
      needed.fail(say(R"("{}" must be a version such as "{}")", needed.key(), game_version()));
    }
  });
  if (version > parse_version(game_version())) {
    needed.fail(say("this mod needs Inglewold {} or later, and this is {}; update the game",
                    needed.text(), game_version()));
  }
}

std::string read_mod_name(const DataValue& value) {
  std::string name;
  read_or_note([&] {
    name = value.text();
    if (name.empty() || name.size() > kLongestModName ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
      value.fail(
          say("a mod's name must be up to {} small letters, digits, - and _", kLongestModName));
    }
  });
  return name;
}

std::vector<DataValue> manifest_list(const DataValue& manifest, const char* key, int most) {
  const std::optional<DataValue> list = manifest.find(key);
  return list ? list->list(0, most) : std::vector<DataValue>{};
}

std::vector<std::string> read_mod_names(const DataValue& manifest, const char* key) {
  std::vector<std::string> names;
  std::ranges::transform(manifest_list(manifest, key, kMostModsNamed), std::back_inserter(names),
                         read_mod_name);
  return names;
}

std::string read_mod_text(const DataValue& manifest, const char* key,
                          const std::string& otherwise) {
  const std::optional<DataValue> value = manifest.find(key);
  if (value && value->text().size() > kLongestModText) {
    note_mistake({value->place(), say("\"{}\" may have at most {} bytes", key, kLongestModText)});
  }
  return value ? printable(value->text()) : otherwise;
}

std::filesystem::path read_script_path(const DataValue& value) {
  std::filesystem::path path = path_named_by(value);
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
    value.fail(words_for_a_missing_file(value.file().parent_path(), path));
  }
  return path;
}

/// An editor may have added ".txt" to it, or unpacking a folder around it.
std::string words_for_no_manifest(const std::filesystem::path& folder) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename();
    if (name != kModManifest && ascii_lower_case(name).starts_with(kModManifest)) {
      return say(R"(is not a mod; rename "{}" to "{}")", printable(name), kModManifest);
    }
    if (std::filesystem::is_regular_file(entry.path() / kModManifest, ignored)) {
      return say(R"(is not a mod, but the folder "{}" in it is one)", printable(name));
    }
  }
  return say("is not a mod, which is a folder with a {}", kModManifest);
}

}  // namespace

Mod read_mod(const std::filesystem::path& folder, const std::filesystem::path& base) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(folder / kModManifest, ignored)) {
    throw InputError(folder, words_for_no_manifest(folder));
  }
  Mod mod{.folder = std::filesystem::canonical(folder)};
  inspect_mod_folder(mod.folder);
  const DataValue manifest = DataValue::read(mod.folder / kModManifest);
  if (const std::optional<DataValue> needed = manifest.find("needs_game")) {
    refuse_for_a_later_game(*needed);
  }
  note_stray_files(mod.folder, base);
  manifest.allow_keys({"name", "label", "description", "version", "author", "license", "needs_game",
                       "needs", "after", "scripts"});
  mod.name = read_mod_name(manifest["name"]);
  mod.label = read_mod_text(manifest, "label", mod.name);
  mod.description = read_mod_text(manifest, "description", "");
  mod.version = read_mod_text(manifest, "version", "");
  mod.author = read_mod_text(manifest, "author", "");
  mod.licence = read_mod_text(manifest, "license", "");
  mod.needs = read_mod_names(manifest, "needs");
  mod.after = read_mod_names(manifest, "after");
  mod.place_of_needs = manifest.find("needs").value_or(manifest).place();
  for (const DataValue& script : manifest_list(manifest, "scripts", kMostModScripts)) {
    read_or_note([&] { mod.scripts.push_back(read_script_path(script)); });
  }
  return mod;
}

std::string name_of_unreadable_mod(const std::filesystem::path& folder) {
  try {
    if (leads_into(std::filesystem::canonical(folder), folder / kModManifest)) {
      return DataValue::read(folder / kModManifest)["name"].text();
    }
  } catch (const std::runtime_error&) {
    return folder.filename();
  }
  return folder.filename();
}

std::optional<std::filesystem::path> mod_folder_of(const std::filesystem::path& file) {
  std::error_code ignored;
  std::filesystem::path folder = std::filesystem::weakly_canonical(
      std::filesystem::absolute(file, ignored).parent_path(), ignored);
  for (int depth = 0; depth <= kDeepestModFolders && !file.empty(); ++depth) {
    if (std::filesystem::is_regular_file(folder / kModManifest, ignored)) {
      return folder;
    }
    folder = folder.parent_path();
  }
  return std::nullopt;
}

std::filesystem::path path_named_by(const DataValue& value) {
  std::string name = value.text();
  // In double quotes the \t of "models\tent.gltf" is a tab.
  if (name.find_first_of("\b\f\n\r\t") != std::string::npos) {
    value.fail(say("a \\ in double quotes changes the letter after it; write / in a path"));
  }
  std::ranges::replace(name, '\\', '/');
  std::filesystem::path path = (value.file().parent_path() / name).lexically_normal();
  const std::optional<std::filesystem::path> mod = mod_folder_of(value.file());
  if (mod && !leads_into(*mod, std::filesystem::absolute(path))) {
    value.fail(say("\"{}\" lies outside the mod; copy it into the mod's folder", printable(name)));
  }
  return path;
}

}  // namespace inglewold
