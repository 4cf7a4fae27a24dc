#include <sys/stat.h>

#include "core/data_file.hpp"
#include "core/files.hpp"
#include "core/folders.hpp"
#include "core/text.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(DataFile, BrokenSyntaxNamesTheFileAndTheLine) {
  Scratch scratch;
  const auto path = scratch.write("a.toml", "fine = 1\nbroken = = 2\n");
  EXPECT_THAT(refusal_of([&] { return DataValue::read(path); }), HasSubstr("a.toml:2:"));
}

TEST(DataFile, AWrongValueNamesItsLineItsKeyAndWhatIsAllowed) {
  Scratch scratch;
  const auto file = DataValue::read(scratch.write("a.toml", "\n[hut]\nbeds = 2.5\nlit = true\n"));
  EXPECT_THAT(refusal_of([&] { return file["hut"]["beds"].integer(0, 9); }),
              HasSubstr("a.toml:3: \"beds\" must be a whole number from 0 to 9"));
  EXPECT_THAT(refusal_of([&] { return file["hut"]["lit"].integer(0, 9); }), HasSubstr("a.toml:4:"));
  EXPECT_THAT(refusal_of([&] { return file["hut"]["size"]; }),
              HasSubstr("a.toml:2: \"hut\" needs the key \"size\""));
  EXPECT_THAT(refusal_of([&] { file["hut"].allow_keys({"bed", "lit"}); }),
              HasSubstr("a.toml:3: unknown key \"beds\"; did you mean \"bed\"?"));
}

TEST(DataFile, EntriesComeInTheOrderOfTheFile) {
  Scratch scratch;
  const auto entries = DataValue::read(scratch.write("a.toml", "[zebra]\n[ant]\n")).entries(9);
  ASSERT_EQ(entries.size(), 2U);
  EXPECT_EQ(entries[0].key(), "zebra");
}

TEST(DataFile, FilesAsWindowsSavesThemReadAlike) {
  using std::string_literals::operator""s;
  Scratch scratch;
  for (const std::string& bytes :
       {"\xef\xbb\xbfn=\"é𝄞\"\r\n"s, "\xff\xfen\0=\0\"\0\xe9\0\x34\xd8\x1e\xdd\"\0"s,
        "\xfe\xff\0n\0=\0\"\0\xe9\xd8\x34\xdd\x1e\0\""s}) {
    EXPECT_EQ(DataValue::read(scratch.write("a.toml", bytes))["n"].text(), "é𝄞");
  }
}

TEST(DataFile, HugeAndBottomlessFilesAreRefused) {
  Scratch scratch;
  const auto huge = scratch.write("huge.toml", std::string(2'000'000, '\n'));
  EXPECT_THAT(refusal_of([&] { return DataValue::read(huge); }), HasSubstr("the limit is"));
  std::string keys;
  for (int depth = 0; depth < 200'000; ++depth) {
    keys += "a.";
  }
  const auto deep = scratch.write("deep.toml", keys + "a = 1\n");
  EXPECT_THAT(refusal_of([&] { return DataValue::read(deep); }), HasSubstr("deep.toml:1:"));
}

TEST(TimeOfDay, OnlyRealTimesAreRead) {
  EXPECT_EQ(parse_time_of_day("06:30"), 390);
  EXPECT_EQ(parse_time_of_day("6:30"), 390);
  for (const char* wrong : {"24:00", "12:60", "12", "12:5", ":30", "-1:00", "ab:cd", "12:00:00"}) {
    EXPECT_FALSE(parse_time_of_day(wrong)) << wrong;
  }
}

TEST(Text, AnUnknownNameGetsASuggestionOrTheChoices) {
  const std::vector<std::string> known{"camp", "town"};
  EXPECT_THAT(unknown_name("scenario", "tonw", known), HasSubstr("did you mean \"town\"?"));
  EXPECT_THAT(unknown_name("scenario", "{}", known),
              AllOf(HasSubstr("\"{}\""), HasSubstr("camp, town")));
}

TEST(Files, AFailedWriteSaysWhyAndLeavesNothingBehind) {
  Scratch scratch;
  std::filesystem::create_directories(scratch / "taken/inner");
  EXPECT_THAT(refusal_of([&] { write_file_atomically(scratch / "taken", "x"); }),
              HasSubstr("taken: cannot be written"));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
  write_file_atomically(scratch.write("old", "before"), "after");
  EXPECT_EQ(read_file(scratch / "old", 100), "after");
}

TEST(Files, APipeIsRefusedInsteadOfWaitedOn) {
  Scratch scratch;
  ASSERT_EQ(mkfifo((scratch / "pipe").c_str(), 0600), 0);
  EXPECT_THAT(refusal_of([&] { return read_file(scratch / "pipe", 100); }),
              HasSubstr("not a file"));
}

TEST(Folders, InglewoldHomeComesBeforeTheXdgFolder) {
  const Scratch scratch;
  unsetenv("INGLEWOLD_HOME");
  setenv("XDG_DATA_HOME", (scratch / "xdg").c_str(), 1);
  EXPECT_EQ(user_folder("screenshots"), scratch / "xdg/inglewold/screenshots");
  setenv("INGLEWOLD_HOME", (scratch / "home").c_str(), 1);
  EXPECT_EQ(user_folder("screenshots"), scratch / "home/screenshots");
  EXPECT_TRUE(std::filesystem::is_directory(scratch / "home/screenshots"));
}

TEST(Folders, TheCacheIsTheXdgOneWhateverInglewoldHomeSays) {
  setenv("INGLEWOLD_HOME", "/game", 1);
  setenv("HOME", "/someone", 1);
  setenv("XDG_CACHE_HOME", "/xdg", 1);
  EXPECT_EQ(cache_folder(), "/xdg/inglewold");
  setenv("XDG_CACHE_HOME", "relative", 1);
  EXPECT_EQ(cache_folder(), "/someone/.cache/inglewold");
  unsetenv("HOME");
  EXPECT_TRUE(cache_folder().empty());
}

}  // namespace
}  // namespace inglewold
