#include "save/keepsakes.hpp"

namespace inglewold {
namespace {

std::pair<Tick, int> order_of(const Instant& moment) {
  return {moment.tick, moment.commands};
}

}  // namespace

void Keepsakes::add(Keepsake keepsake) {
  remove(keepsake.moment);
  const auto place =
      std::ranges::upper_bound(kept_, order_of(keepsake.moment), {},
                               [](const Keepsake& one) { return order_of(one.moment); });
  kept_.insert(place, std::move(keepsake));
}

void Keepsakes::remove(const Instant& moment) {
  std::erase_if(kept_, [&](const Keepsake& one) { return one.moment == moment; });
}

std::size_t Keepsakes::bytes() const {
  std::size_t total = 0;
  for (const Keepsake& one : kept_) {
    total += one.size();
  }
  return total;
}

/// The gap that it would leave among those like it, against its age.
double Keepsakes::worth_of(std::size_t place, const Branch& line, Tick now) const {
  constexpr double kOnAnotherBranch = 0.25;
  constexpr double kInTheLastYear = 1e9;
  const Tick tick = kept_[place].moment.tick;
  const bool is_on_the_line = line.passes(kept_[place].moment);
  const Tick end = std::max(line.end, now);
  Tick before = 0;
  Tick after = std::max(end, tick);
  for (std::size_t other = 0; other < kept_.size(); ++other) {
    if (other != place && line.passes(kept_[other].moment) == is_on_the_line) {
      before = other < place ? kept_[other].moment.tick : before;
      after = other > place ? std::min(after, kept_[other].moment.tick) : after;
    }
  }
  const double age = kTicksPerDay + std::min(std::abs(end - tick), std::abs(now - tick));
  const double worth = (after - before) / age;
  if (!is_on_the_line) {
    return worth * kOnAnotherBranch;
  }
  const bool is_needed = after > end - kDaysPerYear * kTicksPerDay && after - before > kLongestGap;
  return is_needed ? worth + kInTheLastYear : worth;
}

std::vector<Keepsake> Keepsakes::thin_out(const Branch& line, Tick now) {
  std::vector<Keepsake> dropped;
  while (kept_.size() > kMostKept || bytes() > budget_bytes_) {
    std::vector<double> worths;
    while (worths.size() < kept_.size()) {
      worths.push_back(worth_of(worths.size(), line, now));
    }
    const auto least = kept_.begin() + (std::ranges::min_element(worths) - worths.begin());
    dropped.push_back(std::move(*least));
    kept_.erase(least);
  }
  return dropped;
}

std::optional<Keepsake> Keepsakes::latest_before(const Branch& line, const Instant& moment) const {
  const Keepsake* latest = nullptr;
  for (const Keepsake& one : kept_) {
    latest = order_of(one.moment) <= order_of(moment) && line.passes(one.moment) ? &one : latest;
  }
  return latest == nullptr ? std::nullopt : std::optional(*latest);
}

std::optional<Keepsakes::Stretch> Keepsakes::bare_stretch(const Branch& line, Tick began_at) const {
  if (bytes() + (kept_.empty() ? 1 : kept_.back().size()) > budget_bytes_) {
    return std::nullopt;
  }
  std::optional<Stretch> bare;
  std::optional<Keepsake> before;
  const auto reach = [&](Tick tick) {
    const Tick gap = tick - (before ? before->moment.tick : began_at);
    if (gap > kLongestGap && tick > line.end - kDaysPerYear * kTicksPerDay) {
      bare = Stretch{bare ? bare->from : before, tick};
    }
  };
  for (const Keepsake& one : kept_) {
    if (one.moment.tick <= line.end && line.passes(one.moment)) {
      reach(one.moment.tick);
      before = one;
    }
  }
  reach(line.end);
  return bare;
}

}  // namespace inglewold
