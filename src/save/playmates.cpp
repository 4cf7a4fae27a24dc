#include "save/playmates.hpp"

#include <ranges>

namespace inglewold {
namespace {

std::size_t bytes_held_by(const ScriptMemories& memories) {
  constexpr std::size_t kOverheadBytes = 256;
  std::size_t bytes = kOverheadBytes;
  for (const ScriptMemory& memory : memories) {
    bytes += memory.bytes.size();
  }
  return bytes;
}

}  // namespace

void Playmates::invite(Playthrough& playthrough, std::vector<std::unique_ptr<Playmate>> playmates,
                       ScriptMemories memories) {
  playmates_ = std::move(playmates);
  first_memories_ = memories;
  begin_again(playthrough, std::move(memories));
}

void Playmates::begin_again(Playthrough& playthrough, ScriptMemories memories) {
  memories_ = std::move(memories);
  for (const auto& playmate : playmates_) {
    const auto own = std::ranges::find(memories_, playmate->name(), &ScriptMemory::name);
    playmate->begin(playthrough, own == memories_.end() ? nullptr : &own->bytes);
  }
}

void Playmates::follow_tick() {
  for (const auto& playmate : playmates_) {
    playmate->follow_tick();
  }
}

const ScriptMemories& Playmates::memories_now() {
  for (const auto& playmate : playmates_) {
    if (std::optional<std::string> bytes = playmate->memory()) {
      const auto own = std::ranges::find(memories_, playmate->name(), &ScriptMemory::name);
      (own == memories_.end() ? memories_.emplace_back(ScriptMemory{playmate->name()}) : *own)
          .bytes = *std::move(bytes);
    }
  }
  return memories_;
}

void Playmates::note(const Branch& line, const Instant& moment) {
  constexpr std::size_t kMostNotedBytes = std::size_t{32} << 20U;
  if (memories_now() == memories_at(line, moment)) {
    return;
  }
  noted_.push_back({moment, memories_});
  noted_bytes_ += bytes_held_by(memories_);
  while (noted_bytes_ > kMostNotedBytes) {
    noted_bytes_ -= bytes_held_by(noted_.front().memories);
    first_memories_ = std::move(noted_.front().memories);
    noted_.pop_front();
  }
}

const ScriptMemories& Playmates::memories_at(const Branch& line, const Instant& moment) const {
  for (const Noted& noted : std::views::reverse(noted_)) {
    if (noted.moment.tick <= moment.tick && noted.moment.commands <= moment.commands &&
        line.passes(noted.moment)) {
      return noted.memories;
    }
  }
  return first_memories_;
}

}  // namespace inglewold
