#include "app/file_reports.hpp"
#include "app/set_up.hpp"
#include "app/subcommands.hpp"

namespace inglewold {

ExitCode run_diff(const Options& options) {
  const std::shared_ptr<const Content> content = load_game_content();
  const DecodedSave first = read_save(options.files[0], *content);
  const DecodedSave second = read_save(options.files[1], *content);
  const bool differ = print_differences(first.world.state, second.world.state, options.json);
  return differ ? ExitCode::kCheckFailed : ExitCode::kDone;
}

}  // namespace inglewold
