#include <set>

#include "art/appearance_file.hpp"
#include "scene/stances.hpp"
#include "scene/structures.hpp"
#include "scene_of_folk.hpp"
#include "sim/households.hpp"
#include "support/property.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

TEST_F(SceneOfFolk, AllAreDrawnAtOnceAndTwoAFrameGetDetailUpToFortyWithThePinnedFirst) {
  gather(100);
  highlights.person = {0, 1};
  for (int frames = 1; frames <= 25; ++frames) {
    const Frame& frame = shown();
    EXPECT_EQ(frame.figures, 100);
    EXPECT_EQ(frame.detailed_figures, std::min(40, 2 * frames));
    EXPECT_EQ(all_in(frame.models, "villager").size(), 100 - frame.detailed_figures);
    EXPECT_EQ(scene.spotlight().fine_paths().pending, 40 - frame.detailed_figures);
    EXPECT_EQ(scene.spotlight().casting().decisions.front().id, mover_id(highlights.person));
  }
}

TEST_F(SceneOfFolk, AWalkerGoesRoundAPileAndSomebodyElseWithinATileOfTheRoute) {
  const Tile start = kMiddle + Tile{-5, 2};
  field.drop(start + Tile{3, 0}, {good("stone"), 5});
  gather(2);
  view.figures[1].tile = start + Tile{7, 0};
  view.figures[1].path.fill({view.figures[1].tile, 0});
  float nearest_m = 9;
  for (view.tick = 0; view.tick < 100; ++view.tick) {
    walk_east(start);
    shown(25);
    const glm::vec2 place = scene.figures().place_of_figure(view.figures[0]);
    ASSERT_LE(glm::distance(place, place_on_path(view.figures[0].path, view.tick)), kTileSizeM);
    nearest_m = std::min({nearest_m, glm::distance(place, centre_of(start + Tile{3, 0})),
                          glm::distance(place, scene.figures().place_of_figure(view.figures[1]))});
    ASSERT_LE(scene.spotlight().fine_paths().admitted, 2);
  }
  EXPECT_GT(nearest_m, 0.65);
  EXPECT_EQ(scene.spotlight().fine_paths().in_flight, 1);
}

TEST_F(SceneOfFolk, AWoundFlashesAndTheDeadFallButNobodyFallsAtACut) {
  gather(2);
  shown();
  const auto flashing = [&] {
    ++view.tick;
    return std::ranges::count_if(folk_in(shown()),
                                 [](const Instance& one) { return one.half_dye_and_lit.a > 0; });
  };
  EXPECT_EQ(flashing(), 0);
  view.figures[0].healed_at = 500;
  EXPECT_EQ(flashing(), 1);
  view.tick += 10;
  EXPECT_EQ(flashing(), 0);

  view.figures.pop_back();
  EXPECT_EQ(folk_in(shown()).size(), 2);
  view.tick += 70;
  EXPECT_EQ(folk_in(shown()).size(), 1);
  view.figures.clear();
  scene.cut();
  EXPECT_TRUE(folk_in(shown()).empty());
}

TEST_F(SceneOfFolk, OneOfTheCrowdHasTheirOwnFurAndHatAndFallsAtDeath) {
  gather(1);
  view.figures[0].calling = named(view.content->trades, "baker");
  const Appearance baker = appearance_of(view.figures[0], scene.setting().models);
  const Frame& frame = shown(42);
  ASSERT_EQ(frame.detailed_figures, 0);
  EXPECT_EQ(folk_in(frame).at(0).ground_and_give, to_bytes({baker.fur, 0}));
  const MeshId toque = library["villager.hat"].variants[part_named(Slot::kHat, "toque") - 1][1];
  EXPECT_EQ(frame.models[toque].size(), 1);

  view.figures.clear();
  EXPECT_GT(folk_in(shown(42)).at(0).placement[1].y, 0.8);
  view.tick += 20;
  EXPECT_LT(folk_in(shown(42)).at(0).placement[1].y, 0.1);
  view.tick += 50;
  EXPECT_TRUE(folk_in(shown(42)).empty());
}

TEST_F(SceneOfFolk, ALoadIsLoweredInTheArmsUntilItIsPutDown) {
  gather(1);
  view.figures[0].load = {good("stone"), 1};
  view.figures[0].activity.action = Action::kPutDown;
  const float held_m = drawn("stone").at(0).position().y;
  for (int tick = 1; tick < view.content->work.handling; ++tick) {
    ++view.tick;
    ASSERT_EQ(drawn("stone").size(), 1);
  }
  EXPECT_LT(drawn("stone").at(0).position().y, held_m - 0.2);
}

TEST_F(SceneOfFolk, AGivenLookShowsAtOnceAndDoesNotPassToAnotherWithTheSameId) {
  gather(1);
  const auto wears_a_helmet = [&] { return !all_in(shown().models, "hat.helmet").empty(); };
  ASSERT_FALSE(wears_a_helmet());
  Appearance guard;
  guard[Slot::kHat] = part_named(Slot::kHat, "helmet");
  scene.give(individual_of(view.figures[0]), guard);
  EXPECT_TRUE(wears_a_helmet());
  ++view.figures[0].heritage;
  EXPECT_FALSE(wears_a_helmet());
}

TEST_F(SceneOfFolk, APairAtTheFireLookEachOtherInTheFaceAndLaughAndToastTogether) {
  for (const auto& [place, other] : {std::pair(1, 2), {2, 3}, {12, 13}}) {
    gather(2);
    for (std::uint32_t number = 0; Figure & figure : view.figures) {
      figure.activity.action = Action::kSitByFire;
      figure.subject = TileRect::around(kMiddle, 1);
      figure.fire_place = number == 0 ? place : other;
      figure.talks_to_place = number == 0 ? other : place;
      figure.talk = {.with = {1 - number, 1}, .turn = 30, .opens = number == 0};
      ++number;
    }
    Stances stances(scene.setting(), view, 0);
    const std::array bearings{
        Bearing::settled(stances.of(view.figures[0]), view.figures[0].path, 0),
        Bearing::settled(stances.of(view.figures[1]), view.figures[1].path, 0)};
    const glm::vec2 way = bearings[1].place - bearings[0].place;
    EXPECT_LT(glm::distance(way, way_to_partner(view.figures[0])), 0.001);
    for (float side = 1; const Bearing& bearing : bearings) {
      const glm::vec2 gaze = place_of(heading_vector(bearing.heading + bearing.looks_aside));
      EXPECT_GT(side * glm::dot(gaze, glm::normalize(way)), 0.97) << place;
      side = -1;
    }
  }
  int laughs = 0;
  int toasts = 0;
  for (view.tick = 5; view.tick < 1500; view.tick += 30) {
    const auto cue_of = [&](int number) {
      const Bearing bearing{.moment = static_cast<double>(view.tick)};
      return act_of(scene.setting(), view, view.figures[number], bearing,
                    static_cast<float>(number), 1)
          .cue;
    };
    ASSERT_NE(cue_of(0).clip, cue_of(1).clip);
    ASSERT_EQ(cue_of(0).laughing_s, cue_of(1).laughing_s);
    ASSERT_EQ(cue_of(0).toasting_s, cue_of(1).toasting_s);
    laughs += cue_of(0).laughing_s > 0 ? 1 : 0;
    toasts += cue_of(0).toasting_s > 0 ? 1 : 0;
  }
  EXPECT_GT(std::min(laughs, toasts), 2);
  EXPECT_LT(laughs + toasts, 30);
}

TEST_F(SceneOfFolk, SomebodyGoesHomeThroughTheEntranceOfItsModel) {
  const BuildingId hut = field.finished("hut", kMiddle + Tile{1, 1});
  gather(1);
  const Footprint footprint = field.world.footprint(field.world.buildings[hut]);
  Figure& figure = view.figures[0];
  figure.tile = footprint.door;
  figure.path.fill({figure.tile, view.tick});
  glm::vec3 last_seen = folk_in(shown()).at(0).position();
  figure.activity = {.action = Action::kSleep, .indoors = true};
  figure.subject = footprint.tiles;
  for (int ticks = 0; ticks < 40; ++ticks) {
    ++view.tick;
    for (const Instance& one : folk_in(shown())) {
      last_seen = one.position();
    }
  }
  EXPECT_TRUE(folk_in(shown()).empty());
  const Placing placing = building_placing(scene.setting().landscape, footprint.tiles,
                                           field.world.buildings[hut].facing);
  EXPECT_LT(glm::distance(last_seen,
                          placing.position + turned(library["hut"].entrance.value_or(glm::vec3(0)),
                                                    placing.heading)),
            0.45);
}

TEST_F(SceneOfFolk, AfterARewindEveryoneIsAtOnceWhereTheyWereThen) {
  field.finished("hut", kMiddle + Tile{1, 1});
  gather(1);
  view.tick = 500;
  ASSERT_EQ(folk_in(shown()).size(), 1);
  view.tick = 100;
  view.figures[0].activity = {.action = Action::kSleep, .indoors = true};
  view.figures[0].subject = TileRect::around(kMiddle + Tile{1, 1}, 0);
  EXPECT_TRUE(folk_in(shown()).empty());
}

TEST_F(SceneOfFolk, ATradeShowsInDressAndAgeInBuildAndFur) {
  const Content& content = *view.content;
  Figure figure{.heritage = 77};
  const Appearance own = appearance_of(figure, scene.setting().models);
  figure.calling = named(content.trades, "baker");
  const Appearance baker = appearance_of(figure, scene.setting().models);
  EXPECT_EQ(baker[Slot::kHat], part_named(Slot::kHat, "toque"));
  EXPECT_NE(baker.cloth, own.cloth);
  EXPECT_EQ(baker.fur, own.fur);
  const Likeness child = at_age(own, 3, content.life);
  const Likeness elder = at_age(own, 75, content.life);
  EXPECT_EQ(at_age(own, 30, content.life).appearance, own);
  EXPECT_LT(child.scale, 0.75);
  EXPECT_GT(child.appearance.build.head, 0.7);
  EXPECT_GT(elder.stoop, 0.9);
  EXPECT_NE(elder.appearance.fur, own.fur);
}

TEST(Likeness, ChildrenTakeAfterTheirParentsAndStrangersDiffer) {
  Field field(40);
  std::set<Kin> kins;
  for (std::uint32_t couple = 0; couple < 20; ++couple) {
    marry(field.world, field.settler(2 * couple), field.settler(2 * couple + 1));
    const PersonId id = add_child(field.world, field.settler(2 * couple), 0);
    const Appearance child = inborn_appearance(field.world.people[id].life.heritage);
    const Appearance one = inborn_appearance(field.person(2 * couple).life.heritage);
    const Appearance other = inborn_appearance(field.person(2 * couple + 1).life.heritage);
    EXPECT_THAT(child.kin(), testing::AnyOf(one.kin(), other.kin()));
    EXPECT_THAT(child.build.stoutness, testing::AnyOf(one.build.stoutness, other.build.stoutness));
    EXPECT_NE(one, other);
    kins.insert(child.kin());
  }
  EXPECT_EQ(kins.size(), kKinCount);
}

TEST(AppearanceFile, KeepsEveryChoiceAndNamesItsMistakes) {
  Scratch scratch;
  const auto path = scratch.write("folk.toml", "");
  expect_property(10, [&] {
    const Appearance written = inborn_appearance(any_seed());
    write_appearance(path, written);
    const Appearance read = read_appearance(path);
    EXPECT_EQ(read.parts, written.parts);
    EXPECT_EQ(read.build, written.build);
    EXPECT_EQ(read.stature, written.stature);
    for (const auto& [key, colour] : kAppearanceColours) {
      EXPECT_LT(glm::distance(read.*colour, written.*colour), 0.004) << key;
    }
  });
  for (const auto& [text, mistake] :
       {std::pair("[parts]\nhat = \"strw\"",
                  R"(folk.toml:2: unknown hat "strw"; did you mean "straw")"),
        {"[parts]\n[shape]\nlegs = 3", "folk.toml:3"},
        {"format = 2\n[wings]", "newer version"}}) {
    EXPECT_THAT(refusal_of([&] { return read_appearance(scratch.write("folk.toml", text)); }),
                testing::HasSubstr(mistake));
  }
}

}  // namespace
}  // namespace inglewold
