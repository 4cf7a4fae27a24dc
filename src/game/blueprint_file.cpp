#include "game/blueprint_file.hpp"

#include <map>

#include "core/data_file.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

constexpr std::string_view kBlueprintExtension = ".blueprint";

std::vector<std::string> words_for_facings() {
  return {"south", "east", "north", "west"};
}

bool is_named_as_a_blueprint(const std::filesystem::path& path) {
  return ascii_lower_case(path.extension().string()) == kBlueprintExtension;
}

Tile read_blueprint_tile(const DataValue& value) {
  const std::vector<DataValue> pair = value.list(2, 2);
  return {pair[0].integer(0, Blueprint::kWidestTiles - 1),
          pair[1].integer(0, Blueprint::kWidestTiles - 1)};
}

BuildingKindId read_blueprint_kind(const DataValue& value, const Content& content) {
  const auto renamed = content.renamed.find("buildings." + value.text());
  const std::span<const std::string> names = content.buildings.names();
  const auto place = renamed == content.renamed.end()
                         ? value.choice(tr("building"), names)
                         : std::ranges::find(names, renamed->second) - names.begin();
  return content.buildings.ids()[place];
}

PlaceBuilding read_blueprint_site(const DataValue& entry, const Content& content) {
  entry.allow_keys({"kind", "at", "facing"});
  PlaceBuilding site{read_blueprint_kind(entry["kind"], content), read_blueprint_tile(entry["at"])};
  if (const std::optional<DataValue> facing = entry.find("facing")) {
    site.facing = static_cast<Facing>(facing->choice(tr("facing"), words_for_facings()));
  }
  if (const Tile end = tiles_of(site, content).high;
      std::max(end.x, end.y) > Blueprint::kWidestTiles) {
    entry.fail(say("this building reaches beyond the {} tiles that a side may have",
                   Blueprint::kWidestTiles));
  }
  return site;
}

std::vector<DataValue> list_or_none(const DataValue& file, std::string_view key, int most) {
  const std::optional<DataValue> list = file.find(key);
  return list ? list->list(0, most) : std::vector<DataValue>{};
}

std::vector<PlaceBuilding> read_blueprint_sites(const DataValue& file, const Content& content) {
  std::vector<PlaceBuilding> sites;
  std::map<Tile, PlaceBuilding> taken;
  for (const DataValue& entry : list_or_none(file, "buildings", Blueprint::kMostBuildings)) {
    const PlaceBuilding site = sites.emplace_back(read_blueprint_site(entry, content));
    for (const Tile tile : tiles_of(site, content)) {
      if (const auto [there, is_free] = taken.emplace(tile, site); !is_free) {
        const PlaceBuilding& other = there->second;
        entry.fail(say(R"(this building overlaps the "{}" at [{}, {}])",
                       content.buildings.name(other.kind), other.corner.x, other.corner.y));
      }
    }
  }
  return sites;
}

void require_known_blueprint_version(const DataValue& file) {
  const std::optional<DataValue> stated = file.find("blueprint");
  if (!stated) {
    file.fail(say(R"(it is not a blueprint, which begins "blueprint = {}")", kBlueprintVersion));
  } else if (const int version = stated->integer(1, UINT16_MAX); version > kBlueprintVersion) {
    stated->fail(say("it is a blueprint of version {}, and this game reads up to version {}",
                     version, kBlueprintVersion));
  }
}

/// What no system's file names can hold becomes a dash, so a name is never a path.
std::string file_stem_for(std::string_view name) {
  constexpr std::string_view kNotInAFileName = R"(/\:*?"<>|)";
  std::string stem = printable(name.substr(0, kLongestBlueprintNameBytes));
  std::ranges::replace_if(
      stem, [&](char letter) { return kNotInAFileName.find(letter) != std::string_view::npos; },
      '-');
  stem.erase(0, stem.find_first_not_of(". "));
  stem.erase(stem.find_last_not_of(". ") + 1);
  return stem.empty() ? tr("Blueprint") : stem;
}

}  // namespace

bool is_a_blueprint_file(const std::filesystem::path& path) {
  constexpr std::size_t kLookedAtBytes = 1024;
  if (is_named_as_a_blueprint(path)) {
    return true;
  }
  std::string start = "\n" + read_file_start(path, kLookedAtBytes);
  std::erase_if(start, [](char letter) { return letter == ' ' || letter == '\0'; });
  return start.find("\nblueprint=") != std::string::npos;
}

Blueprint read_blueprint(const std::filesystem::path& path, const Content& content) {
  const DataValue file = DataValue::read(path);
  require_known_blueprint_version(file);
  file.allow_keys({"blueprint", "buildings", "roads"});
  Blueprint blueprint{.buildings = read_blueprint_sites(file, content)};
  for (const DataValue& entry : list_or_none(file, "roads", Blueprint::kMostRoads)) {
    entry.allow_keys({"from", "to"});
    blueprint.roads.push_back(
        {read_blueprint_tile(entry["from"]), read_blueprint_tile(entry["to"])});
  }
  if (blueprint.empty()) {
    file.fail(tr("it has no buildings and no roads"));
  }
  trim(blueprint, content);
  return blueprint;
}

std::string text_of_blueprint(const Blueprint& blueprint, const Content& content) {
  const std::vector<std::string> facings = words_for_facings();
  std::string text =
      fmt::format("# Inglewold\nblueprint = {}\n\nbuildings = [\n", kBlueprintVersion);
  for (const PlaceBuilding& site : blueprint.buildings) {
    text += fmt::format(R"(  {{ kind = "{}", at = [{}, {}], facing = "{}" }},)",
                        content.buildings.name(site.kind), site.corner.x, site.corner.y,
                        facings[static_cast<std::size_t>(site.facing)]);
    text += '\n';
  }
  text += "]\n\nroads = [\n";
  for (const LayRoad& road : blueprint.roads) {
    text += fmt::format("  {{ from = [{}, {}], to = [{}, {}] }},\n", road.from.x, road.from.y,
                        road.to.x, road.to.y);
  }
  return text + "]\n";
}

std::filesystem::path save_blueprint(const Blueprint& blueprint, const Content& content,
                                     const std::filesystem::path& folder, std::string_view name) {
  std::filesystem::path path = untaken_path(folder / file_stem_for(name), kBlueprintExtension);
  write_file_in_folder(path, text_of_blueprint(blueprint, content));
  return path;
}

std::vector<std::filesystem::path> blueprint_files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (is_named_as_a_blueprint(entry->path())) {
      files.push_back(entry->path());
    }
  }
  std::ranges::sort(files, {}, [](const std::filesystem::path& file) {
    return std::pair(ascii_lower_case(file.stem().string()), file);
  });
  return files;
}

}  // namespace inglewold
