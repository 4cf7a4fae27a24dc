#include "art/imported_levels.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <span>

#include "art/imported_probe.hpp"

namespace inglewold::imported {
namespace {

using Faces = std::vector<Face>;
using Indices = std::vector<std::uint32_t>;

/// Points that are equal are one.
template <class Point>
struct Welded {
  explicit Welded(const std::vector<Point>& loose) : indices(loose.size()) {
    if (loose.empty()) {
      return;
    }
    points.resize(meshopt_generateVertexRemap(indices.data(), nullptr, loose.size(), loose.data(),
                                              loose.size(), sizeof(Point)));
    meshopt_remapVertexBuffer(points.data(), loose.data(), loose.size(), sizeof(Point),
                              indices.data());
  }

  std::vector<Point> points;
  Indices indices;
};

Welded<Corner> weld_coat(const Faces& faces, int coat) {
  static_assert(sizeof(Corner) == 14 * sizeof(float), "it has padding");
  std::vector<Corner> corners;
  for (const Face& face : faces) {
    if (face.coat == coat) {
      corners.insert(corners.end(), face.corners.begin(), face.corners.end());
    }
  }
  return Welded(corners);
}

/// Collapses edges while the surface moves by less than `error_m`. `Point` starts with its
/// position.
template <class Point>
Indices simplified(const Welded<Point>& surface, float error_m, std::size_t most_triangles) {
  const auto* positions = reinterpret_cast<const float*>(surface.points.data());
  const std::size_t count = surface.points.size();
  const float extent = meshopt_simplifyScale(positions, count, sizeof(Point));
  if (extent <= 0) {
    return {};
  }
  Indices kept = surface.indices;
  std::size_t length = meshopt_simplify(kept.data(), surface.indices.data(), kept.size(), positions,
                                        count, sizeof(Point), 0, error_m / extent, 0, nullptr);
  if (length > 3 * most_triangles) {
    // Many loose pieces have no edges to collapse, and are merged on a grid instead.
    length = meshopt_simplifySloppy(kept.data(), surface.indices.data(), kept.size(), positions,
                                    count, sizeof(Point), 3 * most_triangles, 1, nullptr);
  }
  kept.resize(length);
  return kept;
}

Mesh mesh_of(const Faces& faces, std::span<const Coat> coats) {
  Mesh mesh;
  Coating coating;
  for (int coat = 0; coat < std::ssize(coats); ++coat) {
    const Welded<Corner> welded = weld_coat(faces, coat);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Corner& corner : welded.points) {
      mesh.add_vertex(corner.position, corner.normal,
                      {.colour = corner.colour, .glow = corner.glow});
      coating.on_decals.push_back(corner.on_decals);
    }
    for (const std::uint32_t index : welded.indices) {
      mesh.indices.push_back(first + index);
    }
    if (!welded.indices.empty()) {
      coating.runs.push_back({coats[coat], welded.indices.size()});
    }
  }
  mesh.coating = std::make_shared<const Coating>(std::move(coating));
  return mesh;
}

/// Whether an edge is halved depends on its length alone, so neighbours agree and leave no crack.
std::optional<Faces> split_edges(Faces waiting, float longest_m, std::size_t most_faces) {
  Faces done;
  while (!waiting.empty()) {
    if (waiting.size() + done.size() > most_faces) {
      return std::nullopt;
    }
    Face face = waiting.back();
    waiting.pop_back();
    auto& corners = face.corners;
    const auto length_from = [&](int k) {
      return glm::distance(corners[k].position, corners[(k + 1) % 3].position);
    };
    const int longest = std::ranges::max({0, 1, 2}, {}, length_from);
    if (length_from(longest) <= longest_m) {
      done.push_back(face);
      continue;
    }
    const int next = (longest + 1) % 3;
    Face other = face;
    corners[next] = other.corners[longest] = between(corners[longest], corners[next], 0.5F);
    waiting.insert(waiting.end(), {face, other});
  }
  // Of faces that lie in one plane, such as a sign on a wall, the file's later one stays on top.
  std::ranges::reverse(done);
  return done;
}

Faces with_short_edges(const Faces& faces) {
  constexpr std::size_t kMostFacesAdded = 6000;
  for (const float longest_m : {1.2F, 2.0F, 4.0F}) {
    if (auto split = split_edges(faces, longest_m, faces.size() + kMostFacesAdded)) {
      return std::move(*split);
    }
  }
  return faces;
}

/// Seams of texture, colour and normal stay where they are.
Faces with_seams_kept(const Shape& shape, float error_m) {
  Faces faces;
  for (int coat = 0; coat < std::ssize(shape.coats); ++coat) {
    const Welded<Corner> welded = weld_coat(shape.faces, coat);
    const Indices kept = simplified(welded, error_m, shape.faces.size());
    for (std::size_t i = 0; i < kept.size(); i += 3) {
      faces.push_back(
          {{welded.points[kept[i]], welded.points[kept[i + 1]], welded.points[kept[i + 2]]}, coat});
    }
  }
  return faces;
}

Welded<glm::vec3> weld_positions(const Faces& faces) {
  std::vector<glm::vec3> positions;
  for (const Face& face : faces) {
    for (const Corner& corner : face.corners) {
      positions.push_back(corner.position);
    }
  }
  return Welded(positions);
}

/// The shape as one surface with no seams, which can be simplified much further.
class FarSurface {
 public:
  explicit FarSurface(const Shape& shape)
      : surface_(weld_positions(shape.faces)),
        probe_(shape),
        coat_{.two_sided = std::ranges::any_of(shape.coats, &Coat::two_sided)} {}

  [[nodiscard]] Mesh mesh(float error_m, std::size_t most_triangles) const {
    const Indices kept = simplified(surface_, error_m, most_triangles);
    Faces faces;
    for (std::size_t i = 0; i < kept.size(); i += 3) {
      Face face{{Corner{surface_.points[kept[i]]}, Corner{surface_.points[kept[i + 1]]},
                 Corner{surface_.points[kept[i + 2]]}}};
      face.flatten();
      // Merging on a grid may have moved it much further than was asked.
      if (probe_.paint(face, error_m) || probe_.paint(face, 8 * error_m)) {
        faces.push_back(face);
      }
    }
    return mesh_of(faces, {&coat_, 1});
  }

 private:
  Welded<glm::vec3> surface_;
  ColourProbe probe_;
  Coat coat_;
};

/// Seen from above, it would flicker through the ground.
bool is_an_underside(const Face& face) {
  constexpr float kOnTheGroundM = 0.03F;
  return face.twice_area().y < 0 &&
         std::ranges::all_of(
             face.corners, [](const Corner& corner) { return corner.position.y < kOnTheGroundM; });
}

}  // namespace

std::vector<Mesh> make_levels(const Shape& shape) {
  // Each error is a share of the shape's size: about a pixel where its level takes over.
  constexpr float kNearError = 0.002F;
  constexpr float kFarError = 0.008F;
  constexpr float kFarthestError = 0.025F;
  constexpr std::size_t kMostFarTriangles = 1500;
  constexpr std::size_t kMostFarthestTriangles = 200;
  if (shape.faces.empty()) {
    return std::vector(kLeastApparentRadii.size(), mesh_of({}, {}));
  }
  const float size_m = glm::length(shape.bounds().size());
  const FarSurface far(shape);
  return {mesh_of(with_short_edges(shape.faces), shape.coats),
          mesh_of(with_seams_kept(shape, kNearError * size_m), shape.coats),
          far.mesh(kFarError * size_m, kMostFarTriangles),
          far.mesh(kFarthestError * size_m, kMostFarthestTriangles)};
}

Shape cut_off_at(const Shape& shape, float height_m) {
  Shape lower{.coats = shape.coats, .entrance = shape.entrance};
  for (Coat& coat : lower.coats) {
    coat.two_sided = true;
  }
  std::vector<Corner> outline;
  for (const Face& face : shape.faces) {
    if (is_an_underside(face)) {
      continue;
    }
    outline.clear();
    for (int k = 0; k < 3; ++k) {
      const Corner& from = face.corners[k];
      const Corner& to = face.corners[(k + 1) % 3];
      const bool starts_below = from.position.y <= height_m;
      if (starts_below) {
        outline.push_back(from);
      }
      if (starts_below != (to.position.y <= height_m)) {
        // From below in both of an edge's faces, so that they get the very same point.
        const Corner& low = starts_below ? from : to;
        const Corner& high = starts_below ? to : from;
        outline.push_back(
            between(low, high, (height_m - low.position.y) / (high.position.y - low.position.y)));
      }
    }
    for (std::size_t k = 2; k < outline.size(); ++k) {
      lower.faces.push_back({{outline[0], outline[k - 1], outline[k]}, face.coat});
    }
  }
  return lower;
}

}  // namespace inglewold::imported
