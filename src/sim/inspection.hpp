#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "sim/households.hpp"
#include "sim/view.hpp"

namespace inglewold {

// Copies of what the player has asked about, for another thread to read.

struct Mention {
  PersonId id;
  PersonName name;
};

struct PlaceMention {
  BuildingId id;
  BuildingKindId kind;
  Tile door;
};

/// A building that the player should see to.
struct Trouble {
  PlaceMention building;
  bool is_site = false;
  Reason halt;
};

struct VillageReport {
  VillageId id = 0;
  Village village;
  std::vector<int> stock;  ///< By good.
  int people = 0;
  int children = 0;
  int beds = 0;
  int homeless = 0;
  int hours_of_food = 0;
  int marked = 0;
  Deterrent deterrent = Deterrent::kNone;
  std::array<int, kChoreCount> at_chore{};
  std::vector<Figure> folk;   ///< In id order.
  std::vector<Mention> idle;  ///< Those for whom no work was found.
  std::vector<Trouble> troubles;
};

struct Skill {
  TradeId trade;
  int percent = 0;
};

struct PersonReport {
  Figure figure;
  std::array<int, kMaxNeeds> need_percent{};
  int contentment = 0;
  bool clothed = false;
  Tick wounds = 0;
  std::optional<Mood> mood;  ///< For tonight, once it is drawn.
  std::optional<WorkKind> work;
  std::optional<PlaceMention> home;
  std::optional<PlaceMention> pinned_to;
  std::optional<Mention> partner;
  std::optional<Mention> talking_to;
  std::vector<Mention> parents;
  std::vector<Mention> children;
  std::vector<Mention> friends;
  std::vector<Skill> skills;  ///< The best first.
  Story story;
};

struct BuildingReport {
  BuildingView view;
  VillageId village = 0;
  std::vector<Goods> held;
  std::vector<Mention> workers;
  std::vector<Mention> pinned;
  std::vector<Mention> residents;
  int tools_lent = 0;
  int livestock = 0;
};

using Subject = std::variant<std::monostate, PersonId, BuildingId, GoodId>;

/// A place, which chooses the village, and a thing to look closely at.
struct Curiosity {
  Tile near;
  Subject subject;
  bool operator==(const Curiosity&) const = default;
};

struct Inspection {
  Subject subject;  ///< What it answers. With no report of a person or a building, they are gone.
  VillageReport village;
  std::optional<PersonReport> person;
  std::optional<BuildingReport> building;
  Explanation why;  ///< Of the subject.
};

Inspection inspect(const World& world, const Curiosity& curiosity);
/// Into the room of an earlier one.
void inspect(const World& world, const Curiosity& curiosity, Inspection& inspection);

}  // namespace inglewold
