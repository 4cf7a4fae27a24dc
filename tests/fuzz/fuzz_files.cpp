// A libFuzzer target for the readers of saves and recordings, and for playing what they accept; or
// with INGLEWOLD_FUZZ=heightmaps, for the readers of elevation files and for importing them.

#include <fmt/core.h>

#include <cstdlib>
#include <fstream>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "support/elevation_files.hpp"
#include "support/hostile_files.hpp"
#include "terrain/import.hpp"

namespace inglewold {
namespace {

/// A camp at work on one flat chunk, repeated, so that few of its bytes are land.
World small_busy_camp(int day) {
  Land land{.tiles = ChunkedGrid<LandTile>({48, 48}),
            .landmarks = {{LandmarkName::kCamp, {24, 24}}}};
  return founded_on(found_world(game_content(), scenario_named("camp"), std::move(land), 1), day);
}

void write_seeds(const std::filesystem::path& folder) {
  for (const int day : {1, kFirstDayOfWinter - 2}) {
    const std::filesystem::path recording = folder / "recording";
    Playthrough game(small_busy_camp(day), {}, {.steward = true},
                     {.recording = {.file = recording}});
    for (int seed = 0; seed < 12; ++seed) {
      game.run(seed == 0 ? 600 : 4003);
      const auto keep = [&](const char* sort, const std::string& hostile) {
        write_file_atomically(folder / fmt::format("{}-{}-{}", sort, day, seed), hostile);
      };
      keep("world", "W" + encode_world(game.world(), *game_content()));
      if (seed == 0) {
        keep("save",
             hostile_form_of(encode_save({}, game.world(), *game_content()), FileKind::kSave));
        keep("recording", hostile_form_of(read_stored_file(recording, FileKind::kRecording),
                                          FileKind::kRecording));
      }
    }
    std::filesystem::remove(recording);
  }
}

bool fuzzes_heightmaps() {
  const char* kind = std::getenv("INGLEWOLD_FUZZ");
  return kind != nullptr && std::string_view(kind) == "heightmaps";
}

void write_heightmap_seeds(const std::filesystem::path& folder) {
  const auto bowl = [](Tile at) { return 9 * squared_distance(at, {2, 1}); };
  write_png_heights(folder / "png", {{4, 3}}, bowl);
  write_tiff_heights<float>(folder / "floats", {.size = {4, 3}, .cell = 0.01, .no_data = "9"},
                            bowl);
  write_tiff_heights<std::int16_t>(folder / "integers", {.size = {4, 3}, .cell = 30}, bowl);
  write_file_atomically(folder / "ascii",
                        "ncols 3\nnrows 2\nxllcorner 8\nyllcenter 46\ncellsize 0.01\n"
                        "NODATA_value -1\n1.5 20 3e1\n400 -1 6,5\n");
}

/// The name lets SRTM's reader have whatever the others do not.
void try_heightmap(std::string_view bytes) try {
  constexpr std::size_t kImportedUpTo = 4096;
  const std::filesystem::path path = "N46E007.hgt";
  std::ofstream(path, std::ios::binary) << bytes;
  if (read_heightmap(path).samples.cells().size() <= kImportedUpTo) {
    import_land({path}, kMinMapTiles, 1);
  }
} catch (const InputError&) {
  return;
}

/// Changing bytes mostly breaks a world's shape, so it is also changed number by number.
std::optional<std::string> with_numbers_changed(std::string_view hostile, Random random) try {
  if (!hostile.starts_with('W') || random.below(4) == 0) {
    return std::nullopt;
  }
  State state = decode_world(hostile.substr(1), 1, *game_content()).state;
  change_some_numbers(state, random);
  return "W" + encode_world(state, *game_content());
} catch (const Damage&) {
  return std::nullopt;
}

}  // namespace
}  // namespace inglewold

// NOLINTBEGIN(readability-identifier-naming): libFuzzer asks for these names.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  if (const char* folder = std::getenv("INGLEWOLD_SEEDS")) {
    (inglewold::fuzzes_heightmaps() ? inglewold::write_heightmap_seeds
                                    : inglewold::write_seeds)(folder);
  }
  return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size,
                                               std::size_t room, unsigned seed) {
  const auto changed =
      inglewold::with_numbers_changed({reinterpret_cast<const char*>(bytes), size}, {seed});
  if (!changed || changed->size() > room) {
    return LLVMFuzzerMutate(bytes, size, room);
  }
  return std::ranges::copy(*changed, bytes).out - bytes;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view file(reinterpret_cast<const char*>(bytes), size);
  if (inglewold::fuzzes_heightmaps()) {
    inglewold::try_heightmap(file);
  } else {
    inglewold::try_hostile_file(file);
  }
  return 0;
}
// NOLINTEND(readability-identifier-naming)
