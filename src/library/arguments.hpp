#pragma once

#include <stdexcept>

namespace inglewold::v1 {

/// Within the game a broken contract is an assertion. Another program gets an exception.
inline void require_argument(bool holds, const char* otherwise) {
  if (!holds) {
    throw std::invalid_argument(otherwise);
  }
}

}  // namespace inglewold::v1
