#include "art/imported_building.hpp"

#include <algorithm>

#include "art/gltf.hpp"
#include "art/imported_footprint.hpp"
#include "art/imported_levels.hpp"
#include "art/lamps.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold::imported {
namespace {

Shape read_at_scale(const ModelFile& file) {
  /// Twice the largest footprint: a model may overhang, but one in centimetres would hide the map.
  constexpr int kMostTilesDrawn = 24;
  try {
    Shape shape = read_gltf(file.path);
    const Bounds bounds = shape.bounds();
    if (is_too_large(bounds, file.scale, kMostTilesDrawn)) {
      const glm::vec3 size = bounds.size() * file.scale;
      throw InputError(file.path,
                       say("would be {:g} by {:g} m and {:g} m high; try model_scale = {}", size.x,
                           size.z, size.y, scale_that_fits(bounds, kMostTilesDrawn / 2)));
    }
    return stood_on_its_plot(std::move(shape), file.scale);
  } catch (const InputError& error) {
    throw InputError(file.place, error.what());
  }
}

/// A texture may say which parts of a material glow, so its vertices do not tell.
std::vector<glm::vec3> lamps_of(const Shape& shape) {
  constexpr std::size_t kMostLamps = 6;
  Mesh middles;
  for (const Face& face : shape.faces) {
    const Corner middle = face.at(1.0F / 3, 1.0F / 3);
    middles.add_vertex(middle.position, middle.normal,
                       {.glow = glow_at(middle, shape.coats[face.coat])});
  }
  const std::vector<glm::vec3> all = find_lamps(middles);
  std::vector<glm::vec3> lamps;
  const std::size_t count = std::min(all.size(), kMostLamps);
  lamps.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    lamps.push_back(all[i * all.size() / count]);
  }
  return lamps;
}

/// `built` is the share of its height that stands.
ModelRecipe stage_recipe(std::string name, const std::shared_ptr<const Shape>& whole, float built) {
  const auto make = [whole, built](int /*variant*/) {
    return MadeModel{.levels = built < 1
                                   ? make_levels(cut_off_at(*whole, built * whole->bounds().high.y))
                                   : make_levels(*whole),
                     .chimney = whole->chimney,
                     .entrance = whole->entrance,
                     .lamps = built < 1 ? std::vector<glm::vec3>{} : lamps_of(*whole)};
  };
  return {.name = std::move(name),
          .make = make,
          .least_apparent_radius = {kLeastApparentRadii.begin(), kLeastApparentRadii.end()}};
}

}  // namespace

ModelRecipes recipes_for(std::span<const ModelFile> files) {
  constexpr float kBegun = 0.2F;
  constexpr float kHalfBuilt = 0.55F;
  ModelRecipes recipes;
  for (const ModelFile& file : files) {
    const auto shape = std::make_shared<const Shape>(read_at_scale(file));
    recipes.push_back(stage_recipe(file.name, shape, 1));
    recipes.push_back(stage_recipe(file.name + ".begun", shape, kBegun));
    recipes.push_back(stage_recipe(file.name + ".half_built", shape, kHalfBuilt));
  }
  return recipes;
}

}  // namespace inglewold::imported
