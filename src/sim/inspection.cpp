#include "sim/inspection.hpp"

#include "sim/company.hpp"
#include "sim/explain.hpp"
#include "sim/halts.hpp"
#include "sim/needs.hpp"
#include "sim/piles.hpp"
#include "sim/skills.hpp"

namespace inglewold {
namespace {

std::optional<Mention> mention(const World& world, PersonId id) {
  const Person* person = world.people.find(id);
  return person == nullptr ? std::nullopt : std::optional(Mention{id, person->name});
}

std::vector<Mention> mention(const World& world, std::span<const PersonId> ids) {
  std::vector<Mention> living;
  for (const PersonId id : ids) {
    if (const std::optional<Mention> one = mention(world, id)) {
      living.push_back(*one);
    }
  }
  return living;
}

PlaceMention mention_place(const World& world, BuildingId id) {
  return {id, world.buildings[id].kind, world.door_of(id)};
}

std::optional<PlaceMention> mention(const World& world, BuildingId id) {
  return id ? std::optional(mention_place(world, id)) : std::nullopt;
}

void count_people(const World& world, VillageReport& report) {
  const bool on_duty = period_of_day(world) == Period::kWork;
  for (const PersonId id : world.holdings(report.id).people) {
    const Person& person = world.people[id];
    ++report.people;
    report.folk.push_back(figure_of(world, id));
    report.children += is_adult(world, person) ? 0 : 1;
    report.homeless += person.home ? 0 : 1;
    if (on_duty && person.post && person.post.kind().is_chore()) {
      ++report.at_chore[person.post.work];
    }
    if (person.task.action == Action::kAwaitWork &&
        person.task.reason.code != ReasonCode::kBetweenJobs) {
      report.idle.push_back({id, person.name});
    }
  }
}

/// Its lists keep their room, since a game asks for one at every frame.
void report_on_village(const World& world, VillageId id, VillageReport& report) {
  const VillageIndex& holdings = world.holdings(id);
  report = {.id = id,
            .village = std::move(report.village),
            .stock = std::move(report.stock),
            .beds = holdings.beds,
            .hours_of_food = hours_of_food(world, id),
            .marked = holdings.marked.size(),
            .deterrent = deterrent_of(world, id),
            .folk = std::move(report.folk),
            .idle = std::move(report.idle),
            .troubles = std::move(report.troubles)};
  report.village = world.villages[id];
  report.stock = holdings.stock;
  report.folk.clear();
  report.idle.clear();
  report.troubles.clear();
  count_people(world, report);
  for (const Roster<Building>* roster : {&holdings.stores, &holdings.fires, &holdings.homes,
                                         &holdings.workplaces, &holdings.works}) {
    for (const auto [building, door] : *roster) {
      if (const Reason halt = halt_of(world, building); is_trouble(world, halt)) {
        report.troubles.push_back({mention_place(world, building),
                                   world.buildings[building].stage == Stage::kSite, halt});
      }
    }
  }
}

void add_relations(const World& world, PersonId id, PersonReport& report) {
  const Person& person = world.people[id];
  report.partner = mention(world, person.life.partner);
  report.talking_to = mention(world, person.talk.with);
  report.parents = mention(world, person.life.parents);
  for (const PersonId other : world.holdings(person.village).people) {
    if (std::ranges::count(world.people[other].life.parents, id) > 0) {
      report.children.push_back({other, world.people[other].name});
    }
  }
  for (const Acquaintance& known : person.life.acquaintances) {
    if (is_friend(world, known) && known.person != person.life.partner) {
      report.friends.push_back({known.person, world.people[known.person].name});
    }
  }
}

PersonReport report_on_person(const World& world, PersonId id) {
  const Person& person = world.people[id];
  PersonReport report{.figure = figure_of(world, id),
                      .contentment = person.welfare.contentment,
                      .clothed = person.welfare.clothed_until > world.tick,
                      .wounds = wounds_of(world, person),
                      .home = mention(world, person.home),
                      .pinned_to = mention(world, person.pinned_to),
                      .story = person.life.story};
  if (person.mood_day == day_number(world.tick)) {
    report.mood = person.mood;
  }
  if (person.post) {
    report.work = person.post.kind();
  }
  for (const NeedId need : world.content->needs.ids()) {
    report.need_percent[need.index] = need_percent(world, person, need);
  }
  for (const TradeId trade : world.content->trades.ids()) {
    if (const int percent = skill_of(world, person, trade); percent > 0) {
      report.skills.push_back({trade, percent});
    }
  }
  std::ranges::sort(report.skills, {},
                    [](const Skill& skill) { return std::pair(-skill.percent, skill.trade); });
  add_relations(world, id, report);
  return report;
}

BuildingReport report_on_building(const World& world, BuildingId id) {
  const Building& building = world.buildings[id];
  const BuildingLinks& links = world.links(id);
  BuildingReport report{
      .view = {id, building, world.footprint(building), static_cast<int>(links.residents.size())},
      .village = world.village_of(id),
      .workers = mention(world, links.workers),
      .pinned = mention(world, links.pinned),
      .residents = mention(world, links.residents),
      .tools_lent = static_cast<int>(links.borrowers.size()),
      .livestock = static_cast<int>(links.livestock.size())};
  for (const PileId pile : links.piles) {
    report.held.push_back(world.piles[pile].goods);
  }
  std::ranges::sort(report.held, {}, &Goods::good);
  return report;
}

}  // namespace

void inspect(const World& world, const Curiosity& curiosity, Inspection& inspection) {
  const VillageId village = world.village_at(curiosity.near);
  inspection = {curiosity.subject, std::move(inspection.village)};
  report_on_village(world, village, inspection.village);
  const auto* person = std::get_if<PersonId>(&curiosity.subject);
  const auto* building = std::get_if<BuildingId>(&curiosity.subject);
  const auto* good = std::get_if<GoodId>(&curiosity.subject);
  if (person != nullptr && world.people.contains(*person)) {
    inspection.person = report_on_person(world, *person);
    inspection.why = explain(world, *person);
  } else if (building != nullptr && world.buildings.contains(*building)) {
    inspection.building = report_on_building(world, *building);
    inspection.why = explain(world, *building);
  } else if (good != nullptr && world.content->goods.contains(*good)) {
    inspection.why = explain(world, village, *good);
  }
}

Inspection inspect(const World& world, const Curiosity& curiosity) {
  Inspection inspection;
  inspect(world, curiosity, inspection);
  return inspection;
}

}  // namespace inglewold
