#include "core/data_file.hpp"
#include "core/mistakes.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

/// Those of a file that should hold [a], with the numbers x and y and perhaps a list of tables.
std::vector<std::string> mistakes_in_toml(const std::string& text) {
  Scratch folder;
  const MistakeList mistakes;
  const DataValue table = DataValue::read(folder.write("f.toml", text))["a"];
  table.allow_keys({"x", "y", "list", "part"});
  EXPECT_GT(table["x"].integer(1, 9) + table["y"].integer(1, 9), 0);
  for (const DataValue& row :
       table.find("list") ? table["list"].list(2, 3) : std::vector<DataValue>{}) {
    EXPECT_GT(row["n"].integer(1, 9), 0);
  }
  return mistakes.all();
}

TEST(TomlSyntax, OneSlipIsOneMistakeWithItsLineAndItsCure) {
  for (const auto& [text, mistake] : std::vector<std::pair<std::string, std::string>>{
           {"[a]\nx = oops\ny = 1", ":2:.*text in quotes"},
           {"[a]\r\nx = 'oops\r\ny = 1\r\n", ":2:.*close the quotes"},
           {"[a]\nx = \"\"\"oops\ny = 1\n", ":2:.*close the quotes"},
           {"[a]\nx: 1\ny = 1", ":2:.*key = value"},
           {"[a]\nx x = 1\ny = 1", ":2:.*key = value"},
           {"[a]\nx = 1,5\ny = 1", ":2:.*remove the comma"},
           {"[a]\nx = True\ny = 1", ":2:.*true or false"},
           {"[a]\nx = #fff\ny = 1", ":2:.*text in quotes"},
           {"[a]\nx = 1\nx = 2\ny = 1", ":3:.*one of the two"},
           {"[a]\nx = [1, 2\ny = 1\n[b]\nz = [1]", ":2:.*close each"},
           {"[a]\ny = 1\nx = [\n  1,\n", ":3:.*close each"},
           {"[a]\nx = {\n  n = 1,\n}\ny = 1", ":2:.*on one line"},
           {"[a]\n// Note\nx = 1\ny = 1", ":2:.*comment with #"},
           {"[a]\n# \xe4\nx = 1 # \xf6\ny = 1", ":2:.*UTF-8"},
           {"[a\nx = 1\ny = 1\n[a.part]", ":1:.*heading"},
           {"a]\nx = 1\ny = 1", ":1:.*heading"},
           {"[a]\nx = 1\ny = 1\n[a]\nx = 2", ":4:.*one of the two"},
           {"[a]\nx = 1\ny = 1\nlist = [\n{ n = 1 }\n{ n = 1 },\n{ n = 1 },\n]", ":6:.*a comma"},
           {"[a]\nx = 1\ny = 1\nlist = [\n{ n = oops },\n{ n = 1 },\n]", ":5:.*in quotes"},
           {"\n[a.part]\nx = 1", ":2: this is a part of .a."},
       }) {
    EXPECT_THAT(mistakes_in_toml(text),
                testing::ElementsAre(testing::ContainsRegex("f.toml" + mistake)))
        << text;
  }
}

TEST(TomlSyntax, ItHidesNoOtherMistake) {
  using testing::HasSubstr;
  EXPECT_THAT(mistakes_in_toml("[a\nx = oops\nlist = [\n{ n = oops },\n{ n = 70 }\n{ n = ? },\n]"),
              testing::UnorderedElementsAre(
                  HasSubstr(":1:3: "), HasSubstr(":2:5: "), HasSubstr(":4:7: "), HasSubstr(":5: "),
                  HasSubstr(":6:1: "), HasSubstr(":6:8: "), HasSubstr(R"(needs the key "y")")));
  EXPECT_THAT(mistakes_in_toml("[a]\nx = 0001-01-01\ny = 1"),
              testing::ElementsAre(HasSubstr("whole number")));
}

}  // namespace
}  // namespace inglewold
