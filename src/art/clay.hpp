#pragma once

#include <span>
#include <vector>

#include "art/mesh.hpp"

namespace inglewold {

/// A lump of clay between two balls.
struct Lump {
  glm::vec3 from;
  float from_radius = 0;
  glm::vec3 to;
  float to_radius = 0;
  Paint paint;
  bool paint_only = false;  ///< A marking: it colours what it overlaps, and adds no shape.
  glm::vec3 squash{1};      ///< Below 1 along an axis, it is flattened.
  bool hollow = false;      ///< It is pressed into the lumps before it, and colours the dent.
};

/// Lumps that are smoothly blended into one form: a distance field, meshed once by surface nets.
class Clay {
 public:
  /// `blend_m` is about how wide the fillets between lumps are, and `cell_m` the finest detail.
  Clay(std::vector<Lump> lumps, float blend_m, float cell_m);

  /// Adds the form, simplified to about this many triangles.
  void add_to(Mesh& mesh, int triangles) const;
  /// The same for levels of detail, finest first. Each is made from the last, which is quicker.
  void add_to(std::span<Mesh> levels, std::span<const int> triangles) const;
  /// The same, but the finest level spends triangles on the edges of markings too.
  void add_keeping_markings(std::span<Mesh> levels, std::span<const int> triangles) const;

  /// Where a line from a point within the form comes out of it. `way` is a unit vector.
  [[nodiscard]] glm::vec3 surface_from(glm::vec3 point, const glm::vec3& way) const;

 private:
  [[nodiscard]] float distance_at(const glm::vec3& point) const;
  [[nodiscard]] glm::vec3 normal_at(const glm::vec3& point) const;
  [[nodiscard]] Paint paint_at(const glm::vec3& point) const;
  [[nodiscard]] Paint shaded_paint_at(const glm::vec3& point, const glm::vec3& normal) const;
  void find_surface();
  void add_simplified(std::span<Mesh> levels, std::span<const int> triangles,
                      std::vector<std::uint32_t> finer) const;
  void add_triangles(Mesh& mesh, std::span<const std::uint32_t> kept) const;

  std::vector<Lump> lumps_;
  float blend_m_;
  float cell_m_;
  std::vector<glm::vec3> points_;
  std::vector<std::uint32_t> indices_;
};

}  // namespace inglewold
