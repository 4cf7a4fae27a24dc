#include "game/advice.hpp"

#include <functional>
#include <iterator>

#include "core/text.hpp"
#include "game/census.hpp"
#include "game/words.hpp"

namespace inglewold {
namespace {

class Adviser {
 public:
  Adviser(const WorldView& view, const VillageReport& report)
      : content_(*view.content),
        report_(report),
        census_(take_census(view, report.village.centre)),
        winter_is_near_(season_at(view.tick) >= Season::kAutumn),
        winter_days_left_(
            std::min(kDaysPerSeason, kDaysPerYear - (day_number(view.tick) - 1) % kDaysPerYear)) {}

  std::vector<Advice> advice;

  void on_essentials() {
    want([](const BuildingKind& kind) { return provides(kind, Essential::kFire); },
         say("There is no fire to gather at and get warm by."), true);
    want([](const BuildingKind& kind) { return provides(kind, Essential::kStore); },
         say("There is nowhere to store goods."), true);
  }

  void on_fire_fuel() {
    const auto fire = content_.buildings.first_that(std::mem_fn(&BuildingKind::is_fire));
    if (!fire) {
      return;
    }
    const GoodId fuel = content_.buildings[*fire].burns.good;
    const bool run_out = report_.stock[fuel.index] == 0 && report_.marked == 0;
    want([&](const BuildingKind& kind) { return kind.makes(fuel); },
         say("The fire burns {}, and nothing brings a steady supply.", name_of_good(fuel)),
         run_out);
    if (run_out && comes_from_the_land(content_, fuel)) {
      advice.push_back(
          {say("There is no {} left. Mark some with the Fell tool.", name_of_good(fuel)),
           {},
           true});
    }
  }

  void on_food() {
    const auto feeds_in_winter = [this](const BuildingKind& kind) {
      return kind.employs.yield_percent[Season::kWinter] > 0 &&
             std::ranges::any_of(kind.employs.recipes, [this](const Recipe& recipe) {
               return content_.goods[recipe.output.good].nourishment() > 0;
             });
    };
    const bool has_a_source = is_planned(feeds_in_winter);
    want(feeds_in_winter, say("Nothing here will give food in winter."), winter_is_near_);
    if (report_.hours_of_food < kHoursPerDay) {
      advice.push_back(
          {say("There is less than a day's food. Put more hands to getting it."), {}, true});
    } else if (winter_is_near_ && report_.hours_of_food < winter_days_left_ * kHoursPerDay) {
      advice.push_back({say("The food in store will not last the winter. Keep folk at getting "
                            "more, and raise its targets under Goods."),
                        {},
                        !has_a_source});
    }
  }

  void on_beds() {
    int coming = 0;
    for (const BuildingKindId id : content_.buildings.ids()) {
      coming += census_.sites[id.index] * content_.buildings[id].beds;
    }
    if (report_.homeless > coming) {
      advice.push_back({say("Folk with no bed built or planned: {}.", report_.homeless - coming),
                        buildable([](const BuildingKind& kind) { return kind.beds > 0; }),
                        winter_is_near_});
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
    const auto makes_it = [fuel](const BuildingKind& kind) { return kind.makes(fuel); };
    want(makes_it, say("Homes burn {} in the cold, and nothing makes it.", name_of_good(fuel)),
         winter_is_near_);
    if (winter_is_near_ && is_planned(makes_it)) {
      advice.push_back({say("Winter will take about {}, and there is {} in stock.",
                            words_for(Goods{fuel, needed}, content_), report_.stock[fuel.index]),
                        {},
                        report_.stock[fuel.index] == 0});
    }
  }

  void on_clothes(GoodId good) {
    if (winter_is_near_ && content_.goods[good].worn_for > 0 && report_.stock[good.index] == 0) {
      want(
          [good](const BuildingKind& kind) { return kind.makes(good); },
          say("Folk will need new {} against the cold, and nothing makes any.", name_of_good(good)),
          false);
    }
  }

  void on_beasts() {
    const auto beast = content_.creatures.first_that([](const CreatureKind& kind) {
      return kind.is_fierce() && kind.wild > 0 && kind.seasons[Season::kWinter];
    });
    if (beast && winter_is_near_) {
      want([](const BuildingKind& kind) { return kind.employs.method == Method::kGuard; },
           say("The {} comes in winter, and nobody stands guard.",
               noun(content_.creatures[*beast].label)),
           false);
    }
  }

 private:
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
  void want(Suits suits, std::string words, bool is_urgent) {
    if (const auto remedy = buildable(suits); remedy && !is_planned(suits)) {
      advice.push_back({std::move(words), remedy, is_urgent});
    }
  }

  const Content& content_;
  const VillageReport& report_;
  Census census_;
  bool winter_is_near_;
  int winter_days_left_;
};

}  // namespace

bool comes_from_the_land(const Content& content, GoodId good) {
  return content.resources
      .first_that([good](const ResourceKind& kind) { return kind.harvest.yield.good == good; })
      .has_value();
}

std::vector<Advice> advise(const WorldView& view, const VillageReport& report) {
  if (report.people == 0) {
    return {};
  }
  Adviser adviser(view, report);
  adviser.on_essentials();
  adviser.on_fire_fuel();
  adviser.on_beds();
  adviser.on_food();
  for (const GoodId good : view.content->goods.ids()) {
    adviser.on_home_fuel(good);
    adviser.on_clothes(good);
  }
  adviser.on_beasts();
  std::vector<Advice> in_order;
  for (const bool is_urgent : {true, false}) {
    std::ranges::copy_if(adviser.advice, std::back_inserter(in_order),
                         [is_urgent](const Advice& one) { return one.is_urgent == is_urgent; });
  }
  return in_order;
}

}  // namespace inglewold
