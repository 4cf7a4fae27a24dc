#include "perf/worker.hpp"

#include <sys/resource.h>

namespace inglewold {

void give_way_to_frames() {
#ifdef __linux__  // Elsewhere a priority belongs to the whole process.
  constexpr int kNicerBy = 7;
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + kNicerBy);
#endif
}

Worker::~Worker() {
  post([this] { quit_ = true; });
  thread_.join();
}

void Worker::post(std::function<void()> job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  changed_.notify_all();
}

std::size_t Worker::jobs_left() const {
  const std::scoped_lock lock(mutex_);
  return jobs_.size();
}

void Worker::wait_until_idle() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return jobs_.empty(); });
}

void Worker::run() {
  give_way_to_frames();
  std::unique_lock lock(mutex_);
  while (!quit_) {
    changed_.wait(lock, [this] { return !jobs_.empty(); });
    const std::function<void()> job = std::move(jobs_.front());
    lock.unlock();
    job();
    lock.lock();
    jobs_.pop_front();
    changed_.notify_all();
  }
}

}  // namespace inglewold
