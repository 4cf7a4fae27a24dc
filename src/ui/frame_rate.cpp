#include "ui/frame_rate.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "core/text.hpp"
#include "ui/ledgers.hpp"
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
