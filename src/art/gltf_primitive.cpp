#include "art/gltf_primitive.hpp"

#include <glm/gtc/color_space.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

#include "art/gltf.hpp"

namespace inglewold::imported {

bool is_within_reach(const glm::dvec3& point) {
  return glm::all(glm::lessThanEqual(glm::abs(point), glm::dvec3(kLargestCoordinate)));
}

Primitive::Primitive(const Document& document, Accessors& accessors, Materials& materials,
                     const tinygltf::Primitive& source, std::string part)
    : document_(&document),
      part_(std::move(part)),
      mode_(source.mode),
      material_(&materials.open(source.material, part_)) {
  if (mode_ > TINYGLTF_MODE_TRIANGLE_FAN) {
    document.fail(part_, say("{} is not a mode", mode_));
  }
  const auto attribute = [&](const std::string& name, int fewest, int most) -> const Accessor* {
    const auto found = source.attributes.find(name);
    if (found == source.attributes.end()) {
      return nullptr;
    }
    const Accessor& accessor = accessors.open(found->second, fewest, most, part_ + " " + name);
    if (positions_ != nullptr && accessor.size() < positions_->size()) {
      document.fail(part_, say("has {} positions, but only {} of {}", positions_->size(),
                               accessor.size(), name));
    }
    return &accessor;
  };
  positions_ = attribute("POSITION", 3, 3);
  normals_ = attribute("NORMAL", 3, 3);
  colours_ = attribute("COLOR_0", 3, 4);
  on_colours_ = attribute(fmt::format("TEXCOORD_{}", material_->on_colours.set), 2, 2);
  on_glows_ = attribute(fmt::format("TEXCOORD_{}", material_->on_glows.set), 2, 2);
  if (source.indices >= 0) {
    indices_ = &accessors.open(source.indices, 1, 1, part_ + " indices");
    if (!indices_->can_be_indices()) {
      document.fail(part_, say("indices must be unsigned whole numbers"));
    }
  }
}

std::size_t Primitive::triangle_count() const {
  if (positions_ == nullptr || mode_ < TINYGLTF_MODE_TRIANGLES) {
    return 0;
  }
  const std::size_t count = (indices_ == nullptr ? positions_ : indices_)->size();
  if (mode_ != TINYGLTF_MODE_TRIANGLES) {
    return std::max<std::size_t>(count, 2) - 2;
  }
  if (count % 3 != 0) {
    document_->fail(part_, say("its {} corners do not make whole triangles", count));
  }
  return count / 3;
}

std::array<std::size_t, 3> Primitive::vertices_of(std::size_t triangle) const {
  std::array vertices{3 * triangle, 3 * triangle + 1, 3 * triangle + 2};
  if (mode_ == TINYGLTF_MODE_TRIANGLE_STRIP) {
    vertices = {triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2};
  } else if (mode_ == TINYGLTF_MODE_TRIANGLE_FAN) {
    vertices = {0, triangle + 1, triangle + 2};
  }
  for (std::size_t& vertex : vertices) {
    vertex = indices_ == nullptr ? vertex : static_cast<std::size_t>((*indices_)[vertex].x);
    if (vertex >= positions_->size()) {
      document_->fail(part_, say("refers to vertex {}, but has {}", vertex, positions_->size()));
    }
  }
  return vertices;
}

void Primitive::require_within_reach(const glm::dvec3& point, std::size_t vertex) const {
  if (!is_within_reach(point)) {
    document_->fail(part_, say("vertex {} has a coordinate beyond {}", vertex, kLargestCoordinate));
  }
}

glm::vec2 Primitive::place_on(const Accessor* places, const Mapping& mapping,
                              std::size_t vertex) const {
  if (places == nullptr) {
    return glm::vec2(0);
  }
  const glm::dvec2 place = mapping.transform * glm::dvec3((*places)[vertex]);
  require_within_reach({place, 0}, vertex);
  return place;
}

Corner Primitive::corner_at(std::size_t vertex, const glm::dmat4& transform,
                            const glm::dmat3& for_normals) const {
  const glm::dvec3 position(transform * (*positions_)[vertex]);
  require_within_reach(position, vertex);
  const glm::dvec3 normal =
      normals_ == nullptr ? glm::dvec3(0) : for_normals * glm::dvec3((*normals_)[vertex]);
  const double length = glm::length(normal);
  const glm::dvec3 tint(colours_ == nullptr ? glm::dvec4(1) : (*colours_)[vertex]);
  return {position, std::isnormal(length) ? normal / length : glm::dvec3(0),
          glm::convertLinearToSRGB(material_->linear_colour * tint), material_->glow,
          glm::vec4(place_on(on_colours_, material_->on_colours, vertex),
                    place_on(on_glows_, material_->on_glows, vertex))};
}

void Primitive::add_faces(const glm::dmat4& transform, int coat, std::vector<Face>& faces) const {
  const glm::dmat3 axes(transform);
  const bool mirrored = glm::determinant(axes) < 0;
  // The cofactors turn normals as the inverse transpose does, and a flattened node has them too.
  const glm::dmat3 for_normals =
      glm::dmat3(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                 glm::cross(axes[0], axes[1])) *
      (mirrored ? -1.0 : 1.0);
  for (std::size_t triangle = 0; triangle < triangle_count(); ++triangle) {
    Face face{.coat = coat};
    std::ranges::transform(vertices_of(triangle), face.corners.begin(), [&](std::size_t vertex) {
      return corner_at(vertex, transform, for_normals);
    });
    if (mirrored) {
      std::swap(face.corners[1], face.corners[2]);
    }
    if (std::ranges::count(face.corners, glm::vec3(0), &Corner::normal) > 0) {
      face.flatten();
    }
    faces.push_back(face);
  }
}

}  // namespace inglewold::imported
