#include <map>

#include "sim/forestry.hpp"
#include "support/camp.hpp"
#include "support/property.hpp"

namespace inglewold {
namespace {

struct Stock {
  int tiles = 0;
  int trees = 0;
  int saplings = 0;
  int bushes = 0;
  std::map<std::string, int> kinds;

  [[nodiscard]] double share_of(std::initializer_list<const char*> names) {
    int count = 0;
    for (const char* name : names) {
      count += kinds[name];
    }
    return static_cast<double>(count) / (trees + saplings);
  }
};

template <class Holds>
Stock stock_where(const World& world, Holds holds) {
  Stock stock;
  for (const Tile tile : world.land.tiles.bounds()) {
    stock.tiles += holds(tile) ? 1 : 0;
  }
  world.resources.for_each([&](ResourceId, const Resource& resource) {
    if (holds(resource.tile)) {
      const std::string& name = world.content->resources.name(resource.kind);
      ++stock.kinds[name];
      stock.bushes += name == "berry_bush" ? 1 : 0;
      if (world.kind_of(resource).is_tree()) {
        ++(resource.ripe_at > 0 ? stock.saplings : stock.trees);
      }
    }
  });
  return stock;
}

TEST(Woods, HaveTheirDensityTheirZonesAndSaplingsInTheGaps) {
  expect_property(3, [] {
    constexpr double kTilesInTheSquare = 128 * 128;
    const World world = new_camp(any_seed(), 256);
    const auto& tiles = world.land.tiles;
    const auto is_wood = [&](Tile tile) { return tiles[tile].woodland > 240; };
    const Stock woods = stock_where(world, is_wood);
    EXPECT_NEAR(woods.trees * kTilesInTheSquare / woods.tiles, 1850, 130);
    EXPECT_NEAR(woods.bushes * kTilesInTheSquare / woods.tiles, 180, 45);
    EXPECT_GT(woods.saplings, woods.trees / 25);
    EXPECT_GE(woods.kinds.size(), 9);
    EXPECT_GT(
        stock_where(world, [&](Tile tile) { return is_wood(tile) && tiles[tile].conifers > 220; })
            .share_of({"pine", "spruce", "fir"}),
        0.8);
    EXPECT_GT(stock_where(world, [&](Tile tile) { return tiles[tile].damp > 200; })
                  .share_of({"birch", "aspen"}),
              0.5);
    EXPECT_GT(
        stock_where(world,
                    [&](Tile tile) { return squared_distance(tile, world.land.camp()) < 22 * 22; })
            .share_of({"oak"}),
        0.4);
  });
}

TEST(Woods, KeepTheirNewestStumpsAndOneToATile) {
  Field field(1);
  const ResourceKindId oak = named(field.world.content->resources, "oak");
  for (int felled = 0; felled < 100; ++felled) {
    leave_stump(field.world, {oak, {felled % 10, felled / 10}}, kMiddle);
  }
  leave_stump(field.world, {oak, {0, 9}}, kMiddle);
  const auto& stumps = field.village().stumps;
  EXPECT_EQ(stumps.size(), kMostStumps);
  EXPECT_EQ(std::ranges::count(stumps, Tile{0, 9}, &Stump::tile), 1);
  EXPECT_EQ(stumps[0].tile, (Tile{6, 3}));
}

}  // namespace
}  // namespace inglewold
