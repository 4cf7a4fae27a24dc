#pragma once

#include "save/shape.hpp"
#include "sim/state.hpp"

namespace inglewold {

/// Of saves and recordings. Raise it with any change to a stored type, add to the migrations in
/// format.cpp whatever that needs, and keep a save and a recording of it in tests/save/fixtures.
inline constexpr int kFormatVersion = 1;

/// Gives the fields of a shape from an earlier version the names that they have today.
void migrate_shape(Shape& stored, int version);

/// Makes up for what a state from an earlier version lacked or meant otherwise. It is not yet
/// validated.
void migrate_state(State& state, int version);

}  // namespace inglewold
