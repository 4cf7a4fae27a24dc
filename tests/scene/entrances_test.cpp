#include <gmock/gmock.h>

#include "art/models.hpp"
#include "core/folders.hpp"
#include "scene/placing.hpp"
#include "scene/setting.hpp"
#include "sim/footprint.hpp"

namespace inglewold {
namespace {

/// From the middle of the door tile to the entrance, as (aside, ahead) for a building that faces
/// that way.
glm::vec2 entrance_from_door_tile(const BuildingKind& kind, const glm::vec3& entrance,
                                  Facing facing) {
  const Footprint footprint = footprint_of(kind, {20, 30}, facing);
  const glm::vec3 offset = turned(entrance, heading_of(facing));
  const glm::vec2 way =
      centre_of(footprint.tiles) + glm::vec2(offset.x, offset.z) - centre_of(footprint.door);
  const glm::vec3 local = turned({way.x, 0, way.y}, -heading_of(facing));
  return {local.x, local.z};
}

TEST(Entrances, EveryKindIsEnteredFromItsDoorTileWhicheverWayItFaces) {
  const Content content = load_content(data_folder());
  const ModelLibrary library;
  for (const BuildingKindId id : content.buildings.ids()) {
    const BuildingKind& kind = content.buildings[id];
    SCOPED_TRACE(kind.model.name);
    ASSERT_TRUE(library[kind.model.name].entrance);
    const glm::vec3 entrance = library[kind.model.name].entrance.value_or(glm::vec3(0));
    EXPECT_EQ(entrance.y, 0);
    for (const Facing facing : {Facing::kSouth, Facing::kEast, Facing::kNorth, Facing::kWest}) {
      const glm::vec2 offset = entrance_from_door_tile(kind, entrance, facing);
      EXPECT_LT(std::abs(offset.x), 0.1F * kTileSizeM);
      EXPECT_LE(std::abs(offset.y), 1.5F * kTileSizeM);
    }
  }
}

}  // namespace
}  // namespace inglewold
