#include "art/probe_stage.hpp"

#include <glm/exponential.hpp>

#include <algorithm>

#include "art/bake_cache.hpp"
#include "art/embree.hpp"
#include "art/landscape.hpp"

namespace inglewold {
namespace {

constexpr TileRect kStagedTiles = TileRect::of_chunk({}).grown(kChunkTiles);
/// Each has two triangles, which reach to the next tiles' middles.
constexpr TileRect kStagedQuads{kStagedTiles.low, kStagedTiles.high - Tile{1, 1}};

std::uint32_t place_in_rect(const TileRect& rect, Tile tile) {
  const Tile from_corner = rect.clamp(tile) - rect.low;
  return from_corner.y * rect.width() + from_corner.x;
}

/// Embree hands its context to the filter, which finds the rest behind it.
struct SightingContext {
  RTCIntersectContext context;
  const ProbeFacet* facets;
  ProbeSighting* sighting;
};

/// Embree offers hits in any order, and looks no further than one that is accepted.
void note_probe_hit(const RTCFilterFunctionNArguments* offer) {
  const auto& [context, facets, sighting] = *reinterpret_cast<SightingContext*>(offer->context);
  auto& [hits, count, is_stopped] = *sighting;
  const ProbeSighting::Hit hit{RTCRayN_tfar(offer->ray, 1, 0), RTCHitN_primID(offer->hit, 1, 0)};
  int place = count;
  while (place > 0 && hit < hits[place - 1]) {
    --place;
  }
  if (is_stopped && place == count) {
    return;
  }
  const bool is_porous = facets[hit.facet].kind == ProbeFacet::Kind::kPorous;
  count = is_porous ? std::min(count + 1, ProbeSighting::kMostHits) : place + 1;
  for (int later = count - 1; later > place; --later) {
    hits[later] = hits[later - 1];
  }
  hits[place] = hit;
  is_stopped = is_stopped || !is_porous || count == ProbeSighting::kMostHits;
  if (is_porous && place + 1 < ProbeSighting::kMostHits) {
    *offer->valid = 0;
  }
}

}  // namespace

const Mesh& probe_proxy_of(const ModelLibrary& library, const Model& model, int variant) {
  constexpr int kMostProxyTriangles = 220;
  const std::vector<MeshId>& levels = model.variants[variant];
  const auto level = std::ranges::find_if(levels, [&](MeshId id) {
    const Mesh& mesh = library.meshes()[id];
    return !mesh.has_cards && mesh.triangle_count() <= kMostProxyTriangles;
  });
  return library.meshes()[level == levels.end() ? levels.back() : *level];
}

/// One mesh of everything is quicker to trace than instances, whose boxes overlap in a wood.
struct ProbeStage::Embree {
  Embree() {
    rtcSetGeometryIntersectFilterFunction(geometry.get(), note_probe_hit);
    rtcAttachGeometry(scene.get(), geometry.get());
  }

  EmbreeDevice device = new_embree_device();
  std::unique_ptr<RTCGeometryTy, decltype(&rtcReleaseGeometry)> geometry{
      rtcNewGeometry(device.get(), RTC_GEOMETRY_TYPE_TRIANGLE), rtcReleaseGeometry};
  EmbreeScene scene = new_embree_scene(device.get());
};

ProbeStage::ProbeStage() = default;
ProbeStage::~ProbeStage() = default;

std::uint64_t ProbeStage::set(const ProbeSite& site) {
  points_.clear();
  corners_.clear();
  facets_.clear();
  add_ground(site);
  const TileRect chunks = TileRect::around({}, 1);
  for (const Tile chunk : chunks) {
    for (const ProbeCaster& caster : site[place_in_rect(chunks, chunk)].casters) {
      add_caster(caster, glm::vec3(chunk.x, 0, chunk.y) * kChunkSizeM);
    }
  }
  points_.emplace_back(0);  // Embree reads four floats at a time.
  static_assert(sizeof(ProbeFacet) == 3 * sizeof(glm::vec3) + 4, "it has hidden padding");
  return hash_of_buffer(facets_, hash_of_buffer(corners_, hash_of_buffer(points_, 0)));
}

void ProbeStage::add_ground(const ProbeSite& site) {
  const auto find = [&](Tile tile) {
    const Tile chunk = chunk_of(tile);
    return std::pair(&site[place_in_rect(TileRect::around({}, 1), chunk)],
                     place_in_rect(TileRect::of_chunk(chunk), tile));
  };
  for (const Tile tile : kStagedTiles) {
    const auto [chunk, index] = find(tile);
    points_.push_back(glm::vec3(tile.x, 0, tile.y) * kTileSizeM + kUp * chunk->heights_m[index]);
  }
  for (const Tile tile : kStagedQuads) {
    const auto [chunk, index] = find(tile);
    const std::uint32_t here = place_in_rect(kStagedTiles, tile);
    const std::uint32_t south = here + kStagedTiles.width();
    add_facet({here, south, here + 1}, chunk->colours[index], ProbeFacet::Kind::kGround, false);
    add_facet({here + 1, south, south + 1}, chunk->colours[index], ProbeFacet::Kind::kGround,
              false);
  }
}

void ProbeStage::add_caster(const ProbeCaster& caster, const glm::vec3& offset) {
  const Mesh& mesh = *caster.mesh;
  const auto first = static_cast<std::uint32_t>(points_.size());
  const auto& [x, y, z] = caster.placement;
  for (const Vertex& vertex : mesh.vertices) {
    const glm::vec4 point(vertex.position, 1);
    points_.push_back(offset +
                      glm::vec3(glm::dot(x, point), glm::dot(y, point), glm::dot(z, point)));
  }
  const auto triangle = [&](int number) {
    return glm::uvec3(mesh.indices[3 * number], mesh.indices[3 * number + 1],
                      mesh.indices[3 * number + 2]);
  };
  for (int number = 0; number < mesh.triangle_count(); ++number) {
    const glm::uvec3 corners = triangle(number);
    Colour colour(0);
    bool is_a_leaf = false;
    for (const std::uint32_t corner : {corners.x, corners.y, corners.z}) {
      const Vertex& vertex = mesh.vertices[corner];
      const float dyed = static_cast<float>(vertex.dye_glow_limb_pivot.x) / UINT8_MAX;
      colour += Colour(vertex.colour_and_openness) * glm::mix(Colour(1), caster.dye, dyed);
      is_a_leaf = is_a_leaf || (dyed > 0 && vertex.normal_and_sway.w > 0);
    }
    // A bare crown is slivers, each followed by its own back.
    const bool is_a_sliver = number + 1 < mesh.triangle_count() &&
                             triangle(number + 1) == glm::uvec3(corners.x, corners.z, corners.y);
    number += is_a_sliver ? 1 : 0;
    add_facet(corners + first, colour / (3.0F * UINT8_MAX),
              is_a_leaf || is_a_sliver ? ProbeFacet::Kind::kPorous : ProbeFacet::Kind::kSolid,
              is_a_leaf);
  }
}

void ProbeStage::add_facet(const glm::uvec3& corners, const Colour& colour, ProbeFacet::Kind kind,
                           bool is_a_leaf) {
  constexpr float kGamma = 2.2F;
  /// Painted colours are brighter than real things.
  constexpr float kAlbedoScale = 0.7F;
  /// In its strongest colour. Only its hue counts, since crowns have their own shade painted in.
  constexpr float kLeafTransmits = 0.5F;
  const glm::vec3 normal =
      glm::cross(points_[corners.y] - points_[corners.x], points_[corners.z] - points_[corners.x]);
  const float length = glm::length(normal);
  const Colour linear = glm::pow(glm::clamp(colour, 0.01F, 1.0F), Colour(kGamma));
  const float strongest = std::max({linear.r, linear.g, linear.b});
  corners_.push_back(corners);
  facets_.push_back({length > 0 ? normal / length : kUp, linear * kAlbedoScale,
                     linear * (is_a_leaf ? kLeafTransmits / strongest : 0), kind});
}

void ProbeStage::prepare_for_rays() {
  if (!embree_) {
    embree_ = std::make_unique<Embree>();
  }
  RTCGeometry geometry = embree_->geometry.get();
  rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, points_.data(),
                             0, sizeof(glm::vec3), points_.size() - 1);
  rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, corners_.data(),
                             0, sizeof(glm::uvec3), corners_.size());
  rtcCommitGeometry(geometry);
  rtcCommitScene(embree_->scene.get());
}

ProbeSighting ProbeStage::cast(const glm::vec3& from, const glm::vec3& way, float reach_m) const {
  ProbeSighting sighting;
  SightingContext context{{}, facets_.data(), &sighting};
  rtcInitIntersectContext(&context.context);
  RTCRayHit cast = embree_ray(from, way, reach_m);
  rtcIntersect1(embree_->scene.get(), &context.context, &cast);
  return sighting;
}

glm::vec3 ProbeStage::ground_point(Tile tile) const {
  return points_[place_in_rect(kStagedTiles, tile)];
}

const ProbeFacet& ProbeStage::ground_facet(Tile tile) const {
  return facets_[2 * place_in_rect(kStagedQuads, tile)];
}

}  // namespace inglewold
