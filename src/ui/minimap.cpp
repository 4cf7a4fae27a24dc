#include "ui/minimap.hpp"

#include <imgui_internal.h>

#include <bit>

#include "core/text.hpp"
#include "ui/icons.hpp"
#include "ui/overlay_legend.hpp"
#include "ui/panel_names.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr const char* kMinimapPanel = "minimap";
constexpr float kMinimapEms = 7.9F;
constexpr Ems kMapButtonEms{1.44F, kRowEms};
constexpr int kLeastMapSpanTiles = 64;

int longer_side_of(const WorldView& view) {
  return std::max(view.land.tiles.size().x, view.land.tiles.size().y);
}

/// Its offset from the bottom right corner: over the panels that are down there, and beside a tall
/// inspector. Once aside it stays until the inspector closes, or each of that one's pages would
/// move it. None if a ledger leaves it no room.
std::optional<Ems> room_for_the_minimap(bool& stands_aside) {
  const ImGuiWindow* self = ImGui::FindWindowByName(kMinimapPanel);
  const ImVec2 usual(ems(9.2F), ems(10.4F));  // Until it has measured itself.
  const ImVec2 size = self == nullptr ? usual : ImMax(usual, self->SizeFull);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImVec2 corner(screen.x - ems(0.55F), screen.y - ems(0.55F));
  const float gap = ems(0.35F);
  ImVec2 high = corner;
  const auto in_the_way = [&](const char* name) -> const ImGuiWindow* {
    const ImGuiWindow* panel = ImGui::FindWindowByName(name);
    return panel != nullptr && panel->Active &&
                   panel->Rect().Overlaps({{high.x - size.x, high.y - size.y}, high})
               ? panel
               : nullptr;
  };
  for (const char* name : {kTimelineButtonPanel, kTimelinePanel, kToolsPanel, kShelfPanel}) {
    if (const ImGuiWindow* panel = in_the_way(name)) {
      high.y = panel->Pos.y - gap;
    }
  }
  const ImGuiWindow* inspector = ImGui::FindWindowByName(kSelectionPanel);
  stands_aside = inspector != nullptr && inspector->Active &&
                 (stands_aside || in_the_way(kSelectionPanel) != nullptr);
  if (stands_aside) {
    high.x = inspector->Pos.x - gap;
  }
  if (in_the_way(kLedgerPanel) != nullptr) {
    return std::nullopt;
  }
  return Ems{(high.x - corner.x) / ems(1), (high.y - corner.y) / ems(1)};
}

/// Where the corners of the picture meet level ground, or for those in the sky, a way off.
std::array<glm::vec2, 4> ground_in_view(const Game& game) {
  const Camera& camera = game.camera();
  const float height_m = camera.pose.eye.y - camera.pose.target.y;
  const float farthest_m = 2.5F * glm::distance(camera.pose.eye, camera.pose.target);
  std::array<glm::vec2, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  for (glm::vec2& corner : corners) {
    const glm::vec3 way = glm::normalize(camera.direction_through(corner));
    const float reach_m = way.y < 0 ? std::clamp(height_m / -way.y, 0.0F, farthest_m) : farthest_m;
    corner = place_of(camera.pose.eye + way * reach_m);
  }
  return corners;
}

void draw_flame_sign(const Pen& pen) {
  pen.shape({{0.1F, -0.95F}, {0.68F, 0.2F}, {0.4F, 0.85F}, {-0.4F, 0.85F}, {-0.68F, 0.15F}},
            paint::kFlame);
  pen.blot({0, 0.4F}, 0.32F, paint::kCorn);
}

void draw_watch_sign(const Pen& pen) {
  pen.disc({}, 0.88F, paint::kWhite);
  pen.line({{0, -0.6F}, {0, 0}, {0.45F, 0.25F}}, 0.17F, palette::kTimber);
}

}  // namespace

void Minimap::show_overlay(Game& game, BookDesk& book) {
  book.query.overlay = book.overlay;
  overlay_.show(game, book.overlay);
}

void Minimap::show(Game& game, BookDesk& book) {
  const std::optional<Ems> offset = room_for_the_minimap(stands_aside_);
  if (!offset) {
    return;
  }
  begin_panel(kMinimapPanel, {1, 1}, *offset);
  if (const OverlayField* field = overlay_.field()) {
    show_legend(game, *field, kMinimapEms);
  }
  frame_the_camera(game);
  show_map(game);
  show_buttons(game, book);
  end_panel();
}

/// The square moves only when the camera nears its edge, and never while it is being dragged on.
void Minimap::frame_the_camera(const Game& game) {
  const Tile size = game.view().land.tiles.size();
  const int span = std::min(span_tiles_, longer_side_of(game.view()));
  const Tile focus = tile_under(game.orbit().focus);
  if (square_.width() == span && (is_held_ || square_.grown(-span / 6).contains(focus))) {
    return;
  }
  const auto start = [span](int middle, int length) {
    const int step = span / 8;
    return length <= span ? (length - span) / 2
                          : std::clamp((middle - span / 2) / step * step, 0, length - span);
  };
  const Tile low{start(focus.x, size.x), start(focus.y, size.y)};
  square_ = {low, low + Tile{span, span}};
}

void Minimap::show_map(Game& game) {
  picture_.follow(game.view(), square_);
  // A region of its own, so that the rest of the panel stays as it is while the camera moves.
  ImGui::BeginChild("map", {ems(kMinimapEms), ems(kMinimapEms)});
  drag_area(tr("Map"), {kMinimapEms, kMinimapEms});
  const ImVec2 low = ImGui::GetItemRectMin();
  const glm::vec2 first_m = glm::vec2(square_.low.x, square_.low.y) * kTileSizeM;
  const float scale = ems(kMinimapEms) / (static_cast<float>(square_.width()) * kTileSizeM);
  const auto at = [&](glm::vec2 place) {
    return ImVec2(low.x + (place.x - first_m.x) * scale, low.y + (place.y - first_m.y) * scale);
  };
  const auto corner_of = [&](Tile tile) { return at(glm::vec2(tile.x, tile.y) * kTileSizeM); };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddImage(picture_.texture().id(), low, ImGui::GetItemRectMax());
  if (const OverlayField* field = overlay_.field()) {
    list.AddImage(overlay_.texture().id(), corner_of(field->area.low), corner_of(field->area.high));
  }
  const auto [a, b, c, d] = ground_in_view(game);
  list.AddQuad(at(a), at(b), at(c), at(d), IM_COL32_WHITE, ems(0.08F));
  for (const Trouble& trouble : game.village().troubles) {
    const ImVec2 place = corner_of(trouble.building.door);
    list.AddNgonFilled(place, ems(0.24F), IM_COL32_WHITE, 4);
    list.AddNgonFilled(place, ems(0.15F), ink::kWarning, 4);
  }
  list.AddRect(low, ImGui::GetItemRectMax(), ink::kWood);
  is_held_ = ImGui::IsItemActive();
  if (is_held_) {
    const ImVec2 pointer = ImClamp(ImGui::GetIO().MousePos, low, ImGui::GetItemRectMax());
    Orbit there = game.orbit();
    there.focus = first_m + glm::vec2(pointer.x - low.x, pointer.y - low.y) / scale;
    game.glide_to(there);
  } else {
    tooltip(tr("Click or drag to go there. North is up, and a diamond is a stopped building."));
  }
  ImGui::EndChild();
}

void Minimap::show_buttons(const Game& game, BookDesk& book) {
  const auto overlay = [&](OverlayKind kind, const char* name, const char* explanation) {
    if (blank_button(name, kMapButtonEms, book.overlay == kind)) {
      book.overlay = book.overlay == kind ? OverlayKind::kNone : kind;
    }
    const Pen pen(Plate().at({kMapButtonEms.x / 2, kMapButtonEms.y / 2}), ems(1));
    tooltip(explanation);
    ImGui::SameLine(0, ems(0.17F));
    return pen;
  };
  draw_sign(
      overlay(OverlayKind::kTraffic, tr("Traffic"), tr("Show traffic: where folk walk most.")),
      "road");
  draw_watch_sign(overlay(OverlayKind::kTravelTime, tr("Travel time"),
                          tr("Show travel time: how long the walk to each place takes.")));
  draw_flame_sign(overlay(OverlayKind::kWarmth, tr("Warmth"),
                          tr("Show warmth: which fires and homes are lit, and their fuel.")));
  const auto zoom = [](const char* name, const char* sign) {
    const bool clicked = blank_button(name, kMapButtonEms);
    Plate().write(sign, {0, kMapButtonEms.y / 2}, kMapButtonEms.x, {.align = 0.5F});
    tooltip(name);
    return clicked;
  };
  if (zoom(tr("Show more of the map"), "–") && span_tiles_ < longer_side_of(game.view())) {
    span_tiles_ *= 2;
  }
  ImGui::SameLine(0, ems(0.17F));
  if (zoom(tr("Show the map closer"), "+")) {
    const auto closer = std::bit_floor(static_cast<unsigned>(square_.width() - 1));
    span_tiles_ = std::max(kLeastMapSpanTiles, static_cast<int>(closer));
  }
}

}  // namespace inglewold
