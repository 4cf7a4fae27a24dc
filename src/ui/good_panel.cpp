#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/book_ledgers.hpp"
#include "ui/inspectors.hpp"
#include "ui/parts.hpp"
#include "ui/trends.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

void show_sources_and_uses(const Content& content, GoodId good) {
  std::string makers;
  std::string users;
  for (const BuildingKindId id : content.buildings.ids()) {
    const BuildingKind& kind = content.buildings[id];
    if (kind.makes(good)) {
      add_to_list(makers, noun(kind.label));
    }
    if (kind.consumes(good)) {
      add_to_list(users, noun(kind.label));
    }
  }
  if (!makers.empty()) {
    wrapped_text(say("Comes from: {}", makers), kInspectorEms);
  }
  if (!users.empty()) {
    wrapped_text(say("Used by: {}", users), kInspectorEms);
  }
  if (const int percent = content.goods[good].spoils_percent; percent > 0) {
    wrapped_text(say("Left lying, {} % spoils in a day", percent), kInspectorEms);
  }
}

}  // namespace

void show_good(Game& game, Desk& desk, GoodId id) {
  constexpr float kLabelEms = 11.7F;
  const Good& good = game.content().goods[id];
  const Flow& flow = game.village().village.flows[id.index];
  if (heading(translated(good.label), kInspectorEms)) {
    game.planner().select({});
  }
  tooltip(tr("Close"));
  wrapped_text(translated(good.description), kInspectorEms, ink::kFaint);
  Plate({kLabelEms, kRowEms})
      .write(say("{} in stock, of a target of", game.village().stock[id.index]), {0, kRowEms / 2},
             kLabelEms);
  ImGui::SameLine();
  show_target(game, id);
  tooltip(tr("Work on a good stops when its stock reaches the target."));
  show_stock_chart(game, desk.book, id, kInspectorEms);
  wrapped_text(words_for_trend(forecast_of(game.village(), game.view().tick, id), good),
               kInspectorEms);
  text(say("Today: {} made, {} used", flow.made[0], flow.used[0]));
  text(say("Yesterday: {} made, {} used", flow.made[1], flow.used[1]));
  ImGui::Separator();
  show_sources_and_uses(game.content(), id);
  show_why(game, desk, tr("The stock is not falling."), kInspectorEms);
}

}  // namespace inglewold
