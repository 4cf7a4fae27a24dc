#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace inglewold {

/// Lowers the calling thread's priority. With few cores, and above all with a software renderer, it
/// would otherwise compete with frames.
void give_way_to_frames();

/// A thread in the background that does jobs one at a time, in order. It is for work that waits on
/// a disk, which must not hold up one of oneTBB's.
class Worker {
 public:
  Worker() : thread_([this] { run(); }) {}
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  /// Finishes its jobs first.
  ~Worker();

  /// A job must not throw.
  void post(std::function<void()> job);
  /// With the one in hand.
  [[nodiscard]] std::size_t jobs_left() const;
  void wait_until_idle();

 private:
  void run();

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> jobs_;
  bool quit_ = false;
  std::thread thread_;
};

}  // namespace inglewold
