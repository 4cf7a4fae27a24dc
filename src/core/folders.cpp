#include "core/folders.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "core/data_folders.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

std::filesystem::path folder_in_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::filesystem::path user_home(const char* xdg_variable, const char* usual) {
  if (auto home = folder_in_variable("INGLEWOLD_HOME"); !home.empty()) {
    return home;
  }
  // The XDG specification says to ignore a relative path.
  if (const auto given = folder_in_variable(xdg_variable); given.is_absolute()) {
    return given / "inglewold";
  }
  return folder_in_variable("HOME") / usual / "inglewold";
}

std::filesystem::path find_data_folder() {
  const auto home = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  std::error_code ignored;
  const bool is_built_here = std::filesystem::exists(home / "data/goods.toml", ignored);
  return std::filesystem::weakly_canonical(home / (is_built_here ? "data" : "../share/inglewold"));
}

}  // namespace

std::filesystem::path data_folder() {
  static const std::filesystem::path kFolder = find_data_folder();
  return kFolder;
}

std::filesystem::path user_folder_path(std::string_view name) {
  return user_home("XDG_DATA_HOME", ".local/share") / name;
}

std::filesystem::path settings_file() {
  return user_home("XDG_CONFIG_HOME", ".config") / "settings.toml";
}

std::filesystem::path cache_folder() {
  if (const auto given = folder_in_variable("XDG_CACHE_HOME"); given.is_absolute()) {
    return given / "inglewold";
  }
  const std::filesystem::path home = folder_in_variable("HOME");
  return home.is_absolute() ? home / ".cache/inglewold" : "";
}

std::filesystem::path user_folder(std::string_view name) {
  std::filesystem::path folder = user_folder_path(name);
  make_folder(folder);
  return folder;
}

void require_name_in(const std::filesystem::path& folder, const std::string& flag,
                     const std::string& name, std::string_view what) {
  if (const auto names = toml_names_in(folder, folders_in_use());
      !std::ranges::binary_search(names, name)) {
    throw InputError(flag, unknown_name(what, name, names));
  }
}

std::filesystem::path named_or_given_file(const std::string& flag, const std::string& argument,
                                          const std::filesystem::path& folder,
                                          std::string_view what) {
  const std::vector<std::string> names = toml_names_in(folder, folders_in_use());
  if (std::ranges::binary_search(names, argument)) {
    return layers_of(folder / (argument + ".toml"), folders_in_use()).front();
  }
  const bool looks_like_a_path = argument.find_first_of("./") != std::string::npos;
  if (std::error_code ignored;
      looks_like_a_path || std::filesystem::is_regular_file(argument, ignored)) {
    return argument;
  }
  throw InputError(flag, unknown_name(what, argument, names));
}

}  // namespace inglewold
