#pragma once

#include <vector>

#include "art/models.hpp"
#include "sim/content.hpp"

namespace inglewold {

/// The models that the content names. Those marked "if any" may be null.
class ContentModels {
 public:
  struct ForResource {
    const Model* whole;
    const Model* ripe;  ///< Drawn as well while it can be picked, if any.
  };
  struct ForBuilding {
    const Model* finished;
    const Model* begun;       ///< If any.
    const Model* half_built;  ///< If any.
  };

  /// Throws an InputError, naming the line in the content, for a model that the library lacks.
  ContentModels(const Content& content, const ModelLibrary& library);

  const ForResource& operator[](ResourceKindId kind) const { return resources_[kind.index]; }
  const ForBuilding& operator[](BuildingKindId kind) const { return buildings_[kind.index]; }
  const Model& operator[](GoodId good) const { return *goods_[good.index]; }

 private:
  std::vector<ForResource> resources_;
  std::vector<ForBuilding> buildings_;
  std::vector<const Model*> goods_;
};

}  // namespace inglewold
