#include "save/playmates.hpp"

#include <ranges>

namespace inglewold {
namespace {

/// The moment of a memory that stands for all that were forgotten before it.
constexpr Instant kTimeOutOfMind{.tick = -1};

}  // namespace

void Playmates::remember(ScriptMemories memories) {
  memories_.present = std::move(memories.present);
  if (memories_.earlier.empty()) {
    memories_.earlier = std::move(memories.earlier);
  }
}

void Playmates::begin_again(Playthrough& playthrough) {
  for (const auto& playmate : playmates_) {
    const auto own = std::ranges::find(memories_.present, playmate->name(), &ScriptMemory::name);
    playmate->begin(playthrough, own == memories_.present.end() ? nullptr : &own->bytes);
  }
}

void Playmates::follow_tick() {
  for (const auto& playmate : playmates_) {
    playmate->follow_tick();
  }
}

const ScriptMemories& Playmates::collect() {
  std::vector<ScriptMemory>& present = memories_.present;
  for (const auto& playmate : playmates_) {
    if (std::optional<std::string> bytes = playmate->memory()) {
      const auto own = std::ranges::find(present, playmate->name(), &ScriptMemory::name);
      (own == present.end() ? present.emplace_back(ScriptMemory{playmate->name()}) : *own).bytes =
          *std::move(bytes);
    }
  }
  return memories_;
}

void Playmates::note(const Branch& line, const Instant& moment) {
  for (const ScriptMemory& memory : memories_.present) {
    const ScriptMemory* last = noted_before(memory.name, line, moment);
    if (last == nullptr || last->bytes != memory.bytes) {
      memories_.earlier.push_back({memory.name, memory.bytes, moment});
    }
  }
  forget_the_oldest();
}

void Playmates::forget_the_oldest() {
  constexpr std::size_t kMostNotedBytes = std::size_t{4} << 20U;
  std::vector<ScriptMemory>& earlier = memories_.earlier;
  std::size_t bytes = 0;
  for (std::size_t place = earlier.size(); place-- > 0;) {
    const ScriptMemory& memory = earlier[place];
    bytes += sizeof(ScriptMemory) + memory.bytes.size();
    const auto later = earlier.begin() + static_cast<std::ptrdiff_t>(place) + 1;
    const auto next =
        bytes <= kMostNotedBytes
            ? earlier.end()
            : std::ranges::find(later, earlier.end(), memory.name, &ScriptMemory::name);
    if (next != earlier.end()) {
      next->noted_at = kTimeOutOfMind;
      earlier.erase(later - 1);
    }
  }
}

const ScriptMemory* Playmates::noted_before(const std::string& name, const Branch& line,
                                            const Instant& moment) const {
  for (const ScriptMemory& memory : std::views::reverse(memories_.earlier)) {
    const Instant& then = memory.noted_at;
    const bool is_on_the_way =
        then.tick <= moment.tick && then.commands <= moment.commands && line.passes(then);
    if (memory.name == name && (is_on_the_way || then == kTimeOutOfMind)) {
      return &memory;
    }
  }
  return nullptr;
}

ScriptMemories Playmates::as_of(const Branch& line, const Instant& moment) const {
  ScriptMemories then{.earlier = memories_.earlier};
  for (const ScriptMemory& memory : memories_.earlier) {
    if (std::ranges::count(then.present, memory.name, &ScriptMemory::name) == 0) {
      if (const ScriptMemory* noted = noted_before(memory.name, line, moment)) {
        then.present.push_back(*noted);
      }
    }
  }
  return then;
}

}  // namespace inglewold
