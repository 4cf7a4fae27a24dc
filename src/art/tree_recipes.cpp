#include "art/broadleaf.hpp"
#include "art/conifer.hpp"
#include "art/model_recipes.hpp"
#include "art/undergrowth.hpp"

namespace inglewold {

// The numbers for the levels with cards come first, and those for the plain levels start afresh:
// where cards are drawn, they take over from the dearest of the plain levels too.

void list_trees(ModelRecipes& recipes) {
  using Grower = std::vector<Mesh> (*)(const Species&, Random);
  const auto grown = [](Grower grow, Species (*species)()) -> Maker {
    return [grow, species](int variant) { return MadeModel{grow(species(), stream_of(variant))}; };
  };
  const auto list = [&](const std::string& name, int variants, Species (*species)(),
                        const std::vector<float>& levels) {
    // A bare plant has one level of cards, which is too dear to reach as far as two.
    std::vector<float> bare(levels.begin() + 1, levels.end());
    bare.front() = levels.front() * 0.6F;
    recipes.push_back({name, variants, grown(make_broadleaf, species), levels, true});
    recipes.push_back({name + ".bare", variants, grown(make_bare_broadleaf, species), bare});
  };
  const std::vector<float> tree{0.22F, 0.045F, 0.125F, 0.048F, 0.023F, 0};
  recipes.push_back({"spruce", 3, seeded(make_spruce), tree});
  list("oak", 4, oak_species, tree);
  list("birch", 3, birch_species, tree);
  list("bush", 2, bush_species, {0.1F, 0.025F, 0.06F, 0.02F, 0.016F, 0.005F});
  recipes.push_back({"bush.ripe", 2, grown(make_berries, bush_species), {0.15F, 0.03F, 0.008F}});
  recipes.push_back({"sapling", 2, seeded(make_sapling), {0.016F, 0.003F}, true});
}

}  // namespace inglewold
