#include "core/mistakes.hpp"

#include <algorithm>
#include <utility>

namespace inglewold {
namespace {

/// It must not be all zeros: given only zeroed thread-local data, mold 1.10 now and then lays a
/// program out so that it cannot be loaded.
struct Patience {
  bool stops_at_the_first = true;
  MistakeList* list = nullptr;
};

thread_local Patience patience;

}  // namespace

MistakeList::MistakeList() : outer_(patience.list) {
  patience = {false, this};
}

MistakeList::~MistakeList() {
  patience = {outer_ == nullptr, outer_};
}

void note_mistake(const InputError& mistake) {
  if (patience.stops_at_the_first) {
    throw mistake;
  }
  std::vector<std::string>& all = patience.list->all_;
  if (std::ranges::find(all, mistake.what()) == all.end()) {
    all.emplace_back(mistake.what());
  }
}

void note_bad_value(const InputError& mistake) {
  note_mistake(mistake);
  ++patience.list->bad_values_;
}

void note_conflict(const InputError& mistake) {
  if (patience.stops_at_the_first ||
      patience.list->bad_values_ == patience.list->bad_before_this_read_) {
    note_mistake(mistake);
  }
}

bool excuse_bad_value() {
  if (patience.stops_at_the_first || patience.list->all_.empty()) {
    return false;
  }
  ++patience.list->bad_values_;
  return true;
}

bool read_or_note(const std::function<void()>& read) {
  if (patience.stops_at_the_first) {
    read();
    return true;
  }
  MistakeList& list = *patience.list;
  const int bad_before_the_outer = std::exchange(list.bad_before_this_read_, list.bad_values_);
  bool has_read_all = true;
  try {
    read();
  } catch (const InputError& mistake) {
    note_conflict(mistake);
    has_read_all = false;
  }
  list.bad_before_this_read_ = bad_before_the_outer;
  return has_read_all;
}

}  // namespace inglewold
