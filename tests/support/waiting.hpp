#pragma once

#include <chrono>
#include <thread>

namespace inglewold {

/// Waits for another thread. The limit is only there so that a fault fails instead of hanging.
template <class Condition>
bool eventually(Condition holds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return true;
}

}  // namespace inglewold
