#pragma once

#include <atomic>
#include <filesystem>

#include "art/bake_pack.hpp"
#include "art/probe_relay.hpp"

namespace inglewold {

/// Bakes blocks of light probes, one at a time, in memory that it keeps.
class ProbeTracer {
 public:
  enum class Threads : std::uint8_t { kOne, kAll };
  enum class Outcome : std::uint8_t { kTraced, kFromTheCache, kAbandoned };

  /// With an empty path nothing is cached.
  explicit ProbeTracer(const std::filesystem::path& cache);

  /// The result depends on the site alone: not on the threads, nor on what the cache holds.
  Outcome bake(const ProbeSite& site, Threads threads, BakedProbes& baked);

  /// From any thread. The bake in hand and all later ones return early, with nothing of use.
  void abandon() { is_abandoned_ = true; }

 private:
  struct Traced {
    glm::vec4 sky{0};
    BouncedLight bounced;
    bool is_buried = false;
  };

  template <class Step>
  void for_each_column(int columns, Threads threads, Step step) const;
  void trace_column(int column);
  void blur_column(Tile tile, BakedProbes& baked) const;

  BakePack pack_;
  ProbeStage stage_;
  ProbeRelay relay_{stage_};
  std::array<std::vector<ProbeRay>, kProbeRayPatterns> rays_;
  std::vector<std::array<Traced, kProbeLayers>> traced_;  ///< With a rim of one, for the blur.
  std::atomic<bool> is_abandoned_ = false;
};

}  // namespace inglewold
