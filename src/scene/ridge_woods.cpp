#include "scene/ridge_woods.hpp"

#include "scene/woods.hpp"

namespace inglewold {
namespace {

constexpr int kRidgeSquareTiles = 48;
constexpr float kRidgeSquareM = kRidgeSquareTiles * kTileSizeM;

Tile ridge_square_at(glm::vec2 place) {
  const glm::ivec2 square = glm::floor(place / kRidgeSquareM);
  return {square.x, square.y};
}

TileRect ridge_squares_round(glm::vec2 low, glm::vec2 high) {
  return TileRect::spanning(ridge_square_at(low - kHorizonM), ridge_square_at(high + kHorizonM));
}

/// Only ground that bulges can make an outline.
std::vector<Fixture> plant_the_brows(const Setting& setting, Tile square) {
  constexpr int kApartTiles = 4;
  constexpr int kAcross = kRidgeSquareTiles / kApartTiles;
  constexpr float kRoundAboutM = 22;
  constexpr float kLeastBulgeM = 0.5F;
  /// The far ground is drawn coarsely, and a tree must not float over it.
  constexpr float kSunkM = 3;
  const Landscape& landscape = setting.landscape;
  std::vector<Fixture> trees;
  for (const Tile at : TileRect{{}, {kAcross, kAcross}}) {
    const Tile corner = square * kRidgeSquareTiles + at * kApartTiles;
    Random dice = dice_of(corner);
    const Tile tile = corner + Tile{dice.below(kApartTiles), dice.below(kApartTiles)};
    const GroundSample ground = landscape.sample(centre_of(tile));
    float round_about_m = 0;
    for (const Tile step : kSideSteps) {
      round_about_m +=
          landscape.height_at(centre_of(tile) + glm::vec2(step.x, step.y) * kRoundAboutM) / 4;
    }
    const float roll = dice.uniform(0.0F, 1.0F);
    if (ground.height_m - round_about_m < kLeastBulgeM || roll >= ground.woodland) {
      continue;
    }
    Placing placing = resource_placing(landscape, tile);
    placing.position.y = round_about_m - kSunkM;
    placing.scale *= 1.35F;
    if (const std::optional<Fixture> tree = scenery_tree(setting, tile, roll, placing)) {
      trees.push_back(*tree);
    }
  }
  return trees;
}

void add_ridge_tree(const Prop& tree, const Sight& sight, Frame& frame) {
  if (const MeshId mesh = sight.mesh_for(tree);
      mesh >= 0 && sight.sees(tree.centre, tree.radius_m)) {
    frame.models[mesh].push_back(tree.instance);
  }
}

}  // namespace

RidgeWoods::RidgeWoods(const WorldView& view)
    : squares_(ridge_squares_round(glm::vec2(0), centre_of(view.land.tiles.size()))),
      trees_(squares_.high - squares_.low) {}

void RidgeWoods::describe(const Setting& setting, const Quality& quality, const Sight& sight,
                          Frame& frame) {
  /// They rise out of the ground over this distance, as the real trees thin out.
  constexpr float kRiseOverM = 120;
  constexpr float kHiddenAtM = 18;
  if (!quality.leaf_cards) {
    return;
  }
  const glm::vec2 eye = place_of(sight.eye());
  const float from_m = quality.tree_distance_m - kRiseOverM;
  for (const Tile square : ridge_squares_round(eye, eye).clipped(squares_)) {
    const glm::vec2 middle = (glm::vec2(square.x, square.y) + 0.5F) * kRidgeSquareM;
    const float away_m = glm::distance(middle, eye);
    if (away_m + kRidgeSquareM < from_m || away_m > kHorizonM ||
        !sight.sees(setting.landscape.point_at(middle), kRidgeSquareM)) {
      continue;
    }
    std::optional<std::vector<Fixture>>& trees = trees_[square - squares_.low];
    if (!trees) {
      trees = plant_the_brows(setting, square);
    }
    for (const Fixture& tree : *trees) {
      const float risen = (glm::distance(place_of(tree.prop.centre), eye) - from_m) / kRiseOverM;
      if (risen > 0) {
        Prop prop = tree.in_season(frame.season);
        prop.instance.placement[1].w -=
            kHiddenAtM * setting.woods.stature * std::max(0.0F, 1 - risen);
        add_ridge_tree(prop, sight, frame);
      }
    }
  }
}

}  // namespace inglewold
