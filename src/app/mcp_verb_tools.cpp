#include "app/mcp_game.hpp"
#include "core/text.hpp"
#include "script/mcp_keys.hpp"
#include "script/queries.hpp"

namespace inglewold {
namespace {

/// Such as "lay_road {from, to}: Lays a road." An agent reads this where its client hides schemas.
template <class Meaning>
std::string verbs_in_words(const std::vector<Verb<Meaning>>& verbs) {
  std::string words;
  for (const Verb<Meaning>& verb : verbs) {
    const Json required = verb.arguments.value("required", Json::array());
    std::string parameters;
    for (const auto& parameter : verb.arguments.at("properties").items()) {
      const bool is_required =
          std::find(required.begin(), required.end(), parameter.key()) != required.end();
      parameters += fmt::format("{}{}{}", parameters.empty() ? "" : ", ", mcp_key(parameter.key()),
                                is_required ? "" : "?");
    }
    words += fmt::format("\n- {} {{{}}}: {}", verb.name, parameters, verb.purpose);
  }
  return words;
}

template <class Meaning>
std::vector<std::string> names_of_verbs(const std::vector<Verb<Meaning>>& verbs) {
  std::vector<std::string> names(verbs.size());
  std::ranges::transform(verbs, names.begin(), &Verb<Meaning>::name);
  return names;
}

/// For a tool that takes the name of a verb and its arguments.
template <class Meaning>
Json schema_of_any(const std::vector<Verb<Meaning>>& verbs) {
  Json arguments = plain_schema("object");
  for (const Verb<Meaning>& verb : verbs) {
    arguments["anyOf"].push_back(verb.arguments);
  }
  Json schema = object_schema({});
  add_property(schema, "name", choice_schema({}, names_of_verbs(verbs)), true);
  add_property(schema, "arguments", std::move(arguments), false);
  return schema;
}

template <class Meaning>
std::pair<const Verb<Meaning>&, JsonReader> chosen_verb(const std::vector<Verb<Meaning>>& verbs,
                                                        const JsonReader& given) {
  const Verb<Meaning>& verb = verbs[given.part("name").choice(names_of_verbs(verbs))];
  return {verb, {given.part("arguments").json, verb.name, given.content, given.key_for}};
}

McpTool command_tool(McpGame& desk) {
  Json schema = schema_of_any(desk.verbs.commands);
  add_property(schema, "dry_run", plain_schema("boolean"), false);
  return {"command",
          "Gives an order, or with dryRun only tries it. The result says whether it was accepted, "
          "and if not why. A tile is {x, y}, and an area {from, to} with both corners inside it." +
              verbs_in_words(desk.verbs.commands),
          schema, false, [&desk](const JsonReader& given) -> ToolResult {
            given.expect_object(std::array<std::string, 3>{"name", "arguments", "dry_run"});
            const auto [verb, arguments] = chosen_verb(desk.verbs.commands, given);
            const JsonReader dry_run = given.part("dry_run");
            const Command command = verb.meaning(arguments);
            const bool only_try = !dry_run.json.is_null() && dry_run.flag();
            return {mcp_json_of(give_command(desk.game().playthrough, command, only_try),
                                given.content)};
          }};
}

McpTool query_tool(McpGame& desk) {
  return {"query",
          "Reads the world, and returns what it finds as `answer`." +
              verbs_in_words(desk.verbs.queries),
          schema_of_any(desk.verbs.queries), true, [&desk](const JsonReader& given) -> ToolResult {
            given.expect_object(std::array<std::string, 2>{"name", "arguments"});
            const auto [verb, arguments] = chosen_verb(desk.verbs.queries, given);
            const Json answer = verb.meaning(desk.game().playthrough.world(), arguments);
            return {{{"answer", with_mcp_keys(answer, verb.answer)}}};
          }};
}

ToolResult explain_or_advise(McpGame& desk, const ExplainQuery& query) {
  const World& world = desk.game().playthrough.world();
  if (query.building || query.person || query.good) {
    return {mcp_json_of(query.ask(world), *world.content)};
  }
  return {{{"advice", AdviceQuery{query.village}.ask(world)}}};
}

}  // namespace

std::vector<McpTool> verb_tools(McpGame& desk) {
  McpTool explain = mcp_tool(desk, true, explain_or_advise);
  explain.purpose += " With none, it lists all that stalls or threatens the village.";
  return {command_tool(desk), query_tool(desk), explain};
}

}  // namespace inglewold
