#include "save/stored_world.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "save/codec.hpp"
#include "save/mending.hpp"
#include "save/soundness.hpp"
#include "sim/audit.hpp"

namespace inglewold {

std::string encode_world(const State& state, const Content& content) {
  std::string bytes;
  put_document(ContentNames::of(content), bytes);
  put_document(state, bytes);
  return bytes;
}

StoredWorld decode_world(std::string_view bytes, int version, const Content& content) {
  ByteReader reader(bytes);
  StoredWorld stored{read_document<ContentNames>(reader, version),
                     read_document<State>(reader, version)};
  if (!reader.at_end()) {
    reader.fail("there is more after the world");
  }
  migrate_state(stored.state, version);
  require_sound_pools(stored.state);
  const Translation translation(stored.names, content);
  translation.apply(stored.state);
  require_sound_values(stored.state, content);
  stored.lost_kinds = translation.lost();
  return stored;
}

RevivedWorld revive(StoredWorld stored, const std::shared_ptr<const Content>& content) {
  std::string note = tr(
      "The town did not fit the rules as they are, so everyone has dropped what they were doing.");
  if (!stored.lost_kinds.empty()) {
    note = say("The game no longer has these, so the town has lost any of them: {}.",
               printable(fmt::to_string(fmt::join(stored.lost_kinds, ", "))));
  } else if (hangs_together(stored.state, *content)) {
    World world(content, std::move(stored.state));
    if (audit_new_world(world).empty()) {
      return {std::move(world)};
    }
    stored.state = std::move(static_cast<State&>(world));
  }
  return {mended_world(content, std::move(stored.state)), {std::move(note)}};
}

}  // namespace inglewold
