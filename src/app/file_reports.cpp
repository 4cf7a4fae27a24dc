#include "app/file_reports.hpp"

#include <fmt/format.h>

#include "app/printing.hpp"
#include "core/text.hpp"
#include "game/words.hpp"
#include "save/state_diff.hpp"

namespace inglewold {
namespace {

std::vector<std::string> mod_names_of(const World& world) {
  std::vector<std::string> names;
  std::ranges::transform(world.content->folders.mods, std::back_inserter(names), &Mod::name);
  return names;
}

Json file_json(const char* kind, int version, const TownName& town, const World& world,
               const std::vector<std::string>& notes) {
  return {{"kind", kind},
          {"format", version},
          {"name", town.name},
          {"identity", hash_text(town.identity)},
          {"mods", mod_names_of(world)},
          {"notes", notes}};
}

void print_mods_of(const World& world) {
  if (const std::vector<std::string> names = mod_names_of(world); !names.empty()) {
    print_line(say("Mods: {}.", fmt::to_string(fmt::join(names, ", "))));
  }
}

}  // namespace

void print_replay_report(const Playthrough& playthrough, const Comparisons& comparisons,
                         bool is_a_rerun, bool json) {
  const World& world = playthrough.world();
  const std::size_t commands = playthrough.simulation().commands().size();
  const std::optional<Divergence>& divergence = comparisons.divergence;
  if (json) {
    print_json({{"tick", world.tick},
                {"checksum", hash_text(checksum(world))},
                {"commands", commands},
                {"refused", comparisons.refused_commands},
                {"compared", comparisons.compared},
                {"divergedAt", divergence ? Json(divergence->tick) : Json()},
                {"divergedIn", divergence ? divergence->parts : std::vector<std::string>{}},
                {"rerun", is_a_rerun}});
    return;
  }
  print_line(say("{}: day {}, {} (tick {}), checksum {}", playthrough.town().name,
                 day_number(world.tick), clock_time(world.tick), world.tick,
                 hash_text(checksum(world))));
  print_line(say("Commands applied: {}. Refused: {}. Checksums compared: {}.", commands,
                 comparisons.refused_commands, comparisons.compared));
  if (divergence) {
    print_line(
        say("It first differs from the recording at tick {}, in: {}. It last agreed at tick {}.",
            divergence->tick, fmt::to_string(fmt::join(divergence->parts, ", ")),
            divergence->last_agreed_at));
  } else {
    print_line(is_a_rerun ? tr("This was a rerun.") : tr("It is exactly as it was recorded."));
  }
}

void print_save_check(const std::string& path, const LoadedSave& save, bool json) {
  const World& world = save.revived.world;
  if (json) {
    Json report = file_json("save", save.version, save.header.town, world, save.revived.notes);
    report.update({{"tick", world.tick},
                   {"day", day_number(world.tick)},
                   {"time", clock_time(world.tick)},
                   {"people", world.villagers()},
                   {"checksum", hash_text(checksum(world))}});
    print_json(report);
    return;
  }
  print_line(say("{} is a sound save of {}: day {}, {}. People: {}.", path, save.header.town.name,
                 day_number(world.tick), clock_time(world.tick), world.villagers()));
  print_mods_of(world);
  std::ranges::for_each(save.revived.notes, print_line);
}

void print_recording_check(const std::string& path, const Replay& replay, bool json) {
  const Recording& recording = replay.recording;
  const RecordingHead& head = recording.head();
  if (json) {
    Json report =
        file_json("recording", recording.version(), head.town, replay.first_world, replay.notes);
    for (const Branch& branch : recording.branches()) {
      report["branches"].push_back(
          {{"from", branch.fork.tick}, {"to", branch.end}, {"commands", branch.command_count()}});
    }
    print_json(report);
    return;
  }
  print_line(say("{} is a sound recording of {}.", path, head.town.name));
  for (int number = 1; const Branch& branch : recording.branches()) {
    print_line(say("Branch {}: ticks {} to {}. Commands: {}.", number++, branch.fork.tick,
                   branch.end, branch.command_count()));
  }
  print_mods_of(replay.first_world);
  std::ranges::for_each(replay.notes, print_line);
}

bool print_differences(const State& first, const State& second, bool json) {
  std::int64_t count = 0;
  // There may be millions, so each is printed as it is found.
  fmt::print("{}", json ? R"({"fields":[)" : "");
  compare_states(first, second, [&](const Difference& difference) {
    if (json) {
      const Json one{
          {"field", difference.field}, {"a", difference.first}, {"b", difference.second}};
      fmt::print("{}{}", count == 0 ? "" : ",", one.dump());
    } else {
      print_line(fmt::format("{}: {} → {}", difference.field, difference.first, difference.second));
    }
    ++count;
  });
  if (json) {
    print_line(fmt::format(R"(],"differences":{}}})", count));
  } else if (count == 0) {
    print_line(tr("They hold the same world."));
  }
  return count > 0;
}

}  // namespace inglewold
