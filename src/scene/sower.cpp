#include "scene/sower.hpp"

#include "art/flowers.hpp"
#include "scene/footing.hpp"

namespace inglewold {
namespace {

/// Steeper ground holds only what clings to it.
constexpr float kBankSlope = 0.55F;

/// One kind to a drift, though neighbours mingle. Heather and lavender keep to dry ground.
FlowerKind flower_of_the_drift(glm::vec2 place, const GroundSample& ground, Random& dice) {
  constexpr float kMinglingM = 1.8F;
  constexpr float kDriftTiles = 3.5F;
  constexpr int kMeadowKinds = static_cast<int>(FlowerKind::kLavender);
  const Tile drift = tile_under((place + place_of(jitter(dice, kMinglingM))) / kDriftTiles);
  if (ground.conifers * ground.woodland > 0.15F || ground.stony > 0.2F) {
    return FlowerKind::kHeather;
  }
  return static_cast<FlowerKind>(
      dice_of(drift).below(ground.damp > 0.5F ? kMeadowKinds : kFlowerKinds));
}

/// From 0, to over 1 where ferns grow thickest.
float brake_at(const Mottle& mottle, glm::vec2 place) {
  return std::max(0.0F, 0.45F + mottle.patches(place, 6));
}

}  // namespace

bool is_built_on(const WorldView& view, Tile tile) {
  if (const BuildingView* seen = view.building_at(tile)) {
    const BuildingKind& kind = view.content->buildings[seen->building.kind];
    return kind.livestock.count == 0 && !kind.is_fire();
  }
  return false;
}

void keep_stains_near(Tile tile, std::span<const Stain> stains, std::vector<Stain>& near) {
  near.clear();
  std::ranges::copy_if(stains, std::back_inserter(near), [&](Stain stain) {
    stain.radius_m += kTileSizeM;
    return stain.strength_at(centre_of(tile)) > 0;
  });
}

struct Sower::Spot {
  glm::vec2 place;
  int round;
  float wear;
  float shade;
  GroundSample ground;
  Soil soil;
  Placing placing;
  Random dice;

  bool by_chance(float chance) { return dice.uniform(0.0F, 1.0F) < chance; }
  [[nodiscard]] bool is_sparse() const { return round < kFarRounds; }
};

std::optional<Sown> Sower::sow(Tile tile, int round) const {
  constexpr float kBareAbove = 0.34F;
  Random dice = dice_of(tile - Tile{kMaxMapTiles, 0}).at(round, 0);
  const glm::vec2 place = centre_of(tile) + place_of(jitter(dice, kTileSizeM / 2));
  float wear = 0;
  float shade = 0;
  for (const Stain& stain : stains_) {
    float& amount = stain.kind == Stain::Kind::kShade ? shade : wear;
    amount = std::max(amount, stain.strength_at(place));
  }
  if (wear > kBareAbove * dice.uniform(0.6F, 1.3F)) {
    if (round < kFarRounds) {
      return std::nullopt;
    }
    const std::optional<Sown> stones = wear < 2 * kBareAbove ? grit(place, dice) : std::nullopt;
    return stones ? stones : windfall(place, dice);
  }
  const GroundSample ground = landscape_.sample(place);
  const Soil soil = soil_at(landscape_, place);
  const Placing placing{.position = {place.x, ground.height_m, place.y},
                        .heading = dice.uniform(0.0F, kTurn),
                        .scale = dice.uniform(0.75F, 1.25F) * (1 - 1.3F * wear),
                        .ground = colour_of_soil(soil) * tint_of_relief(ground.relief),
                        .give = Give::kGrass};
  Spot spot{place, round, wear, shade, ground, soil, placing, dice};
  if (ground.depth_m > -0.3F) {
    const std::optional<Sown> stone = stone_by_water(spot);
    return stone ? stone : reeds(spot);
  }
  if (ground.slope > kBankSlope) {
    return bank_cover(spot);
  }
  for (const auto try_for :
       {&Sower::bulky_thing, &Sower::tall_plant, &Sower::flowers, &Sower::litter, &Sower::grass}) {
    if (std::optional<Sown> sown = (this->*try_for)(spot)) {
      return sown;
    }
  }
  return std::nullopt;
}

std::optional<Sown> Sower::reeds(Spot& spot) const {
  const float still = 1 - std::min(0.8F, 2 * glm::length(spot.ground.current));
  if (!spot.is_sparse() || spot.ground.depth_m > 0.15F ||
      !spot.by_chance(still * (landscape_.mottle().patches(spot.place, 9) + 0.25F))) {
    return std::nullopt;
  }
  spot.placing.ground = Colour(0);
  return Sown{make_prop(stock_.reeds, spot.dice.below(100), spot.placing), Sown::Habit::kReed};
}

/// Running water leaves its shores and its shallows stony.
std::optional<Sown> Sower::stone_by_water(Spot& spot) const {
  constexpr int kStonyRounds = 14;
  const float scoured = glm::smoothstep(0.1F, 0.5F, glm::length(spot.ground.current));
  const float shallow = 1 - 0.85F * glm::smoothstep(0.0F, 0.3F, spot.ground.depth_m);
  const float heaped = std::max(0.1F, 0.5F + landscape_.mottle().patches(spot.place, 2.7F));
  if (spot.round >= kStonyRounds || !spot.by_chance(0.3F * scoured * shallow * heaped)) {
    return std::nullopt;
  }
  spot.placing.scale *= spot.is_sparse() ? spot.dice.uniform(0.5F, 1.2F) : 0.45F;
  return laid_down(stock_.mossy_rock, spot, Sown::Habit::kBulky);
}

/// Stones jut from a bank, and ferns and grass hang in clumps from wherever they have found a hold.
std::optional<Sown> Sower::bank_cover(Spot& spot) const {
  constexpr int kLeafyRounds = 26;
  const float rock = spot.soil.weights[GroundLayer::kRock];
  const float moist = std::max(spot.ground.damp, 0.6F * spot.ground.woodland);
  const float hold = glm::smoothstep(
      -0.3F, 0.5F, landscape_.mottle().patches(spot.place, 2.9F) + 0.9F * (0.8F - rock));
  if (spot.round < 2 && spot.by_chance(0.05F + 0.3F * moist * rock)) {
    spot.placing.scale *= spot.dice.uniform(0.8F, 1.9F);
    spot.placing.position.y -= 0.12F * spot.placing.scale;
    return laid_down(stock_.mossy_rock, spot, Sown::Habit::kBulky);
  }
  if (spot.round < kLeafyRounds &&
      spot.by_chance(hold * moist * (spot.is_sparse() ? 0.5F : 0.16F))) {
    spot.placing.dye = Colour(spot.dice.uniform(0.85F, 1.1F));
    return Sown{make_prop(stock_.fern, spot.dice.below(100), spot.placing), Sown::Habit::kLeafy};
  }
  if (spot.by_chance(hold * (0.08F + 0.5F * moist))) {
    return tuft_of(stock_.wood_grass, spot);
  }
  return grass(spot);
}

std::optional<Sown> Sower::bulky_thing(Spot& spot) const {
  const GroundSample& ground = spot.ground;
  if (spot.round > 0 || spot.wear > 0) {
    return std::nullopt;
  }
  // A log is longer than a tile, so it lies only where no path or yard is near.
  const bool has_room = std::ranges::all_of(
      stains_, [](const Stain& stain) { return stain.kind == Stain::Kind::kShade; });
  if (has_room && spot.by_chance(0.022F * ground.woodland * (1 - ground.slope))) {
    return laid_down(stock_.fallen_log, spot, Sown::Habit::kBulky);
  }
  if (spot.by_chance(0.003F + 0.035F * ground.woodland + 0.1F * ground.stony)) {
    spot.placing.scale *= spot.dice.uniform(0.6F, 1.3F);
    return laid_down(stock_.mossy_rock, spot, Sown::Habit::kBulky);
  }
  return std::nullopt;
}

std::optional<Sown> Sower::tall_plant(Spot& spot) const {
  const GroundSample& ground = spot.ground;
  const Mottle& mottle = landscape_.mottle();
  if (!spot.is_sparse()) {
    return young_fern(spot);
  }
  const float brake = brake_at(mottle, spot.place);
  const float edge = 4 * ground.woodland * (1 - ground.woodland);
  const Model* model = nullptr;
  if (spot.by_chance((0.17F + 0.36F * ground.damp * ground.damp) * brake * ground.woodland)) {
    model = &stock_.fern;
  } else if (spot.by_chance(edge * (mottle.patches(spot.place + 90.0F, 5) - 0.35F))) {
    model = &stock_.nettles;
  } else {
    return std::nullopt;
  }
  spot.placing.dye =
      Colour(1 + 0.12F * mottle.patches(spot.place, 3), 1, 1) * spot.dice.uniform(0.88F, 1.08F);
  return Sown{make_prop(*model, spot.dice.below(100), spot.placing), Sown::Habit::kLeafy};
}

/// Close to the eye, they fill the gaps in a brake.
std::optional<Sown> Sower::young_fern(Spot& spot) const {
  constexpr int kFromRound = 16;
  constexpr int kUntilRound = 40;
  if (spot.round < kFromRound || spot.round >= kUntilRound ||
      !spot.by_chance(0.3F * spot.ground.woodland *
                      (brake_at(landscape_.mottle(), spot.place) - 0.3F))) {
    return std::nullopt;
  }
  spot.placing.scale *= spot.dice.uniform(0.45F, 0.9F);
  spot.placing.dye = Colour(spot.dice.uniform(0.9F, 1.25F), 1.08F, 1);
  return Sown{make_prop(stock_.fern, spot.dice.below(100), spot.placing), Sown::Habit::kLeafy};
}

std::optional<Sown> Sower::flowers(Spot& spot) const {
  constexpr float kTramplesFlowers = 0.12F;
  constexpr int kFlowerRounds = 22;
  const GroundSample& ground = spot.ground;
  const float drift = 0.02F +
                      0.7F * std::max(0.0F, landscape_.mottle().patches(spot.place, 8) - 0.14F) -
                      ground.woodland * (0.6F - 0.35F * ground.conifers) - 0.3F * ground.stony -
                      std::max(0.0F, ground.slope - 0.45F);
  if (spot.wear > kTramplesFlowers || spot.round >= kFlowerRounds ||
      !spot.by_chance(drift * (spot.is_sparse() ? 1 : 0.5F))) {
    return std::nullopt;
  }
  const FlowerKind kind = flower_of_the_drift(spot.place, ground, spot.dice);
  spot.placing.dye = natural_petal_colour(kind);
  return Sown{make_prop(stock_.flowers, static_cast<std::uint32_t>(kind), spot.placing),
              Sown::Habit::kFlower};
}

std::optional<Sown> Sower::litter(Spot& spot) const {
  const LayerWeights& weights = spot.soil.weights;
  const float leaves = weights[GroundLayer::kLitter];
  const float needles = weights[GroundLayer::kNeedles];
  const bool is_steep = spot.ground.slope > 0.6F;
  const std::array<std::pair<const Model*, float>, 5> chances{
      {{&stock_.leaf_litter, 0.14F * (leaves + weights[GroundLayer::kMoss])},
       {&stock_.cones, 0.07F * needles},
       {&stock_.twigs, 0.04F * (leaves + needles)},
       {&stock_.toadstools,
        is_steep ? 0 : 0.002F * (leaves + needles + 2 * weights[GroundLayer::kMoss])},
       {&stock_.pebbles, 0.1F * weights[GroundLayer::kGravel] + 0.02F * spot.ground.stony}}};
  for (const auto& [model, chance] : chances) {
    if (spot.round >= kFarRounds - 1 && spot.by_chance(chance)) {
      spot.placing.ground = model == &stock_.pebbles ? spot.placing.ground : Colour(0);
      return laid_down(*model, spot, Sown::Habit::kLitter);
    }
  }
  return std::nullopt;
}

std::optional<Sown> Sower::grass(Spot& spot) const {
  const float patch = landscape_.mottle().patches(spot.place, 4.3F);
  const float meadow = spot.soil.weights[GroundLayer::kGrass] * (1 - 0.3F * spot.ground.woodland);
  if (spot.by_chance(meadow * (spot.is_sparse() ? 0.5F + 0.5F * patch : 1))) {
    return tuft_of(stock_.grass, spot);
  }
  if (spot.by_chance(spot.ground.woodland * (1 - spot.soil.weights[GroundLayer::kRock]) *
                     (0.1F + 0.3F * patch))) {
    return tuft_of(stock_.wood_grass, spot);
  }
  return std::nullopt;
}

/// Tussocks are taller, darker and bluer than the sward between them.
Sown Sower::tuft_of(const Model& model, Spot& spot) const {
  constexpr Colour kSward{1.25F, 1.22F, 1.2F};
  constexpr Colour kInTheWoods{1.4F, 1.15F, 0.95F};
  constexpr Colour kTussock{0.92F, 1.05F, 1.12F};
  const Mottle& mottle = landscape_.mottle();
  const float tussock = glm::smoothstep(
      -0.3F, 0.6F,
      0.7F * mottle.patches(spot.place, 1.7F) + 0.5F * mottle.patches(spot.place, 4.3F));
  Placing& placing = spot.placing;
  placing.dye = (&model == &stock_.wood_grass ? kInTheWoods : Colour(1)) * spot.soil.turf *
                tint_of_relief(spot.ground.relief) * glm::mix(kSward, kTussock, tussock) *
                glm::mix(Colour(1), kShadeOnTheGround, std::min(1.0F, spot.shade));
  placing.ground = Colour(0);  // Its dye is the ground's colour already.
  placing.scale *= 0.7F + 0.6F * tussock;
  const bool stands_out =
      spot.round < 5 * kFarRounds && spot.by_chance(0.6F * tussock * tussock - 0.2F);
  return {make_prop(model, spot.dice.below(100), placing),
          stands_out ? Sown::Habit::kTussock : Sown::Habit::kGrass};
}

/// Along the edge of a path.
std::optional<Sown> Sower::grit(glm::vec2 place, Random& dice) const {
  constexpr int kOneIn = 9;
  if (dice.below(kOneIn) != 0) {
    return std::nullopt;
  }
  const Placing placing{.position = landscape_.point_at(place),
                        .heading = dice.uniform(0.0F, kTurn),
                        .scale = dice.uniform(0.4F, 1.0F)};
  return Sown{make_prop(stock_.pebbles, dice.below(100), placing), Sown::Habit::kLitter};
}

/// What the trees drop on a path.
std::optional<Sown> Sower::windfall(glm::vec2 place, Random& dice) const {
  constexpr float kUnderThickWoods = 0.05F;
  const float roll = dice.uniform(0.0F, 1.0F) / kUnderThickWoods;
  const float woodland = roll < 1 ? landscape_.sample(place).woodland : 0;
  if (roll >= woodland * woodland) {
    return std::nullopt;
  }
  const Model& model = dice.below(4) == 0 ? stock_.twigs : stock_.leaf_litter;
  const Placing placing{.position = landscape_.point_at(place),
                        .heading = dice.uniform(0.0F, kTurn),
                        .scale = dice.uniform(0.6F, 1.0F)};
  return Sown{on_slope(make_prop(model, dice.below(100), placing),
                       slope_at(landscape_, place, model.radius_m)),
              Sown::Habit::kLitter};
}

Sown Sower::laid_down(const Model& model, Spot& spot, Sown::Habit habit) const {
  spot.placing.give = Give::kNone;
  return {on_slope(make_prop(model, spot.dice.below(100), spot.placing),
                   slope_at(landscape_, spot.place, model.radius_m)),
          habit};
}

}  // namespace inglewold
