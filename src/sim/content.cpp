#include "sim/content.hpp"

#include "core/data_folders.hpp"
#include "core/mistakes.hpp"
#include "core/text.hpp"
#include "sim/content_values.hpp"

namespace inglewold {
namespace {

template <class Kind>
Catalogue<Kind> read_catalogue(const DataValue& file, int most, const Content& content,
                               Kind (*read)(const DataValue&, const Content&)) {
  Catalogue<Kind> catalogue;
  for (const DataValue& table : file.entries(most)) {
    Kind kind{};
    read_or_note([&] { kind = read(table, content); });
    catalogue.add(table.key(), std::move(kind));
  }
  if (catalogue.size() == 0) {
    file.fail(say("the file defines nothing"));
  }
  return catalogue;
}

void add_interests_of(BuildingKindId id, const BuildingKind& kind, Interests& interests) {
  const std::uint64_t bit = WorkKind::of(id).bit();
  for (const Recipe& recipe : kind.employs.recipes) {
    interests.in_good[recipe.output.good.index] |= bit;
    for (const Goods& input : recipe.inputs) {
      interests.in_good[input.good.index] |= bit;
    }
  }
  if (kind.employs.method == Method::kHarvest) {
    interests.in_resources |= bit;
  }
  if (kind.employs.method == Method::kHunt || kind.livestock.count > 0) {
    interests.in_creatures |= bit;
  }
}

Interests interests_of(const Content& content) {
  const auto bit = [](Chore chore) { return WorkKind::of(chore).bit(); };
  Interests interests{
      .in_good = std::vector(content.goods.size(),
                             bit(Chore::kSupply) | bit(Chore::kHaul) | bit(Chore::kBuild)),
      .in_resources = bit(Chore::kFell) | bit(Chore::kGather)};
  for (const ResourceKindId kind : content.resources.ids()) {
    const Harvest& harvest = content.resources[kind].harvest;
    if (harvest.regrows > 0) {
      interests.in_good[harvest.yield.good.index] |= bit(Chore::kGather);
    }
  }
  for (const BuildingKindId kind : content.buildings.ids()) {
    add_interests_of(kind, content.buildings[kind], interests);
  }
  return interests;
}

void read_renamings(const DataValue& file, Content& content) {
  constexpr int kMostRenamings = 1000;
  file.allow_keys({"needs", "goods", "resources", "creatures", "trades", "milestones", "buildings",
                   "livelihoods", "situations"});
  const auto read = [&](const std::string& sort, std::span<const std::string> names) {
    if (const std::optional<DataValue> table = file.find(sort)) {
      for (const DataValue& entry : table->entries(kMostRenamings)) {
        content.renamed[sort + "." + entry.key()] = names[entry.choice(tr("name"), names)];
      }
    }
  };
  read("needs", content.needs.names());
  read("goods", content.goods.names());
  read("resources", content.resources.names());
  read("creatures", content.creatures.names());
  read("trades", content.trades.names());
  read("milestones", content.milestones.names());
  read("buildings", content.buildings.names());
  read("livelihoods", content.livelihoods.names());
  read("situations", content.situations.names());
}

}  // namespace

Content load_content(const std::filesystem::path& folder, const Mods& mods) {
  Content content{.folders = {folder, mods}};
  const auto open = [&](const char* name) {
    DataValue file = read_layered(folder / name, content.folders);
    content.fingerprint = file.fingerprint(content.fingerprint);
    return file;
  };
  const auto read = [&](auto& catalogue, const char* file, int most, auto reader) {
    catalogue = read_catalogue(open(file), most, content, reader);
  };
  read(content.needs, "needs.toml", kMaxNeeds, read_need);
  read(content.goods, "goods.toml", kMaxKinds, read_good);
  read(content.resources, "resources.toml", kMaxKinds, read_resource);
  read(content.creatures, "creatures.toml", kMaxKinds, read_creature);
  read(content.trades, "trades.toml", kMaxTrades, read_trade);
  read(content.milestones, "milestones.toml", kMaxKinds, read_milestone);
  read(content.buildings, "buildings.toml", kMaxKinds, read_building);
  read(content.livelihoods, "livelihoods.toml", kMaxKinds, read_livelihood);
  read(content.situations, "situations.toml", kMaxKinds, read_situation);
  read_region(open("region.toml"), content);
  read_or_note([&] { read_folk(open("folk.toml"), content); });
  read_work(open("work.toml"), content);
  read_nature(open("nature.toml"), content);
  read_steward(open("steward.toml"), content);
  read_avatar(open("avatar.toml"), content);
  read_renamings(read_layered(folder / "renamed.toml", content.folders), content);
  content.interests = interests_of(content);
  return content;
}

}  // namespace inglewold
