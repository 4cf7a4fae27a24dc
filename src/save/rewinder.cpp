#include "save/rewinder.hpp"

#include "core/text.hpp"
#include "save/blocks.hpp"
#include "save/damage.hpp"

namespace inglewold {

Rewinder::Rewinder(Simulation& simulation, History& history, Clerk& clerk, std::size_t budget_bytes)
    : simulation_(simulation), history_(history), clerk_(clerk), keepsakes_(budget_bytes) {
  if (history.writer() != nullptr) {
    folder_ = std::filesystem::path(history.writer()->path()).replace_extension(".rewind");
    read_folder();
  }
}

std::filesystem::path Rewinder::file_of(const Instant& moment) const {
  return folder_.value_or("") /
         fmt::format("{}-{}-{:016x}.save", moment.tick, moment.commands, moment.trail);
}

void Rewinder::read_folder() {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder_.value_or(""), ignored)) {
    try {
      const Instant moment = read_save_header(entry.path()).moment;
      if (entry.path() == file_of(moment) &&
          entry.file_size(ignored) <= keepsakes_.budget_bytes()) {
        keepsakes_.add({moment, std::make_shared<std::string>(
                                    read_stored_file(entry.path(), FileKind::kSave))});
        collect();
      }
    } catch (const InputError&) {
      continue;  // Rewinding starts from an earlier one instead.
    }
  }
}

void Rewinder::forget(const Instant& moment) {
  keepsakes_.remove(moment);
  if (folder_) {
    clerk_.write_quietly(file_of(moment), nullptr);
  }
}

void Rewinder::collect() {
  for (const Keepsake& keepsake : clerk_.take_keepsakes()) {
    keepsakes_.add(keepsake);
    if (folder_) {
      clerk_.write_quietly(file_of(keepsake.moment), keepsake.bytes);
    }
  }
  for (const Keepsake& dropped : keepsakes_.thin_out(history_.line(), simulation_.world().tick)) {
    forget(dropped.moment);
  }
}

void Rewinder::tend(const SaveHeader& header) {
  // It tries early, so that it seldom has to wait for the clerk.
  constexpr Tick kUsualGap = kTicksPerDay / 2;
  collect();
  const Instant& now = header.moment;
  Tick latest = history_.recording().head().began_at;
  if (const std::optional<Keepsake> before = keepsakes_.latest_before(history_.line(), now)) {
    latest = before->moment.tick;
  }
  if (last_taken_ && last_taken_->tick <= now.tick && history_.line().passes(*last_taken_)) {
    latest = std::max(latest, last_taken_->tick);
  }
  const Tick gap = now.tick - latest;
  if (keepsakes_.budget_bytes() > 0 && !history_.comparisons().divergence && gap >= kUsualGap &&
      (clerk_.is_free() || gap >= Keepsakes::kLongestGap - kTicksPerHour)) {
    clerk_.take(simulation_.world(), header, std::nullopt);
    last_taken_ = now;
  }
}

void Rewinder::replace_world(StoredWorld stored) {
  if (stored.state.land.tiles.size() != simulation_.world().land.tiles.size()) {
    throw Damage(tr("is of other land than this town's"));
  }
  simulation_.replace_world(revive(std::move(stored), simulation_.world().content).world);
}

bool Rewinder::restore(const Keepsake& keepsake) {
  try {
    replace_world(decode_save(*keepsake.bytes, *simulation_.world().content).world);
    return true;
  } catch (const Damage&) {
    forget(keepsake.moment);
    return false;
  }
}

void Rewinder::start_towards(int branch, Tick tick) {
  clerk_.wait_until_free();
  collect();
  const Recording& recording = history_.recording();
  const Branch& line = recording.branches()[branch];
  const Instant goal =
      tick < line.end ? line.start_of(tick) : line.moment(line.end, line.command_count());
  const Instant now = history_.moment(simulation_.world());
  const bool is_on_the_way = !history_.comparisons().divergence && line.passes(now) &&
                             now.tick <= goal.tick && now.commands <= goal.commands;
  while (const std::optional<Keepsake> nearest = keepsakes_.latest_before(line, goal)) {
    if (is_on_the_way && nearest->moment.tick <= now.tick) {
      break;
    }
    if (restore(*nearest)) {
      history_.go_to(branch, nearest->moment);
      return;
    }
  }
  if (!is_on_the_way) {
    replace_world(recording.first_world(*simulation_.world().content));
  }
  history_.go_to(branch, is_on_the_way ? now : Instant{recording.head().began_at});
}

}  // namespace inglewold
