#include "save/rewinder.hpp"

#include "core/text.hpp"
#include "save/damage.hpp"

namespace inglewold {

Rewinder::Rewinder(Simulation& simulation, History& history, Clerk& clerk, Budget budget,
                   const std::optional<std::filesystem::path>& watched)
    : simulation_(simulation),
      history_(history),
      clerk_(clerk),
      keepsakes_(budget.memory_bytes),
      disk_bytes_(budget.disk_bytes) {
  if (history.writer() != nullptr) {
    read_folder(folder_.emplace(history.writer()->path()));
    sweep();
  } else if (watched) {
    read_folder(RewindFolder(*watched));
  }
  scout_if_bare(history.branch());
}

/// They are chosen by their headers, so that only those that fit the budget are read.
void Rewinder::read_folder(const RewindFolder& folder) {
  Keepsakes listed(keepsakes_.budget_bytes());
  for (Keepsake& unread : folder.list()) {
    listed.add(std::move(unread));
  }
  for (const Keepsake& dropped : listed.thin_out(history_.line(), simulation_.world().tick)) {
    forget(dropped.moment);
  }
  for (const Keepsake& chosen : listed.all()) {
    if (std::optional<Keepsake> keepsake = folder.read(chosen.moment)) {
      keepsakes_.add(*std::move(keepsake));
    }
  }
}

void Rewinder::scout_if_bare(int branch) {
  if (std::exchange(scouted_branch_, branch) == branch) {
    return;
  }
  const Recording& recording = history_.recording();
  if (const auto bare =
          keepsakes_.bare_stretch(recording.branches()[branch], recording.head().began_at)) {
    scout_.emplace(recording, branch, *bare, simulation_.world().content);
  }
}

void Rewinder::sweep() {
  if (folder_) {
    clerk_.do_quietly(
        [folder = *folder_, budget = disk_bytes_] { folder.sweep_with_its_neighbours(budget); });
  }
}

void Rewinder::forget(const Instant& moment) {
  keepsakes_.remove(moment);
  if (folder_) {
    clerk_.write_quietly(folder_->file_of(moment), nullptr);
  }
}

void Rewinder::collect() {
  std::vector<Keepsake> fresh = clerk_.take_keepsakes();
  if (std::optional<Keepsake> scouted = scout_ ? scout_->take() : std::nullopt) {
    fresh.push_back(*std::move(scouted));
  } else if (scout_ && scout_->is_done()) {
    scout_.reset();
  }
  for (const Keepsake& keepsake : fresh) {
    keepsakes_.add(keepsake);
    if (folder_ && keepsake.size() <= disk_bytes_) {
      clerk_.write_quietly(folder_->file_of(keepsake.moment), keepsake.bytes);
    }
  }
  for (const Keepsake& dropped : keepsakes_.thin_out(history_.line(), simulation_.world().tick)) {
    forget(dropped.moment);
  }
  if (!fresh.empty()) {
    sweep();
  }
}

void Rewinder::tend(const SaveHeader& header) {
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
  if (keepsakes_.budget_bytes() > 0 && !history_.comparisons().divergence &&
      gap >= Keepsakes::kUsualGap &&
      (clerk_.is_free() || gap >= Keepsakes::kLongestGap - kTicksPerHour)) {
    clerk_.take(simulation_.world(), header, std::nullopt);
    last_taken_ = now;
  }
}

void Rewinder::replace_world(StoredWorld stored) {
  if (!has_land_of_the_same_size(stored.state, simulation_.world())) {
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
  scout_if_bare(branch);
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
