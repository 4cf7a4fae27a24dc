#include "sim/contentment.hpp"

#include <bit>

#include "sim/company.hpp"
#include "sim/needs.hpp"

namespace inglewold {

int contentment_of(const World& world, const Person& person) {
  const ContentmentRules& rules = world.content->contentment;
  const Welfare& welfare = person.welfare;
  // Half full is as good as full: it is going short that tells.
  int met_percent = 0;
  for (const NeedId need : world.content->needs.ids()) {
    met_percent += std::min(100, 2 * need_percent(world, person, need));
  }
  const auto friends =
      std::ranges::count_if(person.life.acquaintances,
                            [&](const Acquaintance& known) { return is_friend(world, known); });
  const int foods = std::popcount(welfare.eaten[0] | welfare.eaten[1]);
  const int points =
      rules.needs_met * met_percent / (100 * static_cast<int>(world.content->needs.size())) +
      std::min(rules.most_for_food, foods * rules.per_food_eaten) +
      static_cast<int>(friends) * rules.per_friend +
      (welfare.drank_on_day >= day_number(world.tick) - 1 ? rules.drink : 0) +
      (welfare.clothed_until > world.tick ? rules.clothes : 0) +
      (person.home ? world.kind_of(person.home).comfort : 0);
  const Tick fatal = world.content->life.fatal_wounds;
  return std::min(100, points) * (100 - wounds_of(world, person) / (fatal / 100)) / 100;
}

void reckon_contentment(World& world, VillageId village) {
  const std::vector<PersonId>& people = world.holdings(village).people;
  std::int64_t total = 0;
  for (const PersonId id : people) {
    Welfare& welfare = world.people[id].welfare;
    welfare.contentment = static_cast<std::uint8_t>(contentment_of(world, world.people[id]));
    welfare.eaten = {0, welfare.eaten[0]};
    total += welfare.contentment;
  }
  world.villages[village].contentment =
      static_cast<std::uint8_t>(people.empty() ? 0 : total / std::ssize(people));
}

}  // namespace inglewold
