#include "ui/frame_rate.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/panel_names.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr const char* kReadoutPanel = "frame rate";
constexpr float kReadoutEms = 13.5F;
constexpr float kReadoutRowEms = 0.85F;

/// A label on the left and a figure on the right, so that the panel keeps its width.
Plate readout_row(std::string_view label, std::string_view figure) {
  const Plate plate({kReadoutEms, kReadoutRowEms});
  plate.write(label, {0, kReadoutRowEms / 2}, kReadoutEms / 2, {.colour = ink::kFaint});
  plate.write(figure, {kReadoutEms / 2, kReadoutRowEms / 2}, kReadoutEms / 2, {.align = 1});
  return plate;
}

void show_figure_counts(const Spotlight& spotlight) {
  const Casting& casting = spotlight.casting();
  const FinePathCounts& paths = spotlight.fine_paths();
  ImGui::Separator();
  readout_row(tr("Chosen for detail"),
              say("{} of {}", casting.detailed().size(), casting.decisions.size()));
  readout_row(tr("Paths pending"), std::to_string(paths.pending));
  readout_row(tr("Paths in flight"), std::to_string(paths.in_flight));
  if (casting.has_too_many_pins()) {
    wrapped_text(say("{} are pinned, and only {} can have detail. The last choice is kept.",
                     casting.pins, kMostDetailedFigures),
                 kReadoutEms, ink::kWarning);
  }
}

std::string words_for_reasons(const Reasons& reasons) {
  const std::array<const char*, kBecauseCount> words{
      tr("selected"), tr("followed"),    tr("leader"),       tr("owner"), tr("in an event"),
      tr("threat"),   tr("other world"), tr("elsewhere"),    tr("near"),  tr("kept"),
      tr("too far"),  tr("outranked"),   tr("too many pins")};
  std::string all;
  for (int reason = 0; reason < kBecauseCount; ++reason) {
    if (reasons.has(static_cast<Because>(reason))) {
      all += (all.empty() ? "" : ", ") + std::string(words[reason]);
    }
  }
  return all;
}

/// Empty for the dead.
std::string name_of_mover(const Game& game, MoverId id) {
  if (!id.is_a_creature) {
    const Figure* figure = game.view().find({id.index, id.generation});
    return figure == nullptr ? "" : full_name(figure->name, game.view());
  }
  const std::vector<CreatureView>& creatures = game.view().creatures;
  const auto creature =
      std::ranges::find(creatures, CreatureId{id.index, id.generation}, &CreatureView::id);
  return creature == creatures.end()
             ? ""
             : std::string(translated(game.content().creatures[creature->kind].label));
}

/// One line for each candidate, of which only those that are scrolled to are put into words.
void show_decisions(const Game& game) {
  constexpr float kListEms = 25;
  constexpr float kTallestListEms = 14;
  const std::vector<Decision>& decisions = game.spotlight().casting().decisions;
  ImGui::Separator();
  begin_scroll("decisions", kListEms + kScrollbarEms, kTallestListEms);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(decisions.size()));
  while (clipper.Step()) {
    for (const Decision& decision : std::span(decisions).subspan(
             clipper.DisplayStart, clipper.DisplayEnd - clipper.DisplayStart)) {
      const ImU32 colour = decision.is_detailed ? ink::kText : ink::kFaint;
      const Plate row({kListEms, kReadoutRowEms});
      row.write(name_of_mover(game, decision.id), {0, kReadoutRowEms / 2}, 8, {colour});
      row.write(say("{:.1f}", decision.score), {8, kReadoutRowEms / 2}, 3, {colour, 1});
      row.write(say("{:.0f} m", decision.distance_m), {11, kReadoutRowEms / 2}, 3, {colour, 1});
      row.write(words_for_reasons(decision.reasons), {15, kReadoutRowEms / 2}, kListEms - 15,
                {colour});
    }
  }
  end_scroll();
}

/// How far to stand aside, if a panel on the left reaches down to the readout.
float room_for_ledger_ems() {
  constexpr float kGapEms = 0.4F;
  const ImGuiWindow* readout = ImGui::FindWindowByName(kReadoutPanel);
  for (const char* name : {kLedgerPanel, kAdvicePanel}) {
    const ImGuiWindow* panel = ImGui::FindWindowByName(name);
    if (readout != nullptr && panel != nullptr && panel->Active &&
        panel->Rect().Max.y > readout->Pos.y) {
      return panel->Size.x / ems(1) + kGapEms;
    }
  }
  return 0;
}

}  // namespace

void FrameRateOverlay::count_frame(float seconds, const Game& game) {
  constexpr double kRefreshMs = 500;
  const double ms = 1000.0 * seconds;
  ++counting_.frames;
  counting_.total_ms += ms;
  counting_.worst_ms = std::max(counting_.worst_ms, ms);
  const FrameSample& frame = game.last_frame();
  std::ranges::transform(counting_.phase_ms, frame.phase_ms, counting_.phase_ms.begin(),
                         std::plus{});
  counting_.draws += frame.batches;
  counting_.triangles += static_cast<double>(frame.triangles);
  counting_.most_routes_waiting = std::max(counting_.most_routes_waiting, frame.routes_waiting);
  counting_.tick_ms = game.snapshot().mean_tick_ms;
  if (counting_.total_ms >= kRefreshMs) {
    shown_ = std::exchange(counting_, {});
  }
}

void FrameRateOverlay::show(const Game& game) const {
  constexpr float kAboveTheToolsEms = -5.1F;
  if (game.readout() == Readout::kNone) {
    return;
  }
  const double mean_ms = shown_.mean_of(shown_.total_ms);
  begin_panel(kReadoutPanel, {0, 1}, {room_for_ledger_ems(), kAboveTheToolsEms});
  large_figures(say("{:.0f} frames a second", mean_ms > 0 ? 1000 / mean_ms : 0));
  readout_row(tr("Mean frame"), say("{:.1f} ms", mean_ms));
  readout_row(tr("Worst frame"), say("{:.1f} ms", shown_.worst_ms));
  if (game.readout() == Readout::kDetails) {
    show_phases();
    show_counts(game);
  } else if (game.readout() == Readout::kFigures) {
    show_figure_counts(game.spotlight());
    show_decisions(game);
  }
  end_panel();
}

void FrameRateOverlay::show_phases() const {
  constexpr float kGaugeFromEms = 4.6F;
  constexpr float kGaugeEms = 4.8F;
  constexpr float kLeastShareShown = 0.03F;  // Less would be a sliver outside the rounded groove.
  const std::array<const char*, kPhaseCount> labels{tr("Input"),  tr("Update"), tr("Script"),
                                                    tr("Scene"),  tr("Render"), tr("Interface"),
                                                    tr("Present")};
  ImGui::Separator();
  for (std::size_t phase = 0; phase < kPhaseCount; ++phase) {
    const double ms = shown_.phase_ms[phase];
    const auto share = static_cast<float>(ms / std::max(1.0, shown_.total_ms));
    readout_row(labels[phase], say("{:.2f} ms", shown_.mean_of(ms)))
        .gauge(share < kLeastShareShown ? 0 : share, {kGaugeFromEms, kReadoutRowEms / 2}, kGaugeEms,
               ink::kLeaf);
  }
}

void FrameRateOverlay::show_counts(const Game& game) const {
  ImGui::Separator();
  readout_row(tr("Quality"),
              say("{}, {} lights", game.quality().name, game.quality().point_lights));
  readout_row(tr("Draws"), say("{:.0f}", shown_.mean_of(shown_.draws)));
  readout_row(tr("Triangles"), say("{:.0f}", shown_.mean_of(shown_.triangles)));
  readout_row(tr("Mean tick"), say("{:.1f} µs", 1000 * shown_.tick_ms));
  readout_row(tr("Routes waiting"), std::to_string(shown_.most_routes_waiting));
}

}  // namespace inglewold
