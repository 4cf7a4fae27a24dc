#include "art/boulder.hpp"
#include "art/fallen_log.hpp"
#include "art/ferns.hpp"
#include "art/flowers.hpp"
#include "art/grasses.hpp"
#include "art/litter.hpp"
#include "art/model_recipes.hpp"
#include "art/nettles.hpp"
#include "art/pebbles.hpp"
#include "art/reeds.hpp"
#include "art/surface_roots.hpp"
#include "art/toadstools.hpp"

namespace inglewold {
namespace {

// A plain level whose number is no lower than that of the cards before it is for Low alone.
void list_floor_plants(ModelRecipes& recipes) {
  const auto flowers = [](int kind) {
    return MadeModel{make_flowers(static_cast<FlowerKind>(kind), stream_of(kind))};
  };
  recipes.push_back({"grass", 3, seeded(make_grass_tuft), {0.012F, 0.035F, 0}});
  recipes.push_back({"wood_grass", 3, seeded(make_wood_grass), {0.012F, 0.035F, 0}});
  recipes.push_back({"flowers", kFlowerKinds, flowers, {0.06F, 0.016F, 0.05F, 0.022F, 0}});
  recipes.push_back({"fern", 3, seeded(make_fern), {0.08F, 0.022F, 0.06F, 0}});
  recipes.push_back({"nettles", 2, seeded(make_nettles), {0.06F, 0.022F, 0.04F, 0}});
  recipes.push_back({"reeds", 3, seeded(make_reeds), {0.1F, 0.028F, 0.05F, 0}});
}

void list_floor_props(ModelRecipes& recipes) {
  const auto toadstools = [](int kind) {
    return MadeModel{make_toadstools(static_cast<ToadstoolKind>(kind), stream_of(kind))};
  };
  recipes.push_back({"boulder", 4, seeded(make_boulder), {0.1F, 0.07F, 0.03F, 0.016F, 0.004F}});
  recipes.push_back({"mossy_rock", 3, seeded(make_mossy_rock), {0.05F, 0.05F, 0.02F, 0.005F}});
  recipes.push_back({"fallen_log", 3, seeded(make_fallen_log), {0.1F, 0.055F, 0.03F, 0.01F}});
  recipes.push_back({"roots", 3, seeded(make_surface_roots), {0.16F, 0.06F, 0.035F}});
  recipes.push_back({"pebbles", 3, seeded(make_pebbles), {0.03F, 0.008F}});
  recipes.push_back({"twigs", 3, seeded(make_fallen_twigs), {0.045F, 0.02F}});
  recipes.push_back({"cones", 3, seeded(make_fallen_cones), {0.045F, 0.015F}});
  recipes.push_back({"leaf_litter", 3, seeded(make_leaf_litter), {0.025F, 0.04F, 0.014F}});
  recipes.push_back({"toadstools", kToadstoolKinds, toadstools, {0.022F, 0.008F}});
}

}  // namespace

void list_floor(ModelRecipes& recipes) {
  list_floor_plants(recipes);
  list_floor_props(recipes);
}

}  // namespace inglewold
