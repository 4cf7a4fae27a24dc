#include "core/version.hpp"

#include "core/parse_number.hpp"

namespace inglewold {

const char* game_version() {
  return INGLEWOLD_VERSION;
}

std::optional<Version> parse_version(std::string_view text) {
  Version version{};
  for (int& part : version) {
    const std::size_t dot = text.find('.');
    const std::optional<int> number = parse_number<int>(text.substr(0, dot));
    if (!number || text.starts_with('-')) {
      return std::nullopt;
    }
    part = *number;
    if (dot == std::string_view::npos) {
      return version;
    }
    text.remove_prefix(dot + 1);
  }
  return std::nullopt;
}

}  // namespace inglewold
