#include "support/mods.hpp"

#include "core/data_folders.hpp"
#include "core/language.hpp"
#include "core/mistakes.hpp"
#include "core/mod_manifest.hpp"
#include "core/mod_order.hpp"
#include "core/text.hpp"
#include "core/version.hpp"

namespace inglewold {
namespace {

class ModFolders : public testing::Test {
 protected:
  ModFolders() {
    write_file_in_folder(base / "things.toml", "list = [1]\n[z]\na = 1\nb = 2\n[y]\na = 3\n");
    std::filesystem::create_directory(base / "translations");
  }

  Mod mod(const std::string& name, const std::string& manifest,
          const std::map<std::string, std::string>& files = {}) {
    return read_mod(install_mod(home, name, manifest, files), base);
  }

  DataValue things_under(const Mods& mods) {
    return read_layered(base / "things.toml", {base, mods});
  }

  static std::string order_of(const Mods& wanted, const Mods& spare = {}) {
    std::string names;
    for (const Mod& one : in_load_order(wanted, spare)) {
      names += one.name;
    }
    return names;
  }

  Scratch home;
  std::filesystem::path base = home / "data";
};

TEST_F(ModFolders, LaterModsChangeAddAndRemoveAndWhatWasThereKeepsItsPlace) {
  const DataValue things = things_under(
      {mod("first", "", {{"things.toml", "'+list' = [2]\n\n\n\n\n\n[x]\n[y]\na = 4\n"}}),
       mod("second", "", {{"things.toml", "'+list' = [3]\n[w]\n[y]\na = 5\n[z]\n-b = true\n"}})});
  std::string keys;
  for (const DataValue& entry : things.entries(9)) {
    keys += entry.key() + " ";
  }
  EXPECT_EQ(keys, "list z y x w ");
  EXPECT_EQ(things["list"].list(3, 3)[2].integer(0, 9), 3);
  EXPECT_THAT(things["list"].list(3, 3)[1].place(), testing::EndsWith("first/things.toml:1"));
  EXPECT_EQ(things["y"]["a"].integer(0, 9), 5);
  EXPECT_THAT(things["y"]["a"].place(), testing::EndsWith("second/things.toml:4"));
  EXPECT_THAT(things["z"]["a"].place(), testing::EndsWith("data/things.toml:3"));
  EXPECT_FALSE(things["z"].find("b"));
}

TEST_F(ModFolders, AddingToWhatIsNoListOrRemovingWhatIsNotThereIsRefused) {
  const auto refusal = [&](const char* text) {
    return refusal_of([&] { return things_under({mod("m", "", {{"things.toml", text}})}); });
  };
  EXPECT_THAT(refusal("'+z' = [1]"), testing::HasSubstr("things.toml:1: only a list"));
  EXPECT_THAT(refusal("\n-lst = true"),
              testing::HasSubstr(R"(:2: unknown key "lst"; did you mean "list")"));
}

TEST_F(ModFolders, OneForALaterGameIsRefusedAndOneForThisOrAnEarlierIsNot) {
  const auto needing = [&](const std::string& version) {
    return mod("m", "needs_game = '" + version + "'");
  };
  const auto [major, minor, patch] = parse_version(game_version()).value_or(Version{});
  EXPECT_EQ(needing(game_version()).name, "m");
  EXPECT_EQ(needing("0.0.99").name, "m");
  for (const std::string& later :
       {fmt::format("{}.{}.{}", major, minor, patch + 1), fmt::format("{}.{}", major, minor + 10),
        fmt::format("{}", major + 1)}) {
    EXPECT_THAT(refusal_of([&] { return needing(later); }),
                testing::HasSubstr("mod.toml:2: this mod needs Inglewold " + later + " or later"));
  }
  for (const char* odd : {"", "v0.1", "0.", ".1", "0.1.0.0", "0.-1", ">=0.1", "99999999999"}) {
    EXPECT_THAT(refusal_of([&] { return needing(odd); }),
                testing::HasSubstr("mod.toml:2: \"needs_game\" must be a version such as"));
  }
}

TEST_F(ModFolders, ItsAuthorAndLicenceAreKept) {
  const Mod signed_mod = mod("m", "author = 'The hive'\nlicense = 'CC0-1.0'");
  EXPECT_EQ(signed_mod.author, "The hive");
  EXPECT_EQ(signed_mod.licence, "CC0-1.0");
}

TEST_F(ModFolders, ABackslashThatTomlTookForAnEscapeIsExplained) {
  for (const std::string name : {"bees.lua", "first.lua", "new.lua", "rain.lua", "tent.lua"}) {
    const auto with_quotes = [&](char quote) {
      return mod("m", fmt::format("scripts = [{0}lua\\{1}{0}]", quote, name),
                 {{"lua/" + name, ""}});
    };
    EXPECT_THAT(refusal_of([&] { return with_quotes('"'); }),
                testing::EndsWith("write / in a path"));
    EXPECT_EQ(with_quotes('\'').scripts.at(0).filename(), name);
  }
}

TEST_F(ModFolders, TheyLoadAsGivenButAfterWhatTheyNeedOrFollow) {
  const Mod a = mod("a", "");
  const Mod b = mod("b", "needs = ['a']");
  const Mod c = mod("c", "after = ['b']");
  EXPECT_EQ(order_of({c, a}), "ca");
  EXPECT_EQ(order_of({c, b, a}), "abc");
  EXPECT_EQ(order_of({b}, {c, a}), "ab");
  EXPECT_THAT(refusal_of([&] { return order_of({b}); }),
              testing::HasSubstr(R"(b/mod.toml:2: it needs the mod "a")"));
  EXPECT_THAT(refusal_of([&] { return order_of({mod("a", "after = ['c']"), b, c}); }),
              testing::HasSubstr("each wait for the next: a, c, b, a"));
}

TEST_F(ModFolders, NoPathOrLinkLeadsOutOfOne) {
  const std::string outside = home.write("outside.lua", "");
  for (const std::string& path :
       {outside, std::string("../../outside.lua"), std::string(R"(..\..\outside.lua)")}) {
    EXPECT_THAT(refusal_of([&] { return mod("m", "scripts = ['" + path + "']"); }),
                testing::HasSubstr("lies outside the mod"));
  }
  EXPECT_EQ(mod("m", R"(scripts = ['lua\in.lua'])", {{"lua/in.lua", ""}}).scripts.size(), 1U);
  std::filesystem::create_symlink(outside, home / "mods/m/things.toml");
  EXPECT_THAT(refusal_of([&] { return mod("m", ""); }),
              testing::HasSubstr("things.toml: is a link that leads out"));
}

TEST_F(ModFolders, AMisnamedFileOrTooDeepAFolderIsRefused) {
  EXPECT_THAT(refusal_of([&] { return mod("a", "", {{"Things.toml", ""}}); }),
              testing::HasSubstr(R"(did you mean "things.toml")"));
  EXPECT_THAT(refusal_of([&] { return mod("b", "", {{"1/2/3/4/5/6/7/8/9/file", ""}}); }),
              testing::HasSubstr("more than 8 folders deep"));
}

TEST_F(ModFolders, TheirTranslationsAreReadAsWindowsSavesThem) {
  use_language("de_AT.UTF-8");
  use_mods({mod("m", "",
                {{"translations/de.po",
                  "\xef\xbb\xbfmsgid \"Honey\"\r\nmsgstr \"\"\r\n\"\\\"Ho\"\r\n\"nig\"\r\n\r\n"
                  "#, fuzzy\r\nmsgid \"Wax\"\r\nmsgstr \"Wal\"\r\n"
                  "msgid \"{} bee\"\r\nmsgid_plural \"{} bees\"\r\n"
                  "msgstr[0] \"{} Biene\"\r\nmsgstr[1] \"{} Bienen\""}})});
  const std::array english{"Honey", "Wax", "{} bee", "{} bees"};
  EXPECT_STREQ(tr(english[0]), "\"Honig");
  EXPECT_STREQ(tr(english[1]), "Wax");
  EXPECT_EQ(say_count(english[2], english[3], 2), "2 Bienen");
  use_language("es");
  EXPECT_STREQ(tr(english[0]), "Honey");
}

TEST_F(ModFolders, UnderAMistakeListReadersNoteEachMistakeOnceAndGoOn) {
  const MistakeList mistakes;
  const DataValue file =
      DataValue::read(home.write("f.toml", "a = 'x'\nb = oops\nc = 70\nd = “y”\n"));
  EXPECT_EQ(file["a"].integer(1, 9), 1);
  EXPECT_EQ(file["c"].integer(1, 9), 1);
  EXPECT_EQ(file["e"]["inner"].list(2, 2)[1].integer(4, 9), 4);
  using testing::HasSubstr;
  EXPECT_THAT(mistakes.all(),
              testing::ElementsAre(HasSubstr("put text in quotes"),
                                   HasSubstr("use straight quotes"), HasSubstr("f.toml:1: "),
                                   HasSubstr("f.toml:3: "), HasSubstr(R"(needs the key "e")")));
}

}  // namespace
}  // namespace inglewold
