#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "core/mod.hpp"
#include "sim/kinds.hpp"
#include "sim/region_rules.hpp"
#include "sim/rules.hpp"

namespace inglewold {

/// A chore, or the work of one kind of building.
struct WorkKind {
  std::uint8_t index = 0;

  static WorkKind of(Chore chore) { return {static_cast<std::uint8_t>(chore)}; }
  static WorkKind of(BuildingKindId kind) {
    return {static_cast<std::uint8_t>(kChoreCount + kind.index)};
  }

  [[nodiscard]] bool is_chore() const { return index < kChoreCount; }
  [[nodiscard]] Chore chore() const { return static_cast<Chore>(index); }
  [[nodiscard]] BuildingKindId building() const {
    return {static_cast<std::uint8_t>(index - kChoreCount)};
  }
  /// Kinds that share a bit are merely looked at together.
  [[nodiscard]] std::uint64_t bit() const { return std::uint64_t{1} << (index % 64U); }
};

/// The kinds of work that each sort of change can matter to, as the bits of WorkKind.
struct Interests {
  std::vector<std::uint64_t> in_good;
  std::uint64_t in_resources = 0;
  std::uint64_t in_creatures = 0;
};

/// Everything that a designer tunes. It never changes while a world runs.
struct Content {
  Catalogue<Need> needs;
  Catalogue<Good> goods;
  Catalogue<ResourceKind> resources;
  Catalogue<CreatureKind> creatures;
  Catalogue<Trade> trades;
  Catalogue<Milestone> milestones;  ///< In the order that they are reached.
  Catalogue<BuildingKind> buildings;
  Catalogue<Livelihood> livelihoods;
  Catalogue<Situation> situations;
  std::vector<std::string> names;
  std::vector<std::string> family_names;
  DayPlan day;
  WalkingRules walking;
  EveningRules evening;
  LifeRules life;
  ContentmentRules contentment;
  WorkRules work;
  Climate climate;
  WildlifeRules wildlife;
  StewardRules steward;
  AvatarRules avatar;
  RegionRules region;
  Interests interests;  ///< Follows from the rest.
  /// What the files say, however they are laid out. Other content has other rules.
  std::uint64_t fingerprint = 0;
  /// The present names of kinds that saves know by earlier ones, under keys such as "goods.log".
  std::map<std::string, std::string> renamed;
  DataFolders folders;  ///< Where it was read from.

  /// Whether clearing a tree, a bush or a rock gives it.
  [[nodiscard]] bool comes_from_the_land(GoodId good) const {
    return resources
        .first_that([good](const ResourceKind& kind) { return kind.harvest.yield.good == good; })
        .has_value();
  }
};

/// Reads a folder laid out like data/, with mods laid over it. A mistake is an InputError.
Content load_content(const std::filesystem::path& folder, const Mods& mods = {});

}  // namespace inglewold
