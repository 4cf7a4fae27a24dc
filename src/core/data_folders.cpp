#include "core/data_folders.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include "core/folders.hpp"
#include "core/mod_words.hpp"

namespace inglewold {
namespace {

struct ModsInUse {
  std::mutex mutex;
  Mods mods;
};

ModsInUse& mods_in_use() {
  static ModsInUse in_use;
  return in_use;
}

std::vector<std::filesystem::path> roots_from_the_last(const DataFolders& folders) {
  std::vector roots{folders.base};
  std::ranges::transform(folders.mods, std::back_inserter(roots), &Mod::folder);
  std::ranges::reverse(roots);
  return roots;
}

}  // namespace

std::vector<std::filesystem::path> layers_of(const std::filesystem::path& path,
                                             const DataFolders& folders) {
  const std::vector<std::filesystem::path> roots = roots_from_the_last(folders);
  const auto home = std::ranges::find_if(roots, [&](const std::filesystem::path& root) {
    const std::filesystem::path within = path.lexically_relative(root);
    return !within.empty() && *within.begin() != "..";
  });
  if (home == roots.end()) {
    return {path};
  }
  std::vector<std::filesystem::path> layers;
  for (const std::filesystem::path& root : roots) {
    std::filesystem::path layer = root / path.lexically_relative(*home);
    if (std::error_code ignored; std::filesystem::exists(layer, ignored)) {
      layers.push_back(std::move(layer));
    }
  }
  return layers.empty() ? std::vector{path} : layers;
}

DataValue read_layered(const std::filesystem::path& path, const DataFolders& folders) {
  return DataValue::read(layers_of(path, folders), {});
}

std::vector<std::string> toml_names_in(const std::filesystem::path& folder,
                                       const DataFolders& folders) {
  std::set<std::string> names;
  for (const std::filesystem::path& layer : layers_of(folder, folders)) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(layer, ignored)) {
      if (entry.path().extension() == ".toml" &&
          !entry.path().filename().string().starts_with('.')) {
        names.insert(entry.path().stem());
      }
    }
  }
  return {names.begin(), names.end()};
}

void use_mods(Mods mods) {
  use_words_of(mods);
  const std::scoped_lock lock(mods_in_use().mutex);
  mods_in_use().mods = std::move(mods);
}

DataFolders folders_in_use() {
  const std::scoped_lock lock(mods_in_use().mutex);
  return {data_folder(), mods_in_use().mods};
}

}  // namespace inglewold
