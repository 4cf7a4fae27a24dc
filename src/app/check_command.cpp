#include "app/file_reports.hpp"
#include "app/set_up.hpp"
#include "app/subcommands.hpp"
#include "core/files.hpp"
#include "save/blocks.hpp"

namespace inglewold {

ExitCode run_check(const Options& options) {
  const std::string& path = options.files[0];
  if (kind_of_file(read_file_start(path, kPreambleBytes)) == FileKind::kRecording) {
    print_recording_check(path, open_replay(path, load_game_content(), false), options.json);
  } else {
    print_save_check(path, load_save(path, load_game_content()), options.json);
  }
  return ExitCode::kDone;
}

}  // namespace inglewold
