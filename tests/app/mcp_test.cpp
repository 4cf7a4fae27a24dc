#include <fmt/core.h>

#include "program.hpp"

namespace inglewold {
namespace {

using Reply = nlohmann::json;

class Mcp : public CommandLine {
 protected:
  void call(const std::string& tool, const std::string& arguments = "{}") {
    lines += fmt::format(
        R"({{"jsonrpc":"2.0","id":{},"method":"tools/call","params":{{"name":"{}","arguments":{}}}}})"
        "\n",
        calls++, tool, arguments);
  }

  /// Sends all that has been written to a new server, and then closes its input.
  std::vector<Reply> replies() {
    const std::string input = scratch.write("in", std::exchange(lines, {}));
    const Outcome outcome = execute({"sh", "-c", R"(exec "$0" mcp <"$1")", binary, input});
    EXPECT_EQ(outcome.code, 0) << outcome.err;
    std::vector<Reply> all;
    std::istringstream text(outcome.out);
    for (std::string line; std::getline(text, line);) {
      all.push_back(Reply::parse(line));
    }
    return all;
  }

  static Reply data_in(const Reply& reply) {
    EXPECT_FALSE(reply.at("result").contains("isError")) << reply;
    return reply.at("result").value("structuredContent", Reply());
  }

  static std::string error_in(const Reply& reply) {
    return reply.at("result").value("isError", false)
               ? reply["result"]["content"][0]["text"].get<std::string>()
               : "(it was accepted)";
  }

  std::string lines;
  int calls = 0;
};

TEST_F(Mcp, IntroducesItselfAndDescribesEachTool) {
  lines =
      R"({"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-03-26"}})"
      "\r\n"
      R"({"jsonrpc":"2.0","method":"notifications/initialized"})"
      "\n\n"
      R"({"jsonrpc":"2.0","id":"a","method":"tools/list"})";
  const std::vector<Reply> all = replies();
  ASSERT_EQ(all.size(), 2U);
  EXPECT_EQ(all[0]["id"], 0);
  EXPECT_EQ(all[0]["result"]["protocolVersion"], "2025-03-26");
  Words names;
  for (const Reply& tool : all[1]["result"]["tools"]) {
    names.push_back(tool["name"]);
    EXPECT_NE(tool["description"], "");
    EXPECT_EQ(tool["inputSchema"]["type"], "object");
  }
  EXPECT_THAT(all[1].dump(), testing::HasSubstr("frames each (30 unless given)"));
  EXPECT_THAT(names, testing::UnorderedElementsAre("new_game", "get_state", "step", "command",
                                                   "query", "explain", "screenshot", "save", "load",
                                                   "set", "play", "get_benchmark_results"));
}

TEST_F(Mcp, AGameMatchesTheCommandLinesAndComesBackFromItsSave) {
  call("new_game", R"({"seed":3,"tiles":64})");
  call("set", R"({"key":"steward","value":true})");
  call("step", R"({"ticks":3005})");
  call("save", R"({"name":"mine"})");
  call("command", R"({"name":"set_target","arguments":{"good":"wood","amount":7}})");
  call("query", R"({"name":"village"})");
  call("command", R"({"name":"lay_road","arguments":{"from":[-1,0],"to":{"x":3,"y":3}}})");
  call("explain", R"({"good":"bread"})");
  call("load");
  const std::vector<Reply> all = replies();
  const Reply expected =
      run({"sim", "--seed", "3", "--tiles", "64", "--steward", "--ticks", "3005", "--json"}).json();
  EXPECT_EQ(data_in(all.at(2))["checksum"], expected["checksum"]);
  EXPECT_EQ(data_in(all.at(5))["answer"]["targets"]["wood"], 7);
  EXPECT_EQ(data_in(all.at(6))["refusal"]["code"], "off_the_map");
  EXPECT_THAT(data_in(all.at(7))["words"].get<std::string>(), testing::HasSubstr("bread"));
  EXPECT_EQ(data_in(all.at(8))["checksum"], expected["checksum"]);
}

TEST_F(Mcp, KeysAreInCamelCaseInSchemasAndAnswers) {
  lines = R"({"jsonrpc":"2.0","id":"a","method":"tools/list"})"
          "\n";
  call("new_game", R"({"scenario":"region","tiles":64})");
  for (const char* query : {"village", "buildings", "building_kinds", "region", "people"}) {
    call("query", fmt::format(R"({{"name":"{}"}})", query));
  }
  call("query", R"({"name":"tile","arguments":{"x":3,"y":3}})");
  call("step", R"({"ticks":10})");
  const std::vector<Reply> all = replies();
  ASSERT_EQ(all.size(), 9U);
  for (const Reply& reply : all) {
    EXPECT_EQ(error_in(reply), "(it was accepted)");
    const Reply leaves = reply.flatten();
    for (const auto& leaf : leaves.items()) {
      EXPECT_THAT(leaf.key(), testing::Not(testing::HasSubstr("_")));
    }
  }
  EXPECT_THAT(all[0].dump(), testing::HasSubstr("dig_to {tile, heightCm}"));
  EXPECT_THAT(all[0].dump(), testing::HasSubstr(R"("required":["tile","heightCm"])"));
  EXPECT_TRUE(data_in(all[2])["answer"].contains("hoursOfFood"));
}

TEST_F(Mcp, TheStateAndTheMapGiveTilesInOneShape) {
  call("new_game", R"({"tiles":64})");
  call("query", R"({"name":"map"})");
  const std::vector<Reply> all = replies();
  const Reply land = data_in(all.at(0))["land"];
  const Reply map = data_in(all.at(1))["answer"];
  EXPECT_EQ(land.at("camp"), map.at("camp"));
  EXPECT_EQ(land.at("tiles"), map.at("size"));
}

TEST_F(Mcp, ADryRunGivesTheVerdictAndChangesNothing) {
  call("new_game", R"({"scenario":"region","tiles":64})");
  call("command", R"({"name":"set_standing_order","dryRun":true,)"
                  R"("arguments":{"good":"cheese","buyUpTo":9,"sellAbove":20}})");
  call("get_state");
  const std::vector<Reply> all = replies();
  EXPECT_EQ(data_in(all.at(1))["accepted"], true);
  EXPECT_EQ(data_in(all.at(2))["checksum"], data_in(all[0])["checksum"]);
}

TEST_F(Mcp, TakesAPictureAndRunsABenchmark) {
  call("set", R"({"key":"size","value":"160x90"})");
  call("play", R"({"frames":3,"scenes":"town"})");
  call("get_benchmark_results");
  call("new_game", R"({"tiles":64})");
  call("screenshot", R"({"view":"glade"})");
  const std::vector<Reply> all = replies();
  const Reply results = data_in(all.at(2));
  EXPECT_EQ(results, data_in(all[1]));
  EXPECT_EQ(results["scenes"][0]["frames"], 3);
  EXPECT_EQ(results["text"], text_of(("benchmarks/" + results["file"].get<std::string>()).c_str()));
  const std::string encoded =
      scratch.write("png", all.at(4)["result"]["content"][1]["data"].get<std::string>());
  const std::string picture = execute({"base64", "-d", encoded}).out;
  EXPECT_TRUE(picture.starts_with("\x89PNG") && picture.ends_with("IEND\xae\x42\x60\x82"));

  const Reply shot = run({"shot", "--tiles", "64", "--size", "160x90", "--view", "glade", "--out",
                          scratch / "shot.png", "--json"})
                         .json();
  const Reply report = data_in(all[4]);
  for (const auto& entry : shot.items()) {
    EXPECT_TRUE(report.contains(entry.key())) << entry.key();
  }
  EXPECT_EQ(report.at("checksum"), shot.at("checksum"));
  EXPECT_EQ(report.at("figures"), shot.at("figures"));
}

TEST_F(Mcp, BadArgumentsAreToolErrorsAndNoNameLeadsOutOfItsFolder) {
  std::filesystem::create_directories(scratch / "saves");
  std::filesystem::create_directories(scratch / "benchmarks");
  std::filesystem::create_symlink(scratch.write("secret.jsonl", "{}"),
                                  scratch / "benchmarks/link.jsonl");
  ASSERT_EQ(
      run({"sim", "--tiles", "64", "--ticks", "0", "--save", scratch / "saves/theirs.save"}).code,
      0);
  std::filesystem::copy(scratch / "saves/theirs.save", scratch / "outside.save");
  const std::vector<std::array<std::string, 3>> mistakes{
      {"step", R"({"ticks":-5})", "step.ticks: it must be a whole number from 0"},
      {"step", R"({"tick":5})", R"(did you mean "ticks"?)"},
      {"step", "7", "values by name"},
      {"command", R"({"name":"lay_raod"})", R"(did you mean "lay_road"?)"},
      {"command", R"({"name":"dig_to","dry_run":true})", R"(did you mean "dryRun"?)"},
      {"command", R"({"name":"dig_to","arguments":{"tile":[3,3]}})",
       "dig_to.heightCm: it is missing"},
      {"explain", R"({"person":999})", "there is none"},
      {"new_game", R"({"scenario":"../scenarios/town.toml"})", "unknown scenario"},
      {"set", R"({"key":"look","value":"./storybook.toml"})", "unknown look"},
      {"save", R"({"name":"../escaped"})", "give the name of a file"},
      {"save", R"({"name":"theirs"})", "another town"},
      {"load", R"({"name":"../outside"})", "give the name of a file"},
      {"get_benchmark_results", R"({"file":"link"})", "give the name of a file"}};
  call("get_state");
  call("new_game", R"({"tiles":64})");
  for (const auto& [tool, arguments, error] : mistakes) {
    call(tool, arguments);
  }
  call("step", R"({"ticks":1})");
  const std::vector<Reply> all = replies();
  ASSERT_EQ(all.size(), mistakes.size() + 3);
  EXPECT_THAT(error_in(all[0]), testing::HasSubstr("no game yet"));
  for (std::size_t i = 0; i < mistakes.size(); ++i) {
    EXPECT_THAT(error_in(all[i + 2]), testing::HasSubstr(mistakes[i][2]));
  }
  EXPECT_EQ(data_in(all.back())["tick"], 1);
  EXPECT_FALSE(std::filesystem::exists(scratch / "escaped.save"));
}

TEST_F(Mcp, MalformedMessagesAreProtocolErrorsAndTheServerGoesOn) {
  const std::vector<std::pair<std::string, int>> mistakes{
      {"{\"jsonrpc\":", -32700},
      {"\"\xff\"", -32700},
      {"42", -32600},
      {"[]", -32600},
      {R"({"jsonrpc":"2.0","id":{},"method":"ping"})", -32600},
      {std::string(100'000, '['), -32600},
      {std::string(3U << 20U, ' ') + "{}", -32600},
      {R"({"jsonrpc":"2.0","id":1,"method":"dance"})", -32601},
      {R"({"jsonrpc":"2.0","id":1,"method":"tools/call","params":3})", -32602}};
  for (const auto& [line, code] : mistakes) {
    lines += line + "\n";
  }
  lines += R"({"jsonrpc":"2.0","id":2,"method":"ping"})";
  const std::vector<Reply> all = replies();
  ASSERT_EQ(all.size(), mistakes.size() + 1);
  for (std::size_t i = 0; i < mistakes.size(); ++i) {
    EXPECT_EQ(all[i].at("error")["code"], mistakes[i].second) << i;
  }
  EXPECT_EQ(all.back()["result"], Reply::object());
}

}  // namespace
}  // namespace inglewold
