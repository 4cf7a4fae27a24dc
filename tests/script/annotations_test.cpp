#include <fmt/format.h>

#include "core/files.hpp"
#include "core/folders.hpp"
#include "script/verbs.hpp"
#include "support/camp.hpp"

namespace inglewold {
namespace {

/// Writes the table of verbs as annotations for the Lua language server.
class Annotator {
 public:
  std::string annotate(const Verbs& verbs) {
    for (const QueryVerb& verb : verbs.queries) {
      add_function("world." + verb.name, verb,
                   type_of(verb.answer) + (verb.may_answer_nothing ? "?" : ""));
    }
    const std::string outcome = "boolean, " + type_of(schema_of<CommandAnswer>(*game_content()));
    for (const CommandVerb& verb : verbs.commands) {
      add_function("command." + verb.name, verb, outcome);
      functions_ += fmt::format("can.{0} = command.{0}\n", verb.name);
    }
    for (const DirectionVerb& verb : verbs.directions) {
      add_function(verb.name, verb, "");
    }
    std::string text =
        "---@meta\n-- Written from the game's table of commands and queries, by its tests.\n\n";
    for (const char* table : {"world", "command", "can", "camera", "light", "benchmark", "game"}) {
      text += fmt::format("{} = {{}}\n", table);
    }
    for (const auto& [name, declaration] : types_) {
      text += "\n" + declaration;
    }
    return text + functions_;
  }

 private:
  /// Each as a name, with "?" if it can be left out, and a type.
  std::vector<std::pair<std::string, std::string>> fields_of(const Json& object) {
    std::vector<std::pair<std::string, std::string>> fields;
    const auto required = object.value("required", std::vector<std::string>{});
    for (const auto& field : object.at("properties").items()) {
      fields.emplace_back(field.key() + (std::ranges::count(required, field.key()) > 0 ? "" : "?"),
                          type_of(field.value()));
    }
    return fields;
  }

  std::string declaration_of(const std::string& title, const Json& schema) {
    if (schema.contains("enum")) {
      return fmt::format("---@alias {} \"{}\"\n", title,
                         fmt::join(schema["enum"].get<std::vector<std::string>>(), "\"|\""));
    }
    if (!schema.contains("properties")) {
      return fmt::format("---@alias {} {}\n", title, schema["type"].get<std::string>());
    }
    std::string text = fmt::format("---@class {}\n", title);
    for (const auto& [name, type] : fields_of(schema)) {
      text += fmt::format("---@field {} {}\n", name, type);
    }
    return text;
  }

  std::string type_of(const Json& schema) {
    if (schema.contains("title")) {
      auto title = schema["title"].get<std::string>();
      types_[title] = declaration_of(title, schema);
      return title;
    }
    if (schema.contains("items")) {
      return type_of(schema["items"]) + "[]";
    }
    if (schema["type"] == "object") {
      return schema.contains("additionalProperties") ? "table<string, integer>" : "table";
    }
    return schema["type"].get<std::string>();
  }

  template <class Meaning>
  void add_function(const std::string& path, const Verb<Meaning>& verb, const std::string& result) {
    functions_ += fmt::format("\n---{}\n", verb.purpose);
    std::vector<std::string> names;
    std::vector<std::string> by_name;
    for (const auto& [name, type] : fields_of(verb.arguments)) {
      functions_ += fmt::format("---@param {} {}\n", name, type);
      names.push_back(name.substr(0, name.find('?')));
      by_name.push_back(fmt::format("{}: {}", name, type));
    }
    functions_ += result.empty() ? "" : fmt::format("---@return {}\n", result);
    if (!names.empty()) {
      functions_ += fmt::format("---@overload fun(arguments: {{ {} }}){}\n",
                                fmt::join(by_name, ", "), result.empty() ? "" : ": " + result);
    }
    functions_ += fmt::format("function {}({}) end\n", path, fmt::join(names, ", "));
  }

  std::map<std::string, std::string> types_;
  std::string functions_;
};

TEST(LuaAnnotations, DescribeEveryCommandAndQuery) {
  const Verbs verbs(*game_content());
  EXPECT_EQ(verbs.commands.size(), std::variant_size_v<Command>);
  const std::string current = Annotator().annotate(verbs);
  if (current != read_text_file(data_folder() / "scripts/types/verbs.lua", 1U << 20U)) {
    const std::filesystem::path fresh = std::filesystem::absolute("verbs.lua");
    write_file_atomically(fresh, current);
    ADD_FAILURE() << "data/scripts/types/verbs.lua is out of date; replace it with " << fresh;
  }
}

}  // namespace
}  // namespace inglewold
