#include "ui/overlays.hpp"

#include "core/text.hpp"
#include "ui/theme.hpp"
#include "ui/words.hpp"

namespace inglewold {
namespace {

/// Words for a plan that would be accepted.
struct PlanWords {
  const Content& content;
  std::size_t tiles;
  const Pick& pointed;

  std::string operator()(const PlaceBuilding& site) const {
    return say("Click to place the {}. R turns it.",
               translated(content.buildings[site.kind].label));
  }
  std::string operator()(const LayRoad& road) const {
    return road.from == road.to ? say("Drag to lay a road") : say("Tiles of road: {}", tiles);
  }
  std::string operator()(const MarkTrees& trees) const {
    return trees.marked ? say("Trees to fell: {}", tiles) : say("Trees to spare: {}", tiles);
  }
  std::string operator()(const RemoveRoad& /*area*/) const {
    return say("Tiles of road to remove: {}", tiles);
  }
  std::string operator()(const CancelBuilding& /*order*/) const {
    const bool condemned =
        pointed.building && pointed.building->building.stage == Stage::kCondemned;
    return condemned ? say("Click to keep it after all") : say("Click to cancel this site");
  }
  std::string operator()(const DemolishBuilding& /*order*/) const {
    return say("Click to have it demolished");
  }
  std::string operator()(const auto& /*order*/) const { return ""; }
};

void show_hint(const std::string& words, ImU32 colour) {
  // Well below the pointer, clear of the ghost, and always on the screen.
  const ImGuiIO& io = ImGui::GetIO();
  const float half_width = ImGui::CalcTextSize(words.c_str()).x / 2 + ems(1);
  ImGui::SetNextWindowPos(
      {std::max(half_width, std::min(io.MousePos.x, io.DisplaySize.x - half_width)),
       std::min(io.MousePos.y + ems(2.8F), io.DisplaySize.y - ems(2.2F))},
      ImGuiCond_Always, {0.5F, 0});
  ImGui::BeginTooltip();
  text(words, colour);
  ImGui::EndTooltip();
}

/// Goods that have run out, where it takes the player to put that right.
std::vector<std::string> shortages(const WorldView& /*view*/) {
  return {};
}

void show_controls() {
  const std::array<std::pair<const char*, const char*>, 9> controls{{
      {tr("Move the view"), tr("Drag, or W A S D, or the arrows")},
      {tr("Turn and tilt it"), tr("Right-drag, or Q and E")},
      {tr("Zoom"), tr("Wheel, or Page Up and Page Down")},
      {tr("Back to the camp"), tr("Home")},
      {tr("Turn a building"), tr("R")},
      {tr("Put a tool away"), tr("Right-click, or Escape")},
      {tr("Pause and speeds"), tr("Space, and 1 to 4")},
      {tr("Frame rate"), tr("F3")},
      {tr("Save a picture"), tr("F12")},
  }};
  for (const auto& [action, keys] : controls) {
    text(action, ink::kFaint);
    ImGui::SameLine(ems(9));
    text(keys);
  }
}

}  // namespace

void show_pointer_hint(Game& game) {
  const Snapshot& snapshot = game.snapshot();
  const Content& content = *snapshot.view.content;
  const Pick& pointed = game.planner().pointed();
  if (snapshot.trial && pointed.ground) {
    if (snapshot.verdict.refusal) {
      show_hint(words_for(snapshot.verdict.refusal, content), ink::kWarning);
    } else {
      show_hint(
          std::visit(PlanWords{content, snapshot.verdict.tiles.size(), pointed}, *snapshot.trial),
          ink::kText);
    }
  } else if (const Figure* figure = pointed.person ? snapshot.view.find(pointed.person) : nullptr) {
    show_hint(full_name(figure->name, content), ink::kText);
  }
}

void show_notices(const Game& game, float from_top_ems) {
  const std::vector<std::string> warnings = shortages(game.view());
  if (game.notices().empty() && warnings.empty()) {
    return;
  }
  begin_panel("notices", {0, 0}, {0, from_top_ems});
  for (const std::string& warning : warnings) {
    text(warning, ink::kWarning);
  }
  for (const Notice& notice : game.notices()) {
    if (notice.refusal) {
      text(words_for(notice.refusal, *game.view().content), ink::kWarning);
    } else {
      wrapped_text(notice.text, 46);
    }
  }
  end_panel();
}

void show_menu(Game& game) {
  const ImVec2 size{11.2F, 1.5F};
  begin_panel("menu", {0.5F, 0.45F});
  title("Inglewold");
  show_controls();
  ImGui::Separator();
  ImGui::Checkbox(tr("Hurry the clock while everyone sleeps"), &game.pace().hurry_nights);
  ImGui::Separator();
  text(tr("A game cannot be saved: quitting ends it."), ink::kFaint);
  if (button(tr("Play on"), size)) {
    game.set_menu_open(false);
  }
  ImGui::SameLine();
  if (button(tr("Quit"), size)) {
    game.quit();
  }
  end_panel();
}

void FrameRateOverlay::count_frame(float seconds) {
  constexpr float kRefreshS = 0.5F;
  counting_ = {counting_.frames + 1, counting_.seconds + seconds,
               std::max(counting_.worst_s, seconds)};
  if (counting_.seconds >= kRefreshS) {
    shown_ = std::exchange(counting_, {});
  }
}

void FrameRateOverlay::show(const Game& game, const FrameReport& report) const {
  const float mean_s = shown_.frames == 0 ? 0 : shown_.seconds / static_cast<float>(shown_.frames);
  begin_panel("frame rate", {0, 1}, {0, -5.1F});
  large_figures(say("{:.0f} frames a second", mean_s > 0 ? 1 / mean_s : 0));
  text(say("Frame: mean {:.1f} ms, worst {:.1f} ms", 1000 * mean_s, 1000 * shown_.worst_s));
  text(say("{} draws, {} triangles, quality {}", report.counts.draws, report.counts.triangles,
           game.quality_name()));
  text(say("Tick: mean {:.1f} µs; routes waiting: {}", 1000 * game.snapshot().mean_tick_ms,
           game.view().routes_waiting));
  end_panel();
}

}  // namespace inglewold
