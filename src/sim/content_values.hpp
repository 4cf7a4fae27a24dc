#pragma once

#include "core/data_file.hpp"
#include "sim/content.hpp"

namespace inglewold {

/// Each kind of building is also a kind of work, which with the chores must fit in a Post.
inline constexpr int kMaxKinds = 240;

/// The kind that a value in a data file names. `what` is the word for such a kind.
template <class Kind>
KindId<Kind> read_kind(const DataValue& value, std::string_view what,
                       const Catalogue<Kind>& kinds) {
  return kinds.ids()[value.choice(what, kinds.names())];
}

/// Reads a table such as { wood = 4, berries = 2 }; nothing if the key is missing.
std::vector<Goods> read_goods(const DataValue& table, std::string_view key, const Content& content);

/// The same for a table that may name only one good.
Goods read_one_good(const DataValue& table, std::string_view key, const Content& content);

/// Reads [x, y].
Tile read_tile(const DataValue& pair, int low, int high);

Tick read_minutes(const DataValue& value);
Tick read_hours(const DataValue& value);
Tick read_hours_or_zero(const DataValue& table, std::string_view key);
Tick read_days_or_zero(const DataValue& table, std::string_view key);
Tick read_clock_time(const DataValue& value);
ModelName read_model(const DataValue& value);
/// A table's "model" and "model_scale". A file is not opened here: nothing in it can then change
/// the simulation.
ModelName read_model_or_file(const DataValue& table);

/// As data files spell them, in the order of Season.
std::span<const std::string> season_names();

/// Reads a list under "seasons"; all four if there is none.
BySeason<bool> read_seasons(const DataValue& table);

// One for each table of a file. Each may name what the files before it define.
Need read_need(const DataValue& table, const Content& content);
Good read_good(const DataValue& table, const Content& content);
ResourceKind read_resource(const DataValue& table, const Content& content);
CreatureKind read_creature(const DataValue& table, const Content& content);
Trade read_trade(const DataValue& table, const Content& content);
Milestone read_milestone(const DataValue& table, const Content& content);
BuildingKind read_building(const DataValue& table, const Content& content);
Livelihood read_livelihood(const DataValue& table, const Content& content);
Situation read_situation(const DataValue& table, const Content& content);

// One for each file of rules.
void read_region(const DataValue& file, Content& content);
void read_folk(const DataValue& file, Content& content);
void read_work(const DataValue& file, Content& content);
void read_nature(const DataValue& file, Content& content);
void read_avatar(const DataValue& file, Content& content);
void read_steward(const DataValue& file, Content& content);

}  // namespace inglewold
