#pragma once

#include <glm/vec4.hpp>

#include "art/gltf_document.hpp"

namespace inglewold::imported {

/// The elements of an accessor, read where they lie. All of them are within its buffer.
class Accessor {
 public:
  Accessor(Document& document, int index, std::string_view from);

  [[nodiscard]] std::size_t size() const { return elements_.count; }
  [[nodiscard]] int components() const { return elements_.components; }
  [[nodiscard]] bool can_be_indices() const;
  /// For an index below size(). Components that it lacks are 1. Throws unless all are finite.
  glm::dvec4 operator[](std::size_t index) const;

 private:
  struct Elements {
    std::size_t count = 0;
    int component_type = 0;
    int components = 1;
    bool normalised = false;
    std::size_t stride = 0;
    std::string_view bytes;  ///< Empty if all are zero.

    glm::dvec4 operator[](std::size_t index) const;
  };

  Elements laid_in_view(Document& document, Elements elements, int view, std::size_t offset) const;
  void read_sparse(Document& document, const tinygltf::Accessor& accessor);

  const Document* document_;
  std::string part_;
  Elements elements_;
  Elements sparse_indices_;
  Elements sparse_values_;
};

/// Opens each accessor once.
class Accessors {
 public:
  explicit Accessors(Document& document) : document_(document) {}

  /// One whose elements have from `fewest` to `most` components. It lasts as long as this does.
  const Accessor& open(int index, int fewest, int most, const std::string& from);

 private:
  Document& document_;
  std::map<int, Accessor> opened_;
  std::size_t sparse_elements_ = 0;
};

}  // namespace inglewold::imported
