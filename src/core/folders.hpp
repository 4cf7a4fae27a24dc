#pragma once

#include <filesystem>
#include <string_view>

namespace inglewold {

/// The game's own content, looks and shaders: the folder `data` beside the executable, or else
/// that of an installation, ../share/inglewold.
std::filesystem::path data_folder();

/// One of the user's folders, such as "screenshots", made if it is not there. It lies under
/// INGLEWOLD_HOME if that is set, and in the XDG data folder otherwise.
std::filesystem::path user_folder(std::string_view name);

/// Where that is or would be.
std::filesystem::path user_folder_path(std::string_view name);

/// It lies under INGLEWOLD_HOME if that is set, and in the XDG configuration folder otherwise.
std::filesystem::path settings_file();

/// For what can be made again. It is the XDG one whatever INGLEWOLD_HOME says, so that every run
/// shares it, and it is empty if the user has no home.
std::filesystem::path cache_folder();

/// Throws an InputError about `flag` unless `folder`, or its like in a mod that is in use, has a
/// TOML file of that name.
void require_name_in(const std::filesystem::path& folder, const std::string& flag,
                     const std::string& name, std::string_view what);

/// For a flag that takes a name or a file: the file that the argument names, or else the TOML file
/// of that name in `folder`. `what` says in an error what was looked for.
std::filesystem::path named_or_given_file(const std::string& flag, const std::string& argument,
                                          const std::filesystem::path& folder,
                                          std::string_view what);

}  // namespace inglewold
