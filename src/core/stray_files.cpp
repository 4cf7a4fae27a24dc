#include "core/stray_files.hpp"

#include <algorithm>

#include "core/files.hpp"
#include "core/mistakes.hpp"
#include "core/mod_manifest.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

/// One that begins or ends like a folder that the game reads, and holds that folder's sort of file.
void note_misnamed_mod_folder(const std::filesystem::path& path) {
  const std::string name = ascii_lower_case(path.filename().string());
  for (const std::string_view meant : {"scenarios", "looks", "appearances", "translations"}) {
    const bool is_alike =
        name.starts_with(meant.substr(0, 3)) || name.ends_with(meant.substr(meant.size() - 4));
    if (is_alike && name != meant &&
        !mod_files_ending_in(path, {meant == "translations" ? ".po" : ".toml"}).empty()) {
      note_mistake({path, say(R"(the game does not read this folder; did you mean "{}"?)", meant)});
    }
  }
}

/// A look can name a picture anywhere in its mod, and a model any within its own folder.
bool may_name_its_own_textures(const std::filesystem::path& folder) {
  constexpr std::size_t kSearchedBytes = std::size_t{1} << 16U;
  const auto reaches_them = [&](const std::filesystem::path& model) {
    return model.parent_path() == folder || *model.lexically_relative(folder).begin() == "textures";
  };
  const auto names_them = [](const std::filesystem::path& look) {
    std::string text = as_utf8(read_file_start(look, kSearchedBytes));
    std::ranges::replace(text, '\\', '/');
    return text.find("/textures") != std::string::npos;
  };
  return std::ranges::any_of(mod_files_ending_in(folder, {".gltf", ".glb"}), reaches_them) ||
         std::ranges::any_of(mod_files_ending_in(folder / "looks", {".toml"}), names_them);
}

void note_stray_pictures(const std::filesystem::path& folder) {
  const std::filesystem::path textures = folder / "textures";
  std::vector<std::filesystem::path> pictures =
      mod_files_ending_in(textures, {".png", ".jpg", ".jpeg", ".webp"});
  std::erase_if(pictures, [&](const std::filesystem::path& picture) {
    return *picture.lexically_relative(textures).begin() == "ground";
  });
  if (pictures.empty() || may_name_its_own_textures(folder)) {
    return;
  }
  for (const std::filesystem::path& picture : pictures) {
    note_mistake({picture, tr("the game does not read this picture; move it to textures/ground/, "
                              "or beside its model")});
  }
}

/// As when an editor adds ".txt", or a mod has a data/ of its own.
void note_misplaced_toml(const std::filesystem::path& folder, const std::filesystem::path& base) {
  for (const char* sort : {"scenarios", "looks", "appearances"}) {
    for (const std::filesystem::path& file :
         mod_files_ending_in(folder / sort, {".toml", ".txt"})) {
      const std::string name = file.filename();
      const std::size_t ending = ascii_lower_case(name).rfind(".toml");
      if (ending != std::string::npos && !name.ends_with(".toml")) {
        note_mistake({file, say(R"(the game does not read this file; make it "{}")",
                                fmt::format("{}/{}.toml", sort, name.substr(0, ending)))});
      }
    }
  }
  for (const std::filesystem::path& file : mod_files_ending_in(folder / "data", {".toml"})) {
    const std::filesystem::path meant = file.lexically_relative(folder / "data");
    if (std::error_code ignored; std::filesystem::exists(base / *meant.begin(), ignored)) {
      note_mistake(
          {file, say(R"(the game does not read this file; make it "{}")", meant.string())});
    }
  }
}

}  // namespace

std::vector<std::filesystem::path> mod_files_ending_in(const std::filesystem::path& folder,
                                                       const std::vector<std::string>& endings) {
  std::vector<std::filesystem::path> files;
  std::error_code ignored;
  for (std::filesystem::recursive_directory_iterator entry(folder, ignored), end; entry != end;
       entry.increment(ignored)) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(ignored) &&
               std::ranges::count(endings, ascii_lower_case(entry->path().extension().string())) >
                   0) {
      files.push_back(entry->path());
    }
  }
  return files;
}

std::string words_for_a_missing_file(const std::filesystem::path& folder,
                                     const std::filesystem::path& path) {
  const std::string ending = ascii_lower_case(path.extension().string());
  const std::vector<std::filesystem::path> files =
      mod_files_ending_in(folder, {ending, ".lua", ".gltf", ".glb", ".txt"});
  std::vector<std::string> names(files.size());
  std::ranges::transform(files, names.begin(), [](const std::filesystem::path& file) {
    return file.filename().string();
  });
  const std::string wanted = printable(path.lexically_relative(folder).string());
  const std::optional<std::string> meant = likely_meant(path.filename().string(), names);
  if (!meant) {
    return say("the mod has no file \"{}\"", wanted);
  }
  const std::filesystem::path& file = files[std::ranges::find(names, *meant) - names.begin()];
  return say(R"(the mod has no file "{}"; did you mean "{}"?)", wanted,
             file.lexically_relative(folder).string());
}

void note_stray_files(const std::filesystem::path& folder, const std::filesystem::path& base) {
  std::vector<std::string> known{"models", "textures", kModManifest};
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(base, ignored)) {
    known.push_back(entry.path().filename());
  }
  const auto is_only_the_games = [](const std::string& name) {
    return name == "shaders" || name == "tour" || name == "tour.toml";
  };
  std::erase_if(known, is_only_the_games);
  std::ranges::sort(known);
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename();
    const std::string lower = ascii_lower_case(name);
    const bool is_meant_for_the_game = lower.ends_with(".toml") || lower.ends_with(".toml.txt") ||
                                       std::ranges::binary_search(known, lower);
    if (name.starts_with('.')) {
      continue;
    }
    if (is_only_the_games(lower)) {
      note_mistake({entry.path(), tr("a mod cannot change the shaders or the tour; remove this")});
    } else if (is_meant_for_the_game && !std::ranges::binary_search(known, name)) {
      note_mistake({entry.path(), unknown_name(tr("file"), name, known)});
    } else {
      note_misnamed_mod_folder(entry.path());
    }
  }
  note_stray_pictures(folder);
  note_misplaced_toml(folder, base);
}

}  // namespace inglewold
