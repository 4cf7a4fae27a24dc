#include "perf/html.hpp"

#include "core/text.hpp"

namespace inglewold {

std::string html_text(std::string_view text) {
  std::string safe;
  for (const char letter : printable(text)) {
    if (std::string_view("<>&\"'").find(letter) == std::string_view::npos) {
      safe += letter;
    } else {
      safe += fmt::format("&#{};", static_cast<int>(letter));
    }
  }
  return safe;
}

}  // namespace inglewold
