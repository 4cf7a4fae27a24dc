#include "scene/probe_baker.hpp"

namespace inglewold {

void ProbeBaker::bake_in_the_background() {
  if (!worker_) {
    worker_.emplace();
  }
  state_ = State::kBusy;
  worker_->post([this] { bake(ProbeTracer::Threads::kOne); });
}

void ProbeBaker::bake_now() {
  bake(ProbeTracer::Threads::kAll);
}

void ProbeBaker::wait() {
  if (worker_) {
    worker_->wait_until_idle();
  }
}

bool ProbeBaker::take_result() {
  State done = State::kDone;
  return state_.compare_exchange_strong(done, State::kIdle);
}

void ProbeBaker::bake(ProbeTracer::Threads threads) {
  tracer_.bake(job_.site, threads, job_.baked);
  state_ = State::kDone;
}

}  // namespace inglewold
