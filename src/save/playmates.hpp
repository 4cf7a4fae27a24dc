#pragma once

#include <memory>

#include "save/recording.hpp"

namespace inglewold {

class Playthrough;

/// Something that plays along between ticks, by commands: a script. It rests in the past.
class Playmate {
 public:
  virtual ~Playmate() = default;

  /// What saves know its memory by.
  [[nodiscard]] virtual std::string name() const = 0;
  /// Forgets all else, and goes on from a memory; with none, from its start.
  virtual void begin(Playthrough& playthrough, const std::string* memory) = 0;
  virtual void follow_tick() = 0;
  /// None once it has failed.
  virtual std::optional<std::string> memory() = 0;
};

/// A game's playmates, and what they remember now and remembered earlier. A memory whose playmate
/// is absent or has failed is kept as it was.
class Playmates {
 public:
  [[nodiscard]] bool empty() const { return playmates_.empty(); }

  void invite(std::vector<std::unique_ptr<Playmate>> playmates) {
    playmates_ = std::move(playmates);
  }
  /// Takes a save's memories. Those of other branches that it has noted itself are kept too.
  void remember(ScriptMemories memories);
  void begin_again(Playthrough& playthrough);
  void follow_tick();

  /// Asks each what it remembers now.
  const ScriptMemories& collect();
  /// Keeps what was last collected, for a game that is rewound to about this moment.
  void note(const Branch& line, const Instant& moment);
  /// With the latest that were noted on the way to a moment as the present ones.
  [[nodiscard]] ScriptMemories as_of(const Branch& line, const Instant& moment) const;

 private:
  [[nodiscard]] const ScriptMemory* noted_before(const std::string& name, const Branch& line,
                                                 const Instant& moment) const;
  void forget_the_oldest();

  std::vector<std::unique_ptr<Playmate>> playmates_;
  ScriptMemories memories_;
};

}  // namespace inglewold
