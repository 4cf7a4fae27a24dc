#pragma once

#include <string>
#include <string_view>

namespace inglewold {

/// Any bytes as text that is safe between tags and within quotes.
std::string html_text(std::string_view text);

}  // namespace inglewold
