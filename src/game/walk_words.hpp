#pragma once

#include <string>
#include <vector>

#include "game/words.hpp"
#include "sim/avatar_probe.hpp"
#include "sim/inspection.hpp"

namespace inglewold {

/// Such as "Fell the oak". It is empty where there is nothing to do.
std::string words_for(const Prospect& prospect, const Avatar& avatar, Naming naming);

/// What someone has to tell of their troubles, from their state and their chain of causes. There
/// is always a line.
std::vector<std::string> troubles_told_by(const PersonReport& person, const Explanation& why,
                                          Naming naming);

}  // namespace inglewold
