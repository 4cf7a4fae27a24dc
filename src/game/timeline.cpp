#include "game/timeline.hpp"

namespace inglewold {

void Timeline::follow(const Playthrough& playthrough) {
  const History* history = playthrough.history();
  if (history == nullptr || playthrough.rewinder() == nullptr) {
    return;
  }
  const std::vector<Happening>& latest = history->line().news;
  if (!news || branch != history->branch() || news->size() != latest.size()) {
    news = std::make_shared<const std::vector<Happening>>(latest);
  }
  branch = history->branch();
  present_branch = history->recording().latest_branch();
  branches.clear();
  for (const Branch& one : history->recording().branches()) {
    branches.push_back({one.fork.tick, one.end});
  }
  const Tick now = playthrough.world().tick;
  branches[branch].end = std::max(branches[branch].end, now);
  is_in_the_past = history->is_in_the_past();
  is_a_replay = playthrough.is_a_replay();
  sought =
      playthrough.ticks_to_go() > 0 ? std::optional(now + playthrough.ticks_to_go()) : std::nullopt;
}

}  // namespace inglewold
