#include "program.hpp"

namespace inglewold {
namespace {

class RouteCommand : public CommandLine {
 protected:
  std::string map =
      scratch.write("m.map", "type octile\nheight 2\nwidth 5\nmap\n.GGG.\n....@\n").string();
  std::string scenario =
      scratch.write("s.scen", "version 1\n0 m 5 2 0 0 3 0 3\n0 m 5 2 0 0 4 1 0\n").string();
};

TEST_F(RouteCommand, WritesEachRouteAndGoesRoundDearTiles) {
  const auto report =
      run({"route", scenario, "--map", map, "--paths", scratch / "paths", "--json"}).json();
  EXPECT_EQ(report["queries"], 2);
  EXPECT_EQ(report["unreachable"], 1);
  EXPECT_GT(report["meanUs"], 0);
  EXPECT_GT(report["prepareMs"], 0);
  EXPECT_EQ(text_of("paths"), "0,0 1,0 2,0 3,0\n-\n");

  run({"route", scenario, "--map", map, "--cost", "G=9", "--cost", "@=1", "--paths",
       scratch / "paths"});
  EXPECT_EQ(text_of("paths"), "0,0 1,1 2,1 3,1 3,0\n0,0 1,1 2,1 3,1 4,1\n");
}

TEST_F(RouteCommand, RefusesBadFlagsAndFilesByName) {
  expect_refusal({"route"}, "scenario is required");
  expect_refusal({"route", scenario}, "s.scen:1: a version 1 scenario needs its map");
  expect_refusal({"route", scenario, "--map", scenario}, "s.scen:1: expected \"type\"");
  expect_refusal({"route", scenario, "--map", map, "--cost", "G"}, "such as G=2");
  expect_refusal({"route", scenario, "--map", map, "--cost", "G=11"}, "from 0 to 10");
}

}  // namespace
}  // namespace inglewold
