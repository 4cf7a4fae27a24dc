#pragma once

#include <filesystem>

#include "save/named_mod.hpp"
#include "save/stored_world.hpp"

namespace inglewold {

/// Who a town is. None of it is state, or in any checksum.
struct TownName {
  static constexpr std::size_t kLongestBytes = 120;

  std::uint64_t identity = 0;  ///< Drawn by chance when it is founded. Its branches share it.
  std::string name;
  INGLEWOLD_FIELDS(identity, name)

  static std::uint64_t new_identity();
};

/// A moment of a town's history. The start, the commands and the tick decide the state, so this
/// names one without hashing it.
struct Instant {
  Tick tick = 0;
  std::int32_t commands = 0;  ///< How many have been applied since the recording began.
  std::uint64_t trail = 0;    ///< A hash of the start, the rules and those commands.
  INGLEWOLD_FIELDS(tick, commands, trail)

  bool operator==(const Instant&) const = default;
};

/// What can be read of a save without its world.
struct SaveHeader {
  TownName town;
  Instant moment;
  std::int32_t people = 0;
  std::string thumbnail;
  std::string recording;  ///< The file of its history, if it had one.
  std::int32_t branch = 0;
  bool has_memories = false;
  std::vector<NamedMod> mods;
  INGLEWOLD_FIELDS(town, moment, people, thumbnail, recording, branch, has_memories, mods)
};

/// What a script keeps beside the world. It is in no checksum.
struct ScriptMemory {
  std::string name;
  std::string bytes;
  Instant noted_at;  ///< Of an earlier one.
  INGLEWOLD_FIELDS(name, bytes, noted_at)
};

struct ScriptMemories {
  std::vector<ScriptMemory> present;
  std::vector<ScriptMemory> earlier;  ///< For rewinding, oldest first.
  INGLEWOLD_FIELDS(present, earlier)
};

/// The header's tick, people and thumbnail are taken from the state, and its mods from the content.
std::string encode_save(SaveHeader header, const State& state, const Content& content,
                        const ScriptMemories& memories = {});

struct DecodedSave {
  int version = 0;
  SaveHeader header;
  StoredWorld world;
  ScriptMemories memories;
};

// These throw Damage.
SaveHeader decode_save_header(std::string_view file);
DecodedSave decode_save(std::string_view file, const Content& content);

struct LoadedSave {
  int version = 0;
  SaveHeader header;
  RevivedWorld revived;
  ScriptMemories memories;
};

/// A save that had to be mended is no moment of its recording any more.
SaveHeader header_to_play_on_from(const LoadedSave& save);

// These throw an InputError.
SaveHeader read_save_header(const std::filesystem::path& path);
DecodedSave read_save(const std::filesystem::path& path, const Content& content);
LoadedSave load_save(const std::filesystem::path& path,
                     const std::shared_ptr<const Content>& content);

}  // namespace inglewold
