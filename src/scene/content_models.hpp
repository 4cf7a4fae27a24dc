#pragma once

#include <span>
#include <vector>

#include "art/appearance.hpp"
#include "art/folk_clips.hpp"
#include "art/models.hpp"
#include "sim/content.hpp"

namespace inglewold {

struct HandTool {
  const Model* model = nullptr;  ///< Null for bare hands.
  Clip clip = Clip::kKnead;      ///< How someone moves while they work with it.
};

/// What a trade changes of somebody's own appearance.
struct TradeDress {
  std::optional<int> outfit;
  std::optional<int> hat;
  std::optional<Colour> tint;
};

/// The models that the scene draws whatever the content says.
struct StockModels {
  explicit StockModels(const ModelLibrary& library);

  const Model& villager;
  const Model& crowds_hat;
  const Model& blanket;
  const Model& stake;
  const Model& sapling;
  const Model& bare_sapling;
  const Model& conifer_sapling;
  const Model& stump;
  const Model& broadleaf_canopy;
  const Model& conifer_canopy;
  const Model& wood_grass;
  const Model& nettles;
  const Model& mossy_rock;
  const Model& fallen_log;
  const Model& roots;
  const Model& twigs;
  const Model& cones;
  const Model& leaf_litter;
  const Model& toadstools;
  const Model& grass;
  const Model& flowers;
  const Model& fern;
  const Model& reeds;
  const Model& pebbles;
  const Model& boulder;
  const Model& log_bridge;
  const Model& mug;
  const Model& sickle;
  HandTool axe;
  HandTool mallet;
  HandTool pick;
  HandTool hoe;
  std::array<std::vector<const Model*>, kSlots> parts;  ///< By choice; null for none.
};

/// The files that the content's buildings name, for the library to read.
std::vector<ModelFile> model_files_of(const Content& content);

/// The models that the content names, and their parts. A part that a model lacks is null.
class ContentModels {
 public:
  struct ForResource {
    const Model* whole;
    const Model* ripe;  ///< Its fruit, which is drawn as well.
    const Model* bare;  ///< Drawn instead once its leaves have fallen.
  };
  struct ForBuilding {
    const Model* finished;
    const Model* begun;
    const Model* half_built;
    const Model* sails;
    const Model* arm;    ///< From a wall towards the next.
    const Model* fence;  ///< For each tile of its edge.
    const Model* soil;   ///< These four are for each tile of a field.
    const Model* shoots;
    const Model* ripe;
    const Model* stubble;
  };

  /// Throws an InputError, naming the line in the content, for a model that the library lacks.
  ContentModels(const Content& content, const ModelLibrary& library);

  const ForResource& operator[](ResourceKindId kind) const { return resources_[kind.index]; }
  const ForBuilding& operator[](BuildingKindId kind) const { return buildings_[kind.index]; }
  const Model& operator[](GoodId good) const { return *goods_[good.index]; }
  const Model& operator[](CreatureKindId kind) const { return *creatures_[kind.index]; }
  const HandTool& operator[](TradeId trade) const { return tools_[trade.index]; }

  [[nodiscard]] std::span<const ResourceKindId> trees(bool evergreen) const {
    return evergreen ? evergreens_ : broadleaves_;
  }
  [[nodiscard]] const TradeDress& dress_of(TradeId trade) const { return dresses_[trade.index]; }

 private:
  std::vector<ResourceKindId> evergreens_;
  std::vector<ResourceKindId> broadleaves_;
  std::vector<ForResource> resources_;
  std::vector<ForBuilding> buildings_;
  std::vector<const Model*> goods_;
  std::vector<const Model*> creatures_;
  std::vector<HandTool> tools_;
  std::vector<TradeDress> dresses_;
};

}  // namespace inglewold
