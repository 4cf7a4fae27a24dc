#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "save/save_file.hpp"
#include "sim/simulation.hpp"

namespace inglewold {

/// All that decides what the same commands do to the same state.
struct Rules {
  std::int32_t version = kRulesVersion;
  std::uint64_t content = 0;
  std::int32_t fault = -1;  ///< The System that is made to fail.
  INGLEWOLD_FIELDS(version, content, fault)

  static Rules of(const Content& content, std::optional<System> fault);
  /// The one that is made to fail.
  [[nodiscard]] std::optional<System> system() const {
    return fault < 0 ? std::nullopt : std::optional(static_cast<System>(fault));
  }
  bool operator==(const Rules&) const = default;
};

struct RecordingHead {
  TownName town;
  Rules rules;
  Tick began_at = 0;
  std::uint64_t first_trail = 0;  ///< A hash of the rules and the first state.
  std::vector<NamedMod> mods;
  INGLEWOLD_FIELDS(town, rules, began_at, first_trail, mods)
};

struct Order {
  static constexpr std::string_view kName = "order";
  RecordedCommand given;
  INGLEWOLD_FIELDS(given)
};

/// Says that a branch reached a moment.
struct Mark {
  static constexpr std::string_view kName = "mark";
  Tick tick = 0;
  std::int32_t commands = 0;
  std::vector<std::uint64_t> checksums;  ///< Of each field of the State, or none.
  INGLEWOLD_FIELDS(tick, commands, checksums)
};

/// Begins a branch, which shares another's past up to a moment.
struct Fork {
  static constexpr std::string_view kName = "fork";
  std::int32_t parent = 0;
  Tick tick = 0;
  std::int32_t commands = 0;
  INGLEWOLD_FIELDS(parent, tick, commands)
};

/// A birth, a death, the coming of beasts or a milestone, for the timeline.
struct News {
  static constexpr std::string_view kName = "news";
  Happening happening;
  INGLEWOLD_FIELDS(happening)
};

struct RecordingEntry {
  std::int32_t branch = 0;
  std::variant<Order, Mark, Fork, News> what;
  INGLEWOLD_FIELDS(branch, what)
};

/// One way that a town's history went. Its commands and news are from the very start.
struct Branch {
  Fork fork;  ///< The first branch is its own parent.
  Tick end = 0;
  std::vector<RecordedCommand> commands;
  std::vector<std::uint64_t> trails;  ///< Before each command, and after the last.
  std::vector<Happening> news;
  std::vector<Mark> own_marks;  ///< Those with checksums.

  [[nodiscard]] int command_count() const { return static_cast<int>(commands.size()); }
  [[nodiscard]] Instant moment(Tick tick, int applied) const {
    return {tick, applied, trails[applied]};
  }
  /// Before the commands of a tick.
  [[nodiscard]] Instant start_of(Tick tick) const;
  /// Whether playing it, and on past its end, comes to a moment.
  [[nodiscard]] bool passes(const Instant& moment) const;
};

/// A town's history: a tree of branches, each a list of commands from one starting state.
class Recording {
 public:
  static constexpr int kMostBranches = 10'000;

  /// `start` is the contents of a world's block.
  Recording(RecordingHead head, std::string start, int version);

  /// An entry that does not follow from those before it is Damage.
  void add(const RecordingEntry& entry);

  /// Makes it a recording of the same commands under other rules, with no checksums or news. A
  /// command that names a kind that is gone is left out. Returns how many were.
  int rerun_under(const Rules& rules, const Translation& translation);

  [[nodiscard]] const RecordingHead& head() const { return head_; }
  [[nodiscard]] int version() const { return version_; }
  [[nodiscard]] StoredWorld first_world(const Content& content) const {
    return decode_world(start_, version_, content);
  }
  [[nodiscard]] const std::string& start() const { return start_; }
  [[nodiscard]] const std::vector<Branch>& branches() const { return branches_; }
  /// The one that was last played.
  [[nodiscard]] int latest_branch() const { return latest_branch_; }
  void set_latest_branch(int branch) { latest_branch_ = branch; }

  [[nodiscard]] bool has_room_to_fork() const;
  /// Whether all its news names only what some content has.
  [[nodiscard]] bool has_sound_news(const Content& content) const;
  /// `likely` if it passes the moment, or else the newest that does.
  [[nodiscard]] std::optional<int> branch_through(const Instant& moment, int likely) const;
  /// With those that it shares, in order. They last until the next entry.
  [[nodiscard]] std::vector<const Mark*> marks_of(int branch) const;

 private:
  void add_branch(const Fork& fork);

  RecordingHead head_;
  std::string start_;
  int version_;
  std::vector<Branch> branches_;
  int latest_branch_ = 0;
  std::size_t copied_lines_ = 0;
};

}  // namespace inglewold
