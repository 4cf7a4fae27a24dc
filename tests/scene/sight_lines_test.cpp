#include "scene/sight_lines.hpp"

#include "scene/woods.hpp"
#include "scene_of_a_field.hpp"

namespace inglewold {
namespace {

TEST_F(SceneOfAField, ATreeThatHidesWhatIsSelectedIsLeftOutUntilThatIsLetGo) {
  field.plant("oak", kMiddle + Tile{0, 4});
  field.plant("oak", kMiddle + Tile{0, -4});
  look();
  const auto oaks_after_a_fade = [&] {
    for (int frame = 0; frame <= CrossFade::kFrames; ++frame) {
      shown();
    }
    return drawn("oak");
  };
  ASSERT_EQ(oaks_after_a_fade().size(), 2U);
  highlights.building = TileRect::around(kMiddle, 0);
  const std::vector<Instance> left = oaks_after_a_fade();
  ASSERT_EQ(left.size(), 1U);
  EXPECT_LT(left[0].position().z, centre_of(kMiddle).y) << "the one behind it stays";
  highlights = {};
  EXPECT_EQ(oaks_after_a_fade().size(), 2U);
}

TEST_F(SceneOfAField, AViewGoesRoundOrOverTheTreesInItsWayAndOtherwiseStays) {
  const Orbit wanted{centre_of(kMiddle), 0, 0.46F, 46};
  const Setting& setting = scene.setting();
  const Orbit unhindered = past_the_trees(wanted, setting, view);
  EXPECT_EQ(std::pair(unhindered.heading, unhindered.pitch), std::pair(0.0F, wanted.pitch));

  const Tile tile = kMiddle + Tile{0, 7};
  field.plant("oak", tile);
  look();
  const Prop oak = resource_prop(setting, view, view.chunks[chunk_of(tile)].resources.at(0));
  const auto is_hidden_from = [&](const Orbit& orbit) {
    return crown_hides(oak, orbit.pose(setting.landscape).eye,
                       setting.landscape.point_at(wanted.focus));
  };
  ASSERT_TRUE(is_hidden_from(wanted));
  EXPECT_FALSE(is_hidden_from(past_the_trees(wanted, setting, view)));
}

}  // namespace
}  // namespace inglewold
