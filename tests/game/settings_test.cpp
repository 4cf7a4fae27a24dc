#include "game/settings.hpp"

#include "support/scratch.hpp"

namespace inglewold {
namespace {

TEST(SettingsFile, AMistakeCostsOnlyItsOwnSettingAndIsNamedWithItsLine) {
  Scratch scratch;
  Settings settings;
  EXPECT_THAT(settings.read(scratch / "none.toml"), testing::IsEmpty());
  EXPECT_THAT(settings.read(scratch.write("s.toml", "\x01garbled")), testing::SizeIs(1));
  EXPECT_THAT(
      settings.read(scratch.write("s.toml", "[autosave]\nkeep = -4\n[rewind]\nmemory_mib = 64\n")),
      testing::ElementsAre(testing::HasSubstr("s.toml:2")));
  EXPECT_EQ(settings.autosaves_kept, 3);
  EXPECT_EQ(settings.rewind_memory_mib, 64);
}

TEST(SettingsFile, ANumberInQuotesIsRefusedForItsQuotes) {
  Scratch scratch;
  EXPECT_THAT(Settings().read(scratch.write("s.toml", "[rewind]\ndisk_mib = \"64\"\n")),
              testing::ElementsAre(testing::HasSubstr("with no quotes")));
}

}  // namespace
}  // namespace inglewold
