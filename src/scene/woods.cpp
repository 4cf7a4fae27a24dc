#include "scene/woods.hpp"

#include <ranges>

#include "art/ground_layers.hpp"
#include "scene/footing.hpp"

namespace inglewold {
namespace {

constexpr int kStandTiles = 8;
constexpr float kFelledTreeGoneAfterS = 4.6F;

Give give_of(const ResourceKind& kind) {
  if (kind.is_tree()) {
    return Give::kTree;
  }
  return kind.harvest.regrows > 0 ? Give::kBush : Give::kNone;
}

Placing rooted_placing(const Landscape& landscape, Tile tile, Give give) {
  Placing placing = resource_placing(landscape, tile);
  placing.ground = ground_colour_at(landscape, place_of(placing.position));
  placing.give = give;
  return placing;
}

/// Some have won the race for the light, and some have lost it.
float stature_of_the_tree(const Setting& setting, Tile tile) {
  return 1 + (setting.woods.stature - 1) * dice_of(tile).at(2, 2).uniform(0.55F, 1.45F);
}

/// One kind to a stand, though neighbours mingle.
const ContentModels::ForResource* scenery_tree_at(const Setting& setting, Tile tile, float chance) {
  const Mottle& mottle = setting.landscape.mottle();
  const bool is_conifer = mottle.patches(centre_of(tile), 70) + chance > 0.3F;
  const std::span<const ResourceKindId> kinds = setting.models.trees(is_conifer);
  if (kinds.empty()) {
    return nullptr;
  }
  const float which = glm::fract(mottle.patches(centre_of(tile), 47) +
                                 dice_of(tile - Tile{1, 1}).uniform(0.0F, 0.4F));
  return &setting.models[kinds[static_cast<std::size_t>(which * static_cast<float>(kinds.size())) %
                               kinds.size()]];
}

Fixture canopy_over(const Setting& setting, const TileRect& square, bool is_broadleaf) {
  const Landscape& landscape = setting.landscape;
  Placing placing = resource_placing(landscape, square.low);
  placing.position = landscape.point_at(centre_of(square));
  placing.scale = glm::mix(1.0F, placing.scale, 0.5F);
  placing.stature = setting.woods.stature;
  const Prop canopy =
      make_prop(is_broadleaf ? setting.stock.broadleaf_canopy : setting.stock.conifer_canopy,
                variant_of(square.low), placing);
  Fixture fixture = plant_fixture(
      landscape, on_slope(canopy, slope_at(landscape, centre_of(square), kStandTiles)), square.low,
      nullptr);
  fixture.stand = placing.position;
  fixture.is_a_canopy = true;
  return fixture;
}

}  // namespace

Placing resource_placing(const Landscape& landscape, Tile tile) {
  Random dice = dice_of(tile);
  const float warmth =
      dice.uniform(-0.07F, 0.07F) + 0.08F * landscape.mottle().patches(centre_of(tile), 45);
  const float brightness = dice.uniform(0.92F, 1.1F);
  const float heading = dice.uniform(0.0F, kTurn);
  const float vigour = dice.uniform(0.0F, 1.0F);  // A few stand well over the rest.
  return {.position = landscape.point_at(place_of_resource(tile)),
          .heading = heading,
          .scale = 0.8F + 0.55F * vigour * vigour,
          .dye = Colour(1 + 1.3F * warmth, 1 + 0.2F * warmth, 1 - warmth) * brightness};
}

Prop resource_prop(const Setting& setting, const WorldView& view, const Resource& resource) {
  // A tree spends this share of its youth as a sapling, and then has its own shape.
  constexpr float kSaplingShare = 0.2F;
  const Model* model = setting.models[resource.kind].whole;
  Placing placing = rooted_placing(setting.landscape, resource.tile,
                                   give_of(view.content->resources[resource.kind]));
  const float grown = share_grown(view, resource);
  if (grown < kSaplingShare) {
    const Model& sapling = model->deciduous ? setting.stock.sapling : setting.stock.conifer_sapling;
    const float outgrown = kSaplingShare * model->height_m / sapling.height_m;
    placing.scale *= glm::mix(1.0F, outgrown, grown / kSaplingShare);
    placing.give = Give::kBush;
    model = &sapling;
  } else {
    placing.scale *= grown;
    placing.stature = placing.give == Give::kTree
                          ? glm::mix(1.0F, stature_of_the_tree(setting, resource.tile), grown)
                          : 1;
  }
  return make_prop(*model, variant_of(resource.tile), placing);
}

/// Neighbours tend to turn the same colour, so that an autumn wood has drifts.
Fixture plant_fixture(const Landscape& landscape, const Prop& prop, Tile tile, const Model* bare) {
  if (!prop.model->deciduous) {
    return {.prop = prop};
  }
  const float drift = landscape.mottle().patches(centre_of(tile), 38);
  const float own = dice_of(tile - Tile{0, kMaxMapTiles}).uniform(-0.25F, 0.25F);
  return {.prop = prop,
          .leaf_shade = glm::clamp(prop.model->leaf_shade + own + 0.35F * drift, 0.0F, 1.0F),
          .bare = bare};
}

std::optional<Prop> fruit_prop(const Setting& setting, const WorldView& view,
                               const Resource& resource) {
  const ResourceKind& kind = view.content->resources[resource.kind];
  const ContentModels::ForResource& models = setting.models[resource.kind];
  if (models.ripe == nullptr || !kind.harvest.seasons.at_tick(view.tick)) {
    return std::nullopt;
  }
  // The fruit has a variant for each of the plant's, and that for each size of crop.
  const auto plants = static_cast<int>(models.whole->variants.size());
  const int sizes = static_cast<int>(models.ripe->variants.size()) / plants;
  const Tick regrows = std::max(1, kind.harvest.regrows);
  const int size =
      sizes * (regrows - std::clamp(resource.ripe_at - view.tick, 0, regrows)) / regrows;
  if (size == 0) {
    return std::nullopt;
  }
  Placing placing = rooted_placing(setting.landscape, resource.tile, give_of(kind));
  placing.dye = Colour(1);
  return make_prop(*models.ripe, variant_of(resource.tile) % plants + plants * (size - 1), placing);
}

std::optional<Prop> roots_prop(const Setting& setting, const WorldView& view,
                               const Resource& resource) {
  constexpr int kOneTreeIn = 3;
  if (!view.content->resources[resource.kind].is_tree() || resource.ripe_at > view.tick ||
      dice_of(resource.tile).at(1, 1).below(kOneTreeIn) != 0) {
    return std::nullopt;
  }
  Placing placing = rooted_placing(setting.landscape, resource.tile, Give::kNone);
  placing.scale *= 0.8F;
  return on_slope(make_prop(setting.stock.roots, variant_of(resource.tile), placing),
                  slope_at(setting.landscape, place_of(placing.position), 1));
}

Prop stump_prop(const Setting& setting, const Stump& stump) {
  Placing placing = rooted_placing(setting.landscape, stump.tile, Give::kNone);
  placing.dye = setting.models[stump.kind].whole->foot_colour;
  return make_prop(setting.stock.stump, variant_of(stump.tile), placing);
}

bool is_falling(const Stump& stump, double moment) {
  return moment - stump.felled_at < kFelledTreeGoneAfterS * kTicksPerSecond;
}

Fixture tree_that_stood_on(const Setting& setting, const Stump& stump) {
  const ContentModels::ForResource& models = setting.models[stump.kind];
  Placing placing = resource_placing(setting.landscape, stump.tile);
  placing.stature = stature_of_the_tree(setting, stump.tile);
  const Prop tree = make_prop(*models.whole, variant_of(stump.tile), placing);
  return plant_fixture(setting.landscape, tree, stump.tile, models.bare);
}

Prop falling_tree(Prop tree, const Stump& stump, double moment) {
  constexpr float kLyingAngle = 1.45F;
  const auto seconds = static_cast<float>((moment - stump.felled_at) / kTicksPerSecond);
  const float fallen = glm::clamp(seconds / kTreeFallsForS, 0.0F, 1.0F);
  const float since_s = std::max(0.0F, seconds - kTreeFallsForS);
  const float bounce = 0.12F * std::exp(-3 * since_s) * std::abs(std::sin(6 * since_s));
  const float left =
      1 - glm::smoothstep(0.78F * kFelledTreeGoneAfterS, kFelledTreeGoneAfterS, seconds);
  for (glm::vec4& row : tree.instance.placement) {
    row *= glm::vec4(left, left, left, 1);
  }
  tree.centre = glm::mix(tree.instance.position(), tree.centre, left);
  tree.radius_m *= left;
  const glm::vec2 away = place_of(tree.instance.position()) - centre_of(stump.felled_from);
  return toppled(tree, std::atan2(away.x, away.y), kLyingAngle * fallen * fallen * fallen - bounce);
}

std::optional<Fixture> scenery_tree(const Setting& setting, Tile tile, float roll,
                                    Placing placing) {
  const ContentModels::ForResource* tree = scenery_tree_at(setting, tile, roll);
  if (tree == nullptr) {
    return std::nullopt;
  }
  placing.give = Give::kTree;
  placing.stature = stature_of_the_tree(setting, tile);
  return plant_fixture(setting.landscape, make_prop(*tree->whole, variant_of(tile), placing), tile,
                       tree->bare);
}

void add_scenery(const Setting& setting, const TileRect& tiles, const TileRect& map,
                 std::vector<Fixture>& fixtures) {
  constexpr float kTreesPerWoodedTile = 0.085F;
  const Landscape& landscape = setting.landscape;
  for (const Tile tile : tiles) {
    const float roll =
        dice_of(tile + Tile{0, kMaxMapTiles}).uniform(0.0F, 1.0F) / kTreesPerWoodedTile;
    if (roll >= 1 || map.contains(tile) || roll >= landscape.sample(centre_of(tile)).woodland) {
      continue;
    }
    if (const std::optional<Fixture> tree =
            scenery_tree(setting, tile, roll, resource_placing(landscape, tile))) {
      fixtures.push_back(*tree);
    }
  }
}

void merge_stands(const Setting& setting, Tile chunk, std::vector<Fixture>& fixtures) {
  constexpr int kFewestTrees = 4;
  constexpr int kAcross = kChunkTiles / kStandTiles;
  for (const Tile part : TileRect{{}, {kAcross, kAcross}}) {
    const Tile low =
        TileRect::of_chunk(chunk).low + Tile{part.x * kStandTiles, part.y * kStandTiles};
    const TileRect square{low, low + Tile{kStandTiles, kStandTiles}};
    auto trees = fixtures | std::views::filter([&](const Fixture& fixture) {
                   return fixture.is_a_tall_tree() &&
                          square.contains(tile_under(place_of(fixture.prop.instance.position())));
                 });
    const auto count = std::ranges::distance(trees);
    if (count < kFewestTrees) {
      continue;
    }
    const auto broadleaves = std::ranges::count_if(
        trees, [](const Fixture& tree) { return tree.prop.model->deciduous; });
    const Fixture canopy = canopy_over(setting, square, 2 * broadleaves > count);
    for (Fixture& tree : trees) {
      tree.stand = canopy.stand;
    }
    fixtures.push_back(canopy);
  }
}

}  // namespace inglewold
