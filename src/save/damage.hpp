#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

#include "core/input_error.hpp"

namespace inglewold {

/// Stored bytes are not what they should be. It says why, and whoever knows the file adds its name.
class Damage : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Turns the Damage that read() finds into an InputError.
template <class Read>
auto naming_the_file(const std::filesystem::path& path, Read read) {
  try {
    return read();
  } catch (const Damage& damage) {
    throw InputError(path, damage.what());
  }
}

}  // namespace inglewold
