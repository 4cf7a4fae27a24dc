#include "ui/parts.hpp"

#include "core/text.hpp"
#include "game/reasons.hpp"
#include "game/words.hpp"
#include "ui/icons.hpp"
#include "ui/lettering.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

/// What a small icon and its gap take from a line.
constexpr float kIndentEms = 1.4F;

/// A clause about the whole village opens the list that bears it out.
void show_clause_of_folk(Game& game, Desk& desk, const Link& cause, const std::string& words,
                         float width) {
  const bool is_past = cause.reason.code == ReasonCode::kDiedOut;
  const bool is_of_someone = cause.about == Link::About::kPerson && game.village().people > 0;
  draw_sign(icon_item(1), "folk");
  ImGui::SameLine();
  const bool clicked = link(words, width - kIndentEms);
  if (is_of_someone) {
    tooltip(tr("Go to them."));
  } else {
    tooltip(is_past ? tr("Open the chronicle.") : tr("See who is at what work."));
  }
  if (clicked && is_of_someone) {
    game.visit(cause.person);
  } else if (clicked) {
    desk.ledger = is_past ? LedgerKind::kChronicle : LedgerKind::kWork;
  }
}

void show_clause(Game& game, Desk& desk, const Link& link, const std::string& words, float width) {
  if (link.about == Link::About::kGood && link.reason.code != ReasonCode::kNobodyMakes) {
    show_good_link(game, {link.kind}, words, width);
  } else if (link.about == Link::About::kPerson || link.about == Link::About::kVillage) {
    show_clause_of_folk(game, desk, link, words, width);
  } else if (link.building) {
    if (building_link(game, {link.kind}, words, width)) {
      game.visit(link.building);
    }
    tooltip(tr("Go to that building."));
  } else {
    // It is about a building that the village lacks.
    const BuildingKindId kind{link.about == Link::About::kGood ? link.reason.subject : link.kind};
    if (building_link(game, kind, words, width)) {
      start_building(game, kind);
    }
    tooltip(tr("Take one in hand, to place it."));
  }
}

/// Steps grow with the target, so that a few clicks make a difference to any.
int step_above(int target) {
  constexpr std::array<std::pair<int, int>, 5> kStepFrom{
      {{2000, 500}, {500, 100}, {200, 50}, {20, 10}, {0, 2}}};
  const auto* step =
      std::ranges::find_if(kStepFrom, [target](const auto& from) { return target >= from.first; });
  return step == kStepFrom.end() ? 1 : step->second;
}

}  // namespace

bool is_locked(const Game& game, BuildingKindId kind) {
  return game.content().buildings[kind].unlocked_by > game.village().village.milestone;
}

void start_building(Game& game, BuildingKindId kind) {
  constexpr float kShownS = 4;
  if (is_locked(game, kind)) {
    const Reason lock{ReasonCode::kLocked, game.content().buildings[kind].unlocked_by.index};
    game.notify(words_for(lock, game.content()), kShownS);
    return;
  }
  game.planner().select({});
  game.planner().take_tool({Tool::Kind::kBuild, kind});
}

void show_names(Game& game, const char* label, std::span<const Mention> folk, float width) {
  if (folk.empty()) {
    return;
  }
  const float gap = ems(0.3F);
  const float right = ImGui::GetCursorScreenPos().x + ems(width);
  text(label, ink::kFaint);
  for (const Mention& one : folk) {
    const std::string whole = full_name(one.name, game.view());
    const std::string name = &one == &folk.back() ? whole : say("{},", whole);
    const std::string_view shown = lettered(name);
    const float needed = ImGui::CalcTextSize(shown.data(), shown.data() + shown.size()).x;
    if (ImGui::GetItemRectMax().x + gap + needed <= right) {
      ImGui::SameLine(0, gap);
    }
    if (link(name, width)) {
      game.visit(one.id);
    }
    tooltip(tr("Go to them."));
  }
}

void show_good_link(Game& game, GoodId good, const std::string& words, float width) {
  draw_icon(icon_item(1), game.content(), good);
  ImGui::SameLine();
  if (link(words, width - kIndentEms)) {
    game.visit(good);
  }
  tooltip(tr("See its stock, and who makes and uses it."));
}

bool building_link(const Game& game, BuildingKindId kind, const std::string& words, float width) {
  draw_icon(icon_item(1), game.content(), kind);
  ImGui::SameLine();
  return link(words, width - kIndentEms);
}

void show_chain(Game& game, Desk& desk, const Explanation& why, float width) {
  const std::optional<PersonReport>& person = game.snapshot().inspection.person;
  const std::vector<std::string> pieces =
      words_for(why, game.content(), person ? first_name(person->figure.name, game.view()) : "");
  for (std::size_t i = 0; i < why.size(); ++i) {
    show_clause(game, desk, why[i], pieces[i], width);
  }
}

void show_why(Game& game, Desk& desk, const char* all_well, float width) {
  constexpr float kTallestEms = 7.6F;
  const Inspection& inspection = game.snapshot().inspection;
  section(tr("Why?"));
  begin_scroll("why", width, kTallestEms);
  if (!pointer_is_here() || desk.held.explained != inspection.subject) {
    desk.held.explained = inspection.subject;
    desk.held.why = inspection.why;
  }
  if (desk.held.why.empty()) {
    wrapped_text(all_well, width - kScrollbarEms, ink::kGood);
  }
  show_chain(game, desk, desk.held.why, width - kScrollbarEms);
  end_scroll();
}

void show_happening(const Happening& happening, const WorldView& view, float width) {
  text(date_of(happening.tick), ink::kFaint);
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
  wrapped_text(words_for(happening, view), width,
               happening.event == Event::kDied ? ink::kWarning : ink::kText);
}

std::optional<int> priority_picker(std::string_view name, int priority) {
  const auto picked = number_picker(name, priority, kLowestPriority, kHighestPriority);
  tooltip(say("Priority: work at {} is given out first, and work at {} last.", kHighestPriority,
              kLowestPriority));
  return picked;
}

void show_target(Game& game, GoodId good) {
  constexpr float kValueEms = 2.7F;
  const int target = game.village().village.targets[good.index];
  const int way =
      stepper(translated(game.content().goods[good].label), std::to_string(target), kValueEms);
  if (way != 0) {
    const int wanted = way > 0 ? target + step_above(target) : target - step_above(target - 1);
    game.submit(SetTarget{game.village().id, good, std::clamp(wanted, 0, kMaxAmount)});
  }
}

}  // namespace inglewold
