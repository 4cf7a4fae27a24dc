#pragma once

#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>

#include "support/waiting.hpp"

namespace inglewold {

/// How the disk behaves for a program that includes this: its own fsync takes the place of the
/// system's.
struct DiskTrouble {
  std::atomic<bool> sync_fails = false;
  std::atomic<bool> sync_hangs = false;
  std::atomic<int> syncing = 0;
  std::atomic<bool> syncs_overlapped = false;
};

inline DiskTrouble disk_trouble;

}  // namespace inglewold

extern "C" [[gnu::used]] inline int fsync(int fd) {
  using inglewold::disk_trouble;
  if (++disk_trouble.syncing > 1) {
    disk_trouble.syncs_overlapped = true;
  }
  inglewold::eventually([] { return !disk_trouble.sync_hangs; });
  --disk_trouble.syncing;
  errno = EIO;
  return disk_trouble.sync_fails ? -1 : static_cast<int>(syscall(SYS_fsync, fd));
}
