#include "save/history.hpp"

#include "save/format.hpp"

namespace inglewold {
namespace {

std::vector<std::uint64_t> checksums_of(const State& state) {
  std::vector<std::uint64_t> checksums;
  for_each_field(state,
                 [&](std::string_view, const auto& part) { checksums.push_back(hash_of(part)); });
  return checksums;
}

std::vector<std::string> parts_that_differ(const State& state, const Mark& mark) {
  std::vector<std::string> parts;
  std::string_view names = State::kFieldNames;
  std::size_t place = 0;
  for (const std::uint64_t checksum : checksums_of(state)) {
    const std::string_view name = take_field_name(names);
    if (place >= mark.checksums.size() || mark.checksums[place] != checksum) {
      parts.emplace_back(name);
    }
    ++place;
  }
  return parts;
}

bool belongs_on_the_timeline(Event event) {
  return event == Event::kBorn || event == Event::kDied || event == Event::kBeastsCame ||
         event == Event::kMilestone;
}

}  // namespace

History::History(Recording recording, std::unique_ptr<RecordingWriter> writer)
    : recording_(std::move(recording)), writer_(std::move(writer)) {
  go_to(recording_.latest_branch(), {recording_.head().began_at});
}

Recording History::begun_with(const World& world, TownName town, std::optional<System> fault) {
  const Rules rules = Rules::of(*world.content, fault);
  return {{std::move(town), rules, world.tick, scramble(checksum(world)) ^ hash_of(rules),
           named_mods_of(world.content->folders.mods)},
          encode_world(world, *world.content),
          kFormatVersion};
}

void History::go_to(int branch, const Instant& moment) {
  branch_ = branch;
  applied_ = moment.commands;
  is_in_the_past_ = true;
  last_agreed_at_ = moment.tick;
  comparisons_.divergence.reset();
  marks_ahead_ = recording_.marks_of(branch);
  has_marks_ = !marks_ahead_.empty();
  std::erase_if(marks_ahead_, [&](const Mark* mark) {
    return std::pair(mark->tick, mark->commands) < std::pair(moment.tick, moment.commands);
  });
  std::ranges::reverse(marks_ahead_);
}

void History::compare_due_marks(const World& world) {
  for (; !marks_ahead_.empty(); marks_ahead_.pop_back()) {
    const Mark& mark = *marks_ahead_.back();
    if (mark.tick > world.tick || mark.commands > applied_) {
      return;
    }
    ++comparisons_.compared;
    if (std::vector<std::string> parts = parts_that_differ(world, mark); parts.empty()) {
      last_agreed_at_ = world.tick;
    } else if (!comparisons_.divergence) {
      comparisons_.divergence = {world.tick, last_agreed_at_, std::move(parts)};
    }
  }
}

void History::apply_due_commands(Simulation& simulation) {
  const World& world = simulation.world();
  while (applied_ < line().command_count() && line().commands[applied_].tick == world.tick) {
    if (simulation.submit(line().commands[applied_++].command)) {
      ++comparisons_.refused_commands;
      if (has_marks_ && !comparisons_.divergence) {
        comparisons_.divergence = {world.tick, last_agreed_at_, {"commands"}};
      }
    }
    compare_due_marks(world);
  }
}

void History::watch_until(Simulation& simulation, Tick tick) {
  const World& world = simulation.world();
  compare_due_marks(world);
  while (world.tick < std::min(tick, line().end)) {
    apply_due_commands(simulation);
    const Tick next_command =
        applied_ < line().command_count() ? line().commands[applied_].tick : kNever;
    const Tick next_mark = marks_ahead_.empty() ? kNever : marks_ahead_.back()->tick;
    simulation.run(std::max(1, std::min({tick, line().end, next_command, next_mark}) - world.tick));
    compare_due_marks(world);
  }
  if (tick >= line().end) {
    apply_due_commands(simulation);
  }
}

void History::take_over(const World& world) {
  marks_ahead_.clear();
  if (!is_at_its_end(world)) {
    const RecordingEntry entry{static_cast<int>(recording_.branches().size()),
                               Fork{branch_, world.tick, applied_}};
    recording_.add(entry);
    branch_ = entry.branch;
    if (writer_) {
      writer_->append(entry);
    }
  }
  is_in_the_past_ = false;
  note_moment(world, world.tick == recording_.head().began_at);
  chronicled_.resize(world.villages.size());
  std::ranges::transform(world.villages, chronicled_.begin(), &Village::chronicled);
}

void History::add(decltype(RecordingEntry::what) what) {
  const RecordingEntry entry{branch_, std::move(what)};
  recording_.add(entry);
  if (writer_) {
    writer_->append(entry);
  }
}

void History::note(const RecordedCommand& command) {
  ++applied_;
  add(Order{command});
}

void History::note_ticks(const World& world) {
  for (std::size_t village = 0; village < world.villages.size(); ++village) {
    const Village& own = world.villages[village];
    const std::size_t unread = own.chronicled - std::exchange(chronicled_[village], own.chronicled);
    for (const Happening& line :
         std::span(own.chronicle).last(std::min(unread, own.chronicle.size()))) {
      if (belongs_on_the_timeline(line.event)) {
        add(News{line});
      }
    }
  }
  if (world.tick % kTicksPerHour == 0) {
    note_moment(world, true);
  }
}

void History::note_moment(const World& world, bool checked) {
  const std::vector<Mark>& marks = line().own_marks;
  const bool is_known =
      !marks.empty() && marks.back().tick == world.tick && marks.back().commands == applied_;
  if (!is_known || recording_.latest_branch() != branch_) {
    add(Mark{world.tick, applied_, checked ? checksums_of(world) : std::vector<std::uint64_t>{}});
  }
}

}  // namespace inglewold
