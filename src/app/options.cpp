#include "app/options.hpp"

#include "app/subcommand_flags.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "core/version.hpp"

namespace inglewold {
namespace {

void check_world_flags(const CLI::App& command) {
  if (command.count("--copies") > 0 &&
      command.count("--tiles") + command.count("--heightmap") > 0) {
    throw InputError("--copies",
                     say("copies come with land of their own, so it cannot be used with "
                         "--tiles or --heightmap"));
  }
  const std::string loading = command.count("--load") > 0 ? "--load" : "--continue";
  for (const char* flag :
       {"--scenario", "--seed", "--tiles", "--copies", "--heightmap", "--name", "--continue"}) {
    if (command.count(loading) > 0 && command.count(flag) > 0 && flag != loading) {
      throw InputError(loading,
                       say("a save holds its own world, so it cannot be used with {}", flag));
    }
  }
}

/// The words in the order that CLI11 takes them, last first, with "play" understood.
std::vector<std::string> words_for_parser(const CLI::App& program, std::vector<std::string> words) {
  if (words.empty() || words[0].starts_with('-')) {
    const bool for_the_program = !words.empty() && program.get_option_no_throw(words[0]) != nullptr;
    if (!for_the_program) {
      words.insert(words.begin(), "play");
    }
  } else {
    std::vector<std::string> names;
    for (const CLI::App* command : program.get_subcommands({})) {
      names.push_back(command->get_name());
    }
    if (std::ranges::find(names, words[0]) == names.end()) {
      throw InputError(tr("command line"), unknown_name(tr("command"), words[0], names));
    }
  }
  std::ranges::reverse(words);
  return words;
}

/// Whether it has a WORLD option, or a camera or a page to start at.
bool says_where_to_begin(const CLI::App& command) {
  constexpr std::array kFlags{"--scenario",  "--seed",   "--tiles",   "--copies",
                              "--heightmap", "--name",   "--load",    "--continue",
                              "--steward",   "--script", "--threads", "--inject-fault",
                              "--walk",      "--camera", "--menu",    "--mod"};
  return std::ranges::any_of(kFlags, [&](const char* flag) {
    const CLI::Option* option = command.get_option_no_throw(flag);
    return option != nullptr && option->count() > 0;
  });
}

/// Refuses unknown flags, and those that are missing or do not go together, with an InputError.
void check_usage(const CLI::App& command, Subcommand subcommand) {
  if (const std::vector<std::string> extras = command.remaining(); !extras.empty()) {
    std::vector<std::string> names;
    for (const CLI::Option* option : command.get_options()) {
      names.push_back(option->get_name());
    }
    throw InputError(command.get_name(),
                     unknown_name(tr("flag"), extras[0].substr(0, extras[0].find('=')), names));
  }
  if (command.get_option_no_throw("--load") != nullptr) {
    check_world_flags(command);
  }
  if (subcommand == Subcommand::kSim && command.count("--days") + command.count("--ticks") == 0) {
    throw InputError(command.get_name(), say("say how long to run, with --days or --ticks"));
  }
  if (subcommand == Subcommand::kWalk && command.count("--lap") == 0) {
    throw InputError(command.get_name(), say("say where to walk, with --lap"));
  }
  if ((subcommand == Subcommand::kShot || subcommand == Subcommand::kRelief) &&
      command.count("--out") == 0) {
    throw InputError(command.get_name(), say("say where the picture goes, with --out"));
  }
}

}  // namespace

std::optional<Options> parse_command_line(int count, const char* const* arguments) {
  Options options;
  CLI::App program(tr("A village-building game in a forest valley. With no command, it plays."),
                   "inglewold");
  program.set_version_flag("--version", std::string("inglewold ") + game_version());
  program.require_subcommand(1);
  add_subcommands(program, options);
  try {
    program.parse(words_for_parser(program, {arguments + std::min(count, 1), arguments + count}));
  } catch (const CLI::Success& request) {
    program.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(tr("command line"), error.what());
  }
  check_usage(*program.get_subcommands().front(), options.subcommand);
  options.skips_the_title = says_where_to_begin(*program.get_subcommands().front());
  return options;
}

}  // namespace inglewold
