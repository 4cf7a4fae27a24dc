#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/input_error.hpp"

namespace inglewold {

/// Readers stop at the first mistake in a file. While one of these lives, those on its thread note
/// each here and read on. What they then return is good only for finding more mistakes.
class MistakeList {
 public:
  MistakeList();
  MistakeList(const MistakeList&) = delete;
  MistakeList& operator=(const MistakeList&) = delete;
  ~MistakeList();

  /// In the order that they were found, each once.
  [[nodiscard]] const std::vector<std::string>& all() const { return all_; }

 private:
  friend void note_mistake(const InputError& mistake);
  friend void note_bad_value(const InputError& mistake);
  friend void note_conflict(const InputError& mistake);
  friend bool excuse_bad_value();
  friend bool read_or_note(const std::function<void()>& read);

  MistakeList* outer_;
  std::vector<std::string> all_;
  int bad_values_ = 0;
  int bad_before_this_read_ = 0;
};

/// Throws it, unless there is a MistakeList.
void note_mistake(const InputError& mistake);

/// The same, where the reader will go on with a value of its own making.
void note_bad_value(const InputError& mistake);

/// For values that do not go together. It is not noted after a bad value in the same read_or_note,
/// as the reader's own value may be the cause.
void note_conflict(const InputError& mistake);

/// For a value that is bad only because of an earlier mistake. Returns false if none was noted.
bool excuse_bad_value();

/// With a MistakeList, what `read` throws is noted, unless it may only follow from a bad value.
/// Returns whether it read to its end.
bool read_or_note(const std::function<void()>& read);

}  // namespace inglewold
