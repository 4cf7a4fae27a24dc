#include <glm/trigonometric.hpp>
#include <oneapi/tbb/task_arena.h>

#include "art/landscape.hpp"
#include "art/probe_tracer.hpp"
#include "core/files.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

constexpr Tile kProbedTile{8, 8};

glm::vec3 sun_for_probes(float heading, float degrees) {
  return heading_vector(heading) * std::cos(glm::radians(degrees)) +
         kUp * std::sin(glm::radians(degrees));
}

/// Level grey ground, for a test to stand things on.
class TracedProbes : public testing::Test {
 protected:
  /// Of its colour, in linear light.
  static constexpr float kGroundAlbedo = 0.152F;

  TracedProbes() {
    for (ProbeChunk& chunk : site) {
      chunk.colours.fill(Colour(0.5F));
    }
  }

  static const ModelLibrary& library() {
    static const ModelLibrary kModels;
    return kModels;
  }

  void stand(const char* model, Tile tile, float scale = 1) {
    const glm::vec2 place = glm::vec2(tile.x, tile.y) * kTileSizeM;
    site[4].casters.push_back(
        {&probe_proxy_of(library(), library()[model], 0),
         {{{scale, 0, 0, place.x}, {0, scale, 0, 0}, {0, 0, scale, place.y}}}});
  }

  void plant_a_grove(const char* model) {
    site[4].casters.clear();
    for (const Tile step : TileRect::around({}, 2)) {
      stand(model, kProbedTile + step * 3 + Tile{1, 1});
    }
  }

  ProbeTracer::Outcome bake(const std::filesystem::path& cache = {},
                            ProbeTracer::Threads threads = ProbeTracer::Threads::kAll) {
    return ProbeTracer(cache).bake(site, threads, *baked);
  }

  [[nodiscard]] ProbeValues at(Tile tile, int layer = 0,
                               const glm::vec3& to_sun = sun_for_probes(0, 40)) const {
    return ProbeReader(to_sun).read(*baked, index_of_probe(tile, layer));
  }

  ProbeSite site;
  std::unique_ptr<BakedProbes> baked = std::make_unique<BakedProbes>();
};

TEST_F(TracedProbes, OpenGroundSeesTheWholeSkyAndGivesBackItsAlbedoFromBelowForAnySun) {
  bake();
  for (const int layer : {0, 3, kProbeLayers - 1}) {
    const ProbeValues open = at({0, 15}, layer);
    EXPECT_EQ(open.sky, glm::vec4(0, 1, 0, 1));
    EXPECT_NEAR(open.sky_bounce.g - open.sky_bounce.w, kGroundAlbedo, 0.02F) << "facing down";
    EXPECT_NEAR(open.sky_bounce.g + open.sky_bounce.w, 0, 0.01F) << "facing up";
  }
  for (const float degrees : {12.0F, 30.0F, 56.0F}) {
    for (const float heading : {-3.1F, -0.001F, 0.0F, 2.0F, kPi}) {
      const glm::vec3 to_sun = sun_for_probes(heading, degrees);
      const glm::vec4 bounce = at(kProbedTile, 1, to_sun).sun_bounce;
      EXPECT_NEAR((bounce.g - bounce.w) / to_sun.y, kGroundAlbedo, 0.02F) << degrees << heading;
    }
  }
}

TEST_F(TracedProbes, ShadeIsDeepAndGreenButNeverBlackAndBareCrownsLetMuchMoreThrough) {
  plant_a_grove("beech");
  bake();
  const ProbeValues summer = at(kProbedTile);
  EXPECT_THAT(summer.sky.y, testing::AllOf(testing::Gt(0.05F), testing::Lt(0.4F)));
  for (const glm::vec4& bounce : {summer.sky_bounce, summer.sun_bounce}) {
    EXPECT_GT(bounce.g, 0.015F);
    EXPECT_GT(bounce.g, 1.15F * std::max(bounce.r, bounce.b));
  }
  EXPECT_GT(summer.sky_bounce.w, 0) << "it comes from above";
  EXPECT_GT(at(kProbedTile, kProbeLayers - 1).sky.y, 0.99F);

  plant_a_grove("beech.bare");
  bake();
  EXPECT_GT(at(kProbedTile).sky.y, summer.sky.y + 0.35F);
}

TEST_F(TracedProbes, ABuildingHidesTheSkyOnItsSideAndThrowsTheSunBack) {
  stand("cottage", kProbedTile, 2);
  bake();
  const Tile east = kProbedTile + Tile{4, 0};
  EXPECT_GT(at(east).sky.x, 0.1F);
  EXPECT_LT(at(kProbedTile - Tile{4, 0}).sky.x, -0.1F);
  EXPECT_GT(at(east, 1, sun_for_probes(kPi / 2, 20)).sun_bounce.r,
            1.5F * at(east, 1, sun_for_probes(-kPi / 2, 20)).sun_bounce.r);
}

TEST_F(TracedProbes, ThoseInsideARockOrAHouseAreAsLightAsThoseOutside) {
  for (const auto& [model, scale] : {std::pair("boulder", 4.0F), std::pair("cottage", 1.5F)}) {
    site[4].casters.clear();
    stand(model, kProbedTile, scale);
    bake();
    for (const Tile tile : TileRect::around(kProbedTile, 3)) {
      for (int layer = 0; layer < 3; ++layer) {
        EXPECT_GT(at(tile, layer).sky.y, 0.3F) << model << ' ' << tile.x << ',' << tile.y;
      }
    }
  }
}

TEST_F(TracedProbes, AreTheSameWithAnyThreadsOrCacheAndAreCachedByWhatWasTraced) {
  using enum ProbeTracer::Outcome;
  const Scratch scratch;
  plant_a_grove("oak");
  ProbeTracer tracer(scratch.path());
  EXPECT_EQ(tracer.bake(site, ProbeTracer::Threads::kAll, *baked), kTraced);
  const auto first = std::make_unique<BakedProbes>(*baked);
  tbb::task_arena(1).execute([&] { bake({}, ProbeTracer::Threads::kOne); });
  EXPECT_TRUE(*baked == *first);

  site[4].casters[12].dye.r = 1.5F;
  EXPECT_EQ(tracer.bake(site, ProbeTracer::Threads::kAll, *baked), kTraced);
  EXPECT_FALSE(*baked == *first);
  site[4].casters[12].dye.r = 1;
  EXPECT_EQ(bake(scratch.path()), kFromTheCache);
  EXPECT_TRUE(*baked == *first);

  // A tracer that has been used gives the same as a new one, too.
  const std::filesystem::path pack = scratch / "probes.pack";
  std::filesystem::resize_file(pack, 1000);
  EXPECT_EQ(tracer.bake(site, ProbeTracer::Threads::kAll, *baked), kTraced);
  EXPECT_TRUE(*baked == *first);
}

TEST_F(TracedProbes, AnAbandonedBakeIsNotCached) {
  const Scratch scratch;
  ProbeTracer tracer(scratch.path());
  tracer.abandon();
  EXPECT_EQ(tracer.bake(site, ProbeTracer::Threads::kOne, *baked),
            ProbeTracer::Outcome::kAbandoned);
  EXPECT_EQ(std::filesystem::file_size(scratch / "probes.pack"), 0);
}

class PackedBakes : public testing::Test {
 protected:
  static std::string entry(int inputs) { return std::string(100, static_cast<char>('a' + inputs)); }

  static bool holds(const BakePack& pack, int inputs) {
    std::string bytes = entry(0);
    const bool found = pack.read(inputs, bytes);
    EXPECT_TRUE(!found || bytes == entry(inputs));
    return found;
  }

  Scratch scratch;
  std::filesystem::path path = scratch / "new folder/pack";
};

TEST_F(PackedBakes, ACutOrDamagedOneIsRefusedUntilItIsWrittenAgain) {
  BakePack(path, 8).write(1, entry(1));
  EXPECT_TRUE(holds(BakePack(path, 8), 1));
  const std::string whole = read_file(path, 1000);
  for (const std::string& spoilt :
       {whole.substr(0, 5), whole.substr(0, 60), "?" + whole.substr(1),
        whole.substr(0, whole.size() - 1) + "?", std::string(999, '?')}) {
    write_file_atomically(path, spoilt);
    const BakePack pack(path, 8);
    EXPECT_FALSE(holds(pack, 1));
    pack.write(1, entry(1));
    pack.write(2, entry(2));
    EXPECT_TRUE(holds(pack, 1));
  }
}

TEST_F(PackedBakes, StayWithinTheirSlotsAndKeepThoseInUse) {
  const BakePack pack(path, 8);
  for (int inputs = 1; inputs <= 20; ++inputs) {
    pack.write(inputs, entry(inputs));
    EXPECT_TRUE(holds(pack, 1));
  }
  EXPECT_FALSE(holds(pack, 2));
  EXPECT_TRUE(holds(pack, 20));
  EXPECT_LT(std::filesystem::file_size(path), 8 * 130);
}

TEST_F(PackedBakes, OneThatCannotBeOpenedKeepsNothing) {
  const BakePack pack(scratch.write("file", "") / "pack", 8);
  pack.write(1, entry(1));
  EXPECT_FALSE(holds(pack, 1));
}

}  // namespace
}  // namespace inglewold
