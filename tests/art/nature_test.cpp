#include <gtest/gtest.h>

#include <algorithm>

#include "art/tree_form.hpp"

namespace inglewold {
namespace {

Random nature_stream(int seed) {
  return Random::stream(seed, "nature");
}

TEST(TreeForm, EveryLobeIsCarriedByABoughThatStartsOnOlderStouterWood) {
  for (int seed = 0; seed < 8; ++seed) {
    Random random = nature_stream(seed);
    const TreeForm form = grow_tree_form(oak_species(), random);
    ASSERT_EQ(form.boughs.size(), form.lobes.size());
    WoodLine older = form.trunk;
    for (const WoodLine& bough : form.boughs) {
      const auto fork = std::ranges::find(older, bough.front().centre, &WoodKnot::centre);
      ASSERT_NE(fork, older.end());
      EXPECT_LT(bough.front().radius, fork->radius);
      older.insert(older.end(), bough.begin(), bough.end());
    }
  }
}

}  // namespace
}  // namespace inglewold
