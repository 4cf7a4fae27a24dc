#include "game/timeline.hpp"

namespace inglewold {
namespace {

void find_partings(const std::vector<Branch>& branches, int shown,
                   std::vector<Timeline::Span>& spans) {
  for (Timeline::Span& span : spans) {
    span.shared_until = kNever;
  }
  spans[shown].shared_until = spans[shown].end;
  for (int child = shown; child > 0; child = branches[child].fork.parent) {
    const Fork& fork = branches[child].fork;
    spans[fork.parent].shared_until = std::min(spans[child].shared_until, fork.tick);
  }
  // The rest are not its ancestors, and each comes after its own parent.
  for (std::size_t other = 1; other < spans.size(); ++other) {
    const Fork& fork = branches[other].fork;
    if (spans[other].shared_until == kNever) {
      spans[other].shared_until = std::min(spans[fork.parent].shared_until, fork.tick);
    }
  }
}

}  // namespace

void Timeline::follow(const Playthrough& playthrough) {
  const History* history = playthrough.history();
  if (history == nullptr || playthrough.rewinder() == nullptr) {
    return;
  }
  const Recording& recording = history->recording();
  if (std::exchange(first_trail, recording.head().first_trail) != recording.head().first_trail) {
    branches.clear();
  }
  branches.resize(recording.branches().size());
  for (std::size_t number = 0; number < branches.size(); ++number) {
    const Branch& one = recording.branches()[number];
    Span& span = branches[number];
    span.from = one.fork.tick;
    span.end = one.end;
    if (!span.news || span.news->size() != one.news.size()) {
      span.news = std::make_shared<const std::vector<Happening>>(one.news);
    }
  }
  branch = history->branch();
  present_branch = recording.latest_branch();
  const Tick now = playthrough.world().tick;
  branches[branch].end = std::max(branches[branch].end, now);
  find_partings(recording.branches(), branch, branches);
  is_in_the_past = history->is_in_the_past();
  is_a_replay = playthrough.is_a_replay();
  sought =
      playthrough.ticks_to_go() > 0 ? std::optional(now + playthrough.ticks_to_go()) : std::nullopt;
}

}  // namespace inglewold
