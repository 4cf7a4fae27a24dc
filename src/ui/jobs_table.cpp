#include "core/text.hpp"
#include "game/reasons.hpp"
#include "game/words.hpp"
#include "ui/book_ledgers.hpp"
#include "ui/icons.hpp"
#include "ui/parts.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

// The columns' widths.
constexpr float kJobNameEms = 8.6F;
constexpr float kJobStateEms = 8.8F;
constexpr float kJobHandsEms = 3.4F;
constexpr float kJobAllowedEms = 4.4F;
constexpr float kJobPriorityEms = 7.1F;
constexpr float kJobGapEms = 0.4F;

using Workplaces = std::vector<WorkplaceReport>;

void show_job_heads() {
  const auto head = [](const char* label, float width, float align, const char* explanation) {
    Plate({width, 1}).write(label, {0, 0.5F}, width, {.colour = ink::kFaint, .align = align});
    tooltip(explanation);
    ImGui::SameLine(0, 0);
  };
  head(tr("Job"), kJobNameEms + kJobStateEms, 0,
       tr("Any adult may be given any job. Chores belong to no building."));
  head(tr("At it"), kJobHandsEms, 0.5F, tr("How many were last given this work."));
  head(tr("Allowed"), kJobAllowedEms + 2 * kJobGapEms, 0.5F,
       tr("How many may work at these buildings, all together."));
  head(tr("Priority"), kJobPriorityEms, 0.5F, tr("A higher priority is given hands first."));
  ImGui::NewLine();
}

void show_hands(Desk& desk, const char* job, int count) {
  ImGui::SameLine(0, 0);
  if (clickable_row(say("Folk at: {}", job), {kJobHandsEms, kRowEms})) {
    desk.book.query.search = {.words = job, .order = FolkOrder::kJob, .is_everywhere = false};
    desk.ledger = LedgerKind::kFolk;
  }
  Plate().write(std::to_string(count), {0, kRowEms / 2}, kJobHandsEms,
                {.colour = count > 0 ? ink::kLink : ink::kFaint, .align = 0.5F});
  tooltip(tr("Click to list them."));
}

void show_chore_row(Game& game, Desk& desk, Chore chore) {
  const VillageReport& report = game.village();
  const ChoreRules& rules = game.content().work.of(chore);
  const Plate plate({kJobNameEms + kJobStateEms, kRowEms});
  draw_sign({plate.at({kRowEms / 2, kRowEms / 2}), ems(1)}, "folk");
  plate.write(translated(rules.label), {1.6F, kRowEms / 2}, kJobNameEms - 1.6F);
  tooltip(translated(rules.description));
  show_hands(desk, translated(rules.label), report.at_chore[static_cast<int>(chore)]);
  ImGui::SameLine(0, ems(kJobAllowedEms + 2 * kJobGapEms));
  if (const auto priority = priority_picker(translated(rules.label),
                                            report.village.priorities[static_cast<int>(chore)])) {
    game.submit(SetChorePriority{report.id, chore, *priority});
  }
}

/// With the trouble of any of them, or else why they all rest.
void show_workplace_name(Game& game, const Workplaces& alike) {
  const BuildingKind& kind = game.content().buildings[alike.front().kind];
  const char* label = translated(kind.label);
  if (clickable_row(label, {kJobNameEms + kJobStateEms, kRowEms})) {
    const auto seen = std::ranges::find_if(alike, [&](const WorkplaceReport& one) {
      return game.planner().selection() == Subject{one.id};
    });
    game.visit((alike.end() - seen > 1 ? *(seen + 1) : alike.front()).id);
  }
  const Plate plate;
  draw_icon({plate.at({kRowEms / 2, kRowEms / 2}), ems(1.15F)}, game.content(), alike.front().kind);
  plate.write(alike.size() == 1 ? label : say("{} ×{}", label, alike.size()), {1.6F, kRowEms / 2},
              kJobNameEms - 1.8F, {.colour = ink::kLink});
  const WorkplaceReport& telling = *std::ranges::max_element(
      alike, {},
      [](const WorkplaceReport& one) { return std::pair(one.is_in_trouble, !one.halt); });
  const float indent = telling.is_in_trouble ? 1.1F : 0;
  if (telling.is_in_trouble) {
    draw_sign({plate.at({kJobNameEms + 0.45F, kRowEms / 2}), ems(0.85F)}, "alarm");
  }
  if (telling.is_in_trouble || (telling.halt && telling.halt.code != ReasonCode::kNoWorker)) {
    plate.write(words_for(telling.halt, game.content()), {kJobNameEms + indent, kRowEms / 2},
                kJobStateEms - indent,
                {.colour = telling.is_in_trouble ? ink::kWarning : ink::kFaint});
  }
  tooltip(alike.size() == 1 ? tr("Click to go there.")
                            : tr("Each click goes to the next of them."));
}

void show_allowance(Game& game, const Workplaces& alike, int allowed) {
  const BuildingKind& kind = game.content().buildings[alike.front().kind];
  ImGui::SameLine(0, ems(kJobGapEms));
  const int way =
      stepper(translated(kind.label), std::to_string(allowed), kJobAllowedEms - 2 * kRowEms);
  const WorkplaceReport& changed = *std::ranges::min_element(
      alike, {}, [way](const WorkplaceReport& one) { return way * one.allowed; });
  if (const int wanted = changed.allowed + way;
      way != 0 && wanted >= 0 && wanted <= kind.employs.workers) {
    game.submit(SetWorkers{changed.id, wanted});
  }
  if (ImGui::IsItemHovered()) {
    tooltip(say("There is room for {} at most. Workers are spread evenly over the buildings.",
                kind.employs.workers * std::ssize(alike)));
  }
}

void show_workplace_row(Game& game, Desk& desk, const Workplaces& alike) {
  const char* label = translated(game.content().buildings[alike.front().kind].label);
  int at_work = 0;
  int allowed = 0;
  int priority = alike.front().priority;
  for (const WorkplaceReport& one : alike) {
    at_work += game.view().period == Period::kWork ? one.at_work : 0;
    allowed += one.allowed;
    priority = one.priority == priority ? priority : 0;
  }
  show_workplace_name(game, alike);
  show_hands(desk, label, at_work);
  show_allowance(game, alike, allowed);
  ImGui::SameLine(0, ems(kJobGapEms));
  if (const std::optional<int> picked = priority_picker(label, priority)) {
    for (const WorkplaceReport& one : alike) {
      game.submit(SetPriority{one.id, *picked});
    }
  }
}

void show_idle_count(const Game& game, Desk& desk) {
  const auto idle = std::ssize(game.village().idle);
  if (idle == 0) {
    text(game.view().period == Period::kWork ? tr("Nobody is idle.")
                                             : tr("It is outside working hours."),
         ink::kFaint);
    return;
  }
  if (link(say_count("{} adult is idle.", "{} adults are idle.", idle), kJobsTableEms)) {
    desk.book.query.search = {.filter = FolkFilter::kIdle, .is_everywhere = false};
    desk.ledger = LedgerKind::kFolk;
  }
  tooltip(tr("Click to list them."));
}

}  // namespace

void show_jobs(Game& game, Desk& desk) {
  constexpr float kTallestEms = 23.4F;
  const BookPages& pages = game.snapshot().pages;
  desk.book.query.wants_workplaces = true;
  show_idle_count(game, desk);
  show_job_heads();
  begin_scroll("jobs", kJobsTableEms, kTallestEms);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ems(0.12F)});
  for (const Chore chore : kChores) {
    show_chore_row(game, desk, chore);
  }
  Workplaces alike;
  for (const BuildingKindId kind : game.content().buildings.ids()) {
    alike.clear();
    std::ranges::copy_if(pages.workplaces, std::back_inserter(alike),
                         [kind](const WorkplaceReport& one) { return one.kind == kind; });
    if (pages.query.wants_workplaces && !alike.empty()) {
      show_workplace_row(game, desk, alike);
    }
  }
  ImGui::PopStyleVar();
  end_scroll();
}

}  // namespace inglewold
