#include "app/blueprint_report.hpp"
#include "app/colour_table_report.hpp"
#include "app/file_reports.hpp"
#include "app/mod_check.hpp"
#include "app/model_report.hpp"
#include "app/printing.hpp"
#include "app/set_up.hpp"
#include "app/subcommands.hpp"
#include "art/colour_table.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/blueprint_file.hpp"
#include "save/blocks.hpp"

namespace inglewold {
namespace {

ExitCode print_data_check(const std::string& path, DataKind kind, const Options& options) {
  constexpr std::array kKinds{"mod", "scenario", "look", "appearance"};
  const auto [mistakes, warnings] = mistakes_in(path, kind, options.world.mods);
  for (const std::vector<std::string>* lines : {&mistakes, &warnings}) {
    for (const std::string& line : *lines) {
      fmt::print(stderr, "{}\n", printable(line));
    }
  }
  if (options.json) {
    print_json(
        {{"kind", kKinds[static_cast<int>(kind)]}, {"errors", mistakes}, {"warnings", warnings}});
  } else if (mistakes.empty()) {
    const std::array verdicts{say("{} is a sound mod.", path), say("{} is a sound scenario.", path),
                              say("{} is a sound look.", path),
                              say("{} is a sound appearance.", path)};
    print_line(verdicts[static_cast<int>(kind)]);
  }
  return mistakes.empty() ? ExitCode::kDone : ExitCode::kBadInput;
}

}  // namespace

ExitCode run_check(const Options& options) {
  const std::string& path = options.files[0];
  const std::vector<std::string>& mods = options.world.mods;
  const bool is_a_file = !std::filesystem::is_directory(path);
  const std::string start = is_a_file ? read_file_start(path, kPreambleBytes) : "";
  if (options.colour && !is_a_colour_table_file(path)) {
    throw InputError("--at", say("a colour can be looked up only in a .cube file"));
  }
  if (is_a_model_file(path) || start.starts_with("glTF")) {
    print_model_check(path, options.model_scale, options.json);
  } else if (options.model_scale) {
    throw InputError("--scale", say("only a model that is a .gltf or a .glb file can be scaled"));
  } else if (is_a_colour_table_file(path)) {
    print_colour_table_check(path, options.colour, options.json);
  } else if (is_a_file && is_a_blueprint_file(path)) {
    print_blueprint_check(path, *load_game_content(mods_for_a_new_game(mods, false)), options.json);
  } else if (const std::optional<DataKind> kind = kind_of_data(path)) {
    return print_data_check(path, *kind, options);
  } else if (kind_of_file(start) == FileKind::kRecording) {
    print_recording_check(path, open_replay(path, content_for_recording(path, mods), false),
                          options.json);
  } else {
    print_save_check(path, load_save(path, content_for_save(path, mods)), options.json);
  }
  return ExitCode::kDone;
}

}  // namespace inglewold
