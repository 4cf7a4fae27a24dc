#include "scene/content_models.hpp"

#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

/// Anything else that is held is tapped with, as a mallet is.
Clip clip_for(std::string_view tool) {
  constexpr std::array<std::pair<std::string_view, Clip>, 7> kClips{{{"axe", Clip::kChop},
                                                                     {"pick", Clip::kChop},
                                                                     {"saw", Clip::kSaw},
                                                                     {"hoe", Clip::kDig},
                                                                     {"rod", Clip::kFish},
                                                                     {"bow", Clip::kShoot},
                                                                     {"spear", Clip::kFight}}};
  for (const auto& [name, clip] : kClips) {
    if (name == tool) {
      return clip;
    }
  }
  return Clip::kHammer;
}

std::optional<int> part_of_a_trade(Slot slot, const std::optional<ModelName>& part) {
  if (!part) {
    return std::nullopt;
  }
  const std::vector<std::string> choices(choices_for(slot).begin(), choices_for(slot).end());
  const auto found = std::ranges::find(choices, part->name);
  if (found == choices.end()) {
    throw InputError(part->place,
                     unknown_name(kSlotNames[static_cast<int>(slot)], part->name, choices));
  }
  return static_cast<int>(found - choices.begin());
}

HandTool hand_tool(const ModelLibrary& library, std::string_view name) {
  return {&library[name], clip_for(name)};
}

}  // namespace

StockModels::StockModels(const ModelLibrary& library)
    : villager(library["villager"]),
      crowds_hat(library["villager.hat"]),
      blanket(library["blanket"]),
      stake(library["stake"]),
      sapling(library["sapling"]),
      bare_sapling(library["sapling.bare"]),
      conifer_sapling(library["conifer_sapling"]),
      stump(library["stump"]),
      broadleaf_canopy(library["canopy.broadleaf"]),
      conifer_canopy(library["canopy.conifer"]),
      wood_grass(library["wood_grass"]),
      nettles(library["nettles"]),
      mossy_rock(library["mossy_rock"]),
      fallen_log(library["fallen_log"]),
      roots(library["roots"]),
      twigs(library["twigs"]),
      cones(library["cones"]),
      leaf_litter(library["leaf_litter"]),
      toadstools(library["toadstools"]),
      grass(library["grass"]),
      flowers(library["flowers"]),
      fern(library["fern"]),
      reeds(library["reeds"]),
      pebbles(library["pebbles"]),
      boulder(library["boulder"]),
      log_bridge(library["log_bridge"]),
      mug(library["mug"]),
      sickle(library["sickle"]),
      axe(hand_tool(library, "axe")),
      mallet(hand_tool(library, "mallet")),
      pick(hand_tool(library, "pick")),
      hoe(hand_tool(library, "hoe")) {
  for (int slot = 0; slot < kSlots; ++slot) {
    for (const std::string_view choice : choices_for(static_cast<Slot>(slot))) {
      parts[slot].push_back(
          choice == "none" ? nullptr : &library[fmt::format("{}.{}", kSlotNames[slot], choice)]);
    }
  }
}

std::vector<ModelFile> model_files_of(const Content& content) {
  std::vector<ModelFile> files;
  const auto add = [&](const ModelName& model) {
    if (!model.file.empty() &&
        std::ranges::find(files, model.name, &ModelFile::name) == files.end()) {
      files.push_back({model.name, model.file, model.scale, model.place});
    }
  };
  for (const BuildingKindId kind : content.buildings.ids()) {
    add(content.buildings[kind].model);
  }
  for (const GoodId good : content.goods.ids()) {
    add(content.goods[good].model);
  }
  return files;
}

ContentModels::ContentModels(const Content& content, const ModelLibrary& library) {
  const auto required = [&](const ModelName& model) {
    const Model* found = library.find(model.name);
    if (found == nullptr) {
      throw InputError(model.place, unknown_name(tr("model"), model.name, library.names()));
    }
    return found;
  };
  for (const ResourceKindId kind : content.resources.ids()) {
    const ModelName& model = content.resources[kind].model;
    resources_.push_back(
        {required(model), library.find(model.name + ".ripe"), library.find(model.name + ".bare")});
    if (content.resources[kind].is_tree()) {
      (required(model)->deciduous ? broadleaves_ : evergreens_).push_back(kind);
    }
  }
  for (const BuildingKindId kind : content.buildings.ids()) {
    const ModelName& model = content.buildings[kind].model;
    const auto part = [&](const char* suffix) { return library.find(model.name + suffix); };
    buildings_.push_back({required(model), part(".begun"), part(".half_built"), part(".sails"),
                          part(".arm"), part(".fence"), part(".soil"), part(".shoots"),
                          part(".ripe"), part(".stubble")});
  }
  for (const GoodId good : content.goods.ids()) {
    goods_.push_back(required(content.goods[good].model));
  }
  for (const CreatureKindId kind : content.creatures.ids()) {
    creatures_.push_back(required(content.creatures[kind].model));
  }
  for (const TradeId trade : content.trades.ids()) {
    const std::optional<ModelName>& tool = content.trades[trade].tool;
    tools_.push_back(tool ? HandTool{required(*tool), clip_for(tool->name)} : HandTool{});
    const Trade& kind = content.trades[trade];
    dresses_.push_back({part_of_a_trade(Slot::kOutfit, kind.outfit),
                        part_of_a_trade(Slot::kHat, kind.hat),
                        kind.tint ? std::optional(rgb(*kind.tint)) : std::nullopt});
  }
}

}  // namespace inglewold
