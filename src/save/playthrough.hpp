#pragma once

#include "save/playmates.hpp"
#include "save/resuming.hpp"
#include "save/rewinder.hpp"

namespace inglewold {

/// How a simulation is run.
struct Conduct {
  bool steward = false;
  int threads = 0;
  std::optional<System> fault;
};

/// What is kept of a game. By default, nothing.
struct Keeping {
  RecordingPlace recording;
  std::optional<std::filesystem::path> saves_folder;
  int autosaves = 0;                             ///< How many take turns.
  std::optional<std::size_t> rewind_bytes;       ///< With none, it cannot be rewound.
  std::size_t rewind_disk_bytes = SIZE_MAX;      ///< For all towns together.
  std::optional<std::filesystem::path> watched;  ///< The file of a replay.
};

/// What the player should hear of.
struct Tiding {
  enum class Kind : std::uint8_t { kSaved, kAutosaved, kLoaded, kNote, kTrouble, kQuitting };

  Kind kind = Kind::kNote;
  Tick tick = 0;
  std::string words;  ///< Of a note or a trouble, or why quitting would lose the game.
};

/// One town being played or watched: its simulation, with its saves, its recording and its past. It
/// is for one thread.
class Playthrough {
 public:
  /// Plays on from a new world, whose header has only a name, or from a loaded one. If a recording
  /// was asked for by name and cannot be written, that is an InputError.
  Playthrough(World world, const SaveHeader& header, Conduct conduct, Keeping keeping);
  /// Watches a recording from its start, which `world` is.
  Playthrough(World world, Recording recording, Conduct conduct, Keeping keeping);
  Playthrough(const Playthrough&) = delete;
  Playthrough& operator=(const Playthrough&) = delete;
  /// Ends the recording with a checksum, and waits for saves to be written.
  ~Playthrough();

  [[nodiscard]] const Simulation& simulation() const { return simulation_; }
  [[nodiscard]] const World& world() const { return simulation_.world(); }
  [[nodiscard]] const TownName& town() const { return town_; }
  [[nodiscard]] const std::optional<Shelf>& shelf() const { return shelf_; }
  /// Null if nothing is recorded.
  [[nodiscard]] const History* history() const { return history_ ? &*history_ : nullptr; }
  /// Null if it cannot be rewound.
  [[nodiscard]] const Rewinder* rewinder() const { return rewinder_ ? &*rewinder_ : nullptr; }
  [[nodiscard]] bool is_in_the_past() const { return history_ && history_->is_in_the_past(); }

  [[nodiscard]] bool is_a_replay() const { return is_a_replay_; }
  /// Whether it stands at the end of a replay, or of a branch that was left.
  [[nodiscard]] bool has_ended() const {
    return history_ && is_in_the_past() && history_->is_at_its_end(world());
  }
  [[nodiscard]] Comparisons comparisons() const {
    return history_ ? history_->comparisons() : Comparisons{};
  }

  /// Lets scripts play along, from what a loaded save has of them. Once, before any tick.
  void invite(std::vector<std::unique_ptr<Playmate>> playmates, ScriptMemories memories);
  void set_steward(bool plays);
  /// The past takes no orders.
  Reason submit(const Command& command);
  /// In the past it follows the recording, and stops at the end of its branch unless that is the
  /// present.
  void run(Tick ticks);

  /// Writes a save now. A failure is an InputError.
  void save_to(const std::filesystem::path& path);
  /// Saves onto the shelf in the background. An autosave is left out if nothing has changed, or if
  /// the last save is still being written.
  void save(SaveKind kind);
  /// Autosaves, or makes good a save that failed, and waits. Returns why the game is not saved.
  std::optional<std::string> save_to_quit();
  /// Goes on from a save of this town. If that is refused, with an InputError, nothing has changed.
  void load(const std::filesystem::path& path);

  /// Sets out for a tick of a branch. It is there once run() has passed ticks_to_go().
  void seek(int branch, Tick tick);
  [[nodiscard]] Tick ticks_to_go() const { return sought_ ? *sought_ - world().tick : 0; }
  /// Plays on from this moment of the past, and keeps the old future as a branch.
  void take_over();

  /// Goes on with what is being done in the background. It needs calling while that is busy.
  void tend();
  [[nodiscard]] bool is_busy() const {
    return is_saving() || (rewinder_ && rewinder_->is_scouting());
  }
  void finish_saving();
  /// Records the present's checksums. Throws an InputError if the recording's file is behind.
  void finish_recording();
  void tell(Tiding tiding) { tidings_.push_back(std::move(tiding)); }
  std::vector<Tiding> take_tidings() { return std::exchange(tidings_, {}); }

 private:
  [[nodiscard]] SaveHeader header() const;
  void equip();
  void begin_history(const SaveHeader& header);
  void begin_rewinding();
  [[nodiscard]] bool is_saving() const {
    return !wanted_saves_.empty() || (clerk_ && !clerk_->is_idle());
  }
  [[nodiscard]] bool is_worth_autosaving() const;
  void autosave_the_present();
  void leave_the_present();
  void return_to_the_present();
  void make_this_the_present();
  void run_within_an_hour(Tick ticks);
  void run_the_present(Tick ticks);
  void begin_playmates_from(ScriptMemories memories);
  void note_memories();
  ScriptMemories memories();
  void pass_on_troubles();

  Conduct conduct_;
  Keeping keeping_;
  TownName town_;
  Simulation simulation_;
  std::optional<Shelf> shelf_;
  std::optional<History> history_;
  std::optional<Clerk> clerk_;
  std::optional<Rewinder> rewinder_;
  Playmates playmates_;

  std::optional<Instant> left_at_;  ///< The present that the playmates wait in.
  bool is_a_replay_ = false;
  std::optional<Tick> sought_;
  std::vector<SaveKind> wanted_saves_;
  std::optional<Instant> last_saved_;
  std::optional<std::string> save_failure_;  ///< Of the latest save, in words for the player.
  std::vector<Tiding> tidings_;
  bool has_told_of_the_recording_ = false;
  bool has_told_of_divergence_ = false;
};

}  // namespace inglewold
