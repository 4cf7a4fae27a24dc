#pragma once

#include <string>

#include "sim/view.hpp"

namespace inglewold {

// The words for what the simulation says in codes, in the player's language.

std::string words_for(Reason reason, const Content& content);
std::string words_for(const Figure& figure, const Content& content);
std::string words_for(const Goods& goods, const Content& content);
const char* words_for(Period period);

std::string full_name(PersonName name, const Content& content);

/// Such as "08:30".
std::string clock_time(Tick tick);

/// A label or a description from the content, translated.
const char* translated(const std::string& text);

}  // namespace inglewold
