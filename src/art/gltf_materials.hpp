#pragma once

#include <glm/mat3x2.hpp>

#include "art/gltf_document.hpp"
#include "art/imported_coat.hpp"

namespace inglewold::imported {

/// How a vertex finds its place on a decal.
struct Mapping {
  int set = -1;  ///< The number of its TEXCOORD, or -1 if there is no decal.
  glm::dmat3x2 transform{1};

  bool operator==(const Mapping&) const = default;
};

struct Material {
  Coat coat;
  glm::dvec3 linear_colour{1};
  float glow = 0;
  Mapping on_colours;
  Mapping on_glows;
};

/// Reads each material and decodes each image once, when it is first needed.
class Materials {
 public:
  explicit Materials(Document& document) : document_(document) {}

  /// -1 is the default material. It lasts as long as this does.
  const Material& open(int index, const std::string& from);

 private:
  Material read(const tinygltf::Material& source, const std::string& part);
  void add_surfaces(const tinygltf::Material& source, const std::string& part, Material& material);
  Decal decal_of(int texture_index, const std::string& from);
  std::shared_ptr<const Image> image_of(int index, const std::string& from);

  Document& document_;
  std::map<int, Material> opened_{{-1, {}}};
  std::map<int, std::shared_ptr<const Image>> images_;
  std::int64_t texels_ = 0;
};

}  // namespace inglewold::imported
