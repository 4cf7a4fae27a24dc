#pragma once

#include <optional>
#include <span>

#include "art/ground_layers.hpp"
#include "scene/setting.hpp"

namespace inglewold {

/// So many rounds of sowing are seen from the whole distance. The rest only thicken what is near.
inline constexpr int kFarRounds = 5;

/// One thing of the floor, and how the seasons treat it.
struct Sown {
  enum class Habit : std::uint8_t { kGrass, kTussock, kFlower, kLeafy, kReed, kLitter, kBulky };

  Prop prop;
  Habit habit;
};

/// Nothing is sown on such a tile.
bool is_built_on(const WorldView& view, Tile tile);

/// Those that a Sower needs for one tile.
void keep_stains_near(Tile tile, std::span<const Stain> stains, std::vector<Stain>& near);

/// Chooses what grows or lies on the ground, by its soil and by how worn it is.
class Sower {
 public:
  /// The stains are those that reach the tiles to be sown.
  Sower(const Setting& setting, std::span<const Stain> stains)
      : landscape_(setting.landscape), stock_(setting.stock), stains_(stains) {}

  /// One try on a tile, which has the same outcome each time.
  [[nodiscard]] std::optional<Sown> sow(Tile tile, int round) const;

 private:
  struct Spot;

  [[nodiscard]] std::optional<Sown> reeds(Spot& spot) const;
  [[nodiscard]] std::optional<Sown> stone_by_water(Spot& spot) const;
  [[nodiscard]] std::optional<Sown> bank_cover(Spot& spot) const;
  [[nodiscard]] Sown tuft_of(const Model& model, Spot& spot) const;
  [[nodiscard]] std::optional<Sown> bulky_thing(Spot& spot) const;
  [[nodiscard]] std::optional<Sown> tall_plant(Spot& spot) const;
  [[nodiscard]] std::optional<Sown> young_fern(Spot& spot) const;
  [[nodiscard]] std::optional<Sown> flowers(Spot& spot) const;
  [[nodiscard]] std::optional<Sown> litter(Spot& spot) const;
  [[nodiscard]] std::optional<Sown> grass(Spot& spot) const;
  [[nodiscard]] std::optional<Sown> grit(glm::vec2 place, Random& dice) const;
  [[nodiscard]] std::optional<Sown> windfall(glm::vec2 place, Random& dice) const;
  [[nodiscard]] Sown laid_down(const Model& model, Spot& spot, Sown::Habit habit) const;

  const Landscape& landscape_;
  const StockModels& stock_;
  std::span<const Stain> stains_;
};

}  // namespace inglewold
