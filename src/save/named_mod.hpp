#pragma once

#include "core/fields.hpp"
#include "core/mod.hpp"

namespace inglewold {

/// A mod, as a save or a recording remembers it.
struct NamedMod {
  std::string name;
  std::string version;
  std::string folder;  ///< Where it was then.
  INGLEWOLD_FIELDS(name, version, folder)
};

std::vector<NamedMod> named_mods_of(const Mods& mods);

/// Throws Damage that names each one that is not among the present ones.
void require_named_mods(const std::vector<NamedMod>& named, const Mods& present);

}  // namespace inglewold
