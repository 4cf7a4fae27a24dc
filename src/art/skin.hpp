#pragma once

#include <glm/mat4x4.hpp>

#include <array>

#include "art/mesh.hpp"

namespace inglewold {

inline constexpr int kMostBones = 26;

/// For each bone, where it takes a point of the model as that was made.
using BonePalette = std::array<glm::mat4, kMostBones>;

/// `other_share` runs from 0 to 1.
template <class Bone>
Binding bound_to(Bone bone, Bone other, float other_share) {
  return {static_cast<std::uint8_t>(bone), static_cast<std::uint8_t>(other),
          static_cast<std::uint8_t>(std::lround(other_share * UINT8_MAX))};
}

template <class Bone>
Binding bound_to(Bone bone) {
  return bound_to(bone, bone, 0);
}

/// Binds each vertex that has been added since the last call, by binding_at(position).
template <class BindingAt>
void bind_new_vertices(Mesh& mesh, BindingAt binding_at) {
  while (mesh.bindings.size() < mesh.vertices.size()) {
    mesh.bindings.push_back(binding_at(mesh.vertices[mesh.bindings.size()].position));
  }
}

template <class Bone>
void bind_new_vertices_to(Mesh& mesh, Bone bone) {
  mesh.bindings.resize(mesh.vertices.size(), bound_to(bone));
}

/// What the vertex shader makes of a skinned mesh, as a rigid one.
Mesh posed_mesh(const Mesh& mesh, const BonePalette& palette, const Colour& tint = Colour(1),
                const Colour& trim = Colour(1));

}  // namespace inglewold
