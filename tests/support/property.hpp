#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <cstdint>
#include <sstream>

namespace inglewold {

/// Checks a RapidCheck property on a fixed seed, so that a failure can be run again.
template <class Property>
void expect_property(int cases, Property property) {
  rc::detail::TestParams params;
  params.seed = 1;
  params.maxSuccess = cases;
  params.maxSize = 100;
  rc::detail::TestListenerAdapter silent;
  const auto result =
      rc::detail::checkProperty(rc::detail::toProperty(property), {}, params, silent);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

/// Inside a property: a seed for its own generators, which shrinking cannot simplify.
inline std::uint64_t any_seed() {
  return *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
}

}  // namespace inglewold
