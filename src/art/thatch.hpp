#pragma once

#include "art/thatch_form.hpp"

namespace inglewold::kit {

/// The coat of straw, its underside and an ornamental ridge.
void add_thatch(Work& work, const ThatchForm& form);

/// A window in the front slope, under a wave of thatch.
void add_eyebrow_dormer(Work& work, const ThatchForm& form, float x, const Colour& trim);

}  // namespace inglewold::kit
