#pragma once

#include "audio/sounds.hpp"
#include "audio/track.hpp"

/// Each makes one variation of a sound, at any level.
namespace inglewold::synth {

// In made_elements.cpp. All are loops, and no two are of one length.
Track roar(Random& dice, int variation);
Track rustle(Random& dice, int variation);
Track rain(Random& dice, int variation);
Track brook(Random& dice, int variation);
Track falls(Random& dice, int variation);
Track fire(Random& dice, int variation);

// In made_birds.cpp. The first kSongs variations are songs, and the rest calls.
Track warbler(Random& dice, int variation);
Track chickadee(Random& dice, int variation);
Track finch(Random& dice, int variation);
Track thrush(Random& dice, int variation);
Track woodpecker(Random& dice, int variation);
Track owl(Random& dice, int variation);
Track crickets(Random& dice, int variation);

// In made_steps.cpp.
Track footstep(Random& dice, Sound surface);

// In made_work.cpp.
Track axe(Random& dice, int variation);
Track pick(Random& dice, int variation);
Track hoe(Random& dice, int variation);
Track swish(Random& dice, int variation);
Track saw(Random& dice, int variation);
Track hammer(Random& dice, int variation);
Track anvil(Random& dice, int variation);
Track thud(Random& dice, int variation);
Track tree_creak(Random& dice, int variation);
Track tree_crash(Random& dice, int variation);
Track mill(Random& dice, int variation);
Track sail(Random& dice, int variation);
Track mugs(Random& dice, int variation);

// In made_voices.cpp.
Track chatter(Random& dice, int variation);
Track laugh(Random& dice, int variation);
Track bleat(Random& dice, int variation);
Track howl(Random& dice, int variation);
Track snarl(Random& dice, int variation);

// In made_instruments.cpp.
Track pluck(Random& dice, int variation);
Track flute(Random& dice, int variation);
Track click(Random& dice, int variation);
Track chime(Random& dice, int variation);

}  // namespace inglewold::synth
