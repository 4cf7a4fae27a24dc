#include "art/broadleaf.hpp"
#include "art/canopy.hpp"
#include "art/conifer.hpp"
#include "art/model_recipes.hpp"
#include "art/pine.hpp"
#include "art/saplings.hpp"
#include "art/stump.hpp"

namespace inglewold {
namespace {

constexpr int kBushVariants = 2;

/// The variants run through the bushes with a quarter of their berries, then with half, and so on.
MadeModel make_ripe_bush(int variant) {
  return {make_berries(bush_species(), stream_of(variant % kBushVariants),
                       variant / kBushVariants + 1)};
}

}  // namespace

// The numbers for the levels with cards come first, and those for the plain levels start afresh:
// where cards are drawn, they take over from the dearest of the plain levels too.

void list_trees(ModelRecipes& recipes) {
  using Grower = std::vector<Mesh> (*)(const Species&, Random);
  const auto grown = [](Grower grow, Species (*species)()) -> Maker {
    return [grow, species](int variant) { return MadeModel{grow(species(), stream_of(variant))}; };
  };
  const auto list = [&](const std::string& name, int variants, Species (*species)(),
                        float leaf_shade, const std::vector<float>& levels) {
    recipes.push_back({name, variants, grown(make_broadleaf, species), levels, true});
    recipes.back().leaf_shade = leaf_shade;
    recipes.push_back({name + ".bare", variants, grown(make_bare_broadleaf, species), levels});
  };
  const std::vector<float> tree{0.22F, 0.045F, 0.125F, 0.048F, 0.023F, 0};
  recipes.push_back({"pine", 3, seeded(make_pine), tree});
  recipes.push_back({"spruce", 3, seeded(make_spruce), tree});
  recipes.push_back({"fir", 3, seeded(make_fir), tree});
  list("oak", 4, oak_species, 0.55F, tree);
  list("ash", 3, ash_species, 0.3F, tree);
  list("beech", 3, beech_species, 0.75F, tree);
  list("birch", 3, birch_species, 0.15F, tree);
  list("aspen", 3, aspen_species, 0.25F, tree);
  list("bush", kBushVariants, bush_species, 0.7F, {0.1F, 0.025F, 0.06F, 0.02F, 0.016F, 0.005F});
  recipes.push_back({"bush.ripe", 4 * kBushVariants, make_ripe_bush, {0.15F, 0.03F, 0.008F}});
  recipes.push_back({"sapling", 2, seeded(make_whip), {0.016F, 0.02F, 0.003F}, true});
  recipes.push_back({"sapling.bare", 2, seeded(make_bare_whip), {0.03F, 0.006F}});
  recipes.push_back({"conifer_sapling", 2, seeded(make_young_conifer), {0.016F, 0.02F, 0.003F}});
  recipes.push_back({.name = "stump",
                     .variants = 3,
                     .make = seeded(make_stump),
                     .least_apparent_radius = {0.04F, 0.014F, 0.004F},
                     .occluded = false});
  recipes.push_back({"canopy.broadleaf", 4, seeded(make_broadleaf_canopy), {0}, true});
  recipes.push_back({"canopy.conifer", 4, seeded(make_conifer_canopy), {0}});
}

}  // namespace inglewold
