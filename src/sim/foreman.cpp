#include "sim/foreman.hpp"

#include "sim/chores.hpp"
#include "sim/skills.hpp"
#include "sim/tasks.hpp"
#include "sim/workplaces.hpp"

namespace inglewold {
namespace {

/// The rest of a larger crowd wait for the next round.
constexpr std::size_t kMostHandsInARound = 256;
constexpr int kPinnedScore = 1'000'000;

/// A place is kept for each who is pinned there.
bool has_vacancy_for(const World& world, BuildingId workplace, const Person& person) {
  const BuildingLinks& links = world.links(workplace);
  const auto is_away = [&](PersonId id) { return world.people[id].post.workplace != workplace; };
  const auto kept =
      person.pinned_to == workplace ? 0 : std::ranges::count_if(links.pinned, is_away);
  return std::ssize(links.workers) + kept < world.buildings[workplace].workers;
}

Tile where_is(const World& world, const Task& piece) {
  if (piece.resource) {
    return world.resources[piece.resource].tile;
  }
  return piece.pile ? world.piles[piece.pile].tile : piece.spot;
}

/// It has no action if there is none for them.
Task first_task_of(const World& world, Post post, const Person& person) {
  const Task task =
      post.workplace ? next_task_at(world, post.workplace, person)
                     : find_chore(world, post.kind().chore(), seeker_of(person)).value_or(Task{});
  if (task.action != Action::kNone && person.lender != post.workplace) {
    return errand_to_return_tool(world, person).value_or(task);
  }
  return task;
}

}  // namespace

Foreman::Foreman() {
  constexpr std::size_t kUsualMostOpenings = 64;
  hands_.reserve(kMostHandsInARound);
  openings_.reserve(kUsualMostOpenings);
  pairings_.reserve(kMostHandsInARound * kUsualMostOpenings);
}

int Foreman::assign_work(World& world, VillageId village) {
  searches_ = 0;
  if (world.villages[village].searched_in_vain == kAllWork ||
      world.holdings(village).awaiting_work.empty()) {
    return 0;
  }
  call_hands(world, village);
  std::uint64_t still_open = 0;
  world.villages[village].searched_from = world.people[hands_.front().id].tile;
  // Once for each piece of ground that some of them are on and the others cannot get to.
  for (const Hand& hand : hands_) {
    if (hand.considered) {
      continue;
    }
    const Tile from = world.people[hand.id].tile;
    find_openings(world, village, from);
    score_pairings(world, from);
    for (const Pairing& pairing : pairings_) {
      hire(world, hands_[pairing.hand].id, openings_[pairing.opening]);
    }
    for (const Opening& opening : openings_) {
      still_open |= opening.exhausted ? 0 : opening.post.kind().bit();
    }
  }
  world.villages[village].searched_in_vain = ~still_open;
  return searches_;
}

void Foreman::call_hands(World& world, VillageId village) {
  const std::span<const PersonId> waiting = world.holdings(village).awaiting_work;
  hands_.clear();
  for (const PersonId id : waiting.first(std::min(waiting.size(), kMostHandsInARound))) {
    hands_.push_back({id, world.people[id].post});
  }
  for (const Hand& hand : hands_) {
    set_post(world, hand.id, {});
  }
}

void Foreman::find_openings(const World& world, VillageId village, Tile from) {
  const Village& state = world.villages[village];
  const int per_priority = world.content->work.assignment.per_priority;
  const auto is_worth_a_look = [&](WorkKind kind) {
    const bool worth_it = (state.searched_in_vain & kind.bit()) == 0;
    searches_ += worth_it ? 1 : 0;
    return worth_it;
  };
  openings_.clear();
  for (const Chore chore : kChores) {
    const WorkKind kind = WorkKind::of(chore);
    if (const auto piece =
            is_worth_a_look(kind) ? find_chore(world, chore, {village, from}) : std::nullopt) {
      openings_.push_back({{kind.index},
                           where_is(world, *piece),
                           per_priority * state.priorities[kind.index] +
                               urgency_of_chore(world, chore, *piece, village)});
    }
  }
  for (const auto [id, door] : world.holdings(village).workplaces) {
    const Building& building = world.buildings[id];
    const WorkKind kind = WorkKind::of(building.kind);
    if (std::ssize(world.links(id).workers) < building.workers && is_worth_a_look(kind) &&
        !work_at(world, id, {village, from}).reason) {
      openings_.push_back(
          {{kind.index, id}, door, per_priority * building.priority + urgency_of(world, id)});
    }
  }
}

void Foreman::score_pairings(const World& world, Tile from) {
  const AssignmentRules& rules = world.content->work.assignment;
  pairings_.clear();
  for (std::uint32_t h = 0; h < hands_.size(); ++h) {
    Hand& hand = hands_[h];
    const Person& person = world.people[hand.id];
    if (hand.considered || (person.tile != from && !world.router.connected(from, person.tile))) {
      continue;
    }
    hand.considered = true;
    for (std::uint32_t o = 0; o < openings_.size(); ++o) {
      const Opening& opening = openings_[o];
      const TradeId trade = trade_of(*world.content, opening.post.kind());
      const bool pinned = person.pinned_to && person.pinned_to == opening.post.workplace;
      const int score = opening.score + rules.mastery * skill_of(world, person, trade) / 100 +
                        (hand.last_post == opening.post ? rules.same_post : 0) +
                        (pinned ? kPinnedScore : 0) -
                        rules.per_tile * steps_between(person.tile, opening.where);
      pairings_.push_back({-score, h, o});
    }
  }
  std::ranges::sort(pairings_);
}

void Foreman::hire(World& world, PersonId id, Opening& opening) {
  const Person& person = world.people[id];
  const BuildingId workplace = opening.post.workplace;
  if (opening.exhausted || person.post) {
    return;
  }
  if (workplace && !has_vacancy_for(world, workplace, person)) {
    opening.exhausted = true;  // Whoever is pinned there has had their turn.
    return;
  }
  ++searches_;
  const Task task = first_task_of(world, opening.post, person);
  opening.exhausted = task.action == Action::kNone;
  if (!opening.exhausted) {
    set_post(world, id, opening.post);
    interrupt(world, id, task);
  }
}

}  // namespace inglewold
