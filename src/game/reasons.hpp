#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/state.hpp"

namespace inglewold {

/// A reason that stands alone, such as "Waiting for flour".
std::string words_for(Reason reason, const Content& content);

/// One sentence, in a piece for each link: "The bakery waits for flour,", "because …".
/// `person` is the name of whoever it is about.
std::vector<std::string> words_for(const Explanation& why, const Content& content,
                                   std::string_view person);

}  // namespace inglewold
