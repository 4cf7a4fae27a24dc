#include "ui/ground_overlay.hpp"

#include "core/text.hpp"
#include "ui/icons.hpp"
#include "ui/overlay_legend.hpp"
#include "ui/theme.hpp"

namespace inglewold {
namespace {

constexpr int kOverlayPixelsATile = 4;
/// The mesh reaches this many cells each way from the camera's focus.
constexpr int kDrapeCells = 32;

std::optional<ImVec2> on_the_screen(const Game& game, glm::vec2 place, float height_m) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const auto share = game.camera().project(game.landscape().point_at(place) + kUp * height_m);
  return share ? std::optional(ImVec2(share->x * screen.x, share->y * screen.y)) : std::nullopt;
}

void draw_hearth_label(const Game& game, const Hearth& hearth) {
  const std::optional<ImVec2> place = on_the_screen(game, centre_of(hearth.tiles), 0);
  if (!place) {
    return;
  }
  const std::string words = say("{} h", hearth.hours_of_fuel);
  const ImVec2 size = ImGui::CalcTextSize(words.c_str());
  const ImVec2 corner(std::round(place->x - size.x / 2), std::round(place->y - size.y / 2));
  const float margin = ems(0.25F);
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list.AddRectFilled({corner.x - margin, corner.y}, {corner.x + size.x + margin, corner.y + size.y},
                     ink::kParchment, margin);
  list.AddText(corner, hearth.hours_of_fuel == 0 ? ink::kWarning : ink::kText, words.c_str());
}

/// Bands of travel time are outlined, like the contours of a map.
void paint_overlay_tile(const OverlayField& field, Tile tile, Image& image) {
  constexpr int kLast = kOverlayPixelsATile - 1;
  const auto band_at = [&](Tile step) { return band_of(field.kind, field.at(tile + step)); };
  const OverlayBand* band = band_at({});
  if (band == nullptr) {
    return;
  }
  const bool has_contours = field.kind == OverlayKind::kTravelTime;
  const bool ends_east = has_contours && band_at({1, 0}) != band;
  const bool ends_south = has_contours && band_at({0, 1}) != band;
  const glm::u8vec4 fill = to_bytes({rgb(band->colour), band->opacity});
  const glm::u8vec4 contour = to_bytes({rgb(band->colour) * 0.35F, 0.8F});
  const glm::u8vec4 stripe = to_bytes({rgb(palette::kLinen), 0.6F});
  for (const Tile pixel : TileRect{{}, {kOverlayPixelsATile, kOverlayPixelsATile}}) {
    const bool is_striped = band->is_hatched && (pixel.x + pixel.y) % kOverlayPixelsATile == 0;
    const bool is_edge = (ends_east && pixel.x == kLast) || (ends_south && pixel.y == kLast);
    const glm::u8vec4 within = is_striped ? stripe : fill;
    image[(tile - field.area.low) * kOverlayPixelsATile + pixel] = is_edge ? contour : within;
  }
}

bool is_off_the_screen(const std::array<glm::vec2, 4>& corners) {
  const glm::vec2 low =
      glm::min(glm::min(corners[0], corners[1]), glm::min(corners[2], corners[3]));
  const glm::vec2 high =
      glm::max(glm::max(corners[0], corners[1]), glm::max(corners[2], corners[3]));
  // A corner that is nearly beside the eye would be flung across the picture.
  constexpr float kFarOff = 4;
  return high.x < 0 || high.y < 0 || low.x > 1 || low.y > 1 || high.x - low.x > kFarOff ||
         high.y - low.y > kFarOff;
}

void draw_overlay_cell(const OverlayField& field, const TileRect& tiles,
                       const std::array<glm::vec2, 4>& corners) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const auto pixel = [&](int corner) {
    return ImVec2(corners[corner].x * screen.x, corners[corner].y * screen.y);
  };
  const auto share = [&](int x, int y) {
    return ImVec2(
        static_cast<float>(x - field.area.low.x) / static_cast<float>(field.area.width()),
        static_cast<float>(y - field.area.low.y) / static_cast<float>(field.area.height()));
  };
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list.PrimReserve(6, 4);
  list.PrimQuadUV(pixel(0), pixel(1), pixel(2), pixel(3), share(tiles.low.x, tiles.low.y),
                  share(tiles.high.x, tiles.low.y), share(tiles.high.x, tiles.high.y),
                  share(tiles.low.x, tiles.high.y), IM_COL32_WHITE);
}

}  // namespace

void GroundOverlay::show(Game& game, OverlayKind kind) {
  const BookPages& pages = game.snapshot().pages;
  field_ = kind != OverlayKind::kNone && pages.query.overlay == kind ? &pages.field : nullptr;
  if (field_ == nullptr) {
    return;
  }
  if (std::exchange(painted_revision_, field_->revision) != field_->revision) {
    paint(*field_);
  }
  drape(game, *field_);
  for (const Hearth& hearth : field_->hearths) {
    draw_hearth_label(game, hearth);
  }
  const std::optional<ImVec2> flag = on_the_screen(game, centre_of(field_->origin), 0);
  if (kind == OverlayKind::kTravelTime && flag) {
    draw_sign({{flag->x + ems(0.5F), flag->y - ems(0.9F)}, ems(2), *ImGui::GetBackgroundDrawList()},
              "home");
  }
}

void GroundOverlay::paint(const OverlayField& field) {
  const Tile size = (field.area.high - field.area.low) * kOverlayPixelsATile;
  if (image_.size() != size) {
    image_ = Image(size);
  }
  // What is clear has a colour too, which the edges of the bands blend towards.
  std::ranges::fill(image_.cells(), to_bytes({rgb(palette::kThatch), 0}));
  for (const Tile tile : field.area) {
    paint_overlay_tile(field, tile, image_);
  }
  texture_.upload(image_, 0, size.y);
}

/// Its cells grow with the camera's distance, so it costs about the same from any height.
void GroundOverlay::drape(const Game& game, const OverlayField& field) {
  constexpr float kMetresOfDistanceATile = 22;
  const int step = 1 + static_cast<int>(game.orbit().distance_m / kMetresOfDistanceATile);
  const Tile focus = tile_under(game.orbit().focus);
  const Tile first = (Tile{focus.x / step, focus.y / step} - Tile{kDrapeCells, kDrapeCells}) * step;
  constexpr int kAcross = 2 * kDrapeCells + 1;
  corners_.clear();
  for (const Tile corner : TileRect{{}, {kAcross, kAcross}}) {
    const Tile tile =
        TileRect{field.area.low, field.area.high + Tile{1, 1}}.clamp(first + corner * step);
    corners_.push_back(
        game.camera().project(game.landscape().point_at(glm::vec2(tile.x, tile.y) * kTileSizeM)));
  }
  ImGui::GetBackgroundDrawList()->PushTextureID(texture_.id());
  for (const Tile cell : TileRect{{}, {kAcross - 1, kAcross - 1}}) {
    const TileRect tiles =
        TileRect{first + cell * step, first + (cell + Tile{1, 1}) * step}.clipped(field.area);
    const std::size_t at = cell.y * kAcross + cell.x;
    const auto& [a, b, c, d] = std::tie(corners_[at], corners_[at + 1], corners_[at + kAcross + 1],
                                        corners_[at + kAcross]);
    if (a && b && c && d && !tiles.empty() && !is_off_the_screen({*a, *b, *c, *d}) &&
        any_tile_in(tiles, [&](Tile tile) { return field.at(tile) != OverlayField::kNothing; })) {
      draw_overlay_cell(field, tiles, {*a, *b, *c, *d});
    }
  }
  ImGui::GetBackgroundDrawList()->PopTextureID();
}

}  // namespace inglewold
