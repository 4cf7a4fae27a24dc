#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "art/bake_cache.hpp"
#include "art/beasts.hpp"
#include "art/impostors.hpp"

namespace inglewold {

struct ModelRecipe;

using MeshId = int;

/// No bush or sapling is as tall.
inline constexpr float kTallTreeM = 6;

/// A thing that can be drawn, in one or more variants that each have the same levels of detail.
struct Model {
  std::vector<std::vector<MeshId>> variants;  ///< Finest level first.
  /// A level is used while the model's radius over its distance is above its number here.
  std::vector<float> least_apparent_radius;
  std::vector<MeshId> impostors;  ///< By variant, for a tree.
  float height_m = 0;
  float radius_m = 0;                 ///< Of a ball about the middle of its height.
  std::optional<glm::vec3> chimney;   ///< Where smoke leaves.
  std::optional<glm::vec3> hub;       ///< Where the origin of its sails goes.
  std::optional<glm::vec3> entrance;  ///< The threshold, where people go in.
  std::vector<glm::vec3> lamps;       ///< Just outside each window, lantern or oven that glows.
  int first_level_without_cards = 0;  ///< It is past any level that is as dear as cards, too.
  bool deciduous = false;             ///< What takes its dye changes with the seasons.
  float leaf_shade = 0.5F;     ///< Where its kind falls among a season's colours, from 0 to 1.
  Colour foot_colour{1};       ///< Of a tree's bark, at about knee height.
  std::optional<Beast> beast;  ///< Whose joints it has.

  /// The level for an apparent radius, or -1 where it is too small to be worth drawing.
  [[nodiscard]] int level_for(float apparent_radius, bool with_cards = true) const;
  /// The same level's mesh, or -1. Where there are cards, an impostor stands for the far levels.
  [[nodiscard]] MeshId mesh_for(int variant, float apparent_radius, bool with_cards) const;
};

/// A glTF or GLB file that is to be a building.
struct ModelFile {
  std::string name;  ///< In the library.
  std::filesystem::path path;
  float scale = 1;
  std::string place;  ///< Where it was asked for, for an error about it.
};

/// Every model: those made by code from fixed seeds, and those read from files.
class ModelLibrary {
 public:
  /// With the user's cache.
  ModelLibrary();
  /// Likewise. Throws an InputError for a file that cannot be used.
  explicit ModelLibrary(std::span<const ModelFile> files);
  explicit ModelLibrary(const BakeCache& cache, std::span<const ModelFile> files = {});

  /// Null if there is none of that name.
  [[nodiscard]] const Model* find(std::string_view name) const;
  /// For a name that the code itself chose.
  const Model& operator[](std::string_view name) const;

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] const std::vector<Mesh>& meshes() const { return meshes_; }
  [[nodiscard]] const std::vector<Impostor>& impostors() const { return impostors_; }

 private:
  void add(const std::vector<ModelRecipe>& recipes, const BakeCache& cache);
  void add_impostors();

  std::vector<std::string> names_;
  std::vector<Model> models_;
  std::vector<Mesh> meshes_;
  std::vector<Impostor> impostors_;
};

}  // namespace inglewold
