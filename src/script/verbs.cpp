#include "script/verbs.hpp"

#include "script/queries.hpp"

namespace inglewold {
namespace {

/// That is their order for a caller who does not name them.
Json with_required_first(Json schema) {
  Json ordered = Json::object();
  for (const Json& name : schema.value("required", Json::array())) {
    ordered[name.get<std::string>()] = nullptr;
  }
  ordered.update(schema["properties"]);
  schema["properties"] = std::move(ordered);
  return schema;
}

template <class Arguments, class Meaning>
Verb<Meaning> verb_for(const Content& content, Meaning meaning) {
  return {std::string(Arguments::kName), std::string(Arguments::kPurpose),
          with_required_first(schema_of<Arguments>(content)), meaning};
}

/// A verb for each alternative of a variant, which reads that alternative.
template <class... Choices>
auto verbs_that_read(const std::variant<Choices...>& /*any*/, const Content& content) {
  return std::vector{verb_for<Choices>(
      content, +[](const JsonReader& arguments) {
        return std::variant<Choices...>(read_json<Choices>(arguments));
      })...};
}

template <class Question>
QueryVerb verb_that_asks(const Content& content) {
  using Answer = decltype(Question{}.ask(std::declval<const World&>()));
  QueryVerb verb = verb_for<Question>(
      content, +[](const World& world, const JsonReader& arguments) {
        return json_of(read_json<Question>(arguments).ask(world), *world.content);
      });
  verb.answer = schema_of<Answer>(content);
  verb.may_answer_nothing = kMayBeAbsent<Answer>;
  return verb;
}

template <class... Questions>
std::vector<QueryVerb> verbs_that_ask(const std::variant<Questions...>& /*any*/,
                                      const Content& content) {
  return {verb_that_asks<Questions>(content)...};
}

}  // namespace

Verbs::Verbs(const Content& content)
    : commands(verbs_that_read(Command{}, content)),
      queries(verbs_that_ask(WorldQuery{}, content)),
      directions(verbs_that_read(Direction{}, content)) {}

CommandAnswer give_command(Playthrough& playthrough, const Command& command, bool only_try) {
  const World& world = playthrough.world();
  if (const Reason refusal =
          only_try ? try_command(world, command).refusal : playthrough.submit(command)) {
    return {.refusal = answer_about(world, refusal)};
  }
  CommandAnswer answer{.accepted = true};
  if (const auto* site = std::get_if<PlaceBuilding>(&command); site != nullptr && !only_try) {
    answer.building = world.building_at(site->corner);
  }
  return answer;
}

}  // namespace inglewold
