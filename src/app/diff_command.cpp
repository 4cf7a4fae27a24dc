#include "app/file_reports.hpp"
#include "app/set_up.hpp"
#include "app/subcommands.hpp"

namespace inglewold {

ExitCode run_diff(const Options& options) {
  // Both are read with the mods of either, so that their ids mean the same.
  const std::vector<NamedMod> named = read_save_header(options.files[0]).mods;
  std::vector<std::string> folders = options.world.mods;
  for (const Mod& mod :
       mods_to_open(options.files[1], read_save_header(options.files[1]).mods, folders)) {
    folders.push_back(mod.folder);
  }
  const auto content = load_game_content(mods_to_open(options.files[0], named, folders));
  const DecodedSave first = read_save(options.files[0], *content);
  const DecodedSave second = read_save(options.files[1], *content);
  const bool differ = print_differences(first.world.state, second.world.state, options.json);
  return differ ? ExitCode::kCheckFailed : ExitCode::kDone;
}

}  // namespace inglewold
