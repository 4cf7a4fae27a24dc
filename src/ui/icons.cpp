#include "ui/icons.hpp"

#include <algorithm>
#include <array>

#include "art/mesh.hpp"
#include "ui/theme.hpp"

namespace inglewold {
namespace {

/// Draws inked shapes in a square that runs from -1 to 1, with y down.
class Pen {
 public:
  Pen(ImVec2 centre, float size)
      : centre_(centre), half_(size / 2), list_(*ImGui::GetWindowDrawList()) {}

  /// Convex, with its corners clockwise.
  void shape(std::initializer_list<ImVec2> corners, unsigned colour) const {
    trace(corners);
    list_.PathFillConvex(opaque(colour));
    trace(corners);
    list_.PathStroke(ink::kWood, ImDrawFlags_Closed, outline());
  }

  void blot(ImVec2 centre, float radius, unsigned colour) const {
    list_.AddCircleFilled(at(centre), radius * half_, opaque(colour));
  }

  void disc(ImVec2 centre, float radius, unsigned colour) const {
    blot(centre, radius, colour);
    list_.AddCircle(at(centre), radius * half_, ink::kWood, 0, outline());
  }

  void line(std::initializer_list<ImVec2> points, float width, unsigned colour) const {
    trace(points);
    list_.PathStroke(opaque(colour), 0, width * half_);
  }

 private:
  static ImU32 opaque(unsigned hex) {
    return IM_COL32((hex >> 16U) & 0xffU, (hex >> 8U) & 0xffU, hex & 0xffU, 0xff);
  }
  [[nodiscard]] float outline() const { return std::max(1.0F, 0.075F * half_); }
  [[nodiscard]] ImVec2 at(ImVec2 point) const {
    return {centre_.x + point.x * half_, centre_.y + point.y * half_};
  }

  void trace(std::initializer_list<ImVec2> points) const {
    for (const ImVec2& point : points) {
      list_.PathLineTo(at(point));
    }
  }

  ImVec2 centre_;
  float half_;
  ImDrawList& list_;
};

constexpr unsigned kCrossRed = 0xb5382a;

void draw_logs(const Pen& pen) {
  for (const ImVec2 end : {ImVec2{-0.44F, 0.4F}, ImVec2{0.44F, 0.4F}, ImVec2{0, -0.36F}}) {
    pen.disc(end, 0.44F, palette::kCutWood);
    pen.disc(end, 0.16F, palette::kThatch);
  }
}

void draw_berries(const Pen& pen) {
  pen.shape({{0, -0.3F}, {0.2F, -0.8F}, {0.8F, -0.85F}, {0.6F, -0.35F}}, palette::kMeadow);
  for (const ImVec2 berry : {ImVec2{-0.42F, -0.05F}, ImVec2{0.36F, 0.05F}, ImVec2{-0.08F, 0.52F}}) {
    pen.disc(berry, 0.4F, palette::kBerry);
  }
}

void draw_hut(const Pen& pen) {
  pen.shape({{-0.66F, 0}, {0.66F, 0}, {0.66F, 0.8F}, {-0.66F, 0.8F}}, 0xfff6e0);
  pen.shape({{-0.18F, 0.3F}, {0.18F, 0.3F}, {0.18F, 0.8F}, {-0.18F, 0.8F}}, 0x4f7f86);
  pen.shape({{-0.5F, -0.75F}, {0.5F, -0.75F}, {0.95F, 0.1F}, {-0.95F, 0.1F}}, palette::kThatch);
}

void draw_crate(const Pen& pen) {
  pen.shape({{-0.72F, -0.62F}, {0.72F, -0.62F}, {0.72F, 0.75F}, {-0.72F, 0.75F}},
            palette::kCutWood);
  pen.shape({{-0.48F, -0.38F}, {0.48F, -0.38F}, {0.48F, 0.51F}, {-0.48F, 0.51F}}, palette::kPath);
  pen.line({{-0.48F, 0.51F}, {0.48F, -0.38F}}, 0.12F, palette::kTimber);
}

void draw_fire(const Pen& pen) {
  pen.line({{-0.8F, 0.5F}, {0.8F, 0.85F}}, 0.24F, palette::kBark);
  pen.line({{-0.8F, 0.85F}, {0.8F, 0.5F}}, 0.24F, palette::kTimber);
  pen.shape({{0.05F, -0.92F},
             {0.45F, -0.2F},
             {0.5F, 0.2F},
             {0.25F, 0.52F},
             {-0.25F, 0.52F},
             {-0.5F, 0.2F},
             {-0.42F, -0.25F}},
            0xf08a30);
  pen.line({{0, -0.1F}, {0, 0.42F}}, 0.28F, 0xffe08a);
}

void draw_road(const Pen& pen) {
  pen.shape({{-0.9F, -0.75F}, {0.9F, -0.75F}, {0.9F, 0.8F}, {-0.9F, 0.8F}}, palette::kMeadow);
  pen.shape({{0.05F, -0.75F}, {0.42F, -0.75F}, {0.45F, 0.8F}, {-0.62F, 0.8F}}, palette::kCutWood);
}

void draw_axe(const Pen& pen) {
  pen.line({{-0.65F, 0.88F}, {0.3F, -0.8F}}, 0.2F, palette::kBark);
  pen.shape({{0.05F, -0.72F}, {0.92F, -0.55F}, {0.8F, -0.12F}, {0.48F, 0.2F}, {-0.12F, -0.38F}},
            0xb8c0c6);
}

void draw_tree(const Pen& pen) {
  pen.line({{0, 0.2F}, {0, 0.9F}}, 0.26F, palette::kBark);
  for (const ImVec2 clump : {ImVec2{0, -0.45F}, ImVec2{-0.38F, 0}, ImVec2{0.38F, 0}}) {
    pen.disc(clump, 0.46F, palette::kMeadow);
  }
}

void draw_cross(const Pen& pen) {
  pen.line({{-0.6F, -0.6F}, {0.6F, 0.6F}}, 0.32F, kCrossRed);
  pen.line({{-0.6F, 0.6F}, {0.6F, -0.6F}}, 0.32F, kCrossRed);
}

void draw_lens(const Pen& pen) {
  pen.line({{0.2F, 0.2F}, {0.8F, 0.8F}}, 0.26F, palette::kBark);
  pen.disc({-0.18F, -0.18F}, 0.58F, 0xc4e2e4);
}

void draw_fox(const Pen& pen) {
  constexpr unsigned kFur = 0xd9763a;
  pen.shape({{-0.75F, -0.85F}, {-0.1F, -0.35F}, {-0.72F, 0}}, kFur);
  pen.shape({{0.75F, -0.85F}, {0.72F, 0}, {0.1F, -0.35F}}, kFur);
  pen.shape({{-0.5F, -0.42F}, {0.5F, -0.42F}, {0.85F, 0.18F}, {0, 0.85F}, {-0.85F, 0.18F}}, kFur);
  for (const ImVec2 dot : {ImVec2{-0.3F, 0.05F}, ImVec2{0.3F, 0.05F}, ImVec2{0, 0.66F}}) {
    pen.disc(dot, 0.07F, palette::kTimber);
  }
}

void draw_sun(const Pen& pen) {
  for (int ray = 0; ray < 8; ++ray) {
    const glm::vec3 way = heading_vector(kTurn * static_cast<float>(ray) / 8);
    pen.line({{0.62F * way.x, 0.62F * way.z}, {0.95F * way.x, 0.95F * way.z}}, 0.14F, 0xd9962e);
  }
  pen.disc({}, 0.48F, 0xf6c94e);
}

void draw_moon(const Pen& pen) {
  pen.disc({}, 0.85F, 0x34457a);
  pen.blot({-0.05F, 0}, 0.6F, 0xf4f0d8);
  pen.blot({0.22F, -0.14F}, 0.48F, 0x34457a);
}

void draw_pause(const Pen& pen) {
  pen.line({{-0.35F, -0.65F}, {-0.35F, 0.65F}}, 0.38F, palette::kTimber);
  pen.line({{0.35F, -0.65F}, {0.35F, 0.65F}}, 0.38F, palette::kTimber);
}

struct Drawing {
  std::string_view name;
  void (*draw)(const Pen&);
};

constexpr std::array<Drawing, 13> kDrawings{{
    {"logs", draw_logs},
    {"basket", draw_berries},
    {"hut", draw_hut},
    {"campfire", draw_fire},
    {"road", draw_road},
    {"axe", draw_axe},
    {"tree", draw_tree},
    {"cross", draw_cross},
    {"lens", draw_lens},
    {"folk", draw_fox},
    {"sun", draw_sun},
    {"moon", draw_moon},
    {"pause", draw_pause},
}};

}  // namespace

void draw_icon(std::string_view name, ImVec2 centre, float size) {
  const auto* drawing = std::ranges::find(kDrawings, name, &Drawing::name);
  (drawing == kDrawings.end() ? draw_crate : drawing->draw)(Pen(centre, size));
}

void icon(std::string_view name, float size_ems) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float size = ems(size_ems);
  draw_icon(name, {corner.x + size / 2, corner.y + size / 2}, size);
  ImGui::Dummy({size, size});
}

}  // namespace inglewold
