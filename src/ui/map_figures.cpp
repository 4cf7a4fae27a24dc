#include "ui/map_figures.hpp"

#include "art/mesh.hpp"
#include "core/tile.hpp"
#include "ui/theme.hpp"

namespace inglewold {
namespace {

constexpr float kClothStepS = 1.0F / 60;

ImU32 ink_of(const Colour& colour, float opacity) {
  return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, opacity});
}

void draw_map_house(const Pen& pen, unsigned roof) {
  pen.box({-0.75F, -0.1F}, {0.75F, 0.85F}, paint::kWhite);
  pen.shape({{-0.55F, -0.9F}, {0.55F, -0.9F}, {1, 0}, {-1, 0}}, roof);
  pen.line({{0, 0.3F}, {0, 0.85F}}, 0.35F, palette::kTimber);
}

/// One outline, so that its puffs do not show through each other. Its base is flat.
void trace_cloud(ImDrawList& list, glm::vec2 middle, float size, float phase, ImU32 colour) {
  constexpr int kPoints = 44;
  const auto rim = [&](int point) {
    const float angle = kTurn * index_share(point, kPoints);
    const float puffed = 0.8F + 0.24F * std::abs(std::sin(4 * angle + phase));
    const glm::vec2 at =
        middle + size * glm::vec2(std::cos(angle) * puffed,
                                  std::min(0.1F, 0.48F * std::sin(angle) * puffed));
    return ImVec2(at.x, at.y);
  };
  const ImDrawListFlags flags =
      std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
  for (int point = 0; point < kPoints; ++point) {
    list.AddTriangleFilled({middle.x, middle.y}, rim(point), rim(point + 1), colour);
  }
  list.Flags = flags;
  for (int point = 0; point < kPoints; ++point) {
    list.PathLineTo(rim(point));
  }
  list.PathStroke(colour, ImDrawFlags_Closed, 1);
}

}  // namespace

Banner::Banner() {
  for (int index = 0; glm::vec2 & point : points_) {
    const int row = index / kColumns;
    point = kMesh * glm::vec2(index % kColumns, 1.5F * static_cast<float>(row));
    ++index;
  }
  before_ = points_;
}

void Banner::blow(float seconds, float clock_s) {
  constexpr float kMostOwedS = 0.1F;
  owed_s_ = std::min(owed_s_ + seconds, kMostOwedS);
  while (owed_s_ >= kClothStepS) {
    owed_s_ -= kClothStepS;
    step(clock_s - owed_s_);
  }
}

/// Verlet's method, and then a few rounds of keeping neighbours at their distance.
void Banner::step(float clock_s) {
  constexpr int kRounds = 4;
  constexpr float kDamping = 0.96F;
  for (int index = 0; index < std::ssize(points_); ++index) {
    const glm::vec2 point = points_[index];
    const glm::vec2 force(16 + 6 * std::sin(1.3F * clock_s),
                          3 + 17 * std::sin(8 * point.x - 7 * clock_s));
    if (index % kColumns > 0) {
      points_[index] += (point - before_[index]) * kDamping + force * (kClothStepS * kClothStepS);
    }
    before_[index] = point;
  }
  for (int turn = 0; turn < kRounds * kColumns * kRows; ++turn) {
    const int index = turn % (kColumns * kRows);
    if (index % kColumns > 0) {
      pull_together(index - 1, index, kMesh);
      if (index >= kColumns) {
        pull_together(index - kColumns, index,
                      kMesh * (1.5F - 0.6F * index_share(index % kColumns, kColumns)));
      }
    }
  }
}

void Banner::pull_together(int one, int other, float apart) {
  const glm::vec2 way = points_[other] - points_[one];
  const glm::vec2 excess = way * (1 - apart / (glm::length(way) + 1e-6F));
  const float share = one % kColumns == 0 ? 0 : 0.5F;
  points_[one] += excess * share;
  points_[other] -= excess * (1 - share);
}

void Banner::draw(ImVec2 top, float length_pixels, unsigned colour) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto at = [&](int column, int row) {
    const glm::vec2 point = points_[row * kColumns + column] * length_pixels;
    return ImVec2(top.x + point.x, top.y + point.y);
  };
  for (const Tile quad : TileRect{{}, {kColumns - 1, kRows - 1}}) {
    const float tilt = (at(quad.x + 1, quad.y).y - at(quad.x, quad.y).y) / (kMesh * length_pixels);
    list.AddQuadFilled(at(quad.x, quad.y), at(quad.x + 1, quad.y), at(quad.x + 1, quad.y + 1),
                       at(quad.x, quad.y + 1), ink_of(rgb(colour) * (1 - 0.35F * tilt), 1));
  }
  for (int point = 0; point < 2 * kColumns; ++point) {
    list.PathLineTo(point < kColumns ? at(point, 0) : at(2 * kColumns - 1 - point, kRows - 1));
  }
  list.PathStroke(ink::kWood, ImDrawFlags_Closed, 1);
  list.AddLine({top.x, top.y - 2}, {top.x, top.y + 1.1F * length_pixels}, ink::kWood, 1.5F);
}

void draw_map_town(const Pen& pen, int residents, unsigned roofs) {
  constexpr int kResidentsAHouse = 3000;
  const std::array<ImVec2, 7> back_to_front{{{-0.3F, -0.42F},
                                             {0.42F, -0.36F},
                                             {0.85F, 0.1F},
                                             {-0.85F, 0.08F},
                                             {0.45F, 0.4F},
                                             {-0.42F, 0.42F},
                                             {0, 0.1F}}};
  const auto houses = static_cast<std::size_t>(std::clamp(1 + residents / kResidentsAHouse, 1, 7));
  if (houses > 2) {
    pen.box({-0.14F, -0.7F}, {0.14F, 0.1F}, paint::kStone);
    pen.shape({{0, -1.1F}, {0.22F, -0.7F}, {-0.22F, -0.7F}}, roofs);
  }
  for (const ImVec2 place : std::span(back_to_front).last(houses)) {
    draw_map_house(pen.inset(place, 0.34F), roofs);
  }
}

void draw_muleteer(const Pen& pen, const Muleteer& muleteer) {
  constexpr unsigned kMuleGrey = 0x9a8672;
  constexpr std::array<unsigned, 4> kFurs{0xd9803c, 0xb9a58c, 0x7d6a5c, 0xe2cfae};
  const unsigned fur = kFurs[muleteer.heritage % kFurs.size()];
  const auto at = [&](float x, float y) { return ImVec2(x * muleteer.way, y); };
  const float swing = 0.14F * std::sin(muleteer.stride);
  for (const auto& [hip, sign] : {std::pair(-0.78F, 1.0F),
                                  {-0.7F, -1.0F},
                                  {-0.3F, -1.0F},
                                  {-0.22F, 1.0F},
                                  {0.5F, 1.0F},
                                  {0.62F, -1.0F}}) {
    pen.line({at(hip, 0.3F), at(hip + sign * swing, 0.8F)}, 0.11F, palette::kTimber);
  }
  pen.oval(at(-0.5F, 0.22F), {0.42F, 0.24F}, kMuleGrey);
  pen.line({at(-0.08F, -0.1F), at(-0.14F, -0.42F)}, 0.09F, palette::kTimber);
  pen.oval(at(0, -0.02F), {0.21F, 0.14F}, kMuleGrey);
  if (muleteer.is_laden) {
    pen.oval(at(-0.55F, -0.06F), {0.27F, 0.24F}, palette::kThatch);
  }
  const ImVec2 hand =
      at(0.68F + 0.5F * std::sin(muleteer.wave), -0.08F - 0.5F * std::cos(muleteer.wave));
  pen.line({at(0.66F, -0.05F), hand}, 0.13F, palette::kTimber);
  pen.disc(hand, 0.1F, fur);
  pen.oval(at(0.55F, 0.15F), {0.22F, 0.34F}, muleteer.coat);
  for (const float ear : {0.42F, 0.66F}) {
    pen.oval(at(ear, -0.62F), {0.07F, 0.13F}, fur);
  }
  pen.disc(at(0.55F, -0.36F), 0.22F, fur);
  pen.blot(at(0.65F, -0.38F), 0.045F, paint::kSoot);
}

void draw_map_clouds(ImVec2 corner, ImVec2 size, float clock_s, glm::vec2 leaning) {
  constexpr int kClouds = 7;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const bool is_a_shadow : {true, false}) {
    for (int cloud = 0; cloud < kClouds; ++cloud) {
      Random dice = Random{}.at(cloud, 5);
      const int layer = 3 * cloud / kClouds;
      const auto height = static_cast<float>(1 + layer);
      const float across =
          glm::fract(0.38F * static_cast<float>(cloud) + 0.004F * height * clock_s);
      const glm::vec2 share(1.3F * across - 0.15F,
                            glm::fract(0.618F * static_cast<float>(cloud) + 0.1F));
      const glm::vec2 shift =
          height * (is_a_shadow ? glm::vec2(0.008F, 0.016F) : -0.014F * leaning);
      trace_cloud(list, glm::vec2(corner.x, corner.y) + (share + shift) * glm::vec2(size.x, size.y),
                  size.x * (0.026F + 0.017F * height), dice.uniform(0.0F, kTurn),
                  is_a_shadow ? ink_of(rgb(0x30405a), 0.07F) : ink_of(Colour(1), 0.42F));
    }
  }
}

}  // namespace inglewold
