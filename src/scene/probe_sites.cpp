#include "scene/probe_sites.hpp"

#include "art/ground_layers.hpp"
#include "core/hasher.hpp"
#include "scene/landforms.hpp"
#include "scene/outdoors.hpp"
#include "scene/woods.hpp"

namespace inglewold {
namespace {

constexpr int kProbeChunksAcross = kProbeBlocksAcross + 2;
constexpr Tick kTicksInAProbeStep = 2 * kTicksPerHour;

Tick last_probe_step(const WorldView& view) {
  return view.tick / kTicksInAProbeStep * kTicksInAProbeStep;
}

/// For a type without padding.
template <class Plain>
std::uint64_t hash_of_plain(const Plain& value, std::uint64_t seed) {
  return hash_of_text({reinterpret_cast<const char*>(&value), sizeof(value)}, seed);
}

Colour probe_ground_colour(const Landscape& landscape, glm::vec2 place, const ProbeSeason& season) {
  constexpr unsigned kDeepWater = 0x39524f;
  constexpr float kUnderSnow = 0.85F;
  if (landscape.sample(place).depth_m > 0) {
    return rgb(kDeepWater);
  }
  const Soil soil = soil_at(landscape, place);
  const Colour tint = glm::mix(Colour(1), season.look.turf, soil.weights[GroundLayer::kGrass]);
  return glm::mix(colour_of_soil(soil) * tint, season.snow_colour, kUnderSnow * season.look.snow);
}

/// Colours are dear, and one does for four tiles.
void survey_probe_ground(const ProbeInputs& inputs, Tile chunk, ProbeChunk& contents) {
  const Landscape& landscape = inputs.setting.landscape;
  for (const Tile tile : TileRect::of_chunk({})) {
    const glm::vec2 place = centre_of(chunk * kChunkTiles + tile);
    const Tile first_of_four{tile.x / 2 * 2, tile.y / 2 * 2};
    contents.heights_m[index_of_probe(tile, 0)] =
        probe_ground_at(landscape, place, inputs.season).height_m;
    contents.colours[index_of_probe(tile, 0)] =
        tile == first_of_four ? probe_ground_colour(landscape, place + kTileSizeM, inputs.season)
                              : contents.colours[index_of_probe(first_of_four, 0)];
  }
}

/// Unmarked, and as it was at the last of a few stages of its growth.
Resource as_probes_see(const WorldView& view, Resource resource) {
  constexpr int kStagesOfGrowth = 6;
  const Tick stage = std::max(1, view.content->resources[resource.kind].matures / kStagesOfGrowth);
  const Tick to_go = std::max(0, resource.ripe_at - last_probe_step(view));
  resource.ripe_at = view.tick + (to_go + stage - 1) / stage * stage;
  resource.marked = false;
  return resource;
}

}  // namespace

std::uint64_t ProbeSeason::hash() const {
  return hash_of_plain(*this, 0);
}

ProbeSeason probe_season_at(const WorldView& view, const Look& look) {
  return {outdoors_at(view, look, last_probe_step(view)).season, look.weather.snow};
}

ProbeGround probe_ground_at(const Landscape& landscape, glm::vec2 place,
                            const ProbeSeason& season) {
  constexpr float kLostWithTheLeaves = 0.75F;
  const GroundSample ground = landscape.sample(place);
  return {.height_m = ground.surface_m(),
          .crowns =
              ground.woodland * (1 - kLostWithTheLeaves * season.look.bare * (1 - ground.conifers)),
          .snow = season.look.snow};
}

ProbeSites::ProbeSites(const ModelLibrary& library)
    : library_(library), chunks_({kProbeChunksAcross, kProbeChunksAcross}) {
  constexpr std::size_t kUsualCasters = 128;
  for (Kept& kept : chunks_.cells()) {
    kept.contents.casters.reserve(kUsualCasters);
  }
  fixtures_.reserve(kChunkArea);
}

std::uint64_t ProbeSites::version_of(const ProbeInputs& inputs, Tile chunk) {
  std::uint64_t version = 0;
  for (const Tile near : TileRect::around(chunk, 1)) {
    const Kept& kept = up_to_date(inputs, near);
    version = hash_of_plain(std::array{kept.ground_hash, kept.casters_hash}, version);
  }
  return version;
}

std::uint64_t ProbeSites::copy(const ProbeInputs& inputs, Tile chunk, ProbeSite& site) {
  std::size_t number = 0;
  for (const Tile near : TileRect::around(chunk, 1)) {
    const ProbeChunk& contents = up_to_date(inputs, near).contents;
    site[number].casters.reserve(contents.casters.capacity());
    site[number++] = contents;
  }
  return version_of(inputs, chunk);
}

const ProbeSites::Kept& ProbeSites::up_to_date(const ProbeInputs& inputs, Tile chunk) {
  const WorldView& view = inputs.view;
  Kept& kept = chunks_[wrapped_into(chunk, kProbeChunksAcross)];
  const std::uint64_t ground =
      hash_of_plain(chunk, inputs.season.hash() +
                               inputs.setting.landscape.revision_of(TileRect::around(chunk, 0)));
  if (std::exchange(kept.ground_made_for, ground) != ground) {
    survey_probe_ground(inputs, chunk, kept.contents);
    kept.ground_hash =
        hash_of_plain(kept.contents.heights_m, hash_of_plain(kept.contents.colours, 0));
  }
  const auto things = [&] {
    std::uint64_t changes = hash_of_plain(inputs.setting.woods, ground);
    for (const Tile near :
         TileRect::around(chunk, kept.joins_neighbours ? 1 : 0).clipped(view.chunks.bounds())) {
      changes += view.chunks[near].changes.things;
    }
    return hash_of_plain(last_probe_step(view), changes);
  };
  if (kept.casters_made_for != things()) {
    list_casters(inputs, chunk, kept);
    kept.casters_made_for = things();
  }
  return kept;
}

bool ProbeSites::list_fixtures_on_the_map(const ProbeInputs& inputs, Tile chunk) {
  const Setting& setting = inputs.setting;
  const WorldView& view = inputs.view;
  const PropSink add = [this](const Prop& prop) { fixtures_.push_back({prop}); };
  for_each_landform(setting, view.land, chunk, add);
  for (const Resource& resource : view.chunks[chunk].resources) {
    const ContentModels::ForResource& models = setting.models[resource.kind];
    const Prop prop = resource_prop(setting, view, as_probes_see(view, resource));
    // Or every planting would bake nine blocks again.
    if (prop.model == models.whole) {
      fixtures_.push_back(plant_fixture(setting.landscape, prop, resource.tile, models.bare));
    }
  }
  bool has_a_wall = false;
  for (const BuildingView& seen : view.chunks[chunk].buildings) {
    if (setting.models[seen.building.kind].soil == nullptr) {
      for_each_part(setting, view, seen, add);
    }
    has_a_wall = has_a_wall || is_part_of_a_wall(view.content->buildings[seen.building.kind]);
  }
  return has_a_wall;
}

void ProbeSites::list_casters(const ProbeInputs& inputs, Tile chunk, Kept& kept) {
  constexpr float kSmallestCasterRadiusM = 0.6F;
  const TileRect tiles = TileRect::of_chunk(chunk);
  fixtures_.clear();
  kept.joins_neighbours =
      inputs.view.chunks.contains(chunk) && list_fixtures_on_the_map(inputs, chunk);
  add_scenery_and_exhibits(inputs.setting, inputs.view, chunk, fixtures_);
  kept.contents.casters.clear();
  kept.casters_hash = 0;
  for (const Fixture& fixture : fixtures_) {
    const Prop prop = fixture.in_season(inputs.season.look);
    if (prop.radius_m < kSmallestCasterRadiusM) {
      continue;
    }
    ProbeCaster caster{&probe_proxy_of(library_, *prop.model, prop.variant),
                       prop.instance.placement,
                       Colour(prop.instance.half_dye_and_lit) * (2.0F / UINT8_MAX)};
    caster.placement[0].w -= centre_of(tiles.low).x;
    caster.placement[2].w -= centre_of(tiles.low).y;
    kept.contents.casters.push_back(caster);
    const auto mesh = static_cast<std::uint64_t>(caster.mesh - library_.meshes().data());
    kept.casters_hash += hash_of_plain(caster.placement, hash_of_plain(caster.dye, mesh));
  }
}

}  // namespace inglewold
