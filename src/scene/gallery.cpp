#include "scene/gallery.hpp"

#include "art/flowers.hpp"
#include "art/ground_layers.hpp"

namespace inglewold {
namespace {

constexpr int kGalleryTiles = 160;
/// The camera stands over it and looks north.
constexpr glm::vec2 kViewingPlace{160, 290};

/// Spread over the width that the camera sees at that distance.
glm::vec2 place_in_row(std::size_t index, std::size_t count, float away_m) {
  constexpr float kWidthPerDistance = 1.36F;
  const float across = (static_cast<float>(index) + 0.5F) / static_cast<float>(count) - 0.5F;
  return kViewingPlace + glm::vec2(across * kWidthPerDistance * (away_m + 0.6F), -away_m);
}

struct Exhibit {
  const Model* model;
  std::uint32_t variant = 0;
  Colour dye{1};
  const Model* bare = nullptr;
  const Model* fruit = nullptr;
};

void add_exhibit_row(const std::vector<Exhibit>& row, float away_m, Exhibits& exhibits) {
  for (std::size_t index = 0; const Exhibit& exhibit : row) {
    const glm::vec2 place = place_in_row(index++, row.size(), away_m);
    const Placing placing{.position = {place.x, 0, place.y}, .heading = 0.4F, .dye = exhibit.dye};
    exhibits.props.push_back({make_prop(*exhibit.model, exhibit.variant, placing), exhibit.bare});
    if (exhibit.fruit != nullptr) {
      const std::size_t fullest = exhibit.fruit->variants.size() - exhibit.model->variants.size();
      exhibits.props.push_back(
          {make_prop(*exhibit.fruit, static_cast<std::uint32_t>(fullest), placing)});
    }
  }
}

}  // namespace

WorldView stage_gallery(const WorldView& real) {
  constexpr int kChunks = kGalleryTiles / kChunkTiles;
  return {.content = real.content,
          .tick = real.tick,
          .weather_dice = real.weather_dice,
          .land = {.tiles = ChunkedGrid<LandTile>({kGalleryTiles, kGalleryTiles}),
                   .landmarks = {{LandmarkName::kCamp, tile_under(kViewingPlace)}}},
          .chunks = Grid<ChunkView>({kChunks, kChunks}, {.changes = {}})};
}

Exhibits gallery_exhibits(const Setting& setting, const Content& content) {
  const StockModels& stock = setting.stock;
  const Colour turf = 1.15F * soil_at(setting.landscape, kViewingPlace).turf;
  std::vector<Exhibit> trees;
  std::vector<Exhibit> bulky{{&stock.sapling, 0, Colour(1), &stock.bare_sapling},
                             {&stock.conifer_sapling},
                             {&stock.stump, 0, rgb(palette::kTimber)},
                             {&stock.fallen_log},
                             {&stock.roots},
                             {&stock.mossy_rock}};
  for (const ResourceKindId kind : content.resources.ids()) {
    const ContentModels::ForResource& models = setting.models[kind];
    (content.resources[kind].is_tree() ? trees : bulky)
        .push_back({models.whole, 0, Colour(1), models.bare, models.ripe});
  }
  std::vector<Exhibit> plants{{&stock.reeds}, {&stock.nettles}, {&stock.fern}};
  for (std::uint32_t kind = 0; kind < kFlowerKinds; ++kind) {
    plants.push_back({&stock.flowers, kind, natural_petal_colour(static_cast<FlowerKind>(kind))});
  }
  Exhibits exhibits;
  add_exhibit_row(trees, 74, exhibits);
  add_exhibit_row(bulky, 21, exhibits);
  add_exhibit_row(plants, 8.3F, exhibits);
  add_exhibit_row({{&stock.grass, 0, turf},
                   {&stock.wood_grass, 0, turf},
                   {&stock.pebbles},
                   {&stock.twigs},
                   {&stock.cones},
                   {&stock.leaf_litter},
                   {&stock.toadstools}},
                  6.7F, exhibits);
  for (int layer = 0; layer < kGroundLayers; ++layer) {
    const glm::vec2 near = place_in_row(layer, kGroundLayers, 12);
    const glm::vec2 far = place_in_row(layer, kGroundLayers, 16);
    exhibits.stains.push_back(
        {Stain::Kind::kLayer, near, far, 1.5F, 1.6F, static_cast<GroundLayer>(layer)});
  }
  return exhibits;
}

CameraPose gallery_pose() {
  const glm::vec3 foot(kViewingPlace.x, 0, kViewingPlace.y);
  return {foot + glm::vec3(0, 3.6F, 0), foot + glm::vec3(0, 0, -23), 45};
}

}  // namespace inglewold
