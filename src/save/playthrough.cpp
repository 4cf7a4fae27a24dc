#include "save/playthrough.hpp"

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {

Playthrough::Playthrough(World world, const SaveHeader& header, Conduct conduct, Keeping keeping)
    : conduct_(conduct),
      keeping_(std::move(keeping)),
      town_(header.town),
      simulation_(std::move(world), conduct.steward, conduct.threads, conduct.fault) {
  equip();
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
  begin_rewinding();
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
    auto [history, aside] = history_up_to(world(), header, conduct_.fault, keeping_.recording);
    history_.emplace(std::move(history));
    if (aside) {
      tidings_.push_back(
          {.words =
               say("What was in the recording's file is not this save's past, and is now in {}",
                   aside->string())});
    }
  } catch (const InputError& error) {
    if (keeping_.recording.file) {
      throw;
    }
    tidings_.push_back({Tiding::Kind::kTrouble, world().tick,
                        say("This game's recording is not being written. {}", error.what())});
    history_.emplace(history_up_to(world(), header, conduct_.fault, {}).history);
  }
  if (!header.recording.empty() && world().tick > 0 &&
      history_->recording().head().began_at == world().tick) {
    tidings_.push_back({Tiding::Kind::kNote, world().tick,
                        tr("The town's recording is missing, damaged or of other rules, so its "
                           "timeline begins here.")});
  }
  is_a_replay_ = false;
  begin_rewinding();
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

void Playthrough::set_steward(bool plays) {
  conduct_.steward = plays;
  simulation_.set_steward(plays && !is_in_the_past());
}

Reason Playthrough::submit(const Command& command) {
  return is_in_the_past() ? Reason{ReasonCode::kInThePast} : simulation_.submit(command);
}

void Playthrough::invite(std::vector<std::unique_ptr<Playmate>> playmates,
                         ScriptMemories memories) {
  playmates_.invite(std::move(playmates));
  begin_playmates_from(std::move(memories));
}

void Playthrough::run_the_present(Tick ticks) {
  const Tick stride = playmates_.empty() ? ticks : 1;
  for (Tick done = 0; done < ticks; done += stride) {
    simulation_.run(stride);
    if (history_) {
      history_->note_ticks(world());
    }
    playmates_.follow_tick();
  }
  if (ticks > 0 && world().tick % kTicksPerHour == 0) {
    note_memories();
  }
}

void Playthrough::run_within_an_hour(Tick ticks) {
  if (history_ && history_->is_in_the_past()) {
    history_->watch_until(simulation_, world().tick + ticks);
    if (!is_a_replay_ && history_->is_at_its_end(world()) &&
        history_->branch() == history_->recording().latest_branch()) {
      take_over();
    }
  } else {
    run_the_present(ticks);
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
  write_file_atomically(path, encode_save(header(), world(), *world().content, memories()));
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

std::optional<std::string> Playthrough::save_to_quit() {
  finish_saving();
  if (save_failure_) {
    return_to_the_present();
  }
  save(save_failure_ && !is_worth_autosaving() ? SaveKind::kKept : SaveKind::kAuto);
  finish_saving();
  // The caller tells of it, so it is not told twice.
  std::erase_if(tidings_, [&](const Tiding& tiding) { return tiding.words == save_failure_; });
  return save_failure_;
}

void Playthrough::load(const std::filesystem::path& path) {
  finish_saving();
  LoadedSave save = load_save(path, world().content);
  if (save.header.town.identity != town_.identity ||
      !has_land_of_the_same_size(save.revived.world, world())) {
    throw InputError(path, say("is a save of another town, {}", save.header.town.name));
  }
  const SaveHeader header = header_to_play_on_from(save);
  const std::optional<int> branch =
      history_ ? history_->recording().branch_through(header.moment, header.branch) : std::nullopt;
  if (history_ && !branch) {
    autosave_the_present();  // It will be on no branch of the timeline that follows.
  }
  leave_the_present();
  sought_.reset();
  simulation_.replace_world(std::move(save.revived.world));
  if (history_ && branch && !is_a_replay_) {
    history_->go_to(*branch, header.moment);
    make_this_the_present();
  } else if (history_) {
    begin_history(header);
  }
  simulation_.set_steward(conduct_.steward);
  tidings_.push_back({Tiding::Kind::kLoaded, world().tick});
  begin_playmates_from(std::move(save.memories));
  for (std::string& note : save.revived.notes) {
    tidings_.push_back({Tiding::Kind::kNote, world().tick, std::move(note)});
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
    clerk_->take(world(), header(), wanted_saves_.front(), memories());
    wanted_saves_.erase(wanted_saves_.begin());
  }
  for (const SaveReceipt& receipt : clerk_->take_receipts()) {
    const auto kind =
        receipt.kind == SaveKind::kAuto ? Tiding::Kind::kAutosaved : Tiding::Kind::kSaved;
    tidings_.push_back({kind, receipt.tick});
    save_failure_.reset();
    if (receipt.failure) {
      last_saved_.reset();
      save_failure_ =
          say("The game was not saved, and earlier saves are as they were. {}", *receipt.failure);
      tidings_.back() = {Tiding::Kind::kTrouble, receipt.tick, *save_failure_};
    }
  }
  if (rewinder_) {
    rewinder_->tend(header());
  }
}

void Playthrough::finish_saving() {
  while (clerk_ && is_saving()) {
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
