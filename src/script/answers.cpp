#include "script/answers.hpp"

#include "core/text.hpp"
#include "game/reasons.hpp"
#include "game/words.hpp"
#include "sim/halts.hpp"
#include "sim/needs.hpp"
#include "sim/skills.hpp"

namespace inglewold {
namespace {

template <class T>
std::optional<Id<T>> unless_gone(const Pool<T>& pool, Id<T> id) {
  return pool.contains(id) ? std::optional(id) : std::nullopt;
}

}  // namespace

Amounts amounts_by_good(const Content& content, std::span<const int> amounts) {
  Amounts named;
  for (const GoodId good : content.goods.ids()) {
    named[content.goods.name(good)] = amounts[good.index];
  }
  return named;
}

ReasonAnswer answer_about(const World& world, Reason reason) {
  return {reason.code, words_for(reason, *world.content)};
}

NewsAnswer answer_about(const World& world, VillageId village, const Happening& happening) {
  NewsAnswer answer{happening.event, happening.tick, village};
  if (happening.event < Event::kMilestone || happening.who != PersonName{}) {
    answer.who = full_name(happening.who, world);
  }
  answer.words = words_for(happening, world);
  return answer;
}

BuildingAnswer answer_about(const World& world, BuildingId id) {
  const Building& building = world.buildings[id];
  const BuildingLinks& links = world.links(id);
  BuildingAnswer answer{.id = id,
                        .kind = building.kind,
                        .village = world.village_of(id),
                        .stage = building.stage,
                        .area = world.footprint(building).tiles,
                        .door = world.door_of(id),
                        .priority = building.priority,
                        .workers_allowed = building.workers,
                        .workers = links.workers,
                        .residents = links.residents};
  for (const PileId pile : links.piles) {
    const Goods& goods = world.piles[pile].goods;
    answer.holds[world.content->goods.name(goods.good)] += goods.amount;
  }
  if (const Reason halt = halt_of(world, id)) {
    answer.halt = answer_about(world, halt);
  }
  return answer;
}

PersonAnswer answer_about(const World& world, PersonId id) {
  const Content& content = *world.content;
  const Person& person = world.people[id];
  const Figure figure = figure_of(world, id);
  PersonAnswer answer{.id = id,
                      .name = full_name(person.name, world),
                      .village = person.village,
                      .age = figure.age,
                      .adult = is_adult(world, person),
                      .tile = figure.tile,
                      .doing = words_for(figure.activity, content),
                      .contentment = person.welfare.contentment,
                      .home = unless_gone(world.buildings, person.home),
                      .workplace = unless_gone(world.buildings, person.post.workplace),
                      .partner = unless_gone(world.people, person.life.partner)};
  for (const NeedId need : content.needs.ids()) {
    answer.needs[content.needs.name(need)] = need_percent(world, person, need);
  }
  for (const TradeId trade : content.trades.ids()) {
    if (const int percent = skill_of(world, person, trade); percent > 0) {
      answer.skills[content.trades.name(trade)] = percent;
    }
  }
  if (person.load.amount > 0) {
    answer.carries[content.goods.name(person.load.good)] = person.load.amount;
  }
  return answer;
}

ResourceAnswer answer_about(const World& world, ResourceId id) {
  const Resource& resource = world.resources[id];
  const ResourceKind& kind = world.kind_of(resource);
  return {resource.kind, resource.tile, kind.harvest.yield.good,
          is_ripe(resource, kind, world.tick), resource.marked};
}

ExplanationAnswer answer_about(const World& world, const Explanation& why) {
  if (why.empty()) {
    return {tr("All is well.")};
  }
  const Person* person = world.people.find(why[0].person);
  const std::string name = person == nullptr ? "" : full_name(person->name, world);
  ExplanationAnswer answer;
  for (const std::string& piece : words_for(why, *world.content, name)) {
    answer.words += (answer.words.empty() ? "" : " ") + piece;
  }
  for (const Link& link : why) {
    answer.causes.push_back(
        {link.reason.code, unless_gone(world.people, link.person),
         unless_gone(world.buildings, link.building),
         link.about == Link::About::kGood ? std::optional(GoodId{link.kind}) : std::nullopt});
  }
  return answer;
}

}  // namespace inglewold
