#pragma once

#include <memory>

#include "save/named_mod.hpp"
#include "sim/content.hpp"

namespace inglewold {

// `folders` are those of --mod. What a mod needs is also looked for in the user's mods folder.

/// As they are given, without what they need.
Mods read_flagged_mods(const std::vector<std::string>& folders);
/// For a new game. The title screen's switches count only for a player: runs with no window go by
/// their flags alone.
Mods mods_for_a_new_game(const std::vector<std::string>& folders, bool heeds_the_switches);

/// For a save or a recording: those that it names, and then any other of `folders`. Each is looked
/// for among those, in the mods folder, and where it was. One that is missing is an InputError.
Mods mods_to_open(const std::filesystem::path& file, const std::vector<NamedMod>& named,
                  const std::vector<std::string>& folders);

/// From now on the words, looks, sounds and textures are those of these mods.
void show_with_mods(const Mods& mods);

/// The game's content with these mods, which it is then shown with.
std::shared_ptr<const Content> load_game_content(const Mods& mods = {});

// The same with the mods that a file names.
std::shared_ptr<const Content> content_for_save(const std::filesystem::path& file,
                                                const std::vector<std::string>& folders);
std::shared_ptr<const Content> content_for_recording(const std::filesystem::path& file,
                                                     const std::vector<std::string>& folders);

}  // namespace inglewold
