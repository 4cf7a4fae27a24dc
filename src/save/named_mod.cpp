#include "save/named_mod.hpp"

#include <fmt/format.h>

#include "core/mod_order.hpp"
#include "core/text.hpp"
#include "save/damage.hpp"

namespace inglewold {

std::vector<NamedMod> named_mods_of(const Mods& mods) {
  std::vector<NamedMod> named;
  named.reserve(mods.size());
  for (const Mod& mod : mods) {
    named.push_back({mod.name, mod.version, mod.folder});
  }
  return named;
}

void require_named_mods(const std::vector<NamedMod>& named, const Mods& present) {
  std::vector<std::string> missing;
  for (const NamedMod& mod : named) {
    if (find_mod(present, mod.name) == nullptr) {
      missing.push_back(printable(mod.version.empty() ? mod.name : mod.name + " " + mod.version));
    }
  }
  if (!missing.empty()) {
    throw Damage(
        say("it needs mods that are missing: {}. Put them in your mods folder, or give "
            "them with --mod. The file is as it was",
            fmt::to_string(fmt::join(missing, ", "))));
  }
}

}  // namespace inglewold
