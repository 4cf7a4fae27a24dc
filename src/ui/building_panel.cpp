#include "core/text.hpp"
#include "game/words.hpp"
#include "sim/construction.hpp"
#include "ui/inspectors.hpp"
#include "ui/parts.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kDetailEms = kInspectorEms - kScrollbarEms;
constexpr float kTallestDetailsEms = 9.4F;

int amount_held(const BuildingReport& report, GoodId good) {
  int amount = 0;
  for (const Goods& goods : report.held) {
    amount += goods.good == good ? goods.amount : 0;
  }
  return amount;
}

void show_control_label(const char* label) {
  constexpr float kWidth = 10;
  Plate({kWidth, kRowEms}).write(label, {0, kRowEms / 2}, kWidth);
  ImGui::SameLine();
}

const char* words_for_removal(Stage stage) {
  if (stage == Stage::kStanding) {
    return tr("Demolish");
  }
  return stage == Stage::kSite ? tr("Cancel this site") : tr("Keep it after all");
}

const char* explanation_of_removal(Stage stage) {
  if (stage == Stage::kStanding) {
    return tr("Builders take it down, and part of its materials come back.");
  }
  return stage == Stage::kSite ? tr("Give it up. All of its materials come back.")
                               : tr("Call off the demolition.");
}

void show_building_controls(Game& game, const BuildingView& seen, const BuildingKind& kind) {
  const Building& building = seen.building;
  if (kind.is_workplace()) {
    show_control_label(tr("Workers allowed"));
    const int count =
        building.workers +
        stepper(tr("Workers"), say("{} of {}", building.workers, kind.employs.workers), 4.5F);
    tooltip(tr("How many may work here at once. With none, it stops."));
    if (count != building.workers && count >= 0 && count <= kind.employs.workers) {
      game.submit(SetWorkers{seen.id, count});
    }
  }
  if (kind.is_workplace() || building.stage != Stage::kStanding) {
    show_control_label(tr("Priority"));
    if (const auto priority = priority_picker(tr("Priority"), building.priority)) {
      game.submit(SetPriority{seen.id, *priority});
    }
  }
}

void show_progress(const BuildingReport& report, const Content& content) {
  const Building& building = report.view.building;
  const bool is_site = building.stage == Stage::kSite;
  if (is_site) {
    for (const Goods& cost : content.buildings[building.kind].cost) {
      const int held = amount_held(report, cost.good);
      meter(say("{} of {}", held, words_for(cost, content)), share_of(held, cost.amount),
            kDetailEms, ink::kGold);
    }
  }
  const float done = share_of(building.work_done, work_needed(content, building));
  meter(is_site ? say("{:.0f} % built", 100 * done) : say("{:.0f} % taken down", 100 * done), done,
        kDetailEms, is_site ? ink::kLeaf : ink::kWarning);
}

/// Each good once, though several recipes have it.
void show_flow_of_goods(Game& game, const BuildingReport& report, const char* label,
                        std::vector<GoodId> goods) {
  std::ranges::sort(goods);
  goods.erase(std::ranges::unique(goods).begin(), goods.end());
  if (!goods.empty()) {
    text(label, ink::kFaint);
  }
  for (const GoodId good : goods) {
    show_good_link(game, good,
                   say("{}: {} here, {} in stock", translated(game.content().goods[good].label),
                       amount_held(report, good), game.village().stock[good.index]),
                   kDetailEms);
  }
}

void show_inputs_and_outputs(Game& game, const BuildingReport& report, const BuildingKind& kind) {
  std::vector<GoodId> inputs;
  std::vector<GoodId> outputs;
  for (const Recipe& recipe : kind.employs.recipes) {
    std::ranges::transform(recipe.inputs, std::back_inserter(inputs), &Goods::good);
    outputs.push_back(recipe.output.good);
  }
  show_flow_of_goods(game, report, tr("Inputs"), std::move(inputs));
  show_flow_of_goods(game, report, tr("Outputs"), std::move(outputs));
}

void show_trade(Game& game, const BuildingReport& report, const BuildingKind& kind) {
  const Content& content = game.content();
  for (const Recipe& recipe : kind.employs.recipes) {
    if (!recipe.inputs.empty()) {
      wrapped_text(words_for(recipe, content), kDetailEms);
    }
  }
  show_inputs_and_outputs(game, report, kind);
  if (kind.employs.method == Method::kFarm) {
    const Crop crop = report.view.building.crop.at(game.view().tick);
    const int rows = kind.size.y;
    meter(say("Rows sown: {} of {}", crop.sown, rows), share_of(crop.sown, rows), kDetailEms,
          ink::kLeaf);
    meter(say("Rows reaped: {} of {}", crop.reaped, rows), share_of(crop.reaped, rows), kDetailEms,
          ink::kGold);
  }
  if (const Livestock& flock = kind.livestock; flock.count > 0) {
    meter(say("{}: {} of {}", translated(content.creatures[flock.kind].label), report.livestock,
              flock.count),
          share_of(report.livestock, flock.count), kDetailEms, ink::kLeaf);
  }
  if (const Goods& lends = kind.employs.lends; lends.amount > 0) {
    const int spare = amount_held(report, lends.good);
    wrapped_text(say("{}: {} lent, {} on the rack", translated(content.goods[lends.good].label),
                     report.tools_lent, spare),
                 kDetailEms, report.tools_lent + spare == 0 ? ink::kWarning : ink::kText);
  }
}

void show_hearth(const WorldView& view, const BuildingReport& report, const BuildingKind& kind) {
  const Burning& burns = kind.burns;
  const Tick lit_for = std::max(0, report.view.building.lit_until - view.tick);
  const std::string time_left =
      say("{} h {:02} min", lit_for / kTicksPerHour, lit_for % kTicksPerHour / kTicksPerMinute);
  const std::string fuel = noun(view.content->goods[burns.good].label);
  // A fire's fuel is all on it, while a home keeps some by.
  if (kind.is_fire()) {
    meter(lit_for > 0 ? say("Burns for {}", time_left) : say("Out: it needs {}", fuel),
          share_of(lit_for, burns.holds * burns.each_lasts), kDetailEms, ink::kGold);
    return;
  }
  const int kept = amount_held(report, burns.good);
  meter(say("{} of {}", kept, words_for(Goods{burns.good, burns.holds}, *view.content)),
        share_of(kept, burns.holds), kDetailEms, ink::kGold);
  text(lit_for > 0 ? say("The hearth burns for {}", time_left) : say("The hearth is not lit"));
}

void show_holdings(Game& game, const BuildingReport& report, const BuildingKind& kind) {
  std::vector<Goods> held = report.held;
  if (kind.stores > 0) {
    int stored = 0;
    for (const Goods& goods : held) {
      stored += goods.amount;
    }
    meter(say("Holds {} of {}", stored, kind.stores), share_of(stored, kind.stores), kDetailEms,
          ink::kGold);
  }
  // Fuel, tools, inputs and outputs have lines of their own.
  std::erase_if(held, [&](const Goods& goods) {
    return kind.makes(goods.good) || kind.consumes(goods.good);
  });
  if (!held.empty()) {
    wrapped_text(say("Here: {}", words_for(held, game.content())), kDetailEms);
  }
}

void show_use(Game& game, Desk& desk, const BuildingReport& report, const BuildingKind& kind) {
  if (kind.beds > 0) {
    meter(say("Beds taken: {} of {}", report.residents.size(), kind.beds),
          share_of(report.view.residents, kind.beds), kDetailEms, ink::kLeaf);
  }
  show_names(game, tr("Residents:"), report.residents, kDetailEms);
  show_names(game, tr("Kept here:"), report.pinned, kDetailEms);
  if (!pointer_is_here() || desk.held.explained != Subject{report.view.id}) {
    desk.held.workers = report.workers;
  }
  show_names(game, tr("Workers:"), desk.held.workers, kDetailEms);
  if (kind.is_workplace() && desk.held.workers.empty()) {
    text(tr("Nobody is at work here now"), ink::kFaint);
  }
  show_trade(game, report, kind);
  if (kind.burns.holds > 0) {
    show_hearth(game.view(), report, kind);
  }
  show_holdings(game, report, kind);
}

}  // namespace

void show_building(Game& game, Desk& desk, const BuildingReport& report) {
  const Building& building = report.view.building;
  const BuildingKind& kind = game.content().buildings[building.kind];
  const char* label = translated(kind.label);
  if (heading(building.stage == Stage::kSite ? say("{} site", label) : label, kInspectorEms)) {
    game.planner().select({});
  }
  tooltip(tr("Close this panel."));
  wrapped_text(translated(kind.description), kInspectorEms, ink::kFaint);
  show_building_controls(game, report.view, kind);
  ImGui::Separator();
  begin_scroll("details", kInspectorEms, kTallestDetailsEms);
  if (building.stage == Stage::kStanding) {
    show_use(game, desk, report, kind);
  } else {
    show_progress(report, game.content());
  }
  end_scroll();
  show_why(game, desk, tr("Nothing is holding it up."), kInspectorEms);
  ImGui::Separator();
  if (button(words_for_removal(building.stage), {kInspectorEms, kButtonEms})) {
    game.submit(command_to_remove(report.view));
  }
  tooltip(explanation_of_removal(building.stage));
}

}  // namespace inglewold
