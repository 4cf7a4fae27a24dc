#include "scene/content_models.hpp"

#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {

ContentModels::ContentModels(const Content& content, const ModelLibrary& library) {
  const auto required = [&](const ModelName& model) {
    const Model* found = library.find(model.name);
    if (found == nullptr) {
      throw InputError(model.place, unknown_name(tr("model"), model.name, library.names()));
    }
    return found;
  };
  for (const ResourceKindId kind : content.resources.ids()) {
    const ModelName& model = content.resources[kind].model;
    resources_.push_back({required(model), library.find(model.name + ".ripe")});
  }
  for (const BuildingKindId kind : content.buildings.ids()) {
    const ModelName& model = content.buildings[kind].model;
    buildings_.push_back({required(model), library.find(model.name + ".begun"),
                          library.find(model.name + ".half_built")});
  }
  for (const GoodId good : content.goods.ids()) {
    goods_.push_back(required(content.goods[good].model));
  }
}

}  // namespace inglewold
