#pragma once

// The fuzzer includes this, so it must need no test framework.

#include "save/blocks.hpp"
#include "save/bytes.hpp"
#include "save/damage.hpp"
#include "save/parts.hpp"
#include "save/playthrough.hpp"
#include "save/replay.hpp"
#include "sim/inspection.hpp"
#include "support/worlds.hpp"

namespace inglewold {

/// Does to a loaded world what a game would: runs it, looks at it, and asks why.
inline void play_a_little(World world, Tick ticks) {
  Simulation simulation(std::move(world), true, 1);
  const World& played = simulation.world();
  for (const Tick stretch : {0, ticks}) {
    simulation.run(stretch);
    WorldView view;
    update_view(played, view);
    for (const Figure& figure : view.figures) {
      inspect(played, {figure.tile, figure.id});
    }
    played.buildings.for_each(
        [&](BuildingId id, const Building& building) { inspect(played, {building.corner, id}); });
  }
}

/// Ways to give each number of a state another value.
struct NumberFinder {
  std::vector<std::function<void(Random&)>> changes;

  template <IsNumber T>
  void operator()(T& number) {
    changes.emplace_back([&number](Random& random) {
      const auto old = static_cast<std::uint64_t>(number);
      const std::array<std::uint64_t, 8> values{
          0, 1, old + 1, old - 1, old + 2, random.next() % 30, INT32_MAX, random.next()};
      number = static_cast<T>(values[random.below(values.size())]);
    });
  }
};

/// Resources are left out, or they would be most of the numbers.
inline void change_some_numbers(State& state, Random& random) {
  NumberFinder numbers;
  const auto find_in = [&](auto /*id*/, auto& thing) { for_each_part(thing, numbers); };
  state.people.edit_each(find_in);
  state.buildings.edit_each(find_in);
  state.piles.edit_each(find_in);
  state.creatures.edit_each(find_in);
  for_each_part(state.villages, numbers);
  for_each_part(state.route_queue, numbers);
  if (Region& region = state.region; region.exists()) {
    region.caravans.edit_each(find_in);
    region.notables.edit_each(find_in);
    for_each_part(region.settlements, numbers);
    for_each_part(region.roads, numbers);
    for_each_part(region.jobs, numbers);
    for_each_part(region.dealings, numbers);
  }
  for (int left = random.between(1, 3); left > 0; --left) {
    numbers.changes[random.below(static_cast<int>(numbers.changes.size()))](random);
  }
}

/// A hostile file is the contents of its blocks, each after its length, behind a letter for its
/// kind. Checksums and compression are added to it, so that damage gets past them.
inline std::string hostile_form_of(std::string_view file, FileKind kind) {
  std::string hostile = kind == FileKind::kSave ? "S" : "R";
  for (BlockReader blocks(file, kind); !blocks.at_end();) {
    put_text(blocks.next(kLargestWorldBytes), hostile);
  }
  return hostile;
}

inline std::string file_of_hostile(std::string_view hostile, FileKind kind) {
  std::string file = preamble_of(kind);
  for (ByteReader blocks(hostile); !blocks.at_end();) {
    put_block(blocks.text(), file);
  }
  return file;
}

/// Returns whether it was accepted. Anything but Damage is a fault. "W" is a world's block alone,
/// which spares the fuzzer a thumbnail.
inline bool try_hostile_file(std::string_view hostile) {
  constexpr Tick kTicks = 700;
  const std::string_view rest = hostile.substr(std::min<std::size_t>(hostile.size(), 1));
  try {
    if (hostile.starts_with('R')) {
      Replay replay = prepare_replay(decode_recording(file_of_hostile(rest, FileKind::kRecording)),
                                     game_content(), false);
      const Conduct conduct{.threads = 1, .fault = replay.fault()};
      Playthrough(std::move(replay.first_world), std::move(replay.recording), conduct, {})
          .run(kTicks);
    } else {
      StoredWorld stored =
          hostile.starts_with('W')
              ? decode_world(rest, 1, *game_content())
              : decode_save(file_of_hostile(rest, FileKind::kSave), *game_content()).world;
      play_a_little(revive(std::move(stored), game_content()).world, kTicks);
    }
  } catch (const Damage&) {
    return false;
  }
  return true;
}

}  // namespace inglewold
