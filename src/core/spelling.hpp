#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace inglewold {

/// The known name that is nearest, if it is within a few slips of the finger. Case does not count.
std::optional<std::string> likely_meant(std::string_view name, std::span<const std::string> known);

}  // namespace inglewold
