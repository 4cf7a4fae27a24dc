#pragma once

#include <array>
#include <string_view>

#include "sim/routine.hpp"
#include "sim/shaping.hpp"

namespace inglewold {

/// The stable names by which scripts know an enum's values, in its order.
template <class Enum>
struct Vocabulary;

template <>
struct Vocabulary<Facing> {
  static constexpr std::string_view kTitle = "Facing";
  static constexpr std::array kWords{"south", "east", "north", "west"};
};

template <>
struct Vocabulary<Chore> {
  static constexpr std::string_view kTitle = "Chore";
  static constexpr std::array kWords{"build", "supply", "haul", "fell", "gather", "dig"};
  static_assert(kWords.size() == kChoreCount);
};

template <>
struct Vocabulary<Shaping> {
  static constexpr std::string_view kTitle = "Shaping";
  static constexpr std::array kWords{"level", "raise", "lower", "leave"};
};

template <>
struct Vocabulary<Deed> {
  static constexpr std::string_view kTitle = "Deed";
  static constexpr std::array kWords{"none", "harvest",     "build", "take",   "give",   "drop",
                                     "sit",  "light_torch", "pet",   "strike", "recover"};
  static_assert(kWords.size() == static_cast<std::size_t>(Deed::kRecover) + 1);
};

template <>
struct Vocabulary<LandmarkName> {
  static constexpr std::string_view kTitle = "LandmarkName";
  static constexpr std::array kWords{"glade", "pond",  "spring", "fall",   "bridge",
                                     "pines", "banks", "ferns",  "lookout"};
  static_assert(kWords.size() == static_cast<std::size_t>(LandmarkName::kLookout) + 1);
};

template <>
struct Vocabulary<Stage> {
  static constexpr std::string_view kTitle = "Stage";
  static constexpr std::array kWords{"site", "standing", "condemned"};
};

template <>
struct Vocabulary<AffairStage> {
  static constexpr std::string_view kTitle = "SituationStage";
  static constexpr std::array kWords{"open", "answered", "promised", "settled", "kept", "broken"};
};

template <>
struct Vocabulary<Season> {
  static constexpr std::string_view kTitle = "Season";
  static constexpr std::array kWords{"spring", "summer", "autumn", "winter"};
};

template <>
struct Vocabulary<Period> {
  static constexpr std::string_view kTitle = "Period";
  static constexpr std::array kWords{"night", "free_time", "work", "evening"};
};

template <>
struct Vocabulary<Event> {
  static constexpr std::string_view kTitle = "NewsKind";
  static constexpr std::array kWords{
      "settled",        "arrived",        "born",         "came_of_age", "befriended",
      "married",        "had_child",      "widowed",      "mastered",    "bitten",
      "slew",           "died",           "milestone",    "beasts_came", "livestock_taken",
      "caravan_came",   "caravan_robbed", "emigrated",    "word_came",   "promise_kept",
      "promise_broken", "raided",         "raid_repelled"};
  static_assert(kWords.size() == static_cast<std::size_t>(kLastEvent) + 1);
};

template <>
struct Vocabulary<ReasonCode> {
  static constexpr std::string_view kTitle = "ReasonCode";
  static constexpr std::array kWords{"none",
                                     "unknown_kind",
                                     "out_of_range",
                                     "off_the_map",
                                     "under_water",
                                     "too_steep",
                                     "resource_in_the_way",
                                     "building_in_the_way",
                                     "blocks_a_door",
                                     "door_is_blocked",
                                     "walls_off_ground",
                                     "out_of_reach",
                                     "locked",
                                     "needs_water",
                                     "needs_resource",
                                     "too_near_another",
                                     "needs_two_banks",
                                     "bridge_in_the_way",
                                     "already_road",
                                     "no_road_there",
                                     "no_trees_there",
                                     "no_marks_there",
                                     "nothing_to_shape",
                                     "too_much_digging",
                                     "gone",
                                     "nothing_to_cancel",
                                     "not_yet_built",
                                     "already_condemned",
                                     "not_a_workplace",
                                     "nothing_to_do_there",
                                     "no_room_for_a_worker",
                                     "not_under_orders",
                                     "in_the_past",
                                     "off_duty",
                                     "between_jobs",
                                     "no_work",
                                     "too_young",
                                     "wounded",
                                     "nothing_to_eat",
                                     "cold",
                                     "no_warmth",
                                     "pinned_but_away",
                                     "needs_input",
                                     "input_on_its_way",
                                     "no_worker",
                                     "no_workers_wanted",
                                     "target_met",
                                     "out_of_season",
                                     "crop_growing",
                                     "crop_is_in",
                                     "nothing_in_range",
                                     "no_livestock",
                                     "cut_off",
                                     "run_out",
                                     "falling",
                                     "stock_cut_off",
                                     "used_faster_than_made",
                                     "nobody_makes",
                                     "cannot_be_made",
                                     "loop",
                                     "everyone_is_busy",
                                     "nobody_can_work",
                                     "nothing_is_wanted",
                                     "died_out",
                                     "not_on_foot",
                                     "too_far_away",
                                     "hands_full",
                                     "no_seat_in_reach",
                                     "mid_swing",
                                     "unfit_name",
                                     "trading",
                                     "visiting",
                                     "leaving",
                                     "raiding",
                                     "no_region",
                                     "not_traded",
                                     "not_a_neighbour",
                                     "no_trading_post",
                                     "all_caravans_out",
                                     "no_coin",
                                     "too_little_in_stock",
                                     "already_answered",
                                     "only_a_guest",
                                     "only_by_trade",
                                     "no_order_to_buy",
                                     "caravan_awaited",
                                     "usual_price",
                                     "dear",
                                     "cheap",
                                     "priced_by_neighbours",
                                     "poor_harvest",
                                     "rich_harvest",
                                     "makes_little",
                                     "makes_plenty",
                                     "bought_up",
                                     "brought_in"};
  static_assert(kWords.size() == static_cast<std::size_t>(kLastReason) + 1);
};

}  // namespace inglewold
