#include "core/assert.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "core/log.hpp"

namespace inglewold {

void assertion_failed(const char* condition, const char* file, int line) {
  const std::string words = fmt::format("{}:{}: assertion failed: {}", file, line, condition);
  fmt::print(stderr, "{}\n", words);
  log_line(words);
  std::abort();
}

}  // namespace inglewold
