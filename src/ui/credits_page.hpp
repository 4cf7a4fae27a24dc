#pragma once

namespace inglewold {

/// Returns whether it was closed.
bool show_credits();

}  // namespace inglewold
