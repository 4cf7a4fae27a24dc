#include "art/boulder.hpp"
#include "art/flowers.hpp"
#include "art/model_recipes.hpp"
#include "art/pebbles.hpp"
#include "art/undergrowth.hpp"

namespace inglewold {

void list_floor(ModelRecipes& recipes) {
  const auto flowers = [](int kind) {
    return MadeModel{make_flowers(static_cast<FlowerKind>(kind), stream_of(kind))};
  };
  recipes.push_back({"grass", 3, seeded(make_grass_tuft), {0.012F, 0.035F, 0}});
  recipes.push_back({"flowers", kFlowerKinds, flowers, {0.025F, 0.025F, 0}});
  recipes.push_back({"fern", 2, seeded(make_fern), {0.025F, 0}});
  recipes.push_back({"reeds", 2, seeded(make_reeds), {0}});
  recipes.push_back({"pebbles", 3, seeded(make_pebbles), {0.03F, 0.008F}});
  recipes.push_back({"boulder", 4, seeded(make_boulder), {0.1F, 0.06F, 0.03F, 0.016F, 0.004F}});
}

}  // namespace inglewold
