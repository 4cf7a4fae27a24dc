#include "save/save_file.hpp"

#include <random>

#include "core/files.hpp"
#include "core/text.hpp"
#include "save/blocks.hpp"
#include "save/codec.hpp"
#include "save/damage.hpp"
#include "save/thumbnail.hpp"

namespace inglewold {
namespace {

SaveHeader next_header(BlockReader& blocks) {
  const std::string contents = blocks.next(kLargestNoteBytes);
  ByteReader reader(contents);
  auto header = read_document<SaveHeader>(reader, blocks.version());
  if (header.thumbnail.size() != kThumbnailBytes ||
      header.town.name.size() > TownName::kLongestBytes || header.moment.tick < 0 ||
      header.moment.tick > kLastTick) {
    reader.fail("its header has an impossible value");
  }
  header.town.name = printable(header.town.name);
  return header;
}

ScriptMemories next_memories(BlockReader& blocks) {
  const std::string contents = blocks.next(kLargestWorldBytes);
  ByteReader reader(contents);
  return read_document<ScriptMemories>(reader, blocks.version());
}

}  // namespace

std::uint64_t TownName::new_identity() {
  std::random_device chance;
  return std::uniform_int_distribution<std::uint64_t>()(chance);
}

std::string encode_save(SaveHeader header, const State& state, const Content& content,
                        const ScriptMemories& memories) {
  header.has_memories = !memories.present.empty() || !memories.earlier.empty();
  header.moment.tick = state.tick;
  header.people = state.people.size();
  header.mods = named_mods_of(content.folders.mods);
  header.thumbnail = paint_thumbnail(state, content);
  std::string contents;
  put_document(header, contents);
  std::string file = preamble_of(FileKind::kSave);
  put_block(contents, file);
  put_block(encode_world(state, content), file);
  if (header.has_memories) {
    contents.clear();
    put_document(memories, contents);
    put_block(contents, file);
  }
  return file;
}

SaveHeader decode_save_header(std::string_view file) {
  BlockReader blocks(file, FileKind::kSave);
  return next_header(blocks);
}

DecodedSave decode_save(std::string_view file, const Content& content) {
  BlockReader blocks(file, FileKind::kSave);
  SaveHeader header = next_header(blocks);
  require_named_mods(header.mods, content.folders.mods);
  const std::string world = blocks.next(kLargestWorldBytes);
  ScriptMemories memories = header.has_memories ? next_memories(blocks) : ScriptMemories{};
  if (!blocks.at_end()) {
    throw Damage(say("is damaged: it goes on after its end at byte {}", blocks.offset()));
  }
  DecodedSave save{blocks.version(), std::move(header),
                   decode_world(world, blocks.version(), content), std::move(memories)};
  if (save.header.moment.tick != save.world.state.tick) {
    throw Damage(tr("is damaged: its header and its world are of different times"));
  }
  return save;
}

SaveHeader header_to_play_on_from(const LoadedSave& save) {
  SaveHeader header = save.header;
  header.moment.trail = save.revived.notes.empty() ? header.moment.trail : 0;
  return header;
}

SaveHeader read_save_header(const std::filesystem::path& path) {
  return naming_the_file(
      path, [&] { return decode_save_header(read_file_start(path, kLargestNoteBytes)); });
}

DecodedSave read_save(const std::filesystem::path& path, const Content& content) {
  return naming_the_file(
      path, [&] { return decode_save(read_stored_file(path, FileKind::kSave), content); });
}

LoadedSave load_save(const std::filesystem::path& path,
                     const std::shared_ptr<const Content>& content) {
  DecodedSave save = read_save(path, *content);
  return {save.version, std::move(save.header),
          naming_the_file(path, [&] { return revive(std::move(save.world), content); }),
          std::move(save.memories)};
}

}  // namespace inglewold
