#pragma once

#include "core/mod.hpp"

namespace inglewold {

/// Reads each translations/LANGUAGE.po of the mods, for `tr` to prefer to the game's own. gettext
/// reads only compiled catalogues, and a mod has no build. Throws an InputError.
void use_words_of(const Mods& mods);

/// Their translation in the user's language, or null. It lasts as long as the program.
const char* words_of_a_mod(const char* english);

}  // namespace inglewold
