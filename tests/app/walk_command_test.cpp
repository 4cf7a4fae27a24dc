#include "program.hpp"

namespace inglewold {
namespace {

TEST_F(CommandLine, WalkNeedsALapAndALandThatHasALoop) {
  expect_refusal({"walk"}, "--lap");
  expect_refusal({"walk", "--lap", "--copies", "1"}, "no loop");
}

}  // namespace
}  // namespace inglewold
