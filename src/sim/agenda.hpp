#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "sim/state.hpp"

namespace inglewold {

/// Who wakes when: a heap, earliest first and then by id. Nothing is ever taken out early. An alarm
/// that no longer matches its person's `wake_at` is simply ignored when it comes up.
class Agenda {
 public:
  struct Alarm {
    Tick tick = 0;
    PersonId person;
    auto operator<=>(const Alarm&) const = default;
  };

  void add(Alarm alarm) {
    alarms_.push_back(alarm);
    std::ranges::push_heap(alarms_, std::greater{});
  }

  [[nodiscard]] bool has_due(Tick now) const {
    return !alarms_.empty() && alarms_.front().tick <= now;
  }

  Alarm take() {
    std::ranges::pop_heap(alarms_, std::greater{});
    const Alarm alarm = alarms_.back();
    alarms_.pop_back();
    return alarm;
  }

  [[nodiscard]] std::span<const Alarm> alarms() const { return alarms_; }

 private:
  std::vector<Alarm> alarms_;
};

}  // namespace inglewold
