#include <unistd.h>

#include <csignal>
#include <iostream>

#include "app/mcp_game.hpp"
#include "app/subcommands.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "core/version.hpp"

namespace inglewold {
namespace {

constexpr const char* kGuidance =
    "Inglewold is a village-building game. Begin with new_game. To build, take the answer of the "
    "query find_site as the arguments of the command place_building, and then step. The query "
    "steward_orders suggests what to do, and explain says why anything stalls. Winter begins on "
    "day 10, and folk die without food, firewood and beds. Where the game speaks of Fell, use the "
    "command mark_trees.";

/// Keeps standard output for messages: whatever else is printed, as by a driver, goes to standard
/// error instead.
std::FILE* take_standard_output() {
  const int copy = dup(STDOUT_FILENO);
  std::FILE* messages = copy < 0 ? nullptr : fdopen(copy, "w");
  if (messages == nullptr) {
    throw InputError("mcp", tr("standard output cannot be written"));
  }
  dup2(STDERR_FILENO, STDOUT_FILENO);
  return messages;
}

}  // namespace

ExitCode run_mcp(const Options& options) {
  // A client that goes away then ends the server in good order.
  std::signal(SIGPIPE, SIG_IGN);
  McpGame desk(options.view, mods_for_a_new_game(options.world.mods, false));
  std::vector<McpTool> tools;
  for (const auto list : {game_tools, verb_tools, picture_tools}) {
    std::ranges::move(list(desk), std::back_inserter(tools));
  }
  const McpServer server(game_version(), kGuidance, std::move(tools), *desk.content);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> messages(take_standard_output(),
                                                                 std::fclose);
  server.serve(std::cin, [&](const std::string& line) {
    return std::fputs((line + "\n").c_str(), messages.get()) >= 0 &&
           std::fflush(messages.get()) == 0;
  });
  return ExitCode::kDone;
}

}  // namespace inglewold
