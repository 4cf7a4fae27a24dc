#include "art/gltf_accessor.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

#include "art/gltf.hpp"

namespace inglewold::imported {
namespace {

/// 0 for a type that glTF does not have.
std::size_t bytes_of_component(int type) {
  const bool allowed =
      type != TINYGLTF_COMPONENT_TYPE_INT && type != TINYGLTF_COMPONENT_TYPE_DOUBLE;
  return allowed ? std::max(0, tinygltf::GetComponentSizeInBytes(type)) : 0;
}

bool is_an_index_type(int type) {
  return type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE ||
         type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT ||
         type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
}

template <class Number>
double component_as(const char* bytes, bool normalised) {
  Number number{};
  std::memcpy(&number, bytes, sizeof number);
  const auto value = static_cast<double>(number);
  return normalised ? std::max(-1.0, value / std::numeric_limits<Number>::max()) : value;
}

double component_at(const char* bytes, int type, bool normalised) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
      return component_as<std::int8_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return component_as<std::uint8_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
      return component_as<std::int16_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return component_as<std::uint16_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
      return component_as<std::uint32_t>(bytes, normalised);
    default:
      return component_as<float>(bytes, false);
  }
}

}  // namespace

glm::dvec4 Accessor::Elements::operator[](std::size_t index) const {
  glm::dvec4 element(1);
  for (int i = 0; i < std::min(components, 4); ++i) {
    const std::size_t offset = index * stride + i * bytes_of_component(component_type);
    element[i] = bytes.empty() ? 0 : component_at(&bytes[offset], component_type, normalised);
  }
  return element;
}

Accessor::Accessor(Document& document, int index, std::string_view from)
    : document_(&document), part_(part_name("accessors", index)) {
  const auto& accessor = document.pick(document.parts().accessors, "accessors", index, from);
  if (bytes_of_component(accessor.componentType) == 0) {
    document.fail(part_, say("{} is not a type of component", accessor.componentType));
  }
  elements_ = {accessor.count, accessor.componentType,
               tinygltf::GetNumComponentsInType(accessor.type), accessor.normalized};
  if (accessor.bufferView >= 0) {
    elements_ = laid_in_view(document, elements_, accessor.bufferView, accessor.byteOffset);
  }
  if (accessor.sparse.isSparse) {
    read_sparse(document, accessor);
  }
}

Accessor::Elements Accessor::laid_in_view(Document& document, Elements elements, int view,
                                          std::size_t offset) const {
  const std::string_view bytes = document.bytes_of_view(view, part_);
  const std::size_t packed = elements.components * bytes_of_component(elements.component_type);
  const std::size_t stride = document.parts().bufferViews[view].byteStride;
  if (stride != 0 && stride < packed) {
    document.fail(part_, say("its elements of {} bytes lie only {} apart", packed, stride));
  }
  elements.stride = std::max(stride, packed);
  const std::size_t length =
      elements.count == 0 ? 0 : (elements.count - 1) * elements.stride + packed;
  if (offset + length > bytes.size()) {
    document.fail(part_, say("its {} elements end at byte {} of bufferViews[{}], which has {}",
                             elements.count, offset + length, view, bytes.size()));
  }
  elements.bytes = bytes.substr(offset, length);
  return elements;
}

void Accessor::read_sparse(Document& document, const tinygltf::Accessor& accessor) {
  const auto& sparse = accessor.sparse;
  if (!is_an_index_type(sparse.indices.componentType)) {
    document.fail(part_, say("indices must be unsigned whole numbers"));
  }
  Elements values = elements_;
  values.count = sparse.count;
  sparse_values_ =
      laid_in_view(document, values, sparse.values.bufferView, sparse.values.byteOffset);
  sparse_indices_ = laid_in_view(document, {values.count, sparse.indices.componentType},
                                 sparse.indices.bufferView, sparse.indices.byteOffset);
  double last = -1;
  for (std::size_t i = 0; i < sparse_indices_.count; ++i) {
    const double index = sparse_indices_[i].x;
    if (index <= last || index >= static_cast<double>(size())) {
      document.fail(part_, say("its sparse indices must rise, and stay below {}", size()));
    }
    last = index;
  }
}

bool Accessor::can_be_indices() const {
  return is_an_index_type(elements_.component_type) && !elements_.normalised;
}

glm::dvec4 Accessor::operator[](std::size_t index) const {
  glm::dvec4 element = elements_[index];
  for (std::size_t low = 0, high = sparse_indices_.count; low < high;) {
    const std::size_t middle = (low + high) / 2;
    const auto replaced = static_cast<std::size_t>(sparse_indices_[middle].x);
    if (replaced == index) {
      element = sparse_values_[middle];
      break;
    }
    if (replaced < index) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  if (!std::isfinite(element.x + element.y + element.z + element.w)) {
    document_->fail(part_, say("element {} is not a finite number", index));
  }
  return element;
}

const Accessor& Accessors::open(int index, int fewest, int most, const std::string& from) {
  /// Each is checked, and any number of accessors could share the same bytes.
  constexpr std::size_t kMostSparseElements = 12 * kMostTriangles;
  const auto [entry, is_new] = opened_.try_emplace(index, document_, index, from);
  if (const auto& sparse = document_.parts().accessors[index].sparse; is_new && sparse.isSparse) {
    sparse_elements_ += sparse.count;
  }
  if (sparse_elements_ > kMostSparseElements) {
    document_.fail("", say("has more than {} sparse elements", kMostSparseElements));
  }
  const Accessor& accessor = entry->second;
  if (accessor.components() < fewest || accessor.components() > most) {
    document_.fail(from, say("needs elements of {} numbers, and accessors[{}] has {}", fewest,
                             index, accessor.components()));
  }
  return accessor;
}

}  // namespace inglewold::imported
