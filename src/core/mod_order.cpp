#include "core/mod_order.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/mistakes.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

void add_mod_once(const Mod& mod, Mods& mods) {
  const Mod* namesake = find_mod(mods, mod.name);
  if (namesake != nullptr && namesake->folder != mod.folder) {
    throw InputError(mod.folder, say(R"(the mod "{}" is also in {}; use only one of them)",
                                     mod.name, namesake->folder.string()));
  }
  if (namesake == nullptr && mods.size() == kMostMods) {
    throw InputError(mod.folder, say("a game takes at most {} mods", kMostMods));
  }
  if (namesake == nullptr) {
    mods.push_back(mod);
  }
}

Mods with_what_they_need(const Mods& wanted, const Mods& spare, const UnreadableMods& unreadable) {
  Mods mods;
  for (const Mod& mod : wanted) {
    add_mod_once(mod, mods);
  }
  for (std::size_t next = 0; next < mods.size();) {
    const Mod mod = mods[next++];  // The list grows meanwhile.
    for (const std::string& name : mod.needs) {
      if (find_mod(mods, name) != nullptr) {
        continue;
      }
      if (const Mod* needed = find_mod(spare, name)) {
        add_mod_once(*needed, mods);
      } else if (const auto broken = unreadable.find(name); broken != unreadable.end()) {
        note_mistake({mod.place_of_needs, words_for_an_unreadable_mod(*broken)});
      } else {
        note_mistake(
            {mod.place_of_needs,
             say(R"(it needs the mod "{}"; put that in your mods folder, or give it with --mod)",
                 name)});
      }
    }
  }
  return mods;
}

/// `waiting` is the chain of mods that have led to this one.
void place_mod(const Mod& mod, const Mods& all, std::vector<std::string> waiting, Mods& placed) {
  const bool goes_round = std::ranges::find(waiting, mod.name) != waiting.end();
  waiting.push_back(mod.name);
  if (goes_round) {
    throw InputError(mod.place_of_needs, say("these mods each wait for the next: {}",
                                             fmt::to_string(fmt::join(waiting, ", "))));
  }
  if (find_mod(placed, mod.name) != nullptr) {
    return;
  }
  for (const Mod& other : all) {
    if (std::ranges::count(mod.needs, other.name) + std::ranges::count(mod.after, other.name) > 0) {
      place_mod(other, all, waiting, placed);
    }
  }
  placed.push_back(mod);
}

}  // namespace

std::string words_for_an_unreadable_mod(const UnreadableMods::value_type& mod) {
  return say(R"(it needs the mod "{}", which cannot be loaded: {})", printable(mod.first),
             mod.second);
}

const Mod* find_mod(const Mods& mods, std::string_view name) {
  const auto found = std::ranges::find(mods, name, &Mod::name);
  return found == mods.end() ? nullptr : &*found;
}

Mods in_load_order(const Mods& wanted, const Mods& spare, const UnreadableMods& unreadable) {
  const Mods all = with_what_they_need(wanted, spare, unreadable);
  Mods placed;
  for (const Mod& mod : all) {
    place_mod(mod, all, {}, placed);
  }
  return placed;
}

}  // namespace inglewold
