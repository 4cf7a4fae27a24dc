#include <oneapi/tbb/task_arena.h>

#include "art/model_recipes.hpp"
#include "art/occlusion.hpp"
#include "art/shapes.hpp"
#include "core/files.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder) {
  return {std::filesystem::directory_iterator(folder), std::filesystem::directory_iterator()};
}

class Bakes : public testing::Test {
 protected:
  /// Fetches the bake of a number, checks it, and says whether it had to be made.
  static bool is_made(const std::filesystem::path& folder, std::uint64_t inputs) {
    const std::string expected(100, static_cast<char>('a' + inputs));
    bool made = false;
    EXPECT_EQ(BakeCache(folder).fetch(inputs, expected.size(),
                                      [&] {
                                        made = true;
                                        return std::string(expected);
                                      }),
              expected);
    return made;
  }

  bool is_made(std::uint64_t inputs) { return is_made(scratch.path(), inputs); }
  std::filesystem::path only_entry() { return files_under(scratch.path()).at(0); }

  Scratch scratch;
};

TEST_F(Bakes, AreMadeOnceForEachInput) {
  EXPECT_TRUE(is_made(1));
  EXPECT_TRUE(is_made(2));
  EXPECT_FALSE(is_made(1));
  EXPECT_FALSE(is_made(2));
}

TEST_F(Bakes, ACutLengthenedOrDamagedOneIsMadeAgainAndMended) {
  is_made(1);
  const std::string whole = read_file(only_entry(), 1000);
  for (const std::string& spoilt :
       {std::string(), whole.substr(0, 5), whole.substr(0, 60), whole + "b", "?" + whole.substr(1),
        whole.substr(0, whole.size() - 1) + "?"}) {
    write_file_atomically(only_entry(), spoilt);
    EXPECT_TRUE(is_made(1));
    EXPECT_FALSE(is_made(1));
  }
}

TEST_F(Bakes, OneOfOtherInputsUnderTheRightNameIsMadeAgain) {
  is_made(1);
  is_made(scratch / "other", 2);
  std::filesystem::rename(files_under(scratch / "other").at(0), scratch / "0000000000000001.bake");
  EXPECT_TRUE(is_made(1));
}

TEST_F(Bakes, AFolderThatCannotBeWrittenIsNoError) {
  const std::filesystem::path under_a_file = scratch.write("file", "") / "cache";
  for (const std::filesystem::path& folder : {under_a_file, std::filesystem::path()}) {
    EXPECT_TRUE(is_made(folder, 1));
    EXPECT_TRUE(is_made(folder, 1));
  }
}

TEST_F(Bakes, AnEntryIsReplacedWholeAndNeverWrittenInPlace) {
  is_made(1);
  const std::filesystem::path entry = only_entry();
  write_file_atomically(entry, "spoilt");
  std::filesystem::create_hard_link(entry, scratch / "as a reader has it");
  is_made(1);
  EXPECT_EQ(read_file(scratch / "as a reader has it", 1000), "spoilt");
  EXPECT_THAT(files_under(scratch.path()), testing::SizeIs(2));
}

TEST_F(Bakes, ThoseLongestUnusedGoAndOtherFilesStay) {
  const auto let_a_day_pass = [&] {
    for (const std::filesystem::path& file : files_under(scratch.path())) {
      last_write_time(file, last_write_time(file) - std::chrono::hours(24));
    }
  };
  const std::filesystem::path stranger = scratch.write("notes.txt", "");
  const std::filesystem::path draft = scratch.write("00000000000000ff.bake.1.part", "");
  for (std::uint64_t inputs = 1; inputs < 2 * BakeCache::kMostEntries; ++inputs) {
    let_a_day_pass();
    EXPECT_EQ(is_made(0), inputs == 1);
    is_made(inputs);
  }
  EXPECT_THAT(files_under(scratch.path()), testing::SizeIs(BakeCache::kMostEntries + 1));
  EXPECT_TRUE(exists(stranger));
  EXPECT_FALSE(exists(draft));
  EXPECT_TRUE(is_made(1));
}

/// A tile that faces up in the open, one under a low roof, and a post that stands in the ground.
Mesh yard_to_bake(float roof_height) {
  Mesh mesh;
  for (const float x : {6.0F, 0.0F}) {
    add_polygon(mesh, {{x, 0.1F, 0}, {x, 0.1F, 0.3F}, {x + 0.3F, 0.1F, 0}}, {});
  }
  add_box(mesh, {-2, roof_height, -2}, {2, roof_height + 0.1F, 2}, {});
  add_box(mesh, {-7, -1, 0}, {-6.8F, 3, 0.2F}, {});
  return mesh;
}

std::vector<int> baked_openness(Mesh mesh, const std::filesystem::path& folder = {}) {
  bake_occlusion(std::array{&mesh}, BakeCache(folder));
  std::vector<int> openness;
  openness.reserve(mesh.vertices.size());
  for (const Vertex& vertex : mesh.vertices) {
    openness.push_back(vertex.colour_and_openness.w);
  }
  return openness;
}

TEST(Occlusion, DarkensWhatIsCoveredAndWhatIsNearTheGround) {
  const Mesh mesh = yard_to_bake(0.4F);
  const std::vector<int> openness = baked_openness(mesh);
  EXPECT_EQ(openness[0], 255);
  EXPECT_LT(openness[3], 140);
  std::array<int, 2> at_foot_and_top{};
  for (std::size_t i = 0; i < openness.size(); ++i) {
    if (const Vertex& vertex = mesh.vertices[i];
        vertex.position.x < -6 && vertex.normal_and_sway.y == 0) {
      at_foot_and_top.at(vertex.position.y > 0 ? 1 : 0) += openness[i];
    }
  }
  EXPECT_LT(at_foot_and_top[0], at_foot_and_top[1]);
}

TEST(Occlusion, IsNotBakedIntoWhatShadesItselfOrIsOffTheGround) {
  std::vector<std::string> unbaked;
  for (const ModelRecipe& recipe : model_recipes()) {
    if (!recipe.occluded) {
      unbaked.push_back(recipe.name);
    }
  }
  EXPECT_THAT(unbaked, testing::IsSupersetOf({"stump", "own_arm", "own_axe", "torch", "bridge"}));
  EXPECT_THAT(unbaked, testing::Not(testing::Contains("hut")));
}

TEST(Occlusion, IsTheSameColdWarmAndOnOneThreadAndFollowsTheMesh) {
  const Scratch scratch;
  const std::vector<int> cold = baked_openness(yard_to_bake(0.4F), scratch.path());
  EXPECT_EQ(baked_openness(yard_to_bake(0.4F), scratch.path()), cold);
  EXPECT_THAT(files_under(scratch.path()), testing::SizeIs(1));
  EXPECT_EQ(tbb::task_arena(1).execute([] { return baked_openness(yard_to_bake(0.4F)); }), cold);
  EXPECT_GT(baked_openness(yard_to_bake(1.4F), scratch.path())[3], cold[3]);
}

}  // namespace
}  // namespace inglewold
