#include "inglewold/village.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/data_folders.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/mod_manifest.hpp"
#include "core/mod_order.hpp"
#include "core/text.hpp"
#include "library/arguments.hpp"
#include "library/outcome.hpp"
#include "save/save_file.hpp"
#include "sim/founding.hpp"
#include "sim/simulation.hpp"
#include "terrain/valley.hpp"

namespace inglewold::v1 {
namespace {

static_assert(Village::kTicksInADay == kTicksPerDay);

/// The game's own words for this speak of its flags and folders.
void require_in_the_setup(const std::vector<std::string>& names, const Mods& mods,
                          const std::string& place) {
  std::vector<std::string> missing;
  std::ranges::copy_if(names, std::back_inserter(missing),
                       [&](const std::string& name) { return find_mod(mods, name) == nullptr; });
  if (!missing.empty()) {
    throw InputError(place,
                     printable(fmt::format(
                         "it needs mods that are missing: {}. Add their folders to Setup::mods",
                         fmt::join(missing, ", "))));
  }
}

std::shared_ptr<const Content> content_of_setup(const Setup& setup) {
  constexpr int kThreadLimit = 256;  // As on the command line.
  require_argument(setup.threads >= 0 && setup.threads <= kThreadLimit,
                   "threads must be from 0 to 256");
  Mods mods;
  for (const std::filesystem::path& folder : setup.mods) {
    mods.push_back(read_mod(folder, setup.data));
  }
  for (const Mod& mod : mods) {
    require_in_the_setup(mod.needs, mods, mod.place_of_needs);
  }
  return std::make_shared<const Content>(load_content(setup.data, in_load_order(mods)));
}

std::size_t place_of_name(const char* what, std::string_view name,
                          std::span<const std::string> names) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    throw std::invalid_argument(unknown_name(what, name, names));
  }
  return found - names.begin();
}

template <class Kind>
KindId<Kind> kind_called(const char* what, std::string_view name, const Catalogue<Kind>& kinds) {
  return kinds.ids()[place_of_name(what, name, kinds.names())];
}

World world_of_setup(const Setup& setup) {
  const std::shared_ptr<const Content> content = content_of_setup(setup);
  std::filesystem::path file = setup.scenario;
  if (file.extension() != ".toml") {
    place_of_name(tr("scenario"), setup.scenario,
                  toml_names_in(setup.data / "scenarios", content->folders));
    file = setup.data / "scenarios" / (setup.scenario + ".toml");
  }
  const Scenario scenario = load_scenario(file, *content);
  const int tiles = setup.tiles == 0 ? scenario.tiles : setup.tiles;
  require_argument(tiles >= kMinMapTiles && tiles <= kMaxMapTiles, "tiles must be from 64 to 4096");
  return found_world(content, scenario, generate_valley(setup.seed, tiles), setup.seed);
}

}  // namespace

struct Village::Parts {
  Parts(World world, TownName name, const Setup& setup)
      : simulation(std::move(world), setup.steward, setup.threads), town(std::move(name)) {}

  [[nodiscard]] const World& world() const { return simulation.world(); }
  [[nodiscard]] GoodId good(std::string_view name) const {
    return kind_called(tr("good"), name, world().content->goods);
  }
  [[nodiscard]] VillageId village(int number) const {
    require_argument(number >= 0 && number < std::ssize(world().villages),
                     "there is no such village");
    return static_cast<VillageId>(number);
  }
  Outcome give(const Command& command) {
    return outcome_from(simulation.submit(command), *world().content);
  }

  Simulation simulation;
  TownName town;
};

Village::Village(const Setup& setup)
    : parts_(std::make_unique<Parts>(world_of_setup(setup),
                                     TownName{TownName::new_identity(), "Inglewold"}, setup)) {}

Village::Village(const Setup& setup, const std::filesystem::path& save) {
  const std::shared_ptr<const Content> content = content_of_setup(setup);
  std::vector<std::string> needed;
  std::ranges::transform(read_save_header(save).mods, std::back_inserter(needed), &NamedMod::name);
  require_in_the_setup(needed, content->folders.mods, save);
  LoadedSave loaded = load_save(save, content);
  parts_ = std::make_unique<Parts>(std::move(loaded.revived.world), loaded.header.town, setup);
}

Village::Village(Village&& other) noexcept = default;
Village& Village::operator=(Village&& other) noexcept = default;
Village::~Village() = default;

void Village::run(int ticks) {
  require_argument(ticks >= 0 && ticks <= kLastTick - tick(), "that many ticks cannot be run");
  parts_->simulation.run(ticks);
}

void Village::save(const std::filesystem::path& file) const {
  const World& world = parts_->world();
  write_file_atomically(file, encode_save({.town = parts_->town}, world, *world.content));
}

Outcome Village::place_building(std::string_view kind, Point corner) {
  return parts_->give(PlaceBuilding{
      kind_called(tr("building"), kind, parts_->world().content->buildings), {corner.x, corner.y}});
}

Outcome Village::lay_road(Point from, Point to) {
  return parts_->give(LayRoad{{from.x, from.y}, {to.x, to.y}});
}

Outcome Village::mark_trees(Point from, Point to) {
  // Clamped so that spanning cannot overflow, but to beyond the edge: what is off the map stays so.
  const TileRect map = parts_->world().land.tiles.bounds().grown(1);
  return parts_->give(
      MarkTrees{TileRect::spanning(map.clamp({from.x, from.y}), map.clamp({to.x, to.y}))});
}

Outcome Village::set_target(std::string_view good, int amount, int village) {
  return parts_->give(SetTarget{parts_->village(village), parts_->good(good), amount});
}

std::vector<std::string> Village::stalls() const {
  std::vector<std::string> lines;
  for (const Stall& stall : parts_->simulation.stalls()) {
    lines.push_back(std::string(name_of(stall.system)) + ": " + stall.cause);
  }
  return lines;
}

int Village::tick() const {
  return parts_->world().tick;
}

std::uint64_t Village::checksum() const {
  return inglewold::checksum(parts_->world());
}

int Village::villages() const {
  return static_cast<int>(parts_->world().villages.size());
}

Point Village::camp(int village) const {
  const Tile tile = parts_->world().villages[parts_->village(village)].centre;
  return {tile.x, tile.y};
}

int Village::people(int village) const {
  return static_cast<int>(parts_->world().holdings(parts_->village(village)).people.size());
}

int Village::buildings(int village) const {
  const World& world = parts_->world();
  const VillageId owner = parts_->village(village);
  int finished = 0;
  world.buildings.for_each([&](BuildingId id, const Building& building) {
    finished += building.stage != Stage::kSite && world.village_of(id) == owner ? 1 : 0;
  });
  return finished;
}

std::vector<std::string> Village::building_kinds() const {
  const std::span<const std::string> names = parts_->world().content->buildings.names();
  return {names.begin(), names.end()};
}

std::vector<std::string> Village::goods() const {
  const std::span<const std::string> names = parts_->world().content->goods.names();
  return {names.begin(), names.end()};
}

int Village::stock(std::string_view good, int village) const {
  return parts_->world().holdings(parts_->village(village)).stock[parts_->good(good).index];
}

}  // namespace inglewold::v1
