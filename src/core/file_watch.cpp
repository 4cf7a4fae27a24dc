#include "core/file_watch.hpp"

#include <utility>

namespace inglewold {

FileWatch::Stamp FileWatch::stamp() const {
  std::error_code missing;
  const Stamp now{std::filesystem::last_write_time(path_, missing),
                  std::filesystem::file_size(path_, missing)};
  return missing ? Stamp{} : now;
}

bool FileWatch::has_changed(float seconds) {
  constexpr float kBetweenLooksS = 0.25F;
  until_next_look_s_ -= seconds;
  if (until_next_look_s_ > 0) {
    return false;
  }
  until_next_look_s_ = kBetweenLooksS;
  const Stamp now = stamp();
  return now.second > 0 && std::exchange(seen_, now) != now;
}

}  // namespace inglewold
