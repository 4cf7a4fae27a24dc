#pragma once

#include <glm/mat4x4.hpp>

#include "art/gltf_accessor.hpp"
#include "art/gltf_materials.hpp"
#include "art/imported_shape.hpp"

namespace inglewold::imported {

/// One primitive of a mesh, checked, which any number of nodes may place.
class Primitive {
 public:
  Primitive(const Document& document, Accessors& accessors, Materials& materials,
            const tinygltf::Primitive& source, std::string part);

  /// None for points and lines.
  [[nodiscard]] std::size_t triangle_count() const;
  [[nodiscard]] const Coat& coat() const { return material_->coat; }
  void add_faces(const glm::dmat4& transform, int coat, std::vector<Face>& faces) const;

 private:
  [[nodiscard]] std::array<std::size_t, 3> vertices_of(std::size_t triangle) const;
  [[nodiscard]] Corner corner_at(std::size_t vertex, const glm::dmat4& transform,
                                 const glm::dmat3& for_normals) const;
  [[nodiscard]] glm::vec2 place_on(const Accessor* places, const Mapping& mapping,
                                   std::size_t vertex) const;
  void require_within_reach(const glm::dvec3& point, std::size_t vertex) const;

  const Document* document_;
  std::string part_;
  int mode_;
  const Material* material_;
  // Each is null if the primitive has none.
  const Accessor* indices_ = nullptr;
  const Accessor* positions_ = nullptr;
  const Accessor* normals_ = nullptr;
  const Accessor* colours_ = nullptr;
  const Accessor* on_colours_ = nullptr;
  const Accessor* on_glows_ = nullptr;
};

/// Whether no coordinate is larger than the limit, or not a number.
bool is_within_reach(const glm::dvec3& point);

}  // namespace inglewold::imported
