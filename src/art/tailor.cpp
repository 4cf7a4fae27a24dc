#include "art/tailor.hpp"

#include <algorithm>

#include "art/folk_skirt.hpp"

namespace inglewold {
namespace {

constexpr CountByCut kTrunkSides{28, 10, 6, 4};
constexpr float kTrunkDepth = 0.95F;

/// Straight between points that are in rising order of x, and level beyond them.
float read_off_graph(std::span<const glm::vec2> graph, float x) {
  const auto after = std::ranges::find_if(graph, [x](glm::vec2 point) { return point.x > x; });
  if (after == graph.begin() || after == graph.end()) {
    return after == graph.end() ? graph.back().y : graph.front().y;
  }
  const glm::vec2 before = *(after - 1);
  return glm::mix(before.y, after->y, (x - before.x) / (after->x - before.x));
}

/// Heights and radii, from the ground up.
std::span<const glm::vec2> trunk_outline(Cut cut) {
  static const std::array<std::vector<glm::vec2>, kEveryCut.size()> kOutlines{{
      {{0.1F, 0.275F},
       {0.24F, 0.252F},
       {0.31F, 0.236F},
       {0.36F, 0.222F},
       {0.41F, 0.207F},
       {kWaistM, 0.184F},
       {0.59F, 0.187F},
       {0.68F, 0.181F},
       {0.76F, 0.169F},
       {0.83F, 0.151F},
       {0.88F, 0.122F},
       {0.93F, 0.07F}},
      {{0.1F, 0.28F},
       {0.31F, 0.24F},
       {0.41F, 0.212F},
       {kWaistM, 0.19F},
       {0.7F, 0.186F},
       {0.85F, 0.15F},
       {0.93F, 0.07F}},
      {{0.1F, 0.3F}, {0.41F, 0.225F}, {0.83F, 0.175F}, {0.93F, 0.07F}},
      {{0.1F, 0.33F}, {0.93F, 0.16F}},
  }};
  return kOutlines.at(cut);
}

/// The trunk is broader at the shoulders, so that the sleeves grow out of it.
float breadth_at(float height) {
  return 1 + 0.2F * glm::smoothstep(0.68F, 0.85F, height);
}

/// From -1 to 1. Skirts hang in folds, which every layer follows.
float skirt_fold(float heading, float height) {
  return std::cos(7 * heading) * glm::smoothstep(kWaistM + 0.02F, 0.25F, height);
}

bool goes_all_round(const ClothPanel& panel) {
  return panel.headings.y - panel.headings.x > kTurn - 0.01F;
}

}  // namespace

Hemline::Hemline(float height) : height_at_([height](float /*heading*/) { return height; }) {}

Hemline::Hemline(std::initializer_list<glm::vec2> points)
    : height_at_([graph = std::vector(points)](float heading) {
        return read_off_graph(graph, std::abs(heading));
      }) {}

Hemline Hemline::raised(float by_m) const {
  Hemline line = *this;
  line.raised_m_ += by_m;
  return line;
}

glm::vec3 Tailor::on_trunk(float heading, float height, float layer) const {
  const float radius = read_off_graph(trunk_outline(cut_), height) + layer * kLayerM;
  const float step = kTurn / static_cast<float>(kTrunkSides[cut_]);
  const auto corner = [&](float at) {
    return heading_vector(at) * (radius + (cut_ == kNearCut ? 0.014F * skirt_fold(at, height) : 0));
  };
  const float before = std::floor(heading / step) * step;
  const glm::vec3 out = glm::mix(corner(before), corner(before + step), (heading - before) / step);
  return {out.x * breadth_at(height), height, out.z * kTrunkDepth};
}

std::vector<float> Tailor::headings_of(const ClothPanel& panel) const {
  constexpr float kTooNear = 0.02F;
  std::vector<float> headings{panel.headings.x};
  for (int side = -kTrunkSides[cut_]; side < kTrunkSides[cut_]; ++side) {
    const float heading = kTurn * index_share(side, kTrunkSides[cut_]);
    if (heading > panel.headings.x + kTooNear && heading < panel.headings.y - kTooNear) {
      headings.push_back(heading);
    }
  }
  if (!goes_all_round(panel)) {
    headings.push_back(panel.headings.y);
  }
  return headings;
}

void Tailor::add_face(const ClothPanel& panel, bool inside) {
  const std::span outline = trunk_outline(cut_);
  std::vector<float> headings = headings_of(panel);
  if (inside) {
    std::ranges::reverse(headings);
  }
  // Close up, a piece has thickness: a further row and column at each edge turn in to the body.
  const int rim = cut_ == kNearCut && !inside && panel.layer > 0 ? 1 : 0;
  const int side_rim = goes_all_round(panel) ? 0 : rim;
  const int rows = static_cast<int>(outline.size());
  const int columns = static_cast<int>(headings.size());
  add_smooth_sheet(
      mesh_, {rows + 2 * rim, columns + 2 * side_rim, goes_all_round(panel)},
      [&](int row, int column) {
        const int own_row = std::clamp(row - rim, 0, rows - 1);
        const int own_column = std::clamp(column - side_rim, 0, columns - 1);
        const float heading = headings[own_column];
        const float wrapped = std::remainder(heading, kTurn);
        const float bottom = panel.bottom(wrapped);
        const float top = std::max(bottom, std::min(panel.top(wrapped), inside ? kWaistM : 1));
        const float height = std::clamp(outline[rows - 1 - own_row].x, bottom, top);
        const bool turned_in = own_row != row - rim || own_column != column - side_rim;
        const float layer = panel.layer + panel.flare * glm::smoothstep(kWaistM, 0.2F, height);
        const float depth = turned_in ? std::max(panel.layer, 1.0F) : 0;
        const float shade = cut_ == kNearCut ? 0.95F + 0.08F * skirt_fold(heading, height) : 1;
        return SheetPoint{on_trunk(heading, height, layer - (inside ? 0.6F : depth)),
                          panel.paint.shaded(inside || turned_in ? 0.7F : shade)};
      });
}

void Tailor::add(const ClothPanel& panel) {
  if (cut_ > panel.coarsest) {
    return;
  }
  add_face(panel, false);
  if (panel.lined && cut_ == kNearCut) {
    add_face(panel, true);
  }
}

void Tailor::add_band(const Hemline& top, float width_m, float layer, const Paint& paint,
                      Cut coarsest) {
  add({.top = top,
       .bottom = top.raised(-width_m),
       .layer = layer,
       .paint = paint,
       .coarsest = coarsest});
}

void Tailor::add_sleeves(const Sleeve& sleeve) {
  const auto ring = [](float reach, float radius, const Paint& paint) {
    return TubeRing{along_left_arm(reach), radius, paint};
  };
  const Paint& cloth = sleeve.paint;
  const float full = sleeve.fullness_m;
  const float end = sleeve.reach;
  const float cuff = sleeve.cuff_radius_m;
  Rings rings;
  if (cut_ == kSpeckCut) {
    rings = {ring(-0.2F, 0.07F, cloth), ring(2.3F, 0.05F, cloth)};
  } else if (cut_ == kFarCut) {
    rings = {ring(-0.45F, 0, cloth), ring(0.1F, full * 1.1F, cloth),
             ring(std::max(end, 1.1F), full * 1.1F, cloth)};
  } else if (cut_ == kMiddlingCut) {
    rings = {ring(-0.36F, 0, cloth), ring(-0.05F, 0.064F, cloth),
             ring(std::min(1.0F, end - 0.3F), full, cloth), ring(end - 0.12F, cuff, cloth),
             ring(end, cuff, sleeve.cuff)};
  } else {
    rings = {ring(-0.35F, 0, cloth), ring(-0.28F, 0.036F, cloth), ring(-0.12F, 0.057F, cloth)};
    constexpr int kSteps = 6;
    for (int step = 0; step <= kSteps; ++step) {
      const float share = index_share(step, kSteps);
      const float radius = glm::mix(0.063F, cuff - 0.006F, share) +
                           (full - 0.06F) * std::sin(kPi * std::pow(share, 1.4F));
      rings.push_back(ring(glm::mix(0.08F, end - 0.15F, share), radius, cloth));
    }
    add_cord(
        left_sleeve_,
        {ring(end - 0.2F, cuff - 0.01F, sleeve.cuff), ring(end - 0.17F, cuff + 0.003F, sleeve.cuff),
         ring(end - 0.03F, cuff + 0.004F, sleeve.cuff),
         ring(end, 0.036F, sleeve.cuff.shaded(0.7F))},
        kLimbSides[cut_]);
  }
  add_cord(left_sleeve_, rings, kLimbSides[cut_]);
}

void Tailor::add_button(glm::vec2 heading_and_height, float layer, float radius_m,
                        const Paint& paint) {
  if (cut_ == kNearCut) {
    add_ellipsoid(mesh_, on_trunk(heading_and_height.x, heading_and_height.y, layer),
                  glm::vec3(radius_m), 1, paint);
  }
}

void Tailor::add_thread(std::span<const glm::vec2> headings_and_heights, float layer,
                        float radius_m, const Paint& paint) {
  if (cut_ != kNearCut) {
    return;
  }
  for (std::size_t i = 1; i < headings_and_heights.size(); ++i) {
    const auto end = [&](glm::vec2 place) {
      return TubeRing{on_trunk(place.x, place.y, layer), radius_m, paint};
    };
    add_cord(mesh_, {end(headings_and_heights[i - 1]), end(headings_and_heights[i])}, 3);
  }
}

void Tailor::add_buckle(glm::vec2 heading_and_height, float layer) {
  constexpr glm::vec2 kHalf{0.15F, 0.026F};
  std::vector<glm::vec2> frame;
  for (const glm::vec2 corner : {glm::vec2(-1, 1), {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}) {
    frame.push_back(heading_and_height + corner * kHalf);
  }
  add_thread(frame, layer + 0.3F, 0.008F, kBrassFitting);
}

Mesh Tailor::finish() {
  bind_new_vertices(mesh_, binding_of_clothes);
  bind_new_vertices(left_sleeve_, binding_on_the_left_arm);
  add_left_and_right(mesh_, left_sleeve_);
  return std::move(mesh_);
}

}  // namespace inglewold
