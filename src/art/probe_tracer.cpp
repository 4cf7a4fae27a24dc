#include "art/probe_tracer.hpp"

#include <oneapi/tbb/parallel_for.h>

namespace inglewold {
namespace {

/// Raise it with any change to a probe_*.cpp of this folder that changes the result.
constexpr std::uint64_t kProbeMethod = 3;
constexpr int kRaysFromAProbe = 40;
constexpr int kMostCachedProbeBlocks = 512;
constexpr int kTracedAcross = kChunkTiles + 2;

}  // namespace

ProbeTracer::ProbeTracer(const std::filesystem::path& cache)
    : pack_(cache.empty() ? cache : cache / "probes.pack", kMostCachedProbeBlocks),
      traced_(std::size_t{kTracedAcross} * kTracedAcross) {
  for (int pattern = 0; pattern < kProbeRayPatterns; ++pattern) {
    rays_[pattern] = probe_rays(kRaysFromAProbe, pattern);
  }
}

template <class Step>
void ProbeTracer::for_each_column(int columns, Threads threads, Step step) const {
  const auto unless_abandoned = [&](int column) {
    if (!is_abandoned_) {
      step(column);
    }
  };
  if (threads == Threads::kAll) {
    tbb::parallel_for(0, columns, unless_abandoned);
    return;
  }
  for (int column = 0; column < columns; ++column) {
    unless_abandoned(column);
  }
}

ProbeTracer::Outcome ProbeTracer::bake(const ProbeSite& site, Threads threads, BakedProbes& baked) {
  const std::uint64_t inputs = stage_.set(site) + kProbeMethod;
  const std::span bytes(reinterpret_cast<char*>(&baked), sizeof(baked));
  if (pack_.read(inputs, bytes)) {
    return Outcome::kFromTheCache;
  }
  stage_.prepare_for_rays();
  for_each_column(ProbeRelay::kColumns, threads,
                  [this](int column) { relay_.find_direct_light(column); });
  for_each_column(ProbeRelay::kColumns, threads,
                  [this](int column) { relay_.find_first_bounce(column); });
  for_each_column(kTracedAcross * kTracedAcross, threads,
                  [this](int column) { trace_column(column); });
  for_each_column(kChunkArea, threads, [&](int column) {
    blur_column({column % kChunkTiles, column / kChunkTiles}, baked);
  });
  if (is_abandoned_) {
    return Outcome::kAbandoned;
  }
  pack_.write(inputs, bytes);
  return Outcome::kTraced;
}

void ProbeTracer::trace_column(int column) {
  const Tile tile{column % kTracedAcross - 1, column / kTracedAcross - 1};
  const std::vector<ProbeRay>& rays = rays_[probe_ray_pattern_at(tile)];
  std::array<ProbeSighting, kRaysFromAProbe> sightings;
  for (int layer = 0; layer < kProbeLayers; ++layer) {
    const glm::vec3 from = stage_.ground_point(tile) + kUp * height_of_probe_layer(layer);
    std::ranges::transform(rays, sightings.begin(), [&](const ProbeRay& ray) {
      return stage_.cast(from, ray.way, ray.reach_m);
    });
    traced_[column][layer] = {sky_sighted(rays, sightings), relay_.gather(from, rays, sightings),
                              is_sighted_from_within(stage_, rays, sightings)};
  }
}

/// A tent of three by three weighs the four patterns of rays alike. Buried probes are left out of
/// it, so they take the light of those beside them, or else of the layer above.
void ProbeTracer::blur_column(Tile tile, BakedProbes& baked) const {
  glm::vec4 sky(0, 1, 0, 1);
  std::array<glm::vec4, kProbeSources> bounces{};
  for (int layer = kProbeLayers - 1; layer >= 0; --layer) {
    float weights = 0;
    for (const Tile step : TileRect::around({}, 1)) {
      const Tile near = tile + step + Tile{1, 1};
      const Traced& traced = traced_[near.y * kTracedAcross + near.x][layer];
      if (traced.is_buried) {
        continue;
      }
      const auto weight = static_cast<float>((2 - std::abs(step.x)) * (2 - std::abs(step.y)));
      weights += weight;
      sky = glm::mix(sky, traced.sky, weight / weights);
      const auto& [red, green, blue] = traced.bounced.mean;
      for (int source = 0; source < kProbeSources; ++source) {
        const glm::vec4 bounce(red[source], green[source], blue[source],
                               traced.bounced.upward[source]);
        bounces[source] = glm::mix(bounces[source], bounce, weight / weights);
      }
    }
    const int index = index_of_probe(tile, layer);
    baked.sky[index] = pack_probe_sky(sky);
    for (int source = 0; source < kProbeSources; ++source) {
      baked.bounces[source][index] = pack_probe_bounce(bounces[source]);
    }
  }
}

}  // namespace inglewold
