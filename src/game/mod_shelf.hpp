#pragma once

#include "core/mod_order.hpp"

namespace inglewold {

/// The mods in the user's folder, and which of them are switched on for new games.
class ModShelf {
 public:
  /// Reads the folder, and mods.toml beside the settings. It throws nothing.
  ModShelf();

  /// Those that are on, in the order that they load, and then the others by name.
  [[nodiscard]] Mods listed() const;
  /// In the order that they load.
  [[nodiscard]] const Mods& switched_on() const { return on_; }
  /// Why a folder is not listed, or why a mod that was on is off.
  [[nodiscard]] const std::vector<std::string>& troubles() const { return troubles_; }
  [[nodiscard]] const UnreadableMods& unreadable() const { return unreadable_; }
  /// In the order that they load, with what they need of those here. See in_load_order.
  [[nodiscard]] Mods with_their_needs(const Mods& wanted) const;

  // These keep the change in the file. One that cannot be made or kept is an InputError.

  /// On, with what it needs, or off, with what needs it.
  void toggle(const std::string& name);
  /// By one place, unless it has to follow the mod before it.
  void load_earlier(const std::string& name);

 private:
  void shelve(const std::filesystem::path& folder);
  void keep(const Mods& wanted);

  Mods installed_;
  UnreadableMods unreadable_;
  Mods on_;
  std::vector<std::string> troubles_;
};

}  // namespace inglewold
