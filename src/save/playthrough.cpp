#include "save/playthrough.hpp"

#include "core/files.hpp"
#include "core/text.hpp"
#include "save/damage.hpp"

namespace inglewold {

Playthrough::Playthrough(World world, const SaveHeader& header, Conduct conduct, Keeping keeping)
    : conduct_(conduct),
      keeping_(std::move(keeping)),
      town_(header.town),
      simulation_(std::move(world), conduct.steward, conduct.threads, conduct.fault) {
  equip();
  if (const auto aside =
          header.moment.tick > 0
              ? set_aside_other_history(this->world(), header, conduct.fault, keeping_.recording)
              : std::nullopt) {
    tidings_.push_back(
        {.words = say("What was in the recording's file is not this save's past, and is now in {}",
                      aside->string())});
  }
  if (keeping_.recording.file || keeping_.recording.folder || keeping_.rewind_bytes) {
    begin_history(header);
  }
}

Playthrough::Playthrough(World world, Recording recording, Conduct conduct, Keeping keeping)
    : conduct_(conduct),
      keeping_(std::move(keeping)),
      town_(recording.head().town),
      simulation_(std::move(world), false, conduct.threads, conduct.fault),
      history_(std::in_place, std::move(recording), nullptr),
      is_a_replay_(true) {
  // What is saved while watching must not replace the real town's saves.
  if (keeping_.saves_folder) {
    town_.identity = TownName::new_identity();
  }
  equip();
  if (history_ && clerk_ && keeping_.rewind_bytes) {
    rewinder_.emplace(simulation_, *history_, *clerk_, *keeping_.rewind_bytes);
  }
}

Playthrough::~Playthrough() {
  try {
    finish_saving();
    finish_recording();
  } catch (const std::exception&) {
    return;  // Whoever can still tell the player has called these already.
  }
}

void Playthrough::equip() {
  if (keeping_.saves_folder) {
    shelf_.emplace(*keeping_.saves_folder, town_, keeping_.autosaves);
  }
  if (shelf_ || keeping_.rewind_bytes) {
    clerk_.emplace(world(), shelf_);
  }
  simulation_.set_witness([this](const RecordedCommand& command) {
    if (history_ && !history_->is_in_the_past()) {
      history_->note(command);
    }
  });
}

void Playthrough::begin_history(const SaveHeader& header) {
  rewinder_.reset();
  history_.reset();
  try {
    history_.emplace(history_up_to(world(), header, conduct_.fault, keeping_.recording));
  } catch (const InputError& error) {
    if (keeping_.recording.file) {
      throw;
    }
    tidings_.push_back({Tiding::Kind::kTrouble, world().tick,
                        say("This game's recording is not being written. {}", error.what())});
    history_.emplace(history_up_to(world(), header, conduct_.fault, {}));
  }
  if (!header.recording.empty() && world().tick > 0 &&
      history_->recording().head().began_at == world().tick) {
    tidings_.push_back({Tiding::Kind::kNote, world().tick,
                        tr("The town's recording is missing, damaged or of other rules, so its "
                           "timeline begins here.")});
  }
  if (clerk_ && keeping_.rewind_bytes) {
    rewinder_.emplace(simulation_, *history_, *clerk_, *keeping_.rewind_bytes);
  }
  is_a_replay_ = false;
  simulation_.set_steward(conduct_.steward);
}

SaveHeader Playthrough::header() const {
  SaveHeader header{town_, {world().tick, static_cast<int>(simulation_.commands().size())}};
  if (history_) {
    const RecordingWriter* writer = history_->writer();
    header.moment = history_->moment(world());
    header.branch = history_->branch();
    header.recording = writer == nullptr ? "" : std::filesystem::absolute(writer->path());
  }
  return header;
}

Reason Playthrough::submit(const Command& command) {
  return is_in_the_past() ? Reason{ReasonCode::kInThePast} : simulation_.submit(command);
}

void Playthrough::run_within_an_hour(Tick ticks) {
  if (!history_) {
    simulation_.run(ticks);
  } else if (history_->is_in_the_past()) {
    history_->watch_until(simulation_, world().tick + ticks);
    if (!is_a_replay_ && history_->is_at_its_end(world()) &&
        history_->branch() == history_->recording().latest_branch()) {
      take_over();
    }
  } else if (ticks > 0) {
    simulation_.run(ticks);
    history_->note_ticks(world());
  }
  if (sought_ && world().tick >= *sought_) {
    sought_.reset();
  }
}

void Playthrough::run(Tick ticks) {
  const Tick until = world().tick + std::min(ticks, kLastTick - world().tick);
  for (Tick before = -1; before < world().tick && world().tick < until;) {
    before = world().tick;
    run_within_an_hour(std::min(until - before, kTicksPerHour - before % kTicksPerHour));
    if (world().tick % kTicksPerHour == 0) {
      tend();
    }
  }
}

void Playthrough::save_to(const std::filesystem::path& path) {
  write_file_atomically(path, encode_save(header(), world(), *world().content));
}

bool Playthrough::is_worth_autosaving() const {
  return keeping_.autosaves > 0 && !is_in_the_past() && last_saved_ != header().moment;
}

void Playthrough::save(SaveKind kind) {
  const bool is_needless =
      kind == SaveKind::kAuto && (!is_worth_autosaving() || (clerk_ && clerk_->is_saving()));
  if (clerk_ && !is_needless && std::ranges::count(wanted_saves_, kind) == 0) {
    wanted_saves_.push_back(kind);
    tend();
  }
}

/// Unlike a timed one it is not left out for a slow disk, and has its copy of the state on return.
void Playthrough::autosave_the_present() {
  if (clerk_ && is_worth_autosaving()) {
    wanted_saves_.push_back(SaveKind::kAuto);
  }
  while (!wanted_saves_.empty() && clerk_) {
    clerk_->wait_until_free();
    tend();
  }
}

void Playthrough::leave_the_present() {
  if (history_ && !history_->is_in_the_past()) {
    history_->note_moment(world(), true);
  }
  simulation_.set_steward(false);
}

void Playthrough::load(const std::filesystem::path& path) {
  finish_saving();
  LoadedSave save = load_save(path, world().content);
  if (save.header.town.identity != town_.identity ||
      save.revived.world.land.tiles.size() != world().land.tiles.size()) {
    throw InputError(path, say("is a save of another town, {}", save.header.town.name));
  }
  const SaveHeader header = header_to_play_on_from(save);
  if (history_ && !history_->recording().branch_through(header.moment, header.branch)) {
    autosave_the_present();  // It will be on no branch of the timeline that follows.
  }
  leave_the_present();
  sought_.reset();
  simulation_.replace_world(std::move(save.revived.world));
  if (history_) {
    const auto branch = history_->recording().branch_through(header.moment, header.branch);
    if (branch && !is_a_replay_) {
      history_->go_to(*branch, header.moment);
      take_over();
    } else {
      begin_history(header);
    }
  }
  simulation_.set_steward(conduct_.steward);
  tidings_.push_back({Tiding::Kind::kLoaded, world().tick});
  for (std::string& note : save.revived.notes) {
    tidings_.push_back({Tiding::Kind::kNote, world().tick, std::move(note)});
  }
}

void Playthrough::seek(int branch, Tick tick) {
  if (!history_ || !rewinder_ || branch < 0 ||
      branch >= std::ssize(history_->recording().branches())) {
    return;
  }
  autosave_the_present();  // The player may quit while in the past.
  leave_the_present();
  const Recording& recording = history_->recording();
  const Tick goal = std::clamp(tick, recording.head().began_at, recording.branches()[branch].end);
  try {
    rewinder_->start_towards(branch, goal);
    sought_ = goal;
    run_within_an_hour(0);
  } catch (const Damage& damage) {
    tidings_.push_back(
        {Tiding::Kind::kTrouble, world().tick, say("The town's recording {}", damage.what())});
    simulation_.set_steward(conduct_.steward && !is_in_the_past());
  }
}

void Playthrough::take_over() {
  if (!history_ || !history_->is_in_the_past()) {
    return;
  }
  sought_.reset();
  // A replay's file is not this game's to add to, and one that has diverged is not its past.
  if (is_a_replay_ || history_->comparisons().divergence ||
      !history_->recording().has_room_to_fork()) {
    begin_history({town_});
  } else {
    history_->take_over(world());
    simulation_.set_steward(conduct_.steward);
  }
}

void Playthrough::pass_on_troubles() {
  if (!history_) {
    return;
  }
  const RecordingWriter* writer = history_->writer();
  const std::optional<std::string> failure = writer == nullptr ? std::nullopt : writer->failure();
  if (!std::exchange(has_told_of_the_recording_, failure.has_value()) && failure) {
    tidings_.push_back({Tiding::Kind::kTrouble, world().tick,
                        say("The recording {} {}", writer->path().string(), *failure)});
  }
  const std::optional<Divergence>& divergence = history_->comparisons().divergence;
  if (!std::exchange(has_told_of_divergence_, divergence.has_value()) && divergence) {
    tidings_.push_back({Tiding::Kind::kTrouble, divergence->tick,
                        say("From tick {} on, this is not what was recorded.", divergence->tick)});
  }
}

void Playthrough::tend() {
  pass_on_troubles();
  if (!clerk_) {
    return;
  }
  if (!wanted_saves_.empty() && clerk_->is_free()) {
    last_saved_ = header().moment;
    clerk_->take(world(), header(), wanted_saves_.front());
    wanted_saves_.erase(wanted_saves_.begin());
  }
  for (const SaveReceipt& receipt : clerk_->take_receipts()) {
    const auto kind =
        receipt.kind == SaveKind::kAuto ? Tiding::Kind::kAutosaved : Tiding::Kind::kSaved;
    tidings_.push_back({kind, receipt.tick});
    if (receipt.failure) {
      last_saved_.reset();
      tidings_.back() = {
          Tiding::Kind::kTrouble, receipt.tick,
          say("The game was not saved, and earlier saves are as they were. {}", *receipt.failure)};
    }
  }
  if (rewinder_) {
    rewinder_->tend(header());
  } else {
    clerk_->take_keepsakes();
  }
}

void Playthrough::finish_saving() {
  while (clerk_ && is_busy()) {
    clerk_->wait_until_idle();
    tend();
  }
  tend();
}

void Playthrough::finish_recording() {
  if (history_ && !history_->is_in_the_past()) {
    history_->note_moment(world(), true);
    const RecordingWriter* writer = history_->writer();
    if (const auto failure = writer == nullptr ? std::nullopt : writer->failure()) {
      throw InputError(writer->path(), *failure);
    }
  }
}

}  // namespace inglewold
