#include "scene/walker_colliders.hpp"

#include "art/camp_props.hpp"
#include "art/log_bridge.hpp"
#include "scene/footing.hpp"
#include "scene/landforms.hpp"
#include "scene/woods.hpp"

namespace inglewold {
namespace {

constexpr int kPrismSides = 12;
/// What stands on a slope must reach down to it on every side.
constexpr float kFoundedM = 1.5F;

glm::vec3 way_of_side(int side) {
  return heading_vector(kTurn * index_share(side, kPrismSides));
}

Solid round_post(float radius_m, float top_m, Underfoot surface) {
  Solid post(surface);
  for (int side = 0; side < kPrismSides; ++side) {
    post.add(way_of_side(side) * radius_m - kUp * kFoundedM);
    post.add(way_of_side(side) * radius_m + kUp * top_m);
  }
  return post;
}

/// Calls visit(point) wherever an edge of a mesh crosses a height.
template <class Visit>
void for_each_crossing(const Mesh& mesh, float height_m, Visit visit) {
  for (std::size_t index = 0; index < mesh.indices.size(); ++index) {
    const glm::vec3& from = mesh.vertices[mesh.indices[index]].position;
    const glm::vec3& to = mesh.vertices[mesh.indices[index / 3 * 3 + (index + 1) % 3]].position;
    if ((from.y < height_m) != (to.y < height_m)) {
      visit(glm::mix(from, to, (height_m - from.y) / (to.y - from.y)));
    }
  }
}

/// In each quarter, the bark is what is nearest to the axis: boughs may hang round it.
Solid shape_of_trunk(const Mesh& mesh) {
  constexpr float kMeasuredAtM = 0.8F;
  constexpr float kWidestM = 0.8F;
  constexpr float kTopM = 5;
  glm::vec4 radii_m(kWidestM);
  for_each_crossing(mesh, kMeasuredAtM, [&](const glm::vec3& point) {
    float& radius_m = radii_m[(point.x < 0 ? 1 : 0) + (point.z < 0 ? 2 : 0)];
    radius_m = std::min(radius_m, glm::length(place_of(point)));
  });
  return round_post(std::max(0.1F, 1.1F * glm::dot(radii_m, glm::vec4(0.25F))), kTopM,
                    Underfoot::kWood);
}

/// Its farthest vertex in each of 26 directions.
Solid shape_of_lump(const Mesh& mesh, Underfoot surface) {
  Solid lump(surface);
  for (const Tile step : TileRect::around({}, 1)) {
    for (const float rise : {-1.0F, 0.0F, 1.5F}) {
      if (const glm::vec3 way(step.x, rise, step.y); way != glm::vec3(0)) {
        lump.add(std::ranges::max(mesh.vertices, {}, [&](const Vertex& vertex) {
                   return glm::dot(vertex.position, way);
                 }).position);
      }
    }
  }
  return lump;
}

/// Its outline from the shins to the head, drawn up to its top. Eaves and doorsteps are left out.
Solid shape_of_upright(const Mesh& mesh, Underfoot surface) {
  std::array<std::optional<glm::vec3>, kPrismSides> outline;
  for (const float height_m : {0.3F, 0.6F, 0.9F, 1.3F, 1.7F}) {
    for_each_crossing(mesh, height_m, [&](const glm::vec3& point) {
      for (int side = 0; std::optional<glm::vec3> & farthest : outline) {
        const glm::vec3 way = way_of_side(side++);
        farthest = farthest && glm::dot(*farthest - point, way) >= 0 ? farthest : point;
      }
    });
  }
  const float top_m = std::ranges::max(mesh.vertices, {}, [](const Vertex& one) {
                        return one.position.y;
                      }).position.y;
  Solid upright(surface);
  for (const std::optional<glm::vec3>& corner : outline) {
    if (corner) {
      upright.add({corner->x, -kFoundedM, corner->z});
      upright.add({corner->x, top_m, corner->z});
    }
  }
  return upright.corners().empty() ? shape_of_lump(mesh, surface) : upright;
}

}  // namespace

Colliders::Colliders(const Setting& setting, const ModelLibrary& library)
    : setting_(setting), library_(library), shapes_(library.meshes().size()) {}

void Colliders::add(const Solid& solid) {
  if (solid.extent().touches(within_)) {
    solids_->push_back(solid);
  }
}

void Colliders::add_placed(const Solid& shape, const Instance& instance) {
  Solid placed(shape.surface());
  for (const glm::vec3& corner : shape.corners()) {
    const auto& [x, y, z] = instance.placement;
    const glm::vec4 point(corner, 1);
    placed.add({glm::dot(x, point), glm::dot(y, point), glm::dot(z, point)});
  }
  add(placed);
}

void Colliders::add_fitted(const Prop& prop, Fit fit, Underfoot surface) {
  const std::vector<MeshId>& levels = prop.model->variants[prop.variant];
  const MeshId id =
      levels[std::min<std::size_t>(prop.model->first_level_without_cards, levels.size() - 1)];
  const Mesh& mesh = library_.meshes()[id];
  Solid& shape = shapes_[id];
  if (shape.corners().empty() && !mesh.vertices.empty()) {
    if (fit == Fit::kTrunk) {
      shape = shape_of_trunk(mesh);
    } else {
      shape = fit == Fit::kLump ? shape_of_lump(mesh, surface) : shape_of_upright(mesh, surface);
    }
  }
  add_placed(shape, prop.instance);
}

/// Bushes and saplings give way.
void Colliders::add_resource(const WorldView& view, const Resource& resource) {
  const ResourceKind& kind = view.content->resources[resource.kind];
  const Prop prop = resource_prop(setting_, view, resource);
  if (kind.is_tree() && prop.model == setting_.models[resource.kind].whole) {
    add_fitted(prop, Fit::kTrunk, Underfoot::kWood);
  } else if (!kind.is_tree() && kind.harvest.regrows == 0) {
    add_fitted(prop, Fit::kLump, Underfoot::kRock);
  }
  if (const std::optional<Prop> roots = roots_prop(setting_, view, resource)) {
    add_fitted(*roots, Fit::kLump, Underfoot::kWood);
  }
}

void Colliders::add_landform(const Prop& prop) {
  constexpr glm::vec3 kDeck{1.1F, 0.04F, kLogBridgeLengthM / 2};
  constexpr glm::vec3 kRail{1.15F, 0.95F, kLogBridgeLengthM / 2 - 0.5F};
  constexpr float kInsideRailM = 1;
  constexpr float kUnderneathM = -0.65F;
  if (prop.model != &setting_.stock.log_bridge) {
    add_fitted(prop, Fit::kLump, Underfoot::kRock);
    return;
  }
  add_placed(Solid::box({-kDeck.x, kUnderneathM, -kDeck.z}, kDeck, Underfoot::kWood),
             prop.instance);
  for (const float side : {-1.0F, 1.0F}) {
    add_placed(Solid::box({side * kInsideRailM, 0, -kRail.z}, {side * kRail.x, kRail.y, kRail.z},
                          Underfoot::kWood),
               prop.instance);
  }
}

/// The flames are as high as a wall, so that nobody jumps into them.
void Colliders::add_fireside(const Instance& fire) {
  constexpr float kHearthRadiusM = 0.85F;
  constexpr float kFlamesM = 1.5F;
  constexpr glm::vec2 kHalfSeatM{0.92F, 0.22F};
  add_placed(round_post(kHearthRadiusM, kFlamesM, Underfoot::kRock), fire);
  for (const Tile step : kSideSteps) {
    const glm::vec2 middle = glm::vec2(step.x, step.y) * kSeatDistanceM;
    const glm::vec2 half = step.x == 0 ? kHalfSeatM : glm::vec2(kHalfSeatM.y, kHalfSeatM.x);
    add_placed(Solid::box({middle.x - half.x, -kFoundedM, middle.y - half.y},
                          {middle.x + half.x, kSeatHeightM, middle.y + half.y}, Underfoot::kWood),
               fire);
  }
}

/// A bridge arches, so its deck and its rails are made in lengths.
void Colliders::add_span(const BuildingView& seen) {
  constexpr int kLengths = 8;
  constexpr float kHalfDeckM = 0.95F;
  constexpr float kInsideRailM = 0.8F;
  constexpr float kRailM = 0.9F;
  constexpr float kBoardsM = 0.3F;
  const Span span(setting_.landscape, seen.footprint.tiles, seen.building.facing);
  const glm::vec2 across = glm::normalize(glm::vec2(-span.to_end.y, span.to_end.x));
  const auto add_length = [&](int length, glm::vec2 sides_m, glm::vec2 heights_m) {
    Solid piece;
    for (const int end : {length, length + 1}) {
      for (const float side_m : {sides_m.x, sides_m.y}) {
        const glm::vec2 place = place_of(span.middle) + across * side_m +
                                span.to_end * (2 * index_share(end, kLengths) - 1);
        piece.add({place.x, span.deck_height_at(place) + heights_m.x, place.y});
        piece.add({place.x, span.deck_height_at(place) + heights_m.y, place.y});
      }
    }
    add(piece);
  };
  for (int length = 0; length < kLengths; ++length) {
    add_length(length, {-kHalfDeckM, kHalfDeckM}, {-kBoardsM, 0});
    add_length(length, {-kHalfDeckM, -kInsideRailM}, {0, kRailM});
    add_length(length, {kInsideRailM, kHalfDeckM}, {0, kRailM});
  }
}

void Colliders::add_part(const BuildingKind& kind, const BuildingView& seen, const Prop& part) {
  constexpr float kInsideGateM = 0.65F;
  constexpr glm::vec3 kGatePost{1.05F, 3, 0.2F};
  const ContentModels::ForBuilding& models = setting_.models[seen.building.kind];
  if (kind.is_solid() || kind.form == Form::kWall || part.model == models.fence) {
    add_fitted(part, Fit::kUpright, Underfoot::kWood);
  } else if (kind.form == Form::kGate) {
    for (const float side : {-1.0F, 1.0F}) {
      add_placed(Solid::box({side * kInsideGateM, -kFoundedM, -kGatePost.z},
                            kGatePost * glm::vec3(side, 1, 1), Underfoot::kWood),
                 part.instance);
    }
  } else if (kind.is_fire() && part.model == models.finished) {
    add_fireside(part.instance);
  }
}

void Colliders::add_building(const WorldView& view, const BuildingView& seen) {
  const BuildingKind& kind = view.content->buildings[seen.building.kind];
  if (kind.form == Form::kBridge) {
    if (seen.building.stage != Stage::kSite) {
      add_span(seen);
    }
    return;
  }
  const auto sink = [&](const Prop& part) { add_part(kind, seen, part); };
  // By reference, or the function would take its room from the heap.
  for_each_part(setting_, view, seen, std::cref(sink));
}

void Colliders::add_chunk(const WorldView& view, Tile chunk, const Extent& within,
                          std::vector<Solid>& solids) {
  within_ = within;
  solids_ = &solids;
  const TileRect near =
      TileRect::spanning(tile_under(place_of(within.low)), tile_under(place_of(within.high)))
          .grown(1);
  const ChunkView& things = view.chunks[chunk];
  for_each_landform(setting_, view.land, chunk, [this](const Prop& prop) { add_landform(prop); });
  for (const Resource& resource : things.resources) {
    if (near.contains(resource.tile)) {
      add_resource(view, resource);
    }
  }
  for (const Stump& stump : things.stumps) {
    if (near.contains(stump.tile)) {
      add_fitted(stump_prop(setting_, stump), Fit::kLump, Underfoot::kWood);
    }
  }
  for (const BuildingView& seen : things.buildings) {
    if (!seen.footprint.tiles.clipped(near).empty()) {
      add_building(view, seen);
    }
  }
}

}  // namespace inglewold
