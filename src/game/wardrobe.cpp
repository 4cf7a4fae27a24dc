#include "game/wardrobe.hpp"

#include <algorithm>
#include <sstream>

#include "art/appearance_file.hpp"
#include "core/data_folders.hpp"
#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

std::vector<std::filesystem::path> appearances_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
    if (entry.path().extension() == ".toml" && !entry.path().filename().string().starts_with('.')) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

std::vector<std::filesystem::path> example_appearances() {
  std::vector<std::filesystem::path> files;
  const DataFolders folders = folders_in_use();
  for (const std::string& name : toml_names_in(folders.base / "appearances", folders)) {
    files.push_back(layers_of(folders.base / "appearances" / (name + ".toml"), folders).front());
  }
  return files;
}

std::vector<std::filesystem::path> all_appearances() {
  std::vector<std::filesystem::path> files = appearances_in(user_folder_path("appearances"));
  std::ranges::copy(example_appearances(), std::back_inserter(files));
  return files;
}

GivenAppearances::GivenAppearances(const TownName& town)
    : folder_(user_folder_path("appearances") / "given" / fmt::format("{:016x}", town.identity)) {}

std::vector<std::pair<Individual, Appearance>> GivenAppearances::read_all(
    std::vector<std::string>& mistakes) const {
  std::vector<std::pair<Individual, Appearance>> given;
  for (const std::filesystem::path& file : appearances_in(folder_)) {
    Individual person;
    char dash = 0;
    if (!(std::istringstream(file.stem().string()) >> person.serial >> dash >> std::hex >>
          person.heritage)) {
      continue;
    }
    try {
      given.emplace_back(person, read_appearance(file));
    } catch (const InputError& error) {
      mistakes.emplace_back(error.what());
    }
  }
  return given;
}

void GivenAppearances::keep(const Individual& person,
                            const std::optional<Appearance>& appearance) const {
  const std::filesystem::path file =
      folder_ / fmt::format("{}-{:016x}.toml", person.serial, person.heritage);
  if (appearance) {
    write_appearance(file, *appearance);
  } else if (std::error_code failure; !std::filesystem::remove(file, failure) && failure) {
    throw InputError(file, failure.message());
  }
}

}  // namespace inglewold
