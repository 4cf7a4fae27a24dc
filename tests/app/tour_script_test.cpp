#include "script/tour_script.hpp"

#include "core/input_error.hpp"
#include "perf/memory.hpp"
#include "script/ramp.hpp"
#include "support/scratch.hpp"
#include "support/worlds.hpp"
#include "ui/tour_panels.hpp"

namespace inglewold {
namespace {

WorldView view_of_the_tours_town() {
  const Scenario town = scenario_named("town");
  WorldView view;
  update_view(found_world(game_content(), town, generate_valley(1, town.tiles), 1), view);
  return view;
}

/// Those whose middle is on the picture between the interface's bars, and not behind a hill.
int buildings_in_view(const WorldView& view, const Landscape& landscape, const Camera& camera) {
  constexpr float kSeenAboveGroundM = 1;
  constexpr glm::vec2 kMargin{0, 0.125F};
  int count = 0;
  for (const ChunkView& chunk : view.chunks.cells()) {
    for (const BuildingView& building : chunk.buildings) {
      glm::vec3 middle = landscape.point_at(centre_of(building.footprint.tiles));
      middle.y += kSeenAboveGroundM;
      const glm::vec2 seen = camera.project(middle).value_or(glm::vec2(-1));
      const glm::vec3 way = middle - camera.pose.eye;
      if (seen == glm::clamp(seen, kMargin, 1.0F - kMargin) &&
          !landscape.hit(camera.pose.eye, glm::normalize(way), glm::length(way))) {
        ++count;
      }
    }
  }
  return count;
}

class TourScripts : public testing::Test {
 protected:
  TourScript script_in(const std::filesystem::path& file) {
    return {folder / "common.lua", file, {setting, library, tour_panel_names(), 8}, view};
  }

  void expect_thirty_buildings_all_round_the_town() {
    constexpr int kPlaces = 120;
    const Landscape& landscape = setting.landscape;
    TourScript town = script_in(folder / "town.lua");
    for (int place = 0; place < kPlaces; ++place) {
      town.direct(view, index_share(place, kPlaces));
      const CameraPose pose =
          town.cues().orbit.value_or(Orbit{}).limited(landscape).pose(landscape);
      EXPECT_GE(buildings_in_view(view, landscape, Camera(pose, 4.0F / 3)), 30) << place;
    }
  }

  void expect_a_flight_past_each_landmark_that_allocates_nothing() {
    constexpr int kPlaces = 200;
    constexpr std::array kPassed{LandmarkName::kCamp, LandmarkName::kFall, LandmarkName::kPines,
                                 LandmarkName::kPond};
    TourScript flight = script_in(folder / "flyover.lua");
    flight.direct(view, 0);
    std::size_t passed = 0;
    const std::uint64_t allocations = allocation_count();
    for (int place = 0; place <= kPlaces && passed < kPassed.size(); ++place) {
      flight.direct(view, index_share(place, kPlaces));
      const CameraPose pose = flight.cues().pose.value_or(CameraPose{});
      const glm::vec2 landmark = centre_of(view.land.find(kPassed[passed]).value_or(Tile{}));
      passed += glm::distance(place_of(pose.target), landmark) < 8 ? 1 : 0;
    }
    EXPECT_EQ(allocation_count(), allocations);
    EXPECT_EQ(passed, kPassed.size());
  }

  void expect_the_walker_to_fade_and_time_to_slow() {
    TourScript cast = script_in(folder / "cast.lua");
    cast.direct(view, 0);
    cast.cues().pageant.advance(3);
    cast.direct(view, 0.2F);
    const Pageant::Actor& walker = cast.cues().pageant.actors.back();
    EXPECT_EQ(walker.fading_from.cue.clip, Clip::kWalk);
    EXPECT_EQ(walker.performer.cue.clip, Clip::kIdle);
    EXPECT_GT(walker.fade_s, 0);

    TourScript cascade = script_in(folder / "cascade.lua");
    cascade.direct(view, 0.3F);
    EXPECT_LT(cascade.cues().time_scale, 0.5F);
    cascade.direct(view, 0.9F);
    EXPECT_EQ(cascade.cues().time_scale, 1);
  }

  void expect_a_body_to_come_to_rest_on_the_ground() {
    TourScript drop = script_in(scratch.write("drop.lua", R"(local x, z = tour.meadow()
        stage.body { model = "keg", at = { x, 5, z }, mass = 10 })"));
    const auto height_m = [&] {
      Frame frame{.models = Batches(library.meshes().size())};
      const glm::vec3 camp = setting.landscape.point_at(centre_of(view.land.camp()));
      frame.camera = Camera({camp + glm::vec3(0, 300, 1), camp, 120}, 1);
      Sight sight(frame.camera, 1000, false, frame.models);
      drop.cues().pageant.describe(setting, sight, frame);
      EXPECT_EQ(frame.sprites.size(), 6);  // Its shadow.
      const glm::vec3 foot = frame.models[library["keg"].variants[0][0]].at(0).position();
      return foot.y - setting.landscape.height_at(place_of(foot));
    };
    drop.cues().pageant.advance(0.5F);
    EXPECT_NEAR(height_m(), 5 - 10 * 0.5 * 0.5 / 2, 0.1);
    drop.cues().pageant.advance(5);
    EXPECT_NEAR(height_m(), 0.1, 0.45);
  }

  void expect_mistake(const char* source, const char* naming) {
    EXPECT_THAT([&] { script_in(scratch.write("bad.lua", source)).direct(view, 0); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(naming)));
  }

  Scratch scratch;
  std::filesystem::path folder = data_folder() / "tour";
  WorldView view = view_of_the_tours_town();
  ModelLibrary library;
  Setting setting{view, library};
};

// These are few and long, because each makes all the models.

TEST_F(TourScripts, TheScenesShowWhatTheyAreFor) {
  expect_thirty_buildings_all_round_the_town();
  expect_a_flight_past_each_landmark_that_allocates_nothing();
  expect_the_walker_to_fade_and_time_to_slow();
  expect_a_body_to_come_to_rest_on_the_ground();
}

TEST_F(TourScripts, AMistakeNamesItsLineAndCauseAndTheWorldIsOutOfReach) {
  expect_mistake("\nstage.instance { model = 'kge' }",
                 R"(bad.lua:2: stage.instance: unknown model "kge"; did you mean "keg"?)");
  expect_mistake("stage.light { raech = 1 }", R"(did you mean "reach")");
  expect_mistake("stage.light { at = { 1, 2 } }", R"("at" must be a list of three numbers)");
  expect_mistake("stage.each_frame(function()\n stage.hour(0 / 0) end)",
                 R"(bad.lua:2: stage.hour: "hour" must be a number from 0 to 48)");
  expect_mistake("stage.play(1, 'walk')", R"("actor" must be a number)");
  expect_mistake("stage.camera(1, 2, 3, 1, 2, 3)", "the eye must not be at its target");
  expect_mistake("for _ = 1, 999 do stage.actor { clip = 'idle', at = { 9, 0, 9 } } end",
                 "room for at most");
  expect_mistake("command.pause()", "global 'command'");
}

TEST(Ramp, RisesUntilSeveralFramesInARowAreOverItsBudgetAndThenHolds) {
  Ramp ramp(100, 20, 2);
  EXPECT_EQ(ramp.rise_to(0), 1);
  for (const double ms : {30, 10, 30}) {
    ramp.note_frame(ms);
  }
  EXPECT_EQ(ramp.rise_to(0.4F), 50);
  ramp.note_frame(30);
  ramp.note_frame(10);
  EXPECT_EQ(ramp.rise_to(1), 50);
  EXPECT_TRUE(ramp.record().held);
  EXPECT_EQ(Ramp(100, 20, 2).rise_to(1), 100);
}

}  // namespace
}  // namespace inglewold
