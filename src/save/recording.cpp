#include "save/recording.hpp"

#include "core/text.hpp"
#include "save/codec.hpp"
#include "save/damage.hpp"

namespace inglewold {
namespace {

/// Each branch copies its past, so this bounds what a small file can make of memory.
constexpr std::size_t kMostCopiedLines = 20'000'000;

void require_in_order(bool holds) {
  if (!holds) {
    throw Damage(tr("is damaged: an entry does not follow from those before it"));
  }
}

void reach(Branch& branch, Tick tick) {
  require_in_order(tick >= branch.end && tick <= kLastTick);
  branch.end = tick;
}

void extend(Branch& branch, const Order& order) {
  reach(branch, order.given.tick);
  std::string bytes;
  put_value(order.given, bytes);
  branch.commands.push_back(order.given);
  branch.trails.push_back(hash_of_text(bytes, branch.trails.back()));
}

void extend(Branch& branch, const Mark& mark) {
  reach(branch, mark.tick);
  require_in_order(mark.commands == branch.command_count());
  if (!mark.checksums.empty()) {
    branch.own_marks.push_back(mark);
  }
}

void extend(Branch& branch, const News& news) {
  require_in_order(news.happening.tick >= 0 && news.happening.tick <= kLastTick);
  branch.news.push_back(news.happening);
}

void extend(Branch& /*branch*/, const Fork& /*fork*/) {}

}  // namespace

Rules Rules::of(const Content& content, std::optional<System> fault) {
  return {.content = content.fingerprint, .fault = fault ? static_cast<int>(*fault) : -1};
}

Instant Branch::start_of(Tick tick) const {
  const auto next = std::ranges::lower_bound(commands, tick, {}, &RecordedCommand::tick);
  return moment(tick, static_cast<int>(next - commands.begin()));
}

bool Branch::passes(const Instant& moment) const {
  const int applied = moment.commands;
  return applied >= 0 && applied <= command_count() && trails[applied] == moment.trail &&
         (applied == 0 || commands[applied - 1].tick <= moment.tick) &&
         (applied == command_count() || commands[applied].tick >= moment.tick);
}

Recording::Recording(RecordingHead head, std::string start, int version)
    : head_(std::move(head)), start_(std::move(start)), version_(version) {
  require_in_order(head_.began_at >= 0 && head_.began_at <= kLastTick);
  branches_.push_back(
      {.fork = {.tick = head_.began_at}, .end = head_.began_at, .trails = {head_.first_trail}});
}

void Recording::add_branch(const Fork& fork) {
  require_in_order(fork.parent >= 0 && fork.parent < std::ssize(branches_));
  const Branch& parent = branches_[fork.parent];
  require_in_order(fork.tick >= head_.began_at && fork.tick <= parent.end && fork.commands >= 0 &&
                   fork.commands <= parent.command_count() &&
                   parent.passes(parent.moment(fork.tick, fork.commands)));
  if (!has_room_to_fork()) {
    throw Damage(
        say("has too many branches: the limit is {}, or fewer of a long history", kMostBranches));
  }
  copied_lines_ += fork.commands + parent.news.size();
  Branch branch{fork,
                fork.tick,
                {parent.commands.begin(), parent.commands.begin() + fork.commands},
                {parent.trails.begin(), parent.trails.begin() + fork.commands + 1}};
  std::ranges::copy_if(parent.news, std::back_inserter(branch.news),
                       [&](const Happening& line) { return line.tick < fork.tick; });
  branches_.push_back(std::move(branch));
}

void Recording::add(const RecordingEntry& entry) {
  if (const auto* fork = std::get_if<Fork>(&entry.what)) {
    require_in_order(entry.branch == std::ssize(branches_));
    add_branch(*fork);
  }
  require_in_order(entry.branch >= 0 && entry.branch < std::ssize(branches_));
  std::visit([&](const auto& what) { extend(branches_[entry.branch], what); }, entry.what);
  latest_branch_ = entry.branch;
}

int Recording::rerun_under(const Rules& rules, const Translation& translation) {
  head_.rules = rules;
  int left_out = 0;
  for (Branch& branch : branches_) {
    Branch rerun{.fork = branch.fork, .trails = {scramble(head_.first_trail)}};
    for (RecordedCommand& given : branch.commands) {
      if (translation.apply(given.command)) {
        extend(rerun, Order{given});
      }
    }
    rerun.end = branch.end;
    left_out = std::max(left_out, branch.command_count() - rerun.command_count());
    branch = std::move(rerun);
  }
  return left_out;
}

bool Recording::has_room_to_fork() const {
  return branches_.size() < kMostBranches && copied_lines_ < kMostCopiedLines;
}

bool Recording::has_sound_news(const Content& content) const {
  const Translation unchanged(ContentNames::of(content), content);
  const auto is_sound = [&](Happening line) { return unchanged.apply(line); };
  try {
    return std::ranges::all_of(branches_, [&](const Branch& branch) {
      return std::ranges::all_of(branch.news, is_sound);
    });
  } catch (const Damage&) {
    return false;
  }
}

std::optional<int> Recording::branch_through(const Instant& moment, int likely) const {
  const auto count = static_cast<int>(branches_.size());
  if (moment.tick < head_.began_at) {
    return std::nullopt;
  }
  if (likely >= 0 && likely < count && branches_[likely].passes(moment)) {
    return likely;
  }
  for (int branch = count - 1; branch >= 0; --branch) {
    if (branches_[branch].passes(moment)) {
      return branch;
    }
  }
  return std::nullopt;
}

std::vector<const Mark*> Recording::marks_of(int branch) const {
  std::vector<const Mark*> marks;
  std::pair latest(kNever, INT32_MAX);
  for (bool at_the_root = false; !at_the_root; branch = branches_[branch].fork.parent) {
    const Branch& own = branches_[branch];
    for (auto left = own.own_marks.size(); left > 0; --left) {
      if (const Mark& mark = own.own_marks[left - 1];
          std::pair(mark.tick, mark.commands) <= latest) {
        marks.push_back(&mark);
      }
    }
    latest = std::min(latest, std::pair(own.fork.tick, own.fork.commands));
    at_the_root = branch == 0;
  }
  std::ranges::reverse(marks);
  return marks;
}

}  // namespace inglewold
