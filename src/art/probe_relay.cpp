#include "art/probe_relay.hpp"

#include "art/landscape.hpp"

namespace inglewold {
namespace {

/// The share of a ray that goes on through one surface of a crown.
constexpr float kGapsInACrown = 0.65F;
/// Two bounces do not get through a thick crown, which light crosses in many. So a leaf in the
/// shade is given this share of what falls on open ground.
constexpr float kDiffusedInACrown = 0.15F;
constexpr int kTilesBetweenStations = 2;
constexpr int kFirstStationTile = -6;

/// It stays within the site, so that a place is lit alike in the blocks on both sides of a border.
ProbeRay probe_ray_along(const glm::vec3& way) {
  constexpr float kAcrossTheGroundM = 24;
  constexpr float kLongestRayM = 48;
  return {way, kAcrossTheGroundM /
                   std::max(glm::length(place_of(way)), kAcrossTheGroundM / kLongestRayM)};
}

float share_getting_through(const ProbeSighting& sighting) {
  float share = sighting.is_stopped ? 0 : 1;
  for (int hit = 0; hit < sighting.count; ++hit) {
    share *= kGapsInACrown;
  }
  return share;
}

Tile staged_tile_under(const glm::vec3& point) {
  return tile_under(place_of(point) + kTileSizeM / 2);
}

}  // namespace

std::vector<ProbeRay> probe_rays(int count, int pattern) {
  std::vector<ProbeRay> rays;
  const float shift = index_share(2 * pattern + 1, 2 * kProbeRayPatterns);
  for (int ray = 0; ray < count; ++ray) {
    const float up = 1 - 2 * (static_cast<float>(ray) + shift) / static_cast<float>(count);
    const glm::vec3 out = heading_vector(kGoldenAngle * static_cast<float>(ray) + kTurn * shift);
    rays.push_back(probe_ray_along(out * std::sqrt(1 - up * up) + kUp * up));
  }
  return rays;
}

glm::vec4 sky_sighted(std::span<const ProbeRay> rays, std::span<const ProbeSighting> sightings) {
  // For surfaces that face east, south, west and north, and for one that faces up.
  glm::vec4 sides(0);
  glm::vec4 open_sides(0);
  float top = 0;
  float open_top = 0;
  for (std::size_t ray = 0; ray < rays.size() && rays[ray].way.y > 0; ++ray) {
    const glm::vec3& way = rays[ray].way;
    const glm::vec4 facing = glm::max(glm::vec4(way.x, way.z, -way.x, -way.z), 0.0F);
    const float share = share_getting_through(sightings[ray]);
    sides += share * facing;
    open_sides += facing;
    top += share * way.y;
    open_top += way.y;
  }
  sides /= open_sides;
  return {(sides[0] - sides[2]) / 2, top / open_top, (sides[1] - sides[3]) / 2,
          glm::dot(sides, glm::vec4(0.25F))};
}

/// A rock shows its back faces. A house may have inner ones, but then it leaves next to no sky.
bool is_sighted_from_within(const ProbeStage& stage, std::span<const ProbeRay> rays,
                            std::span<const ProbeSighting> sightings) {
  constexpr float kMostBacks = 0.3F;
  constexpr float kMostWalledIn = 0.85F;
  int upward = 0;
  int walled_in = 0;
  int backs = 0;
  for (; upward < std::ssize(rays) && rays[upward].way.y > 0; ++upward) {
    if (const ProbeSighting& sighting = sightings[upward]; sighting.count > 0) {
      const ProbeFacet& facet = stage.facet(sighting.hits[0].facet);
      if (facet.kind == ProbeFacet::Kind::kSolid) {
        ++walled_in;
        backs += glm::dot(facet.normal, rays[upward].way) > 0 ? 1 : 0;
      }
    }
  }
  return index_share(backs, upward) > kMostBacks || index_share(walled_in, upward) > kMostWalledIn;
}

ProbeRelay::ProbeRelay(const ProbeStage& stage)
    : stage_(stage),
      stations_(std::size_t{kColumns} * kProbeLayers),
      direct_(stations_.size()),
      first_bounce_(stations_.size()) {
  for (int pattern = 0; pattern < kProbeRayPatterns; ++pattern) {
    rays_[pattern] = probe_rays(kRays, pattern);
  }
  for (int source = 0; source < kProbeSources; ++source) {
    to_sources_[source] = probe_ray_along(source == 0 ? kUp : way_to_probe_sun(source));
    const glm::vec4 terms =
        source == 0 ? glm::vec4(kUp, 1) / 2.0F : glm::vec4(to_sources_[source].way, 0);
    for (int term = 0; term < 4; ++term) {
      facing_terms_[term][source] = terms[term];
    }
  }
}

glm::vec3 ProbeRelay::point_of_station(int column, int layer) const {
  const Tile tile = Tile{column % kAcross, column / kAcross} * kTilesBetweenStations +
                    Tile{kFirstStationTile, kFirstStationTile};
  return stage_.ground_point(tile) + kUp * height_of_probe_layer(layer);
}

int ProbeRelay::station_nearest(const glm::vec3& point) const {
  const glm::ivec2 column = glm::clamp(
      (place_of(point) / kTileSizeM - float{kFirstStationTile}) / float{kTilesBetweenStations} +
          0.5F,
      0.0F, float{kAcross - 1});
  const float height_m = point.y - stage_.ground_point(staged_tile_under(point)).y;
  return (column.y * kAcross + column.x) * kProbeLayers + probe_layer_nearest(height_m);
}

const std::vector<ProbeRay>& ProbeRelay::rays_of(int column) const {
  return rays_[probe_ray_pattern_at({column % kAcross, column / kAcross})];
}

/// From the top down, so that a buried station can take the light of the one above it.
void ProbeRelay::find_direct_light(int column) {
  const std::vector<ProbeRay>& rays = rays_of(column);
  for (int layer = kProbeLayers - 1; layer >= 0; --layer) {
    const int number = column * kProbeLayers + layer;
    const glm::vec3 from = point_of_station(column, layer);
    const auto cast = [&](const ProbeRay& ray) { return stage_.cast(from, ray.way, ray.reach_m); };
    Station& station = stations_[number];
    std::ranges::transform(rays, station.sightings.begin(), cast);
    station.is_buried =
        layer + 1 < kProbeLayers && is_sighted_from_within(stage_, rays, station.sightings);
    if (station.is_buried) {
      direct_[number] = direct_[number + 1];
      continue;
    }
    const glm::vec4 sky = sky_sighted(rays, station.sightings);
    direct_[number][0] = (sky.y + sky.w) / 2;
    for (int source = 1; source < kProbeSources; ++source) {
      direct_[number][source] = share_getting_through(cast(to_sources_[source]));
    }
  }
}

void ProbeRelay::find_first_bounce(int column) {
  for (int layer = kProbeLayers - 1; layer >= 0; --layer) {
    const int number = column * kProbeLayers + layer;
    const Station& station = stations_[number];
    first_bounce_[number] = station.is_buried ? first_bounce_[number + 1]
                                              : gather(point_of_station(column, layer),
                                                       rays_of(column), station.sightings, false)
                                                    .mean;
  }
}

BouncedLight ProbeRelay::gather(const glm::vec3& from, std::span<const ProbeRay> rays,
                                std::span<const ProbeSighting> sightings,
                                bool with_first_bounce) const {
  BouncedLight light;
  for (std::size_t ray = 0; ray < rays.size(); ++ray) {
    const auto& [way, reach_m] = rays[ray];
    const ProbeSighting& sighting = sightings[ray];
    if (sighting.count == 0 && way.y > 0) {
      continue;
    }
    ColoursBySource seen{};
    float left = 1 / static_cast<float>(rays.size());
    for (const ProbeSighting::Hit& hit : sighting.met()) {
      const bool stops = sighting.is_stopped && &hit == &sighting.met().back();
      const float share = stops ? left : left * (1 - kGapsInACrown);
      add_exitance(stage_.facet(hit.facet), from + way * hit.distance_m, way, share,
                   with_first_bounce, seen);
      left -= share;
    }
    if (!sighting.is_stopped && way.y < 0) {
      // It would come down on more of the same ground.
      const glm::vec3 end = from + way * reach_m;
      ProbeFacet ground = stage_.ground_facet(staged_tile_under(end));
      ground.normal = kUp;
      add_exitance(ground, stage_.ground_point(staged_tile_under(end)), way, left,
                   with_first_bounce, seen);
    }
    for (int channel = 0; channel < 3; ++channel) {
      for (int source = 0; source < kProbeSources; ++source) {
        light.mean[channel][source] += seen[channel][source];
        light.upward[source] += seen[channel][source] * (way.y * (2.0F / 3));
      }
    }
  }
  return light;
}

void ProbeRelay::add_exitance(const ProbeFacet& facet, const glm::vec3& point, const glm::vec3& way,
                              float share, bool with_first_bounce, ColoursBySource& sum) const {
  /// A wall takes its light from a station outside it.
  constexpr glm::vec3 kStandOffM{1.5F, 0.3F, 1.5F};
  static constexpr ColoursBySource kNoBounce{};
  const bool is_porous = facet.kind == ProbeFacet::Kind::kPorous;
  const glm::vec3 normal = glm::dot(facet.normal, way) < 0 ? facet.normal : -facet.normal;
  const int station = station_nearest(is_porous ? point : point + normal * kStandOffM);
  const BySource direct = direct_[station];
  const auto& [x, y, z, constant] = facing_terms_;
  BySource front{};
  BySource back{};
  if (is_porous) {
    // Leaves face every way. They glow against the light, and reflect when seen with it.
    for (int source = 0; source < kProbeSources; ++source) {
      const float against = way.x * x[source] + way.y * y[source] + way.z * z[source];
      const float diffused = kDiffusedInACrown * (y[source] + constant[source]);
      const float mean =
          (direct[source] + diffused * (1 - direct[source])) * (0.25F + 0.5F * constant[source]);
      front[source] = mean * (1 - against);
      back[source] = mean * (1 + against);
    }
  } else {
    for (int source = 0; source < kProbeSources; ++source) {
      const float facing =
          normal.x * x[source] + normal.y * y[source] + normal.z * z[source] + constant[source];
      front[source] = direct[source] * std::max(0.0F, facing);
    }
  }
  const ColoursBySource bounced = with_first_bounce ? first_bounce_[station] : kNoBounce;
  for (int channel = 0; channel < 3; ++channel) {
    const float reflects = share * facet.reflects[channel];
    const float transmits = share * facet.transmits[channel];
    for (int source = 0; source < kProbeSources; ++source) {
      sum[channel][source] += reflects * (front[source] + bounced[channel][source]) +
                              transmits * (back[source] + bounced[channel][source]);
    }
  }
}

}  // namespace inglewold
