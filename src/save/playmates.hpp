#pragma once

#include <deque>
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

  void invite(Playthrough& playthrough, std::vector<std::unique_ptr<Playmate>> playmates,
              ScriptMemories memories);
  void begin_again(Playthrough& playthrough, ScriptMemories memories);
  void follow_tick();

  const ScriptMemories& memories_now();
  /// Keeps the present memories, for a game that is rewound to about this moment.
  void note(const Branch& line, const Instant& moment);
  /// The latest that were noted on the way to a moment, or else those that the game began with.
  [[nodiscard]] const ScriptMemories& memories_at(const Branch& line, const Instant& moment) const;

 private:
  struct Noted {
    Instant moment;
    ScriptMemories memories;
  };

  std::vector<std::unique_ptr<Playmate>> playmates_;
  ScriptMemories memories_;
  ScriptMemories first_memories_;
  std::deque<Noted> noted_;
  std::size_t noted_bytes_ = 0;
};

}  // namespace inglewold
