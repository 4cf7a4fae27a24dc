#include "scene_of_folk.hpp"
#include "sim/households.hpp"

namespace inglewold {
namespace {

class SceneInTheSpotlight : public SceneOfFolk {
 protected:
  void herd(std::uint32_t count, const char* kind, Tile tile) {
    for (std::uint32_t number = 0; number < count; ++number) {
      CreatureView beast{.id = {number, 1}, .kind = creature_kind(kind), .tile = tile};
      beast.path.fill({tile, view.tick});
      view.creatures.push_back(beast);
    }
  }

  const Frame& settled(float distance_m = 30) {
    for (int frame = 0; frame < kMostDetailedFigures / kFineRequestsAFrame; ++frame) {
      shown(distance_m);
    }
    return shown(distance_m);
  }

  [[nodiscard]] Decision decision_on(MoverId id) const {
    const std::vector<Decision>& all = scene.spotlight().casting().decisions;
    const auto found = std::ranges::find(all, id, &Decision::id);
    return found == all.end() ? Decision{} : *found;
  }
};

TEST_F(SceneInTheSpotlight, ThoseWhoMatterHaveDetailFromTheBackOfACrowd) {
  gather(100);
  view.figures[0].is_the_eldest = true;
  view.figures[1].is_in_the_news = true;
  view.figures[2].activity.action = Action::kFlee;
  highlights.followed = view.figures[3].id;
  scene.give(individual_of(view.figures[4]), Appearance{});
  herd(2, "wolf", kMiddle);
  view.creatures[0].quarry = kMiddle + Tile{1, 0};
  settled();
  using enum Because;
  for (std::uint32_t number = 0;
       const Because pin : {kLeader, kInAnEvent, kInAnEvent, kFollowed, kOwnsAUniqueThing}) {
    const Decision decision = decision_on({number++, 1});
    EXPECT_TRUE(decision.is_detailed && decision.reasons.has(pin)) << decision.id.index;
  }
  const Decision hunter = decision_on(mover_id(view.creatures[0].id));
  EXPECT_TRUE(hunter.is_detailed && hunter.reasons.has(kThreatensThePlayer));
  EXPECT_TRUE(decision_on(mover_id(view.creatures[1].id)).reasons.has(kOutranked));
  EXPECT_TRUE(decision_on({25, 1}).reasons.has(kOutranked));

  settled(100);
  EXPECT_EQ(scene.spotlight().casting().detailed().size(), 2);  // The followed and the threat.
}

TEST_F(SceneInTheSpotlight, AnimalsCountAmongTheFortyAndTheRestSharePosesThatMove) {
  gather(10);
  herd(200, "sheep", kMiddle + Tile{2, 6});
  const Frame& frame = settled();
  EXPECT_EQ(all_in(frame.models, "sheep").size(), 200);
  EXPECT_EQ(frame.detailed_figures, 0);
  EXPECT_THAT(frame.palettes.size(), testing::AllOf(testing::Gt(41), testing::Le(44)));
  const std::vector<PaletteRows> before = frame.palettes;
  view.tick += 5;
  for (const PaletteRows& palette : shown().palettes) {
    EXPECT_EQ(std::ranges::count(before, palette), 0);
  }
}

TEST_F(SceneInTheSpotlight, TheFallenCountAmongTheFortyToo) {
  gather(100);
  settled();
  std::erase_if(view.figures, [](const Figure& figure) { return figure.id.index % 2 == 0; });
  const Frame& frame = settled();
  EXPECT_EQ(folk_in(frame).size(), 100);
  EXPECT_EQ(frame.palettes.size(), kMostDetailedFigures);
}

TEST_F(SceneInTheSpotlight, AnAnimalThatWasLastSeenElsewhereTreadsWhereItIsNow) {
  look();
  herd(1, "deer", kMiddle);
  Creatures creatures;
  Spotlight spotlight;
  shown();
  Batches batches;
  creatures.follow(scene.setting(), view, 0, 100, Sight(camera, 1, false, batches), spotlight);
  CreatureView deer = view.creatures[0];
  EXPECT_NE(creatures.place_of_creature(deer), centre_of(deer.tile));
  deer.tile = kMiddle + Tile{9, 0};
  EXPECT_EQ(creatures.place_of_creature(deer), centre_of(deer.tile));
}

TEST(PinsInTheView, TheEldestLeadsUntilTheyDieAndAWeddingIsNewsForAWhile) {
  Field field(5);
  const auto those = [&](bool Figure::* who) {
    std::vector<PersonId> ids;
    for (const Figure& figure : view_of(field.world).figures) {
      if (figure.*who) {
        ids.push_back(figure.id);
      }
    }
    return ids;
  };
  field.person(3).life.born_at = -900 * kTicksPerDay;
  field.person(1).life.born_at = field.person(4).life.born_at = -800 * kTicksPerDay;
  EXPECT_THAT(those(&Figure::is_the_eldest), testing::ElementsAre(field.settler(3)));
  die(field.world, field.settler(3), kDiedOfAge);
  EXPECT_THAT(those(&Figure::is_the_eldest), testing::ElementsAre(field.settler(1)));

  field.run(10);
  EXPECT_THAT(those(&Figure::is_in_the_news), testing::IsEmpty());
  marry(field.world, field.settler(0), field.settler(2));
  EXPECT_THAT(those(&Figure::is_in_the_news),
              testing::UnorderedElementsAre(field.settler(0), field.settler(2)));
  field.run(kTicksPerHour);
  EXPECT_THAT(those(&Figure::is_in_the_news), testing::IsEmpty());
}

}  // namespace
}  // namespace inglewold
