#pragma once

#include <atomic>
#include <optional>

#include "art/probe_tracer.hpp"
#include "perf/worker.hpp"

namespace inglewold {

/// Bakes one block of probes at a time, on a thread that it starts when it first needs it.
class ProbeBaker {
 public:
  struct Job {
    Tile chunk;
    std::uint64_t version = 0;
    ProbeSite site;
    BakedProbes baked{};
  };

  explicit ProbeBaker(const std::filesystem::path& cache) : tracer_(cache) {}
  ProbeBaker(const ProbeBaker&) = delete;
  ProbeBaker& operator=(const ProbeBaker&) = delete;
  ~ProbeBaker() { tracer_.abandon(); }

  /// Not to be touched between bake_in_the_background() and its result.
  Job& job() { return job_; }

  void bake_in_the_background();
  /// On this thread, with the help of all others.
  void bake_now();
  void wait();
  /// True once for each job, when it is done.
  bool take_result();

 private:
  enum class State : std::uint8_t { kIdle, kBusy, kDone };

  void bake(ProbeTracer::Threads threads);

  ProbeTracer tracer_;
  Job job_;
  std::atomic<State> state_ = State::kIdle;
  std::optional<Worker> worker_;  ///< Last, so that it ends before what it works on.
};

}  // namespace inglewold
