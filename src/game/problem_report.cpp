#include "game/problem_report.hpp"

#include <fmt/chrono.h>

#include <numeric>

#include "core/files.hpp"
#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "game/shelved_replays.hpp"
#include "game/words.hpp"
#include "save/blocks.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kTarBlockBytes = 512;

/// In POSIX's ustar format, which any archiver opens.
void add_to_tar(std::string& tar, std::string_view name, std::string_view bytes) {
  constexpr std::size_t kNumbersAt = 100;
  constexpr std::size_t kChecksumAt = 148;
  constexpr std::size_t kMagicAt = 257;
  std::string header(kTarBlockBytes, '\0');
  const auto put = [&](std::size_t at, std::string_view field) {
    header.replace(at, field.size(), field);
  };
  put(0, name);
  // Its mode, owner, group, size and time, blanks for the checksum, and the mark of a plain file.
  put(kNumbersAt, fmt::format("0000644 0000000 0000000 {:011o} {:011o}         0", bytes.size(),
                              std::time(nullptr)));
  put(kMagicAt, fmt::format("ustar{}00", '\0'));
  put(kChecksumAt, fmt::format("{:06o}{}", std::accumulate(header.begin(), header.end(), 0), '\0'));
  tar.append(header).append(bytes);
  tar.append((kTarBlockBytes - bytes.size() % kTarBlockBytes) % kTarBlockBytes, '\0');
}

std::optional<std::filesystem::path> newest_replay_of(const std::string& town_stem) {
  for (const ShelvedReplay& replay : all_replays_in(user_folder_path("replays"))) {
    if (!town_stem.empty() && replay.path.filename().string().starts_with(town_stem)) {
      return replay.path;
    }
  }
  return std::nullopt;
}

/// A part that cannot be read is left out, and the report's log says why.
std::filesystem::path write_problem_report(std::string log, const std::string& town_stem) {
  constexpr std::size_t kLargestSettingsBytes = 1U << 20U;
  std::string tar;
  const auto add_file = [&](const char* name, const std::filesystem::path& path, std::size_t most) {
    try {
      add_to_tar(tar, name, read_file(path, most));
    } catch (const InputError& error) {
      log += fmt::format("Left out of this report: {}\n", error.what());
    }
  };
  if (const auto replay = newest_replay_of(town_stem)) {
    add_file("game.replay", *replay, kLargestStoredFileBytes);
  }
  if (std::error_code ignored; std::filesystem::exists(settings_file(), ignored)) {
    add_file("settings.toml", settings_file(), kLargestSettingsBytes);
  } else {
    add_to_tar(tar, "settings.toml", "");
  }
  add_to_tar(tar, "log.txt", log);
  tar.append(2 * kTarBlockBytes, '\0');
  const std::string stem =
      fmt::format("inglewold-report-{:%Y%m%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
  std::filesystem::path path = untaken_path(user_folder("reports") / stem, ".tar");
  write_file_atomically(path, tar);
  return path;
}

}  // namespace

void report_a_problem(Game& game) {
  constexpr float kShownS = 20;
  for (const Stall& stall : game.snapshot().stalls) {
    log_line(words_for(stall));
  }
  log_line(fmt::format("Reported at tick {}, with quality {} and the look {}", game.view().tick,
                       game.quality().name, game.look().file.filename().string()));
  try {
    const auto path = write_problem_report(text_of_this_log(), file_stem_of(game.town()));
    game.notify(say("The report is in {}. Send that file with a word on what went wrong.",
                    printable(path.string())),
                kShownS);
  } catch (const InputError& error) {
    game.notify(say("No report was written. {}", printable(error.what())), kShownS);
  }
}

std::filesystem::path report_a_crash(const Crash& crash) {
  return write_problem_report(crash.log, crash.town_stem);
}

}  // namespace inglewold
