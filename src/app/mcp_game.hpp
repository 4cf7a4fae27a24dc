#pragma once

#include "app/set_up.hpp"
#include "script/mcp_server.hpp"
#include "script/verbs.hpp"

namespace inglewold {

/// What an MCP client has at hand between calls: at most one game, and its settings.
struct McpGame {
  /// Its tools' schemas name the content, so all its games have the same mods.
  McpGame(ViewOptions options, const Mods& mods)
      : content(load_game_content(mods)), verbs(*content), view(std::move(options)) {}

  /// An InputError if there is none.
  [[nodiscard]] NewGame& game() const;

  std::shared_ptr<const Content> content;
  Verbs verbs;
  ViewOptions view;
  std::unique_ptr<NewGame> current;
};

/// A tool whose arguments are a struct with a name and a purpose.
template <class Arguments>
McpTool mcp_tool(McpGame& desk, bool only_reads, ToolResult (*act)(McpGame&, const Arguments&)) {
  return {std::string(Arguments::kName), std::string(Arguments::kPurpose),
          schema_of<Arguments>(*desk.content), only_reads,
          [&desk, act](const JsonReader& given) { return act(desk, read_json<Arguments>(given)); }};
}

/// The file that a client names in one of the user's folders. Whatever would lead out of the
/// folder, by a path or by a link, is an InputError about `argument`.
std::filesystem::path file_in(const std::filesystem::path& folder, const std::string& argument,
                              const std::string& name, std::string_view extension);

/// To begin, run, save and load a game.
std::vector<McpTool> game_tools(McpGame& desk);
/// To give commands and ask questions.
std::vector<McpTool> verb_tools(McpGame& desk);
/// To take pictures and run benchmarks, and the settings for those.
std::vector<McpTool> picture_tools(McpGame& desk);

}  // namespace inglewold
