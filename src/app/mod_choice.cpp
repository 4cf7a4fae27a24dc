#include "app/mod_choice.hpp"

#include <fmt/core.h>

#include "art/ground_photographs.hpp"
#include "core/data_folders.hpp"
#include "core/folders.hpp"
#include "core/mod_manifest.hpp"
#include "core/mod_order.hpp"
#include "game/mod_shelf.hpp"
#include "save/damage.hpp"
#include "save/recording_file.hpp"

namespace inglewold {
namespace {

std::optional<Mod> find_named_mod(const NamedMod& named, const Mods& at_hand) {
  if (const Mod* mod = find_mod(at_hand, named.name)) {
    return *mod;
  }
  const std::filesystem::path folder = named.folder;
  if (std::error_code ignored; !std::filesystem::exists(folder / kModManifest, ignored)) {
    return std::nullopt;
  }
  return read_mod(folder, data_folder());
}

}  // namespace

Mods read_flagged_mods(const std::vector<std::string>& folders) {
  Mods mods;
  std::ranges::transform(folders, std::back_inserter(mods),
                         [](const std::string& folder) { return read_mod(folder, data_folder()); });
  return mods;
}

Mods mods_for_a_new_game(const std::vector<std::string>& folders, bool heeds_the_switches) {
  if (folders.empty() && !heeds_the_switches) {
    return {};
  }
  const Mods flagged = read_flagged_mods(folders);
  const ModShelf shelf;
  Mods wanted;
  if (heeds_the_switches) {
    for (const std::string& trouble : shelf.troubles()) {
      fmt::print(stderr, "{}\n", trouble);
    }
    std::ranges::copy_if(shelf.switched_on(), std::back_inserter(wanted),
                         [&](const Mod& mod) { return find_mod(flagged, mod.name) == nullptr; });
  }
  wanted.insert(wanted.end(), flagged.begin(), flagged.end());
  return shelf.with_their_needs(wanted);
}

Mods mods_to_open(const std::filesystem::path& file, const std::vector<NamedMod>& named,
                  const std::vector<std::string>& folders) {
  if (named.empty()) {
    return mods_for_a_new_game(folders, false);
  }
  const Mods flagged = read_flagged_mods(folders);
  const ModShelf shelf;
  Mods at_hand = flagged;
  std::ranges::copy(shelf.listed(), std::back_inserter(at_hand));
  Mods wanted;
  for (const NamedMod& one : std::span(named).first(std::min(named.size(), kMostMods))) {
    if (std::optional<Mod> mod = find_named_mod(one, at_hand); mod && mod->name == one.name) {
      wanted.push_back(*std::move(mod));
    } else if (const auto broken = shelf.unreadable().find(one.name);
               broken != shelf.unreadable().end()) {
      throw InputError(file, words_for_an_unreadable_mod(*broken));
    }
  }
  naming_the_file(file, [&] { require_named_mods(named, wanted); });
  wanted.insert(wanted.end(), flagged.begin(), flagged.end());
  return shelf.with_their_needs(wanted);
}

void show_with_mods(const Mods& mods) {
  use_mods(mods);
  use_ground_photographs(ground_photographs_of(mods));
}

std::shared_ptr<const Content> load_game_content(const Mods& mods) {
  auto content = std::make_shared<const Content>(load_content(data_folder(), mods));
  show_with_mods(mods);
  return content;
}

std::shared_ptr<const Content> content_for_save(const std::filesystem::path& file,
                                                const std::vector<std::string>& folders) {
  return load_game_content(mods_to_open(file, read_save_header(file).mods, folders));
}

std::shared_ptr<const Content> content_for_recording(const std::filesystem::path& file,
                                                     const std::vector<std::string>& folders) {
  return load_game_content(mods_to_open(file, read_recording_head(file).mods, folders));
}

}  // namespace inglewold
