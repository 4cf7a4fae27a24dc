#pragma once

#include <map>

#include "core/mod.hpp"

namespace inglewold {

inline constexpr std::size_t kMostMods = 64;

/// By a mod's name, the error that reading it gave.
using UnreadableMods = std::map<std::string, std::string, std::less<>>;

/// For whatever needs one of them.
std::string words_for_an_unreadable_mod(const UnreadableMods::value_type& mod);

/// Null if there is none of that name.
const Mod* find_mod(const Mods& mods, std::string_view name);

/// The wanted mods in their order, but each after those that it needs or follows. What one needs
/// and is not wanted is taken from the spare ones. Throws an InputError if it is not there either,
/// if two folders have one name, or if mods wait for one another.
Mods in_load_order(const Mods& wanted, const Mods& spare = {},
                   const UnreadableMods& unreadable = {});

}  // namespace inglewold
