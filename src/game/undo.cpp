#include "game/undo.hpp"

#include "core/text.hpp"
#include "game/reasons.hpp"
#include "game/words.hpp"

namespace inglewold {
namespace {

/// What a step is called. The player's deeds on foot have no title, and are not steps.
struct StepTitle {
  const World& world;

  [[nodiscard]] std::string kind(BuildingKindId id) const {
    return world.content->buildings.contains(id) ? noun(world.content->buildings[id].label) : "";
  }
  [[nodiscard]] std::string kind(BuildingId id) const {
    return world.buildings.contains(id) ? kind(world.buildings[id].kind) : "";
  }
  [[nodiscard]] std::string name(PersonId id) const {
    return world.people.contains(id) ? full_name(world.people[id].name, world) : "";
  }

  std::string operator()(const PlaceBuilding& site) const {
    return say("Place the {}", kind(site.kind));
  }
  std::string operator()(const PlaceLine& line) const {
    return say("Place the {}", kind(line.kind));
  }
  std::string operator()(const CancelBuilding& order) const {
    const Building* building = world.buildings.find(order.building);
    return building != nullptr && building->stage == Stage::kSite
               ? say("Cancel the {}", kind(order.building))
               : say("Keep the {}", kind(order.building));
  }
  std::string operator()(const DemolishBuilding& order) const {
    return say("Demolish the {}", kind(order.building));
  }
  std::string operator()(const LayRoad& /*order*/) const { return tr("Lay a road"); }
  std::string operator()(const RemoveRoad& /*order*/) const { return tr("Remove roads"); }
  std::string operator()(const MarkTrees& trees) const {
    return trees.marked ? tr("Mark for felling") : tr("Spare from felling");
  }
  std::string operator()(const ShapeGround& /*order*/) const { return tr("Shape the ground"); }
  std::string operator()(const SetWorkers& order) const {
    return say("Set the workers of the {}", kind(order.building));
  }
  std::string operator()(const SetPriority& order) const {
    return say("Set the priority of the {}", kind(order.building));
  }
  std::string operator()(const SetChorePriority& /*order*/) const {
    return tr("Set the priority of a chore");
  }
  std::string operator()(const SetTarget& /*order*/) const { return tr("Set a target"); }
  std::string operator()(const SetStandingOrder& /*order*/) const {
    return tr("Set a standing order");
  }
  std::string operator()(const SendPerson& order) const {
    return say("Send {}", name(order.person));
  }
  std::string operator()(const SetToWork& order) const {
    return say("Set {} to work", name(order.person));
  }
  std::string operator()(const ReleasePerson& order) const {
    return say("Release {}", name(order.person));
  }
  std::string operator()(const RenamePerson& order) const {
    return say("Rename {}", name(order.person));
  }
  std::string operator()(const auto& /*order*/) const { return ""; }
};

std::string words_for_lateness(Reason refusal, const Content& content) {
  switch (refusal.code) {
    case ReasonCode::kNone:
      return "";
    case ReasonCode::kNoMarksThere:
      return tr("What has been felled or cleared cannot be put back.");
    case ReasonCode::kNotUnderOrders:
      return tr("That errand is over.");
    case ReasonCode::kGone:
      return tr("They are no longer here.");
    default:
      return say("{}.", words_for(refusal, content));
  }
}

struct Retraced {
  int done = 0;
  std::string obstacle;  ///< The first that was met.
};

/// Gives each of some kept orders for which there is still time, by give(command).
template <class Orders, class Give>
Retraced give_kept_orders(const World& world, const Orders& orders, Give give) {
  Retraced outcome;
  for (const KeptOrder& order : orders) {
    const std::variant<Command, std::string> now = bring_up_to_date(world, order);
    const auto* command = std::get_if<Command>(&now);
    const std::string obstacle = command == nullptr
                                     ? std::get<std::string>(now)
                                     : words_for_lateness(give(*command), *world.content);
    outcome.done += obstacle.empty() ? 1 : 0;
    if (outcome.obstacle.empty()) {
      outcome.obstacle = obstacle;
    }
  }
  return outcome;
}

void complain_of_step(Playthrough& playthrough, std::string words) {
  playthrough.tell({.kind = Tiding::Kind::kTrouble, .words = std::move(words)});
}

}  // namespace

Reason UndoSteps::Step::give(Playthrough& playthrough, const Command& command) {
  KeptOrder kept = keep_order(playthrough.world(), command);
  const std::vector<KeptOrder> back = reversals_of(playthrough.world(), command);
  const Reason refusal = playthrough.submit(command);
  if (!refusal) {
    orders.push_back(std::move(kept));
    reversals.insert(reversals.begin(), back.begin(), back.end());
  }
  return refusal;
}

Reason UndoSteps::give(Playthrough& playthrough, const Command& command) {
  std::string title = std::visit(StepTitle{playthrough.world()}, command);
  return title.empty() ? playthrough.submit(command)
                       : give(playthrough, OrdersTogether{{command}, std::move(title)});
}

Reason UndoSteps::give(Playthrough& playthrough, const OrdersTogether& orders) {
  Step step{orders.title};
  Reason last_refusal;
  for (const Command& command : orders.commands) {
    last_refusal = step.give(playthrough, command);
  }
  if (step.orders.empty()) {
    return last_refusal;
  }
  if (done_.size() == kMostSteps) {
    done_.pop_front();
  }
  done_.push_back(std::move(step));
  undone_.clear();
  update_status();
  return {};
}

void UndoSteps::retrace(Playthrough& playthrough, Retrace way) {
  if (way == Retrace::kUndo) {
    undo(playthrough);
  } else {
    redo(playthrough);
  }
  update_status();
}

void UndoSteps::undo(Playthrough& playthrough) {
  if (done_.empty()) {
    give_receipt(tr("There is nothing to undo."));
    return;
  }
  Step step = std::move(done_.back());
  done_.pop_back();
  const auto [done, obstacle] =
      give_kept_orders(playthrough.world(), step.reversals,
                       [&](const Command& command) { return playthrough.submit(command); });
  if (step.reversals.empty()) {
    complain_of_step(playthrough, say("“{}” cannot be undone.", step.title));
  } else if (done == 0) {
    complain_of_step(playthrough, say("It is too late to undo “{}”. {}", step.title, obstacle));
  } else if (!obstacle.empty()) {
    complain_of_step(playthrough, say("Only part of “{}” was undone. {}", step.title, obstacle));
  } else {
    give_receipt(say("Undone: {}", step.title));
  }
  if (done > 0) {
    undone_.push_back(std::move(step));
  }
}

void UndoSteps::redo(Playthrough& playthrough) {
  if (undone_.empty()) {
    give_receipt(tr("There is nothing to redo."));
    return;
  }
  Step step{undone_.back().title};
  const auto [done, obstacle] =
      give_kept_orders(playthrough.world(), undone_.back().orders,
                       [&](const Command& command) { return step.give(playthrough, command); });
  undone_.pop_back();
  if (done == 0) {
    complain_of_step(playthrough, say("It is too late to redo “{}”. {}", step.title, obstacle));
    return;
  }
  give_receipt(obstacle.empty() ? say("Redone: {}", step.title)
                                : say("Only part of “{}” was redone. {}", step.title, obstacle));
  done_.push_back(std::move(step));
}

void UndoSteps::forget() {
  done_.clear();
  undone_.clear();
  update_status();
}

void UndoSteps::give_receipt(std::string words) {
  status_.receipt = std::move(words);
  ++status_.receipts;
}

void UndoSteps::update_status() {
  status_.next_undo = done_.empty() ? "" : done_.back().title;
  status_.next_redo = undone_.empty() ? "" : undone_.back().title;
}

}  // namespace inglewold
