#include "game/settings.hpp"

#include "core/files.hpp"
#include "game/keep_setting.hpp"
#include "game/option.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

TEST(SettingsFile, AMistakeCostsOnlyItsOwnSettingAndIsNamedWithItsLine) {
  Scratch scratch;
  Settings settings;
  EXPECT_THAT(settings.read(scratch / "none.toml"), testing::IsEmpty());
  EXPECT_THAT(settings.read(scratch.write("s.toml", R"([graphics]
look = "plaid"
haze = nan
sparkle = 3
[keys]
jump = "A | B | C"
[rewind]
memory_mib = 64
)")),
              testing::ElementsAre(testing::HasSubstr("s.toml:2"), testing::HasSubstr("s.toml:3"),
                                   testing::HasSubstr("s.toml:6")));
  EXPECT_EQ(settings.haze_percent, 100);
  EXPECT_EQ(settings.rewind_memory_mib, 64);
}

TEST(SettingsFile, WildValuesAreClamped) {
  Scratch scratch;
  Settings settings;
  EXPECT_THAT(settings.read(scratch.write("s.toml", R"([autosave]
keep = -4
[graphics]
haze = 99999999999
frame_cap = 1
wind = inf
render_scale = -1
)")),
              testing::SizeIs(5));
  EXPECT_EQ(settings.autosaves_kept, 1);
  EXPECT_EQ(settings.haze_percent, 300);
  EXPECT_EQ(settings.frame_cap, 10);
  EXPECT_EQ(settings.wind_percent, 200);
  EXPECT_EQ(settings.render_scale_percent, Settings::kAuto);
}

TEST(SettingsFile, AGarbledOneIsSetAsideAndNoneIsEverLost) {
  Scratch scratch;
  for (const char* garble : {"\x01garbled", "[[[ = ="}) {
    EXPECT_THAT(Settings().read(scratch.write("s.toml", garble)),
                testing::ElementsAre(testing::HasSubstr("set aside as s-garbled")));
    EXPECT_FALSE(std::filesystem::exists(scratch / "s.toml"));
  }
  EXPECT_EQ(read_file(scratch / "s-garbled.toml", 99), "\x01garbled");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
}

TEST(SettingsFile, EveryOptionIsStoredOnlyWhileChangedAndComesBackFromTheFileOrAFlag) {
  const Scratch scratch;
  Settings changed;
  std::vector<KeptSetting> kept;
  for (const Option& option : all_options()) {
    EXPECT_TRUE(*option.label != '\0' && *option.tooltip != '\0') << option.key;
    EXPECT_EQ(option.stored_form(changed), "") << option.key;
    if (option.action) {
      changed.set("--set", option.key + R"(=\ | Ctrl+Shift+Z | Pad RT)");
    } else {
      option.put(changed,
                 option.next_to(option.value_in(changed),
                                option.range.high == 100 && option.range.step > 0 ? -1 : 1));
    }
    kept.push_back({option.key, option.stored_form(changed)});
  }
  keep_settings_in(scratch / "s.toml", kept);
  Settings read;
  EXPECT_THAT(read.read(scratch / "s.toml"), testing::IsEmpty());
  for (KeptSetting& setting : kept) {
    const Option& option = option_named(setting.name);
    EXPECT_NE(setting.value, "") << setting.name;
    EXPECT_EQ(option.stored_form(read), setting.value);
    if (!option.action) {
      Settings flagged;
      std::erase(setting.value, '"');
      flagged.set("--set", setting.name + "=" + setting.value);
      EXPECT_EQ(option.value_in(flagged), option.value_in(changed)) << setting.name;
    }
    option.reset(read);
    setting.value = option.stored_form(read);
  }
  keep_settings_in(scratch / "s.toml", kept);
  EXPECT_EQ(read_file(scratch / "s.toml", 9999), "");
}

TEST(KeyBindings, NoTwoActionsThatApplyAtOnceShareADefault) {
  for (const KeyActionRow& row : key_actions()) {
    for (std::size_t slot = 0; slot < row.defaults.size(); ++slot) {
      EXPECT_THAT(Bindings().bind(row.action, slot, row.defaults[slot]), testing::IsEmpty())
          << row.name;
    }
  }
}

TEST(SettingsFile, ANumberInQuotesIsRefusedForItsQuotes) {
  Scratch scratch;
  EXPECT_THAT(Settings().read(scratch.write("s.toml", "[rewind]\ndisk_mib = \"64\"\n")),
              testing::ElementsAre(testing::HasSubstr("with no quotes")));
}

}  // namespace
}  // namespace inglewold
