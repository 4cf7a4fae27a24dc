#include <gmock/gmock.h>

#include <set>

#include "core/chunked_grid.hpp"
#include "core/dump.hpp"
#include "core/pool.hpp"
#include "core/random.hpp"
#include "support/property.hpp"

namespace inglewold {
namespace {

struct Basket {
  Tile place;
  std::vector<int> apples;
  INGLEWOLD_FIELDS(place, apples)
};

struct Forgetful {
  int listed = 0;
  int forgotten = 0;
  INGLEWOLD_FIELDS(listed)
};

TEST(Fields, AMemberLeftOutOfTheListIsNoticed) {
  EXPECT_TRUE(kOmitsAField<Forgetful>);
  EXPECT_FALSE(kOmitsAField<Basket>);
}

TEST(Fields, OneListDrivesTheHashAndTheDump) {
  const Basket basket{{1, 2}, {7}};
  std::string text;
  dump(basket, "basket", text);
  EXPECT_EQ(text, "basket.place.x = 1\nbasket.place.y = 2\nbasket.apples[0] = 7\n");
  EXPECT_EQ(hash_of(basket), hash_of(Basket{{1, 2}, {7}}));
  EXPECT_NE(hash_of(basket), hash_of(Basket{{2, 1}, {7}}));
  EXPECT_NE(hash_of(basket), hash_of(Basket{{1, 2}, {7, 0}}));
}

TEST(Hasher, AChangeEarlyInALongListShows) {
  std::vector<int> numbers(5000);
  const std::uint64_t before = hash_of(numbers);
  numbers[3] = 1;
  EXPECT_NE(hash_of(numbers), before);
}

TEST(Pool, AnIdDoesNotFindTheNextTenantOfItsSlot) {
  Pool<Basket> pool;
  const auto first = pool.add({{1, 1}});
  pool.remove(first);
  const auto second = pool.add({{2, 2}});
  EXPECT_EQ(second.index, first.index);
  EXPECT_EQ(pool.find(first), nullptr);
  EXPECT_EQ(pool.find({}), nullptr);
  EXPECT_EQ(pool[second].place, (Tile{2, 2}));
  EXPECT_EQ(pool.size(), 1);
}

TEST(ChunkedGrid, ACopyKeepsItsValuesAndSharesWhatWasNotEdited) {
  ChunkedGrid<int> grid({40, 20});
  grid.edit({3, 3}) = 1;
  grid.edit({35, 18}) = 2;
  const ChunkedGrid<int> copy = grid;
  const std::uint64_t hash = grid.cached_hash();
  grid.edit({3, 3}) = 9;
  EXPECT_EQ((copy[{3, 3}]), 1);
  EXPECT_EQ((&copy[{35, 18}]), (&grid[{35, 18}]));
  EXPECT_EQ(copy.cached_hash(), hash);
  EXPECT_NE(grid.cached_hash(), hash);
  grid.edit({3, 3}) = 1;
  EXPECT_EQ(grid.cached_hash(), hash);
}

TEST(Random, MatchesSplitMix64AndKeepsStreamsApart) {
  EXPECT_EQ(Random{0}.next(), 0xe220a8397b1dcdafU);
  EXPECT_NE(Random::stream(1, "trees").next(), Random::stream(1, "names").next());
  EXPECT_NE(Random::stream(1, "trees").next(), Random::stream(2, "trees").next());
}

TEST(Random, BetweenReachesBothEndsAndNothingElse) {
  Random random{3};
  std::set<int> seen;
  for (int draw = 0; draw < 200; ++draw) {
    seen.insert(random.between(-2, 2));
  }
  EXPECT_THAT(seen, testing::ElementsAre(-2, -1, 0, 1, 2));
}

TEST(Tiles, ALineMovesOneStepAtATimeAndEndsAtItsGoal) {
  expect_property(100, [] {
    const auto coordinate = rc::gen::inRange(-40, 40);
    const Tile from{*coordinate, *coordinate};
    const Tile to{*coordinate, *coordinate};
    Tile tile = from;
    for (int step = 1; step <= steps_between(from, to); ++step) {
      RC_ASSERT(steps_between(tile, along_line(from, to, step)) == 1);
      tile = along_line(from, to, step);
    }
    RC_ASSERT(tile == to);
  });
}

}  // namespace
}  // namespace inglewold
