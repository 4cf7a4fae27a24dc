#pragma once

#include <CLI/CLI.hpp>

#include "app/options.hpp"
#include "core/text.hpp"

namespace inglewold {

// For the files that read the command line, and no others: CLI11 is slow to compile.

/// One subcommand, and the means to give it flags that fill in the options as they are parsed.
class FlagSet {
 public:
  FlagSet(CLI::App& program, Subcommand subcommand, const char* name, const char* purpose,
          Options& options)
      : command_(*program.add_subcommand(name, purpose)), options_(options) {
    command_.allow_extras()->callback([&options, subcommand] { options.subcommand = subcommand; });
    command_.add_flag("--json", options.json, tr("Print one JSON object instead of words"));
  }

 protected:
  using Text = const std::string&;
  using Reader = std::function<void(Text flag, Text text)>;

  CLI::Option* add(const std::string& flag, const char* value, const char* help,
                   const Reader& read) {
    return command_
        .add_option_function<std::string>(
            flag, [flag, read](const std::string& text) { read(flag, text); }, help)
        ->type_name(value)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  }

  template <class Into>
  CLI::Option* add_text(const std::string& flag, const char* value, const char* help, Into& into) {
    return add(flag, value, help,
               [&into](const std::string& /*flag*/, const std::string& text) { into = text; });
  }

  // The flags that several subcommands have.
  void add_world();
  void add_mods();
  void add_threads();
  /// `heightmap` gives the one that the flags describe.
  void add_scale(const std::function<ImportOptions&(Text flag)>& heightmap);
  CLI::Option* add_ticks();
  void add_save();
  void add_view();
  void add_window();
  void add_menu();
  void add_frames();
  void add_picture_path();
  void add_comparing();

  CLI::App& command_;
  Options& options_;
};

}  // namespace inglewold
