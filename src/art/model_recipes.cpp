#include "art/model_recipes.hpp"

#include <algorithm>

#include "art/beasts.hpp"
#include "art/camp_props.hpp"
#include "art/cottage.hpp"
#include "art/crafts.hpp"
#include "art/earth_trades.hpp"
#include "art/farmland.hpp"
#include "art/folk.hpp"
#include "art/goods.hpp"
#include "art/grain_trades.hpp"
#include "art/hand_tools.hpp"
#include "art/hut.hpp"
#include "art/log_bridge.hpp"
#include "art/village_works.hpp"
#include "art/wild_trades.hpp"
#include "art/wood_trades.hpp"

namespace inglewold {
namespace {

using VariedPart = std::function<void(kit::Work&, int variant)>;

struct NamedPart {
  const char* name;
  kit::Part part;
};

ModelRecipe with_lavish_level(ModelRecipe recipe) {
  recipe.lavish_levels = 1;
  return recipe;
}

constexpr std::array kKitLevels{kit::Lod::kClosest, kit::Lod::kClose, kit::Lod::kFine,
                                kit::Lod::kCoarse, kit::Lod::kDistant};

/// Occlusion is baked against the plane y = 0, which for these is not the ground.
constexpr std::array<std::string_view, 3> kNotOnLevelGround{"mill.sails", "bridge", "log_bridge"};

/// How a model is made with the kit.
struct KitOrder {
  std::vector<float> least_apparent_radius;  ///< One for each of the kit's levels that it has.
  float grounded_m = 0;                      ///< How far up it darkens near the ground.
  int variants = 1;
  kit::Progress progress = kit::Progress::kFinished;
  kit::Lod finest = kit::Lod::kFine;
};

ModelRecipe from_kit(std::string name, const VariedPart& part, const KitOrder& order) {
  const auto make = [part, order](int variant) {
    MadeModel made;
    for (std::size_t level = 0; level < order.least_apparent_radius.size(); ++level) {
      kit::Work work{stream_of(variant),
                     kKitLevels.at(static_cast<std::size_t>(order.finest) + level), order.progress};
      part(work, variant);
      if (order.grounded_m > 0) {
        ground_mesh(work.mesh, order.grounded_m);
      }
      made.levels.push_back(std::move(work.mesh));
      made.chimney = work.chimney;
      made.hub = work.hub;
    }
    return made;
  };
  return {.name = std::move(name),
          .variants = order.variants,
          .make = make,
          .least_apparent_radius = order.least_apparent_radius,
          .lavish_levels = order.finest == kit::Lod::kClosest ? 1 : 0};
}

VariedPart unvaried(const kit::Part& part) {
  return [part](kit::Work& work, int /*variant*/) { part(work); };
}

void list_parts(ModelRecipes& recipes, const KitOrder& order,
                std::initializer_list<NamedPart> parts) {
  for (const auto& [name, part] : parts) {
    recipes.push_back(from_kit(name, unvaried(part), order));
  }
}

void list_stages(ModelRecipes& recipes, const std::string& name, const VariedPart& part,
                 int variants = 1, kit::Lod finest = kit::Lod::kFine) {
  const auto list = [&](const char* suffix, kit::Progress progress, kit::Lod first) {
    constexpr std::array kLeast{0.3F, 0.17F, 0.04F, 0.012F, 0.0F};
    const std::vector<float> levels(kLeast.begin() + static_cast<int>(first), kLeast.end());
    recipes.push_back(from_kit(name + suffix, part, {levels, 1, variants, progress, first}));
  };
  list("", kit::Progress::kFinished, finest);
  list(".begun", kit::Progress::kBegun, kit::Lod::kFine);
  list(".half_built", kit::Progress::kHalfBuilt, kit::Lod::kFine);
}

void list_buildings(ModelRecipes& recipes) {
  list_stages(recipes, "hut", unvaried(kit::add_hut), 4, kit::Lod::kClosest);
  list_stages(recipes, "cottage", kit::add_cottage, kit::kCottageVariants, kit::Lod::kClosest);
  for (const auto& [name, part] :
       std::initializer_list<NamedPart>{{"granary", kit::add_granary},
                                        {"well", kit::add_well},
                                        {"logging_camp", kit::add_logging_camp},
                                        {"woodshed", kit::add_woodshed},
                                        {"sawpit", kit::add_sawpit},
                                        {"quarry", kit::add_quarry},
                                        {"forager_hut", kit::add_forager_hut},
                                        {"fishery", kit::add_fishery},
                                        {"hunting_lodge", kit::add_hunting_lodge},
                                        {"mill", kit::add_mill},
                                        {"bakery", kit::add_bakery},
                                        {"brewery", kit::add_brewery},
                                        {"weaver", kit::add_weaver},
                                        {"mine", kit::add_mine},
                                        {"kiln", kit::add_kiln},
                                        {"smithy", kit::add_smithy},
                                        {"watch_post", kit::add_watch_post}}) {
    list_stages(recipes, name, unvaried(part));
  }
  list_parts(recipes, {{0.03F, 0}}, {{"mill.sails", kit::add_mill_sails}});
  list_parts(recipes, {{0.06F, 0.02F, 0}}, {{"bridge", kit::add_bridge}});
  list_parts(recipes,
             {.least_apparent_radius = {0.22F, 0.07F, 0.025F, 0}, .finest = kit::Lod::kClose},
             {{"log_bridge", kit::add_log_bridge}});
  list_parts(recipes, {{0.025F, 0.008F, 0}, 1}, {{"gate", kit::add_gate}});
  list_parts(recipes, {{0.025F, 0.008F, 0}, 1, 3},
             {{"palisade", kit::add_palisade}, {"palisade.arm", kit::add_palisade_arm}});
}

void list_farmland(ModelRecipes& recipes) {
  list_parts(recipes, {{0.02F, 0}}, {{"field.soil", kit::add_field_soil}});
  list_parts(recipes, {{0.02F, 0}, 0, 2},
             {{"field.shoots", kit::add_field_shoots},
              {"field.ripe", kit::add_field_ripe},
              {"field.stubble", kit::add_field_stubble}});
  list_parts(recipes, {{0.016F, 0.003F}, 0.4F},
             {{"field", kit::add_scarecrow}, {"pasture", kit::add_manger}});
  list_parts(recipes, {{0.02F, 0.002F}, 0.4F, 2}, {{"pasture.fence", kit::add_pasture_fence}});
}

void list_goods(ModelRecipes& recipes) {
  list_parts(recipes, {{0.011F, 0.002F}, 0.15F},
             {{"firewood", kit::add_firewood},
              {"planks", kit::add_planks},
              {"stone", kit::add_cut_stone},
              {"fish", kit::add_fish_basket},
              {"game", kit::add_game},
              {"sheaf", kit::add_sheaf},
              {"flour_sack", kit::add_flour_sack},
              {"bread", kit::add_bread},
              {"keg", kit::add_keg},
              {"bucket", kit::add_bucket},
              {"fleece", kit::add_fleece},
              {"clothes", kit::add_folded_clothes},
              {"ore", kit::add_ore},
              {"charcoal", kit::add_charcoal},
              {"tools", kit::add_toolbox},
              {"axes", kit::add_axes}});
}

void list_hand_tools(ModelRecipes& recipes) {
  const auto held = [](const kit::Part& tool) {
    return [tool](kit::Work& work) { kit::add_in_hand(work, tool); };
  };
  list_parts(recipes, {{0.006F}},
             {{"hoe", held(kit::add_hoe)},
              {"sickle", held(kit::add_sickle)},
              {"pick", held(kit::add_pickaxe)},
              {"saw", held(kit::add_hand_saw)},
              {"rod", held(kit::add_fishing_rod)},
              {"bow", held(kit::add_bow)},
              {"spear", held(kit::add_spear)},
              {"mug", held(kit::add_mug)}});
}

ModelRecipe beast_recipe(const char* name, Beast beast) {
  return {.name = name,
          .make = [beast](int /*variant*/) { return MadeModel{make_beast(beast)}; },
          .least_apparent_radius = {0.03F, 0.01F, 0.002F},
          .beast = beast};
}

}  // namespace

std::vector<ModelRecipe> model_recipes() {
  const std::vector<float> rock{0.03F, 0.011F, 0.003F};
  const std::vector<float> prop{0.016F, 0.003F};
  ModelRecipes recipes{
      from_kit("ore_rock", unvaried(kit::add_ore_rock), {rock, 0.5F, 2}),
      {"stockpile", 1, seeded(make_stockpile), {0.04F, 0}},
      with_lavish_level({"campfire", 1, seeded(make_campfire), {0.14F, 0.035F, 0.006F}}),
      with_lavish_level({"logs", 3, seeded(make_loose_log), {0.06F, 0.016F, 0.003F}}),
      {"basket", 1, seeded(make_basket), {0.011F, 0.002F}},
      {"stake", 1, seeded(make_stake), {0.002F}},
      {"blanket", 1, seeded(make_blanket), prop},
      {"axe", 1, seeded(make_axe), {0.006F}},
      {"mallet", 1, seeded(make_mallet), {0.006F}},
      beast_recipe("deer", Beast::kDeer),
      beast_recipe("hare", Beast::kHare),
      beast_recipe("sheep", Beast::kSheep),
      beast_recipe("wolf", Beast::kWolf),
  };
  list_folk(recipes);
  list_trees(recipes);
  list_floor(recipes);
  list_buildings(recipes);
  list_farmland(recipes);
  list_goods(recipes);
  list_hand_tools(recipes);
  for (ModelRecipe& recipe : recipes) {
    recipe.occluded = std::ranges::find(kNotOnLevelGround, recipe.name) == kNotOnLevelGround.end();
  }
  return recipes;
}

}  // namespace inglewold
