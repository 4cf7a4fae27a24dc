#include "nav/route_script.hpp"

#include "nav/script_run.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

constexpr std::string_view kSmallMap = "type octile\nheight 3\nwidth 4\nmap\n.G@.\n.T@.\nS...\n";
constexpr std::string_view kOneQuery = "version 1\n0\ta map.map\t4\t3\t0\t0\t3\t0\t7\n";
constexpr std::string_view kWallAndGap =
    "type patch\npatches 2\n"
    "patch 0\nheight 3\nwidth 1\nmap\n@\n@\n@\n"
    "patch 1\nheight 1\nwidth 1\nmap\n.\n";
constexpr std::string_view kChangesHeader =
    "version 2\nheight 3\nwidth 4\ncost 1 octile\npatch my patches\ncommands\n";

class ScriptFile : public testing::Test {
 protected:
  RouteScript read_with_map(std::string_view scenario, std::string_view map) {
    return read_route_script({scratch.write("s.scen", scenario), scratch.write("m.map", map)});
  }

  RouteScript read_changes(const std::string& commands, std::string_view patches = kWallAndGap) {
    scratch.write("my patches", patches);
    return read_route_script({scratch.write("s.scen", std::string(kChangesHeader) + commands)});
  }

  Scratch scratch;
};

std::vector<std::size_t> route_lengths(const RouteScript& script) {
  std::vector<std::size_t> lengths;
  run_route_script(script, [&](std::span<const Tile> route) { lengths.push_back(route.size()); });
  return lengths;
}

std::string with_replaced(std::string_view text, std::string_view old, std::string_view fresh) {
  std::string result(text);
  for (auto at = result.find(old); at != std::string::npos;
       at = result.find(old, at + fresh.size())) {
    result.replace(at, old.size(), fresh);
  }
  return result;
}

TEST_F(ScriptFile, OpensDotsGrassAndSwampAndBlocksTheRest) {
  const RouteScript script = read_with_map(kOneQuery, kSmallMap);
  EXPECT_THAT(script.map.cells(), testing::ElementsAre(1, 1, 0, 1, 1, 0, 0, 1, 1, 1, 1, 1));
  EXPECT_THAT(route_lengths(script), testing::ElementsAre(8));
}

TEST_F(ScriptFile, ReadsAlikeWithAnyLineEndsBlankLinesAndAByteOrderMark) {
  for (const char* line_end : {"\r\n", "\r", " \t\n\n"}) {
    const auto resaved = [&](std::string_view text) {
      return "\xef\xbb\xbf" + with_replaced(text.substr(0, text.size() - 1), "\n", line_end);
    };
    const RouteScript script = read_with_map(resaved(kOneQuery), resaved(kSmallMap));
    EXPECT_THAT(route_lengths(script), testing::ElementsAre(8));
  }
}

TEST_F(ScriptFile, PatchesChangeTheMapBetweenQueries) {
  const std::string query = "Q 0 0 0 3 0 3\n";
  const RouteScript script = read_changes(query + "P 0 0 2 0\n" + query + "P 0 1 2 2\n" + query);
  EXPECT_THAT(route_lengths(script), testing::ElementsAre(4, 0, 7));
  EXPECT_THAT(route_lengths(read_changes("P 0 0 2 0\n" + query)), testing::ElementsAre(0));
}

struct TextMistake {
  const char* right;
  const char* wrong;
  const char* refusal;
};

TEST_F(ScriptFile, AMistakeInAMapIsRefusedWithItsLine) {
  for (const TextMistake& mistake : std::initializer_list<TextMistake>{
           {"octile", "hex", "m.map:1: expected \"type octile\""},
           {"height 3", "height three", "m.map:2: height must be a whole number"},
           {"width 4", "width 4000000000", "m.map:3: width must be a whole number from 1 to 4096"},
           {"map\n", "", R"(m.map:4: expected "map", but found ".G@.")"},
           {"map\n", "map ....\n", "m.map:4: expected \"map\" on a line of its own"},
           {".T@.", ".T@", "m.map:6: row 2 has 3 tiles, but the width is 4"},
           {"S...\n", "", "m.map:7: expected row 3 of 3, but the file ends"},
           {"S...\n", "S...\n\n....", "m.map:9: the map goes on"}}) {
    const std::string map = with_replaced(kSmallMap, mistake.right, mistake.wrong);
    EXPECT_THAT(refusal_of([&] { return read_with_map(kOneQuery, map); }),
                testing::HasSubstr(mistake.refusal));
  }
}

TEST_F(ScriptFile, AMistakeInAScenarioIsRefusedWithItsLine) {
  for (const TextMistake& mistake : std::initializer_list<TextMistake>{
           {"version 1", "version 3", "s.scen:1: expected version 1 or 2"},
           {"version 1", "version 2", "s.scen:1: a version 2 scenario makes its map from patches"},
           {"\t3\t0\t7", "", "s.scen:2: expected a bucket"},
           {"3\t0\t7", "4\t0\t7", "s.scen:2: the goal's x must be a whole number from 0 to 3"},
           {"\t7", "\tfar", "s.scen:2: the cost must be a number"},
           {"4\t3\t0", "8\t6\t0", "s.scen:2: the query is for a map of 8 by 6 tiles"}}) {
    const std::string scenario = with_replaced(kOneQuery, mistake.right, mistake.wrong);
    EXPECT_THAT(refusal_of([&] { return read_with_map(scenario, kSmallMap); }),
                testing::HasSubstr(mistake.refusal));
  }
}

TEST_F(ScriptFile, AMistakeInChangesOrPatchesIsRefusedWithItsLine) {
  const auto refusal = [&](const std::string& commands, std::string_view patches = kWallAndGap) {
    return refusal_of([&] { return read_changes(commands, patches); });
  };
  EXPECT_THAT(refusal("P 0 2 0 0"), testing::HasSubstr("s.scen:7: the patch must be"));
  EXPECT_THAT(refusal("\nP 0 0 0 1"), testing::HasSubstr("s.scen:8: patch 0 is 1 by 3 tiles"));
  EXPECT_THAT(refusal("X 0 0 0 0"), testing::HasSubstr("s.scen:7: expected \"P bucket"));
  EXPECT_THAT(refusal("", with_replaced(kWallAndGap, "patches 2", "patches 2000000000")),
              testing::HasSubstr("my patches:15: expected \"patch\", but the file ends"));
}

}  // namespace
}  // namespace inglewold
