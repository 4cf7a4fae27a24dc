#include "sim/name_roll.hpp"

#include "core/text.hpp"

namespace inglewold {
namespace {

std::uint16_t serial_of(const OwnName& name) {
  return name.born_as.serial;
}

std::string text_of(const OwnName& name) {
  return {name.bytes.begin(), name.bytes.end()};
}

}  // namespace

std::string NameRoll::own_name_of(PersonName born_as) const {
  const auto alike = std::ranges::equal_range(own, born_as.serial, {}, serial_of);
  const auto found = std::ranges::find(alike, born_as, &OwnName::born_as);
  return found == alike.end() ? "" : text_of(*found);
}

void NameRoll::rename(PersonName born_as, std::string_view name) {
  std::erase_if(own, [born_as](const OwnName& old) { return old.born_as == born_as; });
  if (!name.empty()) {
    own.insert(std::ranges::upper_bound(own, born_as.serial, {}, serial_of),
               {born_as, {name.begin(), name.end()}});
  }
}

bool NameRoll::is_sound() const {
  return own.size() <= kMostOwnNames && std::ranges::is_sorted(own, {}, serial_of) &&
         std::ranges::all_of(own, is_fit_for_a_name, text_of);
}

bool is_fit_for_a_name(std::string_view name) {
  return name.size() <= kLongestOwnNameBytes && printable(name) == name;
}

}  // namespace inglewold
