#include "app/blueprint_report.hpp"
#include "app/colour_table_report.hpp"
#include "app/file_reports.hpp"
#include "app/model_report.hpp"
#include "app/set_up.hpp"
#include "app/subcommands.hpp"
#include "art/colour_table.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/blueprint_file.hpp"
#include "save/blocks.hpp"

namespace inglewold {

ExitCode run_check(const Options& options) {
  const std::string& path = options.files[0];
  const std::string start = read_file_start(path, kPreambleBytes);
  if (options.colour && !is_a_colour_table_file(path)) {
    throw InputError("--at", say("a colour can be looked up only in a .cube file"));
  }
  if (is_a_model_file(path) || start.starts_with("glTF")) {
    print_model_check(path, options.model_scale, options.json);
  } else if (options.model_scale) {
    throw InputError("--scale", say("only a model that is a .gltf or a .glb file can be scaled"));
  } else if (is_a_colour_table_file(path)) {
    print_colour_table_check(path, options.colour, options.json);
  } else if (is_a_blueprint_file(path)) {
    print_blueprint_check(path, *load_game_content(), options.json);
  } else if (kind_of_file(start) == FileKind::kRecording) {
    print_recording_check(path, open_replay(path, load_game_content(), false), options.json);
  } else {
    print_save_check(path, load_save(path, load_game_content()), options.json);
  }
  return ExitCode::kDone;
}

}  // namespace inglewold
