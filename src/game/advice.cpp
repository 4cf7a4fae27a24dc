#include "game/advice.hpp"

#include <functional>

#include "core/text.hpp"
#include "game/census.hpp"
#include "game/forecast.hpp"
#include "game/words.hpp"

namespace inglewold {
namespace {

constexpr int kWarnedHoursAhead = 3 * kHoursPerDay;

class Adviser {
 public:
  Adviser(const WorldView& view, const VillageReport& report, std::vector<Advice>& advice)
      : advice_(advice),
        view_(view),
        content_(*view.content),
        report_(report),
        census_(take_census(view, report.village.centre)),
        winter_is_near_(season_at(view.tick) >= Season::kAutumn),
        winter_days_left_(
            std::min(kDaysPerSeason, kDaysPerYear - (day_number(view.tick) - 1) % kDaysPerYear)) {}

  void on_essentials() {
    turn_to(Topic::kWarmth);
    want([](const BuildingKind& kind) { return provides(kind, Essential::kFire); },
         sentence("There is no fire to gather at and get warm by."), true);
    turn_to(Topic::kSupplies);
    want([](const BuildingKind& kind) { return provides(kind, Essential::kStore); },
         sentence("There is nowhere to store goods."), true);
  }

  void on_fire_fuel() {
    const auto fire = content_.buildings.first_that(std::mem_fn(&BuildingKind::is_fire));
    if (!fire) {
      return;
    }
    const GoodId fuel = content_.buildings[*fire].burns.good;
    turn_to(Topic::kWarmth, fuel);
    const bool run_out = report_.stock[fuel.index] == 0 && report_.marked == 0;
    want([&](const BuildingKind& kind) { return kind.makes(fuel); },
         sentence("The fire burns {}, and nothing brings a steady supply.", name_of_good(fuel)),
         run_out);
    if (run_out && content_.comes_from_the_land(fuel)) {
      add(sentence("There is no {} left. Mark some with the Fell tool.", name_of_good(fuel)), true);
    }
  }

  void on_food() {
    const auto feeds_in_winter = [this](const BuildingKind& kind) {
      return kind.employs.yield_percent[Season::kWinter] > 0 &&
             std::ranges::any_of(kind.employs.recipes, [this](const Recipe& recipe) {
               return content_.goods[recipe.output.good].nourishment() > 0;
             });
    };
    turn_to(Topic::kFood);
    place_ = place_of_a([](const BuildingKind& kind) { return kind.stores > 0; });
    const std::optional<int> hours = forecast_of_food(report_, content_, view_.tick).hours_left;
    const bool has_a_source = is_planned(feeds_in_winter);
    want(feeds_in_winter, sentence("Nothing here will give food in winter."), winter_is_near_);
    if (report_.hours_of_food < kHoursPerDay) {
      add(sentence("There is less than a day's food. Put more hands to getting it."), true);
    } else if (hours && *hours <= kWarnedHoursAhead) {
      add(sentence_count("At this rate the food lasts {} more day.",
                         "At this rate the food lasts {} more days.",
                         std::max(1, (*hours + kHoursPerDay / 2) / kHoursPerDay)),
          winter_is_near_);
    } else if (winter_is_near_ && report_.hours_of_food < winter_days_left_ * kHoursPerDay) {
      add(sentence(
              "The food in store will not last the winter. Keep folk at getting more, and raise "
              "its targets under Goods."),
          !has_a_source);
    }
  }

  void on_beds() {
    turn_to(Topic::kBeds);
    int coming = 0;
    for (const BuildingKindId id : content_.buildings.ids()) {
      coming += census_.sites[id.index] * content_.buildings[id].beds;
    }
    if (report_.homeless > coming) {
      add(sentence("Folk with no bed built or planned: {}.", report_.homeless - coming),
          winter_is_near_, buildable([](const BuildingKind& kind) { return kind.beds > 0; }));
    }
  }

  void on_home_fuel(GoodId fuel) {
    int needed = 0;
    for (const BuildingKindId id : content_.buildings.ids()) {
      const BuildingKind& kind = content_.buildings[id];
      if (kind.beds > 0 && kind.burns.holds > 0 && kind.burns.good == fuel) {
        needed += census_.planned(id) * (winter_days_left_ * kTicksPerDay / kind.burns.each_lasts);
      }
    }
    if (report_.stock[fuel.index] >= needed) {
      return;
    }
    turn_to(Topic::kWarmth, fuel);
    const auto makes_it = [fuel](const BuildingKind& kind) { return kind.makes(fuel); };
    want(makes_it, sentence("Homes burn {} in the cold, and nothing makes it.", name_of_good(fuel)),
         winter_is_near_);
    if (winter_is_near_ && is_planned(makes_it)) {
      add(sentence("Winter will take about {}, and there is {} in stock.",
                   words_for(Goods{fuel, needed}, content_), report_.stock[fuel.index]),
          report_.stock[fuel.index] == 0);
    }
  }

  /// Food is counted all together, and what only sites take runs out when the player means it to.
  void on_running_out(GoodId good) {
    const bool is_fuel = is_planned([good](const BuildingKind& kind) {
      return kind.burns.holds > 0 && kind.burns.good == good;
    });
    const std::optional<int> hours = forecast_of(report_, view_.tick, good).hours_left;
    if (hours && *hours > 0 && *hours <= kWarnedHoursAhead && (is_fuel || is_used_up(good))) {
      turn_to(is_fuel ? Topic::kWarmth : Topic::kSupplies, good);
      add(words_for_time_left(content_.goods[good].label, *hours),
          is_fuel && (winter_is_near_ || *hours < kHoursPerDay));
    }
  }

  void on_clothes(GoodId good) {
    if (winter_is_near_ && content_.goods[good].worn_for > 0 && report_.stock[good.index] == 0) {
      turn_to(Topic::kWarmth, good);
      want([good](const BuildingKind& kind) { return kind.makes(good); },
           sentence("Folk will need new {} against the cold, and nothing makes any.",
                    name_of_good(good)),
           false);
    }
  }

  void on_beasts() {
    const auto beast = content_.creatures.first_that([](const CreatureKind& kind) {
      return kind.is_fierce() && kind.wild > 0 && kind.seasons[Season::kWinter];
    });
    turn_to(Topic::kSafety);
    if (beast && winter_is_near_) {
      want([](const BuildingKind& kind) { return kind.employs.method == Method::kGuard; },
           sentence("The {} comes in winter, and nobody stands guard.",
                    noun(content_.creatures[*beast].label)),
           false);
    }
  }

  void on_bites() {
    const auto bites =
        std::ranges::count_if(report_.village.chronicle, [this](const Happening& line) {
          return line.event == Event::kBitten && view_.tick - line.tick < kTicksPerDay;
        });
    if (bites > 0) {
      turn_to(Topic::kSafety);
      add(sentence_count("{} bite in the last day. Guards come to fights near their post.",
                         "{} bites in the last day. Guards come to fights near their post.",
                         static_cast<int>(bites)),
          false, buildable([](const BuildingKind& kind) {
            return kind.employs.method == Method::kGuard;
          }));
    }
  }

  void on_prowlers() {
    const auto hunter = std::ranges::find_if(view_.creatures, [this](const CreatureView& seen) {
      return seen.quarry && content_.creatures[seen.kind].is_fierce() &&
             steps_between(seen.tile, report_.village.centre) <= kPlotTiles / 2;
    });
    if (hunter != view_.creatures.end()) {
      turn_to(Topic::kSafety);
      place_ = hunter->tile;
      add(sentence("A {} is on the hunt.", noun(content_.creatures[hunter->kind].label)), true);
    }
  }

 private:
  /// Says what the advice that follows is about.
  void turn_to(Topic topic) {
    topic_ = topic;
    subject_ = {};
    place_ = report_.village.centre;
  }

  /// A good leads to where it is made.
  void turn_to(Topic topic, GoodId good) {
    topic_ = topic;
    subject_ = good;
    place_ = place_of_a([good](const BuildingKind& kind) { return kind.makes(good); });
  }

  void add(Sentence words, bool is_urgent, std::optional<BuildingKindId> remedy = {}) {
    advice_.push_back({std::move(words), remedy, is_urgent, topic_, place_, subject_});
  }

  /// With none that suits, the middle of the village.
  template <class Suits>
  [[nodiscard]] Tile place_of_a(Suits suits) const {
    for (const BuildingKindId id : content_.buildings.ids()) {
      if (const BuildingView* seen = census_.example[id.index];
          seen != nullptr && suits(content_.buildings[id])) {
        return seen->footprint.tiles.centre();
      }
    }
    return report_.village.centre;
  }

  [[nodiscard]] bool is_used_up(GoodId id) const {
    const Good& good = content_.goods[id];
    return good.worn_for > 0 || good.tool_lasts > 0 || good.evening_drink ||
           is_planned([&](const BuildingKind& kind) { return kind.takes_as_input(id); });
  }

  [[nodiscard]] std::string name_of_good(GoodId good) const {
    return noun(content_.goods[good].label);
  }

  template <class Suits>
  [[nodiscard]] bool is_planned(Suits suits) const {
    return std::ranges::any_of(content_.buildings.ids(), [&](BuildingKindId id) {
      return census_.planned(id) > 0 && suits(content_.buildings[id]);
    });
  }

  template <class Suits>
  [[nodiscard]] std::optional<BuildingKindId> buildable(Suits suits) const {
    return content_.buildings.first_that([&](const BuildingKind& kind) {
      return kind.unlocked_by <= report_.village.milestone && suits(kind);
    });
  }

  /// Advises a building that suits, if the village has none and could have one.
  template <class Suits>
  void want(Suits suits, Sentence words, bool is_urgent) {
    if (const auto remedy = buildable(suits); remedy && !is_planned(suits)) {
      add(std::move(words), is_urgent, remedy);
    }
  }

  std::vector<Advice>& advice_;
  const WorldView& view_;
  const Content& content_;
  const VillageReport& report_;
  Census census_;
  bool winter_is_near_;
  int winter_days_left_;
  Topic topic_ = Topic::kWarmth;
  Tile place_;
  Subject subject_;
};

/// By insertion, which keeps equals in their order, and unlike stable_sort asks for no memory.
void put_in_order_of_urgency(std::vector<Advice>& advice) {
  std::array<bool, static_cast<std::size_t>(Topic::kSupplies) + 1> is_urgent{};
  for (const Advice& one : advice) {
    is_urgent[static_cast<std::size_t>(one.topic)] |= one.is_urgent;
  }
  const auto rank = [&](const Advice& one) {
    return std::tuple(!is_urgent[static_cast<std::size_t>(one.topic)], one.topic, !one.is_urgent);
  };
  for (auto next = advice.begin(); next != advice.end(); ++next) {
    std::rotate(std::ranges::upper_bound(advice.begin(), next, rank(*next), {}, rank), next,
                next + 1);
  }
}

}  // namespace

void advise(const WorldView& view, const VillageReport& report, std::vector<Advice>& advice) {
  constexpr std::size_t kUsualMostAdvice = 32;
  advice.clear();
  advice.reserve(kUsualMostAdvice);
  if (report.people == 0) {
    return;
  }
  Adviser adviser(view, report, advice);
  adviser.on_essentials();
  adviser.on_fire_fuel();
  adviser.on_beds();
  adviser.on_food();
  for (const GoodId good : view.content->goods.ids()) {
    adviser.on_running_out(good);
    adviser.on_home_fuel(good);
    adviser.on_clothes(good);
  }
  adviser.on_prowlers();
  adviser.on_beasts();
  adviser.on_bites();
  put_in_order_of_urgency(advice);
}

std::vector<Advice> advise(const WorldView& view, const VillageReport& report) {
  std::vector<Advice> advice;
  advise(view, report, advice);
  return advice;
}

const char* words_for(Topic topic) {
  const std::array words{tr("Warmth"), tr("Beds"), tr("Food"), tr("Safety"), tr("Supplies")};
  return words.at(static_cast<std::size_t>(topic));
}

}  // namespace inglewold
