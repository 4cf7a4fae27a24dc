#include "game/land_preview.hpp"

#include "core/text.hpp"
#include "terrain/import.hpp"
#include "terrain/valley.hpp"

namespace inglewold {
namespace {

Colour previewed_colour_of(const LandTile& tile, float shade) {
  constexpr float kDeepCm = 250;
  if (tile.is_wet()) {
    return rgb(palette::kWater) *
           (1.1F - 0.35F * std::min(1.0F, static_cast<float>(tile.depth_cm()) / kDeepCm));
  }
  const auto share = [](std::uint8_t byte) { return static_cast<float>(byte) / UINT8_MAX; };
  const Colour meadow = glm::mix(rgb(palette::kMeadow), rgb(palette::kSunlitLeaf), 0.45F);
  const Colour woods = glm::mix(rgb(palette::kDeepLeaf), rgb(palette::kPine), share(tile.conifers));
  const Colour soil = glm::mix(meadow, woods, 0.7F * share(tile.woodland));
  return shade * glm::mix(soil, rgb(palette::kDressedStone), share(tile.stony));
}

void paint_preview(const Land& land, LandPreview& preview) {
  const Tile size = land.tiles.size();
  Elevation ground{Grid<float>(size), {kTileM, kTileM}};
  for (const Tile tile : ground.metres.bounds()) {
    ground.metres[tile] = static_cast<float>(land.tiles[tile].height_cm) / 100;
  }
  const Grid<float> shade = relief_shade(ground);
  preview.picture = Image(size);
  for (const Tile tile : shade.bounds()) {
    preview.picture[tile] = to_bytes({previewed_colour_of(land.tiles[tile], shade[tile]), 1});
  }
  preview.camp = glm::vec2(land.camp().x, land.camp().y) / glm::vec2(size.x, size.y);
}

}  // namespace

LandPreview preview_land(const LandChoice& choice) {
  LandPreview preview{choice};
  try {
    if (choice.heightmap) {
      ImportedLand imported = import_land({*choice.heightmap}, choice.tiles, choice.seed);
      preview.notes = std::move(imported.notes);
      paint_preview(imported.land, preview);
    } else {
      paint_preview(generate_valley(choice.seed, choice.tiles), preview);
    }
  } catch (const std::runtime_error& error) {
    preview.refusal = printable(error.what());
  } catch (const std::bad_alloc&) {
    preview.refusal = tr("There is not enough memory for this land.");
  }
  return preview;
}

bool LandPreviewer::follow(const LandChoice& choice) {
  const bool has_come =
      coming_.valid() && coming_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  if (has_come) {
    latest_ = coming_.get();
  }
  if (!coming_.valid() && (!latest_ || latest_->of != choice)) {
    coming_ = std::async(std::launch::async, preview_land, choice);
  }
  return has_come;
}

}  // namespace inglewold
