#pragma once

#include <stdexcept>
#include <string>

namespace inglewold {

/// Something that the user gave or has cannot be used. The program says so and exits with 2.
class InputError : public std::runtime_error {
 public:
  /// `place` is a flag, or a file with its line or byte where that is known.
  InputError(const std::string& place, const std::string& cause)
      : std::runtime_error(place + ": " + cause) {}
};

}  // namespace inglewold
