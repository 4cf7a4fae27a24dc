#include <glm/geometric.hpp>

#include "app/bench_run.hpp"
#include "art/image_decoding.hpp"
#include "core/data_file.hpp"
#include "perf/benchmark_reader.hpp"
#include "program.hpp"

namespace inglewold {
namespace {

/// Shares of a picture, from its top left.
struct Probe {
  glm::vec2 low;
  glm::vec2 high;

  /// The share of its pixels for which test(before, after) holds.
  template <class Test>
  [[nodiscard]] double share_of(const Image& before, const Image& after, Test test) const {
    const glm::vec2 size(after.size().x, after.size().y);
    const glm::ivec2 first(low * size);
    const glm::ivec2 end(high * size);
    const TileRect pixels{{first.x, first.y}, {end.x, end.y}};
    double count = 0;
    for (const Tile pixel : pixels) {
      count += test(glm::ivec3(before[pixel]), glm::ivec3(after[pixel])) ? 1 : 0;
    }
    return count / (pixels.width() * pixels.height());
  }
};

bool pixel_has_changed(const glm::ivec3& before, const glm::ivec3& after) {
  return glm::length(glm::vec3(after - before)) > 24;
}

bool is_card_parchment(const glm::u8vec4& pixel) {
  return glm::length(glm::vec3(pixel) - glm::vec3(0xf1, 0xe5, 0xc8)) < 6;
}

/// The heights of the bands of ink on the card, which rows of bare parchment part. Rules are left
/// out.
std::vector<int> bands_of_text_on_the_card(const Image& picture) {
  constexpr int kThinnestText = 5;
  const Tile middle{picture.size().x / 2, picture.size().y / 2};
  std::optional<TileRect> card;
  for (const Tile pixel : picture.bounds()) {
    if (is_card_parchment(picture[pixel]) && !card) {
      // It is centred, and its first parchment is in its top left corner.
      card = TileRect{pixel, middle * 2 - pixel}.grown(-picture.size().y / 200);
    }
  }
  std::vector<int> bands;
  int height = 0;
  const TileRect within = card.value_or(TileRect{});
  for (int y = within.low.y; y <= within.high.y; ++y) {
    const bool has_ink =
        y < within.high.y && any_tile_in(
                                 {{within.low.x, y}, {within.high.x, y + 1}},
                                 [&](Tile pixel) { return picture[pixel].g < 0xa0; });
    if (!has_ink && height >= kThinnestText) {
      bands.push_back(height);
    }
    height = has_ink ? height + 1 : 0;
  }
  return bands;
}

class BenchmarkTour : public CommandLine {
 protected:
  /// No ramp is held unless a setting says so, so that nothing depends on how fast this runs.
  std::vector<BenchmarkScene> tour(Words arguments, const Words& settings) {
    arguments.insert(arguments.begin(), {"bench", "--out", scratch / "tour.jsonl", "--pictures",
                                         scratch / "seen", "--set", "tour.ramp_budget_ms=1e6"});
    for (const std::string& setting : settings) {
      arguments.insert(arguments.end(), {"--set", setting});
    }
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.code, 0) << outcome.err;
    const BenchmarkFile file = read_benchmark(scratch / "tour.jsonl");
    EXPECT_FALSE(file.summary.aborted);
    return file.scenes;
  }

  Image seen(const std::string& name) {
    return decode_image(text_of(("seen/" + name + ".png").c_str()), 4096, 1 << 24, name);
  }

  /// Smaller shadow maps save time, and have the same draws.
  void expect_the_whole_tour_within_its_limits(const char* quality, int light_budget) {
    const std::vector<BenchmarkScene> scenes = tour(
        {"--quality", quality, "--size", "64x36", "--frames", "3"}, {"quality.shadow_texels=256"});
    const std::vector<DataValue> limits =
        DataValue::read(data_folder() / "tour" / "limits.toml")[quality].entries(100);
    ASSERT_EQ(scenes.size(), 12);
    ASSERT_EQ(limits.size(), 12);
    for (std::size_t place = 0; place < scenes.size(); ++place) {
      const BenchmarkScene& scene = scenes[place];
      const DataValue& limit = limits[place];
      SCOPED_TRACE(limit.place());
      EXPECT_EQ(scene.name, limit.key());
      const std::vector<DataValue> draws = limit["draws"].list(2, 2);
      EXPECT_GE(scene.batches_avg, draws[0].integer(1, INT32_MAX));
      EXPECT_LE(scene.batches_avg, draws[1].integer(1, INT32_MAX));
      EXPECT_LE(scene.triangles_avg, limit["triangles"].integer(1, INT32_MAX));
      EXPECT_LE(scene.lights.max, light_budget);
      EXPECT_EQ(scene.ramp.level, scene.ramp.most);
    }
    const auto named = [&](const char* name) {
      return *std::ranges::find(scenes, name, &BenchmarkScene::name);
    };
    EXPECT_EQ(named("lamps").ramp.most, light_budget);
    EXPECT_EQ(named("lamps").lights.max, light_budget);
    EXPECT_GT(named("cast").detailed_figures.max, 80);
  }
};

TEST_F(BenchmarkTour, EachSceneKeepsToItsDrawsAndTrianglesAtLow) {
  expect_the_whole_tour_within_its_limits("low", 8);
}

TEST_F(BenchmarkTour, EachSceneKeepsToItsDrawsAndTrianglesAtHigh) {
  expect_the_whole_tour_within_its_limits("high", 128);
}

#ifndef __SANITIZE_ADDRESS__  // There the driver's own malloc counts too.
TEST_F(BenchmarkTour, NothingAllocatesAsTheTownAndTheValleyComeIntoView) {
  const std::vector<BenchmarkScene> scenes = tour(
      {"--scenes", "town,flyover", "--quality", "low", "--size", "160x90", "--frames", "200"}, {});
  ASSERT_EQ(scenes.size(), 2);
  for (const BenchmarkScene& scene : scenes) {
    EXPECT_EQ(scene.allocations.max, 0) << scene.name;
  }
}
#endif

TEST_F(BenchmarkTour, TheNaturalLookDrawsAWoodInAtMostFiveHundredCalls) {
  const Outcome outcome =
      run({"shot", "--look", "natural", "--quality", "high", "--view", "woodland", "--size",
           "64x36", "--set", "quality.shadow_texels=256", "--set",
           "look.features.light_probes=false", "--out", scratch / "wood.png", "--json"});
  EXPECT_THAT(outcome.json()["draws"].get<int>(),
              testing::AllOf(testing::Gt(100), testing::Le(500)));
}

TEST_F(BenchmarkTour, LampsPoolLightTheFieldIsLitAndTheCrowdMovesUnderAStillSky) {
  tour({"--scenes", "lamps,field,cast", "--quality", "low", "--size", "320x180", "--frames", "6"},
       {"tour.freeze_camera=true", "tour.pictures=6"});

  const Probe ground{{0.3F, 0.62F}, {1, 1}};
  const double warmed =
      ground.share_of(seen("lamps-0"), seen("lamps-5"), [](glm::ivec3 before, glm::ivec3 after) {
        return after.r > before.r + 25 && after.r > after.b;
      });
  EXPECT_GT(warmed, 0.05);
  EXPECT_GT(ground.share_of(seen("lamps-0"), seen("lamps-5"),
                            [](glm::ivec3 /*before*/, glm::ivec3 now) { return now.b > now.r; }),
            0.15);

  const auto grain_share = [&](int least_red, int most_red) {
    return ground.share_of(seen("field-0"), seen("field-5"),
                           [=](glm::ivec3 before, glm::ivec3 now) {
                             return pixel_has_changed(before, now) && now.r > now.g &&
                                    now.r >= least_red && now.r <= most_red;
                           });
  };
  EXPECT_GT(grain_share(140, 255), 0.8);
  EXPECT_GT(grain_share(225, 255), 0.05);  // Some of it is in the sun,
  EXPECT_GT(grain_share(0, 205), 0.05);    // and some turned away.

  // The ramp is at its top in both, and the one who walks is further to the right.
  const Probe crowd{{0, 0.45F}, {0.28F, 0.62F}};
  const Probe sky{{0, 0}, {0.7F, 0.1F}};
  EXPECT_GT(crowd.share_of(seen("cast-4"), seen("cast-5"), pixel_has_changed), 0.1);
  EXPECT_LT(sky.share_of(seen("cast-4"), seen("cast-5"), pixel_has_changed), 0.01);
}

TEST_F(BenchmarkTour, RowsOfTextDoNotOverlapAtDoubleDensity) {
  tour({"--scenes", "town,field,results", "--quality", "low", "--size", "2560x1440", "--frames",
        "1"},
       {"quality.render_scale=0.25", "game.interface_scale=130"});
  // The title, the machine, the heads, two scenes and the file.
  const std::vector<int> bands = bands_of_text_on_the_card(seen("results-0"));
  EXPECT_THAT(bands, testing::AllOf(testing::SizeIs(6), testing::Each(testing::Gt(18))));
}

TEST_F(BenchmarkTour, ARunRepeatsToThePixelAndItsSettingsScaleCapAndHoldTheRamps) {
  const Words flags{
      "--scenes", "town,lamps,swarm,cascade", "--quality", "low", "--size", "96x54", "--frames",
      "8"};
  const Words settings{"tour.scale=0.5", "tour.most_lights=5", "tour.ramp_budget_ms=0",
                       "tour.ramp_patience=3", "tour.scenes.lamps.scenario=camp"};
  const std::vector<BenchmarkScene> first = tour(flags, settings);
  const std::string tumbled = text_of("seen/cascade-7.png");
  ASSERT_EQ(first.size(), 4);
  EXPECT_EQ(first[1].ramp.most, 5);
  EXPECT_EQ(first[2].ramp.most, 3000);
  EXPECT_TRUE(first[2].ramp.held);
  EXPECT_NEAR(first[2].ramp.level, 3000 * (2.0 / 7) / 0.8, 1);

  const std::vector<BenchmarkScene> second = tour(flags, settings);
  ASSERT_EQ(second.size(), 4);
  EXPECT_EQ(first[0].triangles_avg, second[0].triangles_avg);
  EXPECT_EQ(first[0].figures.avg, second[0].figures.avg);
  EXPECT_TRUE(text_of("seen/cascade-7.png") == tumbled);
}

TEST_F(BenchmarkTour, WithoutWipesOnlyTheWarmUpIsDrawnBesidesWhatIsRecorded) {
  int drawn = 0;
  record_benchmark({.scenes = {"field", "results"}, .frames = 8, .out = scratch / "run.jsonl"},
                   {.quality = "low", .size = {32, 18}, .settings = {"tour.wipes=false"}},
                   [&](double /*share*/) { return ++drawn > 0; });
  EXPECT_EQ(drawn, 2 * (2 + 8));
}

TEST_F(BenchmarkTour, AMistakeInASettingIsRefusedByName) {
  expect_refusal({"bench", "--set", "tour.scael=2"}, R"(did you mean "scale")");
  expect_refusal({"bench", "--set", "tour.most_lights=129"}, "--set");
}

}  // namespace
}  // namespace inglewold
