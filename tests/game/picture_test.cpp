#include "core/files.hpp"
#include "core/folders.hpp"
#include "game/game.hpp"
#include "render/offscreen_context.hpp"
#include "support/camp.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

class GamePicture : public testing::Test {
 protected:
  static Quality quality_named(const char* name) {
    Quality quality = load_quality(data_folder() / "quality.toml", name);
    quality.detail /= 4;  // Nobody looks at it.
    quality.shadow_texels /= 4;
    quality.cloud_texels /= 8;
    return quality;
  }

  Image picture_of(Game& game) const {
    game.update(1, target.surface().size);
    game.draw(target.surface());
    return target.surface().read();
  }

  OffscreenContext context;
  Target target{{96, 54}};
  std::filesystem::path storybook = data_folder() / "looks/storybook.toml";
  Playthrough played{new_camp(1, 64), {}, {.threads = 1}, {}};
};

TEST_F(GamePicture, NeitherAnotherQualityNorAnotherWorldLeavesATrace) {
  const std::uint64_t sum = checksum(played.world());
  {
    // Levels ease from frame to frame, so no two pictures would be the same.
    const std::vector<std::string> steady{"features.auto_levels=false"};
    Game game(played, load_look(storybook, steady), quality_named("high"));
    const Image first = picture_of(game);
    game.set_quality(quality_named("low"));
    EXPECT_FALSE(picture_of(game) == first);
    game.set_quality(quality_named("high"));
    EXPECT_TRUE(picture_of(game) == first);
    {
      Playthrough other(new_camp(2, 64), {}, {.threads = 1}, {});
      Game second(other, load_look(storybook), quality_named("low"));
      second.fix_light(23);
      EXPECT_FALSE(picture_of(second) == first);
    }
    EXPECT_TRUE(picture_of(game) == first);
  }
  EXPECT_EQ(checksum(played.world()), sum);
}

TEST_F(GamePicture, ALookReloadsWhenSavedAndAMistakeKeepsTheLast) {
  Scratch scratch;
  const std::string text = read_text_file(storybook, 1U << 20U);
  Game game(played, load_look(scratch.write("mine.toml", text)), quality_named("low"));
  const Image cold = picture_of(game);
  game.set_quality(quality_named("low"));
  game.prepare_for_frames();
  EXPECT_TRUE(picture_of(game) == cold) << "warming up shows";

  scratch.write("mine.toml", "haze_m = 20 #" + text.substr(text.find("haze_m")));
  const Image foggy = picture_of(game);
  EXPECT_FALSE(foggy == cold);
  scratch.write("mine.toml", "haze_m = ");
  EXPECT_TRUE(picture_of(game) == foggy);
  ASSERT_EQ(game.notices().size(), 1U);
  EXPECT_THAT(game.notices()[0].text, testing::HasSubstr("mine.toml:1"));
}

}  // namespace
}  // namespace inglewold
