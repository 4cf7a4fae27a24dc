#include "scene/walker_surroundings.hpp"

#include "art/ground_layers.hpp"
#include "scene/stains.hpp"

namespace inglewold {
namespace {

/// Between the points of the finest ground that is drawn.
constexpr float kGroundMeshM = 0.5F;

using GroundTriangle = std::array<glm::vec3, 3>;

/// Calls visit(triangle) for the ground's triangles under an extent. They face up.
template <class Visit>
void for_each_ground_triangle(const Landscape& landscape, const Extent& extent, Visit visit) {
  const glm::ivec2 low(glm::floor(place_of(extent.low) / kGroundMeshM));
  const glm::ivec2 high(glm::floor(place_of(extent.high) / kGroundMeshM));
  const auto point = [&](int east, int south) {
    return landscape.point_at(glm::vec2(east, south) * kGroundMeshM);
  };
  for (int south = low.y; south <= high.y; ++south) {
    std::array west{point(low.x, south), point(low.x, south + 1)};
    for (int east = low.x + 1; east <= high.x + 1; ++east) {
      const std::array next{point(east, south), point(east, south + 1)};
      visit(GroundTriangle{west[0], west[1], next[1]});
      visit(GroundTriangle{west[0], next[1], next[0]});
      west = next;
    }
  }
}

/// The same as for any hull, but that most moves are seen at once to stay over its plane.
std::optional<Contact> sweep_against_ground(const Capsule& capsule, const glm::vec3& move,
                                            const GroundTriangle& triangle, float before_share) {
  constexpr float kNearlyAlike = 0.998F;
  const glm::vec3 face =
      glm::normalize(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]));
  const float over_m =
      glm::dot(capsule.feet - triangle[0] + kUp * capsule.radius_m, face) - capsule.radius_m;
  if (over_m + std::min(0.0F, glm::dot(move, face)) >= -kGrazeM) {
    return std::nullopt;
  }
  std::optional<Contact> contact = sweep_against(capsule, move, triangle, before_share);
  // The seam between two triangles of one slope must not pass for a gentler one.
  if (contact && glm::dot(contact->normal, face) > kNearlyAlike) {
    contact->normal = face;
  }
  return contact;
}

}  // namespace

Surroundings::Surroundings(const Setting& setting, const ModelLibrary& library)
    : setting_(setting), colliders_(setting, library) {
  constexpr std::size_t kUsualMostSolids = 1024;
  constexpr std::size_t kUsualMostStains = 8192;
  count_bullets_allocations();
  solids_.reserve(kUsualMostSolids);
  stains_.reserve(kUsualMostStains);
}

bool Surroundings::follow(const WorldView& view, glm::vec2 place) {
  constexpr float kGoodForM = 4;
  // A building is kept with the chunk of its corner, and a bridge with that of its middle.
  constexpr float kLooksWithinM = kKeptWithinM + kMaxFootprintTiles * kTileSizeM;
  const bool has_moved_on = !gathered_at_ || glm::distance(*gathered_at_, place) > kGoodForM;
  const glm::vec2 middle = has_moved_on ? place : gathered_at_.value_or(place);
  const TileRect chunks =
      chunks_around({middle.x, 0, middle.y}, kLooksWithinM).clipped(view.chunks.bounds());
  // Saplings grow by the hour.
  std::uint32_t changes =
      landscape().revision_of(chunks) + static_cast<std::uint32_t>(view.tick / kTicksPerHour);
  for (const Tile chunk : chunks) {
    changes += view.chunks[chunk].changes.things;
  }
  if (std::exchange(changes_, changes) == changes && !has_moved_on) {
    return false;
  }
  gathered_at_ = middle;
  gather(view, chunks);
  return true;
}

void Surroundings::gather(const WorldView& view, const TileRect& chunks) {
  const glm::vec2 middle = gathered_at_.value_or(glm::vec2(0));
  const glm::vec3 centre = landscape().point_at(middle);
  const glm::vec3 half(kKeptWithinM, kHorizonM, kKeptWithinM);
  solids_.clear();
  stains_.clear();
  for (const Tile chunk : chunks) {
    colliders_.add_chunk(view, chunk, {centre - half, centre + half}, solids_);
    add_chunk_stains(setting_, view, chunk, stains_);
    std::erase_if(stains_, [&](const Stain& stain) {
      return stain.kind != Stain::Kind::kEarth ||
             glm::distance(stain.from, middle) >
                 kKeptWithinM + stain.radius_m + glm::distance(stain.from, stain.to);
    });
  }
}

std::optional<Contact> Surroundings::sweep_solids(const Capsule& capsule,
                                                  const glm::vec3& move) const {
  const Extent swept = capsule.swept_by(move);
  std::optional<Contact> first;
  for (const Solid& solid : solids_) {
    std::optional<Contact> contact =
        solid.extent().touches(swept)
            ? sweep_against(capsule, move, solid.corners(), first ? first->share : 1)
            : std::nullopt;
    if (contact) {
      contact->thing = solid.surface();
      first = contact;
    }
  }
  return first;
}

std::optional<Contact> Surroundings::sweep(const Capsule& capsule, const glm::vec3& move) const {
  std::optional<Contact> first = sweep_solids(capsule, move);
  for_each_ground_triangle(landscape(), capsule.swept_by(move), [&](const GroundTriangle& ground) {
    const auto contact = sweep_against_ground(capsule, move, ground, first ? first->share : 1);
    first = contact ? contact : first;
  });
  return first;
}

bool Surroundings::has_room_for(const Capsule& capsule) const {
  constexpr float kFingerM = 0.015F;
  const Extent extent = capsule.swept_by({});
  const auto is_clear_of = [&](std::span<const glm::vec3> hull) {
    const std::optional<Contact> contact = nearest_contact(capsule, hull);
    return contact && contact->gap_m > -kFingerM;
  };
  bool has_room = capsule.feet.y + capsule.radius_m > landscape().height_at(place_of(capsule.feet));
  for_each_ground_triangle(landscape(), extent, [&](const GroundTriangle& ground) {
    has_room = has_room && is_clear_of(ground);
  });
  return has_room && std::ranges::all_of(solids_, [&](const Solid& solid) {
           return !solid.extent().touches(extent) || is_clear_of(solid.corners());
         });
}

Underfoot Surroundings::ground_at(glm::vec2 place) const {
  static_assert(static_cast<int>(Underfoot::kWood) == kGroundLayers);
  LayerWeights weights = soil_at(landscape(), place).weights;
  float worn = 0;
  for (const Stain& stain : stains_) {
    worn = std::max(worn, stain.strength_at(place));
  }
  weights.cover(GroundLayer::kDirt, glm::smoothstep(0.2F, 0.6F, worn));
  auto most = GroundLayer::kGrass;
  for (int layer = 1; layer < kGroundLayers; ++layer) {
    const auto other = static_cast<GroundLayer>(layer);
    most = weights[other] > weights[most] ? other : most;
  }
  return static_cast<Underfoot>(most);
}

}  // namespace inglewold
