#include "art/model_recipes.hpp"

#include <algorithm>

#include "art/beasts.hpp"
#include "art/camp_props.hpp"
#include "art/earth_trades.hpp"
#include "art/folk.hpp"
#include "art/goods.hpp"
#include "art/hand_tools.hpp"
#include "art/kit_recipes.hpp"

namespace inglewold {
namespace {

ModelRecipe with_lavish_level(ModelRecipe recipe) {
  recipe.lavish_levels = 1;
  return recipe;
}

/// Occlusion is baked against the plane y = 0, which for these is not the ground.
constexpr std::array<std::string_view, 5> kNotOnLevelGround{"mill.sails", "bridge", "bridge.begun",
                                                            "bridge.half_built", "log_bridge"};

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
              {"axes", kit::add_axes},
              {"cheese", kit::add_cheese},
              {"jug", kit::add_jug}});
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
      from_kit("ore_rock", kit::add_ore_rock, {rock, 0.5F, 2}),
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
      beast_recipe("mule", Beast::kMule),
  };
  list_folk(recipes);
  list_trees(recipes);
  list_floor(recipes);
  list_buildings(recipes);
  list_goods(recipes);
  list_hand_tools(recipes);
  for (ModelRecipe& recipe : recipes) {
    if (std::ranges::find(kNotOnLevelGround, recipe.name) != kNotOnLevelGround.end()) {
      recipe.occluded = false;
    }
  }
  return recipes;
}

}  // namespace inglewold
