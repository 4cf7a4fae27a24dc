#include "script/mcp_keys.hpp"

#include <gtest/gtest.h>

#include "script/region_queries.hpp"
#include "support/worlds.hpp"

namespace inglewold {
namespace {

TEST(McpKeys, FieldsAreRenamedAtAnyDepthButTheNamesOfGoodsAreNot) {
  const RegionAnswer region{.buy_up_to = {{"bees_wax", 3}},
                            .caravans = {{.arrives_at = 7, .cargo = {{"bees_wax", 2}}}}};
  const Json json = mcp_json_of(region, *game_content());
  EXPECT_EQ(json.at("buyUpTo").at("bees_wax"), 3);
  EXPECT_EQ(json.at("caravans").at(0).at("arrivesAt"), 7);
  EXPECT_EQ(json.at("caravans").at(0).at("cargo").at("bees_wax"), 2);
  EXPECT_EQ(json.at("situations"), Json::array());
}

TEST(McpKeys, AnOrderInAnAnswerCanBeGivenBack) {
  const Content& content = *game_content();
  const DigTo order{{3, 4}, 250};
  const Json json = mcp_json_of(std::vector<Command>{order}, content).at(0);
  EXPECT_EQ(json.at("name"), "dig_to");
  EXPECT_EQ(json.at("arguments").at("heightCm"), 250);
  EXPECT_TRUE(read_json<DigTo>({json.at("arguments"), "dig_to", content, mcp_key}) == order);
}

}  // namespace
}  // namespace inglewold
