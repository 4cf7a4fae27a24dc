#include <map>
#include <set>

#include "perf/memory.hpp"
#include "scene_of_a_field.hpp"
#include "sim/listing.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

/// Probes over a field, from over its chunk 1,1. They reach that and the four beside it.
class ProbesOfAField : public SceneOfAField {
 protected:
  static constexpr float kReachM = 19;
  static constexpr Tile kUnderTheEye{23, 24};

  ProbesOfAField() { frame.luminary.to_light = glm::normalize(glm::vec3(1, 1, 0)); }

  static Camera looking(const glm::vec3& way) {
    const glm::vec3 eye(centre_of(kUnderTheEye).x, 2, centre_of(kUnderTheEye).y);
    return Camera({eye, eye + way}, 1);
  }

  [[nodiscard]] ProbeInputs inputs() const {
    return {scene.setting(), view, probe_season_at(view, scene.look())};
  }

  void next_frame() {
    frame.probes.uploads.clear();
    frame.probes.far_ground = nullptr;
    probes->describe(inputs(), frame);
  }

  /// Runs frames until nothing more happens. Returns the chunks whose light changed, in order.
  std::vector<Tile> run_until_baked() {
    constexpr int kQuietFrames = 40;
    look();
    std::vector<Tile> changed;
    for (int quiet = 0; quiet < kQuietFrames; ++quiet) {
      next_frame();
      for (const auto& [chunk, texels] : frame.probes.uploads) {
        sent[chunk] = texels;
        if (texels->ground[0].baked > 0 && std::ranges::count(changed, chunk) == 0) {
          changed.push_back(chunk);
        }
      }
      quiet = probes->wait_for_the_bake() ? 0 : quiet;
    }
    return changed;
  }

  [[nodiscard]] glm::vec4 light_at(Tile tile, int member = 0) const {
    return sent.at(chunk_of(tile))
        ->light[member][index_of_probe(wrapped_into(tile, kChunkTiles), 0)];
  }

  std::unique_ptr<LightProbes> probes =
      std::make_unique<LightProbes>(library, std::filesystem::path(), kReachM);
  Frame frame{.camera = looking({0, 0, -1})};
  std::map<Tile, const ProbeTexels*> sent;
};

TEST_F(ProbesOfAField, AreBakedNearestFirstFollowTheSunAndThenCostNothing) {
  next_frame();
  EXPECT_NE(frame.probes.far_ground, nullptr);
  EXPECT_TRUE(std::ranges::all_of(frame.probes.uploads, [](const ProbeField::Upload& upload) {
    return upload.texels->ground[0].baked == 0;
  })) << "the first frame does not wait";
  EXPECT_THAT(run_until_baked(),
              testing::ElementsAre(Tile{1, 1}, Tile{0, 1}, Tile{1, 2}, Tile{1, 0}, Tile{2, 1}));
  EXPECT_EQ(light_at(kUnderTheEye), glm::vec4(0, 1, 0, 1));

  const float under_a_high_sun = light_at(kUnderTheEye, 2).g;
  const std::uint64_t allocations = allocation_count();
  frame.luminary.to_light = glm::normalize(glm::vec3(-4, 1, 1));
  for (int frames = 0; frames < 40; ++frames) {
    next_frame();
  }
  EXPECT_EQ(allocation_count(), allocations);
  EXPECT_LT(light_at(kUnderTheEye, 2).g, under_a_high_sun / 2);
  EXPECT_TRUE(frame.probes.uploads.empty());
  EXPECT_EQ(frame.probes.far_ground, nullptr);
  EXPECT_FALSE(probes->wait_for_the_bake());
}

TEST_F(ProbesOfAField, FellingFadesFromTheOldLightToTheNew) {
  probes = std::make_unique<LightProbes>(library, std::filesystem::path(), 1);
  const ResourceId oak = field.plant("oak", kUnderTheEye);
  run_until_baked();
  float sky = light_at(kUnderTheEye).y;
  EXPECT_LT(sky, 0.8F);
  remove_entity(field.world, oak);
  refresh_ground(field.world, TileRect::around(kUnderTheEye, 0));
  look();
  for (int frames = 0; frames < 60; ++frames) {
    next_frame();
    probes->wait_for_the_bake();
    const float before = std::exchange(sky, light_at(kUnderTheEye).y);
    EXPECT_THAT(sky - before, testing::AllOf(testing::Ge(0), testing::Lt(0.06F)));
  }
  EXPECT_EQ(sky, 1);
}

TEST_F(ProbesOfAField, BuildingBakesOnlyItsSurroundingsAgain) {
  run_until_baked();
  field.finished("hut", {50, 20});
  EXPECT_THAT(run_until_baked(), testing::ElementsAre(Tile{2, 1}));
}

TEST_F(ProbesOfAField, BerriesPilesMarksAndTheHourChangeNoSiteButWinterDoes) {
  const ResourceId bush = field.plant("berry_bush", kMiddle + Tile{-3, 0});
  field.plant("oak", kMiddle + Tile{5, 0});
  ProbeSites sites(library);
  const auto version = [&] { return sites.version_of(inputs(), chunk_of(kMiddle)); };
  look();
  const std::uint64_t before = version();

  field.drop(kMiddle + Tile{2, 2}, {good("wood"), 20});
  look();
  view.tick += 5 * kTicksPerHour;
  for (ChunkView& chunk : view.chunks.cells()) {
    for (Resource& resource : chunk.resources) {
      resource.marked = true;
      resource.ripe_at = resource.kind == field.world.resources[bush].kind ? view.tick + 999 : 0;
    }
    ++chunk.changes.things;
  }
  EXPECT_EQ(version(), before);

  view.tick = (3 * kDaysPerSeason + 1) * kTicksPerDay;
  ProbeSite site;
  EXPECT_NE(sites.copy(inputs(), chunk_of(kMiddle), site), before);
  EXPECT_EQ(site[4].casters.at(0).mesh,
            &probe_proxy_of(library, library["oak.bare"],
                            static_cast<int>(variant_of(kMiddle + Tile{5, 0}) %
                                             library["oak"].variants.size())));
}

TEST_F(ProbesOfAField, AStillWaitsForWhatItSeesBakesNoMoreAndMatchesAGame) {
  field.plant("oak", kUnderTheEye);
  run_until_baked();
  const auto in_a_game = std::make_unique<ProbeTexels>(*sent.at({1, 1}));

  probes = std::make_unique<LightProbes>(library, std::filesystem::path(), kReachM);
  probes->settle(inputs(), frame.camera);
  next_frame();
  std::set<Tile> whole;
  for (const auto& [chunk, texels] : frame.probes.uploads) {
    if (texels->ground[0].baked == 1) {
      whole.insert(chunk);
    }
    EXPECT_TRUE((chunk != Tile{1, 1} || texels->light == in_a_game->light));
  }
  EXPECT_THAT(whole, testing::IsSupersetOf({Tile{1, 1}, Tile{1, 0}}));
  EXPECT_FALSE(whole.contains({1, 2})) << "it is behind the camera";
  EXPECT_THAT(run_until_baked(), testing::IsEmpty());

  frame.camera = looking({0, 0, 1});
  EXPECT_THAT(run_until_baked(), testing::Contains(Tile{1, 2}));
}

TEST_F(SceneOfAField, HasLightProbesOnlyIfTheQualitySaysSoAndSendsThemToANewRenderer) {
  EXPECT_TRUE(seen_from(25).probes.uploads.empty());
  Quality quality = load_quality(data_folder() / "quality.toml", "low");
  quality.features.light_probes = true;
  scene.set_quality(quality);
  const std::size_t blocks = seen_from(25).probes.uploads.size();
  EXPECT_GT(blocks, 40);
  EXPECT_LE(seen_from(25).probes.uploads.size(), 1);
  scene.set_quality(quality);
  const Frame& frame = seen_from(25);
  EXPECT_EQ(frame.probes.uploads.size(), blocks);
  EXPECT_NE(frame.probes.far_ground, nullptr);
}

}  // namespace
}  // namespace inglewold
