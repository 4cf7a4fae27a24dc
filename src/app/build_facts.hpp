#pragma once

namespace inglewold {

// cmake/build_facts.cmake writes the definitions.

/// "unknown" if the sources were not in a git checkout.
const char* built_commit();
/// Such as "Release".
const char* build_type();

}  // namespace inglewold
