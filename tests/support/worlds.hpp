#pragma once

// The golden checksum's program includes this, so it must need no test framework.

#include "core/folders.hpp"
#include "sim/founding.hpp"
#include "terrain/valley.hpp"

namespace inglewold {

inline std::shared_ptr<const Content> game_content() {
  static const auto kContent = std::make_shared<const Content>(load_content(data_folder()));
  return kContent;
}

inline Scenario scenario_named(const std::string& name, const Content& content = *game_content()) {
  return load_scenario(data_folder() / "scenarios" / (name + ".toml"), content);
}

/// The game's own town, on the smallest valley that is sure to hold it.
inline World new_town(std::uint64_t seed,
                      const std::shared_ptr<const Content>& content = game_content()) {
  return found_world(content, scenario_named("town", *content),
                     generate_repeating_valley(seed, kPlotTiles), seed);
}

/// The game's own camp, on a small valley.
inline World new_camp(std::uint64_t seed, int tiles = 96) {
  return found_world(game_content(), scenario_named("camp"), generate_valley(seed, tiles), seed);
}

/// The game's own region, round a small valley.
inline World new_region(std::uint64_t seed,
                        const std::shared_ptr<const Content>& content = game_content()) {
  return found_world(content, scenario_named("region", *content), generate_valley(seed, 64), seed);
}

/// A world that has not yet run, as if it had been founded at a later time.
inline World founded_on(const World& world, int day, int hour = 6) {
  const Tick later = (day - 1) * kTicksPerDay + hour * kTicksPerHour - kStartOfGame - world.tick;
  State state = world;
  state.tick += later;
  world.people.for_each([&](PersonId id, const Person&) {
    Person& person = state.people[id];
    for (Tick* tick : {&person.wake_at, &person.needs.reckoned_at, &person.life.born_at,
                       &person.life.dies_at, &person.welfare.clothed_until}) {
      *tick += later;
    }
  });
  world.creatures.for_each(
      [&](CreatureId id, const Creature&) { state.creatures[id].wake_at += later; });
  world.buildings.for_each([&](BuildingId id, const Building& building) {
    state.buildings[id].lit_until += building.lit_until > 0 ? later : 0;
  });
  return {world.content, std::move(state)};
}

inline constexpr int kFirstDayOfAutumn = 2 * kDaysPerSeason + 1;
inline constexpr int kFirstDayOfWinter = 3 * kDaysPerSeason + 1;

}  // namespace inglewold
