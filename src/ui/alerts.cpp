#include "ui/alerts.hpp"

#include <map>

#include "core/text.hpp"
#include "game/reasons.hpp"
#include "game/words.hpp"
#include "ui/icons.hpp"
#include "ui/ledgers.hpp"
#include "ui/parts.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kAlertIndentEms = 1.4F;

void show_alert(Game& game, const Advice& advice, float width, KeptWords& remedy) {
  constexpr std::array kSigns{"sun", "moon", "food", "home", "hourglass"};
  const auto* good = std::get_if<GoodId>(&advice.subject);
  if (good == nullptr || advice.is_urgent) {
    draw_sign(icon_item(1), advice.is_urgent ? "alarm" : kSigns.at(static_cast<int>(advice.topic)));
  } else {
    draw_icon(icon_item(1), game.content(), *good);
  }
  ImGui::SameLine();
  if (link(advice.words.view(), width - kAlertIndentEms,
           advice.is_urgent ? ink::kWarning : ink::kText)) {
    game.planner().select(advice.subject);
    Orbit there = game.orbit();
    there.focus = centre_of(advice.place);
    game.glide_to(there);
  }
  tooltip(good == nullptr ? tr("Click to go there.")
                          : tr("Click to go to where it is made, and to see why it is short."));
  if (!advice.remedy) {
    return;
  }
  const BuildingKindId kind = *advice.remedy;
  const std::string& words = remedy.about(
      {kind.index}, [&] { return say("Build: {}", noun(game.content().buildings[kind].label)); });
  if (building_link(game, kind, words, width)) {
    start_building(game, kind);
  }
  tooltip(tr("Click to take this building in hand."));
}

/// Each click goes on to the next of them.
void visit_next_trouble(Game& game, std::span<const Trouble> troubles) {
  const auto seen = std::ranges::find_if(troubles, [&](const Trouble& one) {
    return game.planner().selection() == Subject{one.building.id};
  });
  game.visit((troubles.end() - seen > 1 ? *(seen + 1) : troubles.front()).building.id);
}

void show_alike_troubles(Game& game, const std::vector<Trouble>& alike, float width) {
  const Trouble& first = alike.front();
  const char* label = translated(game.content().buildings[first.building.kind].label);
  const std::string place = first.is_site ? say("{} site", label) : label;
  const std::string halt = words_for(first.halt, game.content());
  const std::string words = alike.size() == 1 ? say("{} · {}", place, halt)
                                              : say("{} ×{} · {}", place, alike.size(), halt);
  if (building_link(game, first.building.kind, words, width)) {
    visit_next_trouble(game, alike);
  }
  tooltip(alike.size() == 1 ? tr("Click to go there.")
                            : tr("Each click goes to the next of them."));
}

void show_stopped_buildings(Game& game, BookDesk& book, float width) {
  const std::vector<Trouble>& troubles = game.village().troubles;
  const auto count = static_cast<int>(troubles.size());
  const std::string& words = book.stopped.about({count}, [count] {
    return say_count("{} building has stopped", "{} buildings have stopped", count);
  });
  if (building_link(game, troubles.front().building.kind, words, width)) {
    visit_next_trouble(game, troubles);
  }
  tooltip(tr("Each click goes to the next of them."));
}

/// The first of each topic stands for it. Returns how many were shown.
std::size_t show_pressing_topics(Game& game, BookDesk& book, float width) {
  std::size_t shown = 0;
  std::optional<Topic> topic;
  for (const Advice& advice : book.advice) {
    if (shown < book.remedies.size() && std::exchange(topic, advice.topic) != advice.topic) {
      if (shown > 0) {
        ImGui::Separator();
      }
      show_alert(game, advice, width, book.remedies[shown++]);
    }
  }
  return shown;
}

}  // namespace

/// The player's own doings show at once, and the passing of time now and then.
void refresh_advice(const Game& game, BookDesk& book) {
  constexpr Tick kFreshFor = 10 * kTicksPerMinute;
  constexpr double kShortestLifeS = 0.5;
  if (std::exchange(book.holds_the_advice, false)) {
    return;
  }
  const VillageReport& report = game.village();
  const std::array<std::int64_t, 6> facts{
      game.view().tick / kFreshFor,
      ground_changes_round(game.view(), report.village.centre),
      report.id,
      report.marked,
      game.snapshot().jumps,
      reinterpret_cast<std::intptr_t>(KeptWords::present_language())};
  const std::uint64_t hash = hash_of(facts);
  const bool can_wait = game.snapshot().ticks_per_second > 0 && book.advised_on != 0 &&
                        ImGui::GetTime() < book.advised_at_s + kShortestLifeS;
  if (hash != book.advised_on && !can_wait) {
    advise(game.view(), report, book.advice);
    book.advised_on = hash;
    book.advised_at_s = ImGui::GetTime();
  }
}

void show_alerts(Game& game, Desk& desk) {
  constexpr float kWidth = 15;
  BookDesk& book = desk.book;
  if (book.advice.empty() && game.village().troubles.empty()) {
    return;
  }
  begin_panel(kAdvicePanel, {0, 0}, {0, kBelowTheBarsEms});
  book.holds_the_advice = pointer_is_here();
  const auto more = static_cast<int>(book.advice.size() - show_pressing_topics(game, book, kWidth));
  if (more > 0) {
    if (link(book.more_alerts.about({more}, [more] { return say("More advice ({})", more); }),
             kWidth, ink::kFaint)) {
      desk.ledger = LedgerKind::kTroubles;
    }
    tooltip(tr("All the advice, topic by topic."));
  }
  // It comes last, since it comes and goes the most.
  if (!game.village().troubles.empty()) {
    show_stopped_buildings(game, book, kWidth);
  }
  end_panel();
}

void show_troubles(Game& game, Desk& desk, float width) {
  constexpr float kTallestEms = 20;
  begin_scroll("troubles", width, kTallestEms);
  desk.book.holds_the_advice = pointer_is_here();
  if (!desk.book.holds_the_advice) {
    desk.held.troubles = game.village().troubles;
  }
  std::map<std::tuple<BuildingKindId, bool, ReasonCode, int>, std::vector<Trouble>> groups;
  for (const Trouble& one : desk.held.troubles) {
    groups[{one.building.kind, one.is_site, one.halt.code, one.halt.subject}].push_back(one);
  }
  if (groups.empty() && desk.book.advice.empty()) {
    text(tr("No building is in trouble."), ink::kGood);
  }
  for (const auto& [likeness, alike] : groups) {
    show_alike_troubles(game, alike, width - kScrollbarEms);
  }
  std::optional<Topic> topic;
  for (const Advice& advice : desk.book.advice) {
    if (std::exchange(topic, advice.topic) != advice.topic) {
      section(words_for(advice.topic));
    }
    KeptWords remedy;
    show_alert(game, advice, width - kScrollbarEms, remedy);
  }
  end_scroll();
}

}  // namespace inglewold
