#include "nav/route_script.hpp"

#include <algorithm>
#include <tuple>

#include "core/line_reader.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kLargestScriptFileBytes = 64 << 20;
constexpr int kMostCostsInAQuery = 100;

int read_count(LineReader& file, const char* key, int low, int high) {
  file.require_key(key);
  if (file.word_count() > 2) {
    file.fail_wanting(say("\"{}\" and one number", key));
  }
  return file.integer(1, key, low, high);
}

Tile read_height_and_width(LineReader& file) {
  const int height = read_count(file, "height", 1, kMaxMapTiles);
  return {read_count(file, "width", 1, kMaxMapTiles), height};
}

void read_word_alone(LineReader& file, const char* word) {
  file.require_key(word);
  if (file.word_count() > 1) {
    file.fail_wanting(say("\"{}\" on a line of its own", word));
  }
}

void read_type(LineReader& file, std::string_view type) {
  file.require_key("type");
  if (file.rest(1) != type) {
    file.fail_wanting(fmt::format("\"type {}\"", type));
  }
}

CostGrid read_letters(LineReader& file, const LetterCosts& letter_costs) {
  CostGrid costs(read_height_and_width(file));
  read_word_alone(file, "map");
  for (Tile first; first.y < costs.size().y; ++first.y) {
    file.require_next(say("row {} of {}", first.y + 1, costs.size().y));
    if (std::ssize(file.line()) != costs.size().x) {
      file.fail(say("row {} has {} tiles, but the width is {}", first.y + 1, file.line().size(),
                    costs.size().x));
    }
    std::ranges::transform(file.line(), &costs[first],
                           [&](char letter) { return letter_costs[letter]; });
  }
  return costs;
}

CostGrid read_map_file(const std::filesystem::path& path, const LetterCosts& letter_costs) {
  LineReader file(path, kLargestScriptFileBytes);
  read_type(file, "octile");
  CostGrid map = read_letters(file, letter_costs);
  if (file.next()) {
    file.fail(say("the map goes on, but the height is {}", map.size().y));
  }
  return map;
}

std::vector<CostGrid> read_patch_file(const std::filesystem::path& path,
                                      const LetterCosts& letter_costs) {
  LineReader file(path, kLargestScriptFileBytes);
  read_type(file, "patch");
  const int count = read_count(file, "patches", 0, INT32_MAX);
  std::vector<CostGrid> patches;
  for (int patch = 0; patch < count; ++patch) {
    if (read_count(file, "patch", 0, count - 1) != patch) {
      file.fail_wanting(fmt::format("\"patch {}\"", patch));
    }
    patches.push_back(read_letters(file, letter_costs));
  }
  if (file.next()) {
    file.fail(say("the file goes on, but the number of patches is {}", count));
  }
  return patches;
}

/// Two tiles from the word `first` on, and then costs, which are only checked.
RouteScript::Query read_query(const LineReader& file, int first, Tile size) {
  const RouteScript::Query query{{file.integer(first, tr("the start's x"), 0, size.x - 1),
                                  file.integer(first + 1, tr("the start's y"), 0, size.y - 1)},
                                 {file.integer(first + 2, tr("the goal's x"), 0, size.x - 1),
                                  file.integer(first + 3, tr("the goal's y"), 0, size.y - 1)}};
  for (int place = first + 4; place < file.word_count(); ++place) {
    std::ignore = file.number(place, tr("the cost"));
  }
  return query;
}

void read_bucket(const LineReader& file, int place) {
  std::ignore = file.integer(place, tr("the bucket"), 0, INT32_MAX);
}

RouteScript::Edit read_edit(const LineReader& file, const RouteScript& script) {
  if (script.patches.empty()) {
    file.fail(say("it lays a patch, but the patch file has none"));
  }
  const Tile size = script.map.size();
  const RouteScript::Edit edit{
      file.integer(2, tr("the patch"), 0, static_cast<int>(script.patches.size()) - 1),
      {file.integer(3, "x", 0, size.x - 1), file.integer(4, "y", 0, size.y - 1)}};
  const Tile patch = script.patches[edit.patch].size();
  if (!script.map.contains(edit.corner + patch - Tile{1, 1})) {
    file.fail(
        say("patch {} is {} by {} tiles, and reaches off the map", edit.patch, patch.x, patch.y));
  }
  return edit;
}

RouteScript read_version_1(LineReader& file, const ScriptFiles& files) {
  constexpr int kNumbersAfterTheName = 7;
  if (!files.map) {
    file.fail(say("a version 1 scenario needs its map, which --map names"));
  }
  RouteScript script{read_map_file(*files.map, files.letter_costs)};
  const Tile size = script.map.size();
  while (file.next()) {
    // The map's name may have spaces in it, so the numbers are counted from the end.
    const int first = file.word_count() - kNumbersAfterTheName;
    if (first < 2) {
      file.fail_wanting(tr("a bucket, a map, its width and height, x y x y and a cost"));
    }
    read_bucket(file, 0);
    const Tile meant{file.integer(first, tr("the width"), 1, INT32_MAX),
                     file.integer(first + 1, tr("the height"), 1, INT32_MAX)};
    if (meant != size) {
      file.fail(say("the query is for a map of {} by {} tiles, but {} is {} by {}", meant.x,
                    meant.y, files.map->string(), size.x, size.y));
    }
    script.steps.emplace_back(read_query(file, first + 2, size));
  }
  return script;
}

RouteScript read_version_2(LineReader& file, const ScriptFiles& files) {
  if (files.map) {
    file.fail(say("a version 2 scenario makes its map from patches, so leave out --map"));
  }
  RouteScript script{CostGrid(read_height_and_width(file), files.letter_costs['.'])};
  file.require_key("cost");
  const int costs = file.integer(1, tr("the number of costs"), 0, kMostCostsInAQuery);
  file.require_key("patch");
  const std::filesystem::path patch_file = files.scenario.parent_path() / file.rest(1);
  if (std::error_code ignored; !std::filesystem::is_regular_file(patch_file, ignored)) {
    file.fail_wanting(tr("\"patch\" and the name of a file that exists beside the scenario"));
  }
  script.patches = read_patch_file(patch_file, files.letter_costs);
  read_word_alone(file, "commands");
  while (file.next()) {
    if (file.word(0) == "Q" && file.word_count() == 6 + costs) {
      script.steps.emplace_back(read_query(file, 2, script.map.size()));
    } else if (file.word(0) == "P" && file.word_count() == 5) {
      script.steps.emplace_back(read_edit(file, script));
    } else {
      file.fail_wanting(tr(R"("P bucket patch x y" or "Q bucket x y x y cost")"));
    }
    read_bucket(file, 1);
  }
  return script;
}

}  // namespace

RouteScript read_route_script(const ScriptFiles& files) {
  LineReader file(files.scenario, kLargestScriptFileBytes);
  file.require_key("version");
  const double version = file.number(1, "version");
  if ((version != 1 && version != 2) || file.word_count() > 2) {
    file.fail_wanting(tr("version 1 or 2"));
  }
  return version == 1 ? read_version_1(file, files) : read_version_2(file, files);
}

}  // namespace inglewold
