#include "scene/diorama.hpp"

#include "art/folk_colours.hpp"

namespace inglewold {
namespace {

constexpr int kDioramaTiles = 208;
/// The other places are from this tile, whose middle is at 161, 385 metres.
constexpr Tile kStage{80, 192};
constexpr float kHilltopM = 26;

constexpr Tile kCottageCorner{0, -3};
constexpr Tile kCampfireCorner{-5, 0};
constexpr Tile kOakTile{-5, -5};
constexpr Tile kSpruceTile{6, -3};
constexpr Tile kBoulderTile{0, 3};
/// Out of the picture, where the morning sun throws its shade over the foreground.
constexpr Tile kShadeTreeTile{2, 9};
constexpr std::array<Tile, 3> kBushTiles{{{-2, -4}, {5, 0}, {-7, -2}}};
constexpr std::array<Tile, 10> kPathTiles{
    {{0, 0}, {1, 0}, {1, 1}, {0, 2}, {-1, 3}, {-2, 3}, {-3, 4}, {-3, 5}, {-3, 6}, {-3, 7}}};
constexpr std::size_t kFoxOnPathTile = 5;

/// A knoll that falls away into a valley, and ridges that rise one behind another.
float diorama_height_m(const Mottle& mottle, glm::vec2 from_stage) {
  struct Ridge {
    float away_m;
    float half_width_m;
    float height_m;
    float rises_to_the_east;  ///< So that their skylines cross.
  };
  constexpr std::array<Ridge, 3> kRidges{
      {{110, 30, 11, -0.9F}, {215, 40, 23, 0.8F}, {375, 62, 62, -0.3F}}};
  const float away_m = glm::length(from_stage);
  float height_m = kHilltopM * (1 - glm::smoothstep(13.0F, 85.0F, away_m)) +
                   0.25F * mottle.patches(from_stage, 11) * glm::smoothstep(6.0F, 14.0F, away_m);
  for (const Ridge& ridge : kRidges) {
    const float across =
        (away_m - ridge.away_m) / ridge.half_width_m + 0.4F * mottle.patches(from_stage, 90);
    height_m +=
        ridge.height_m * std::exp(-across * across) *
        (1 + 0.2F * mottle.patches(from_stage, 0.3F * ridge.away_m) +
         ridge.rises_to_the_east * std::sin(4 * std::atan2(from_stage.x, -from_stage.y) - 0.6F));
  }
  return height_m;
}

template <class Kind>
std::optional<KindId<Kind>> kind_with_model(const Catalogue<Kind>& kinds, std::string_view model) {
  return kinds.first_that([model](const Kind& kind) { return kind.model.name == model; });
}

class StageHand {
 public:
  explicit StageHand(WorldView& view) : view_(view), content_(*view.content) {}

  void shape_the_land() {
    const Mottle mottle;
    for (const Tile tile : view_.land.tiles.bounds()) {
      const glm::vec2 from_stage = centre_of(tile) - centre_of(kStage);
      const float woods = glm::smoothstep(55.0F, 75.0F, glm::length(from_stage)) *
                          glm::smoothstep(-0.75F, -0.45F, mottle.patches(from_stage, 37));
      view_.land.tiles.edit(tile) = {
          .height_cm = static_cast<int>(100 * diorama_height_m(mottle, from_stage)),
          .woodland = static_cast<std::uint8_t>(UINT8_MAX * woods)};
      constexpr float kTreesPerWoodedTile = 0.11F;
      if (dice_of(tile + Tile{0, kMaxMapTiles}).uniform(0.0F, 1.0F) < kTreesPerWoodedTile * woods) {
        const float stand =
            mottle.patches(from_stage, 29) + dice_of(tile - kStage).uniform(-0.5F, 0.5F);
        plant(stand > -0.05F ? "spruce" : "oak", tile - kStage);
      }
    }
    for (const Tile step : kPathTiles) {
      view_.land.tiles.edit(kStage + step).road = true;
    }
  }

  void plant(std::string_view model, Tile at) {
    if (const auto kind = kind_with_model(content_.resources, model)) {
      view_.chunks[chunk_of(kStage + at)].resources.push_back({*kind, kStage + at});
    }
  }

  /// The slot of its id chooses its variant.
  void build(std::string_view model, Tile at, std::uint32_t slot, Tick lit_until) {
    if (const auto id = kind_with_model(content_.buildings, model)) {
      const BuildingKind& kind = content_.buildings[*id];
      const Building building{
          .kind = *id, .corner = kStage + at, .stage = Stage::kStanding, .lit_until = lit_until};
      view_.chunks[chunk_of(building.corner)].buildings.push_back(
          {{slot, 1}, building, footprint_of(kind, building.corner, building.facing), kind.beds});
    }
  }

  /// In mid-stride, on the way from the cottage.
  void send_the_fox() {
    constexpr Tick kTicksPerStep = 10;
    Figure fox{.id = {0, 1},
               .tile = kStage + kPathTiles[kFoxOnPathTile],
               .activity = {.action = Action::kPutDown, .walking = true},
               .age = content_.life.adult_age};
    for (int step = 0; Waypoint & waypoint : fox.path) {
      waypoint = {kStage + kPathTiles[kFoxOnPathTile + step - 1],
                  view_.tick + (step - 1) * kTicksPerStep - 4};
      ++step;
    }
    if (const auto logs = kind_with_model(content_.goods, "logs")) {
      fox.load = {*logs, content_.goods[*logs].carry};
    }
    view_.figures.push_back(fox);
  }

 private:
  WorldView& view_;
  const Content& content_;
};

}  // namespace

WorldView stage_diorama(const WorldView& real) {
  constexpr int kChunks = kDioramaTiles / kChunkTiles;
  WorldView view{.content = real.content,
                 .tick = real.tick,
                 .period = Period::kFreeTime,  // So that someone is at home, cooking.
                 .weather_dice = real.weather_dice,
                 .land = {.tiles = ChunkedGrid<LandTile>({kDioramaTiles, kDioramaTiles}),
                          .landmarks = {{LandmarkName::kCamp, kStage}}},
                 .chunks = Grid<ChunkView>({kChunks, kChunks}, {.changes = {}})};
  StageHand hand(view);
  hand.shape_the_land();
  hand.plant("oak", kOakTile);
  hand.plant("oak", kShadeTreeTile);
  hand.plant("spruce", kSpruceTile);
  hand.plant("boulder", kBoulderTile);
  for (const Tile bush : kBushTiles) {
    hand.plant("bush", bush);
  }
  hand.build("cottage", kCottageCorner, 0, 0);
  hand.build("campfire", kCampfireCorner, 1, kNever);
  hand.send_the_fox();
  return view;
}

Appearance diorama_fox() {
  const Coat coat = coats_of(Kin::kFox).front();
  Appearance fox{.build = {.tail = 0.5F},
                 .fur = coat.fur,
                 .markings = coat.markings,
                 .cloth = rgb(0x4f7fa8),
                 .trim = rgb(0xbd4a3c)};
  fox[Slot::kOutfit] = part_named(Slot::kOutfit, "jerkin");
  fox[Slot::kAccessory] = part_named(Slot::kAccessory, "scarf");
  return fox;
}

glm::vec2 diorama_hilltop() {
  return centre_of(kStage);
}

CameraPose diorama_pose(const Landscape& landscape) {
  const glm::vec3 stage = landscape.point_at(centre_of(kStage));
  return {stage + glm::vec3(-7, 2.5F, 14.4F), stage + glm::vec3(-2.9F, 2.5F, 0), 45};
}

}  // namespace inglewold
