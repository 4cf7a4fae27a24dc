#pragma once

#include "save/playthrough.hpp"
#include "script/answers.hpp"
#include "script/directions.hpp"
#include "script/json_form.hpp"

namespace inglewold {

/// Something that can be said to a game by name. `Meaning` reads its arguments.
template <class Meaning>
struct Verb {
  std::string name;
  std::string purpose;
  Json arguments;  ///< A schema.
  Meaning meaning;
  Json answer;  ///< A schema, for a query.
  bool may_answer_nothing = false;
};

using CommandVerb = Verb<Command (*)(const JsonReader& arguments)>;
using QueryVerb = Verb<Json (*)(const World& world, const JsonReader& arguments)>;
using DirectionVerb = Verb<Direction (*)(const JsonReader& arguments)>;

/// The one table behind Lua and MCP. It is derived from the types Command, WorldQuery and
/// Direction, so whatever is added to those appears in both.
struct Verbs {
  explicit Verbs(const Content& content);

  std::vector<CommandVerb> commands;
  std::vector<QueryVerb> queries;
  std::vector<DirectionVerb> directions;
};

/// Gives a command, or only tries it.
CommandAnswer give_command(Playthrough& playthrough, const Command& command, bool only_try);

}  // namespace inglewold
