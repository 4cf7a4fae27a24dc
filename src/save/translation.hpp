#pragma once

#include <array>
#include <string>
#include <vector>

#include "sim/commands.hpp"

namespace inglewold {

/// What the kinds in some stored state are called, each sort in the order of its ids.
struct ContentNames {
  std::vector<std::string> needs;
  std::vector<std::string> goods;
  std::vector<std::string> resources;
  std::vector<std::string> creatures;
  std::vector<std::string> trades;
  std::vector<std::string> milestones;
  std::vector<std::string> buildings;
  std::vector<std::string> livelihoods;
  std::vector<std::string> situations;
  std::vector<std::string> names;
  std::vector<std::string> family_names;
  INGLEWOLD_FIELDS(needs, goods, resources, creatures, trades, milestones, buildings, livelihoods,
                   situations, names, family_names)

  static ContentNames of(const Content& content);
  bool operator==(const ContentNames&) const = default;
};

/// The lists of ContentNames, and then two that are made from them.
enum class Sort : std::uint8_t {
  kNeed,
  kGood,
  kResource,
  kCreature,
  kTrade,
  kMilestone,
  kBuilding,
  kLivelihood,
  kSituation,
  kName,
  kFamilyName,
  kCause,
  kWork,
};

/// From the ids that something was stored with to those of today's content. An id that never named
/// anything is thrown as Damage.
class Translation {
 public:
  static constexpr int kGone = -1;

  Translation(const ContentNames& stored, const Content& content);

  [[nodiscard]] int operator()(Sort sort, int stored_id) const;
  [[nodiscard]] int stored_count(Sort sort) const {
    return static_cast<int>(tables_[static_cast<int>(sort)].size());
  }

  /// The names of the kinds that today's content lacks.
  [[nodiscard]] const std::vector<std::string>& lost() const { return lost_; }

  /// Whatever is of a lost kind is removed, which may leave claims on it.
  void apply(State& state) const;
  /// False if it names a lost kind.
  [[nodiscard]] bool apply(Command& command) const;
  [[nodiscard]] bool apply(Happening& happening) const;

 private:
  [[nodiscard]] const std::vector<int>& table(Sort sort) const {
    return tables_[static_cast<int>(sort)];
  }
  void add_table(std::string_view sort, const std::vector<std::string>& stored,
                 const std::vector<std::string>& today);
  void remove_the_lost(State& state) const;
  void reorder_lists(State& state) const;
  void reorder_lists(Person& person) const;
  void reorder_lists(Region& region) const;

  const Content& content_;
  bool is_unchanged_;
  std::vector<std::vector<int>> tables_;  ///< By Sort, and then by stored id.
  std::vector<std::string> lost_;
};

}  // namespace inglewold
