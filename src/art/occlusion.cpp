#include "art/occlusion.hpp"

#include <glm/mat3x3.hpp>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <optional>

#include "art/embree.hpp"
#include "art/model_tally.hpp"
#include "art/shapes.hpp"

// Rays start all over the triangles, and each counts for the three corners by how near it is to
// them. Rays from the vertices alone would blacken a whole beam whose ends are buried in a wall.
namespace inglewold {
namespace {

/// Raise it with any change to this file that changes the result.
constexpr std::uint64_t kOcclusionMethod = 2;
constexpr float kLeastOpenness = 0.25F;
/// The ground gives back some of the light that it takes.
constexpr float kGroundOpacity = 0.6F;
/// A limb does not stay where it is when the bake is made.
constexpr float kOtherLimbOpacity = 0.3F;

/// Only what is near darkens, and less the further off it is.
float occlusion_reach_m(const Mesh& mesh) {
  float size = 0;
  for (const Vertex& vertex : mesh.vertices) {
    size = std::max(size, glm::length(vertex.position));
  }
  return std::clamp(0.35F * size, 0.3F, 1.8F);
}

class Occluders {
 public:
  Occluders(RTCDevice device, const Mesh& mesh)
      : mesh_(mesh), reach_m_(occlusion_reach_m(mesh)), scene_(new_embree_scene(device)) {
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                               mesh.vertices.data(), offsetof(Vertex, position), sizeof(Vertex),
                               mesh.vertices.size());
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                               mesh.indices.data(), 0, 3 * sizeof(std::uint32_t),
                               mesh.triangle_count());
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene_.get(), geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene_.get());
  }

  /// From 0 to 1, or nothing for a ray that starts inside something, where nobody can look.
  [[nodiscard]] std::optional<float> openness(const glm::vec3& from, const glm::vec3& way,
                                              std::uint8_t limb) const {
    const float to_ground = way.y < 0 ? std::min(reach_m_, from.y / -way.y) : reach_m_;
    RTCRayHit cast = embree_ray(from, way, to_ground);
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene_.get(), &context, &cast);
    const float share = cast.ray.tfar / reach_m_;
    const float nearness = 1 - share * share;
    if (cast.hit.geomID == RTC_INVALID_GEOMETRY_ID) {
      return 1 - kGroundOpacity * nearness;
    }
    const Vertex& struck = mesh_.vertices[mesh_.indices[3 * cast.hit.primID]];
    if (struck.dye_glow_limb_pivot.z != limb) {
      return 1 - kOtherLimbOpacity * nearness;
    }
    if (glm::dot(way, {cast.hit.Ng_x, cast.hit.Ng_y, cast.hit.Ng_z}) > 0) {
      return std::nullopt;
    }
    return 1 - nearness;
  }

 private:
  const Mesh& mesh_;
  float reach_m_;
  EmbreeScene scene_;
};

/// Roberts's sequence: any run of it is spread evenly over the four-dimensional unit cube.
glm::vec4 even_sample(std::uint32_t index) {
  constexpr glm::uvec4 kSteps{3679390609U, 3152041523U, 2700274805U, 2313257647U};
  return glm::vec4((kSteps * index) >> 8U) / float{1U << 24U};
}

/// Sums of weighted openness, and of the weights, for the corners of one triangle.
struct CornerLight {
  glm::vec3 open{0};
  glm::vec3 weight{0};
};

CornerLight light_of_triangle(const Mesh& mesh, const Occluders& occluders, int triangle,
                              int least_rays) {
  constexpr float kRaysPerSquareMetre = 250;
  constexpr int kMostRays = 48;
  constexpr float kLiftM = 0.003F;

  const auto corner = [&](int k) -> const Vertex& {
    return mesh.vertices[mesh.indices[3 * triangle + k]];
  };
  const glm::mat3 corners(corner(0).position, corner(1).position, corner(2).position);
  const glm::vec3 twice_area = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
  const float area = glm::length(twice_area) / 2;
  CornerLight light;
  if (std::isnan(area) || area < 1e-8F) {
    return light;
  }
  const glm::vec3 normal = twice_area / (2 * area);
  const CrossSection plane = across(normal);
  const int rays = std::clamp(static_cast<int>(area * kRaysPerSquareMetre), least_rays, kMostRays);
  for (int ray = 0; ray < rays; ++ray) {
    const glm::vec4 sample = even_sample(triangle * least_rays + ray);
    const float far = std::sqrt(sample.z);
    const glm::vec3 shares(1 - far, far * sample.w, far * (1 - sample.w));
    const glm::vec3 from = corners * shares + normal * kLiftM;
    if (from.y < 0) {
      continue;
    }
    const glm::vec3 aside =
        plane.right * std::cos(kTurn * sample.x) + plane.up * std::sin(kTurn * sample.x);
    const glm::vec3 way = aside * std::sqrt(sample.y) + normal * std::sqrt(1 - sample.y);
    if (const auto open = occluders.openness(from, way, corner(0).dye_glow_limb_pivot.z)) {
      const glm::vec3 weight = shares * (area / static_cast<float>(rays));
      light.open += weight * *open;
      light.weight += weight;
    }
  }
  return light;
}

/// A byte for each vertex.
std::string trace_openness(RTCDevice device, const Mesh& mesh) {
  const Occluders occluders(device, mesh);
  // A figure is smooth and is looked at closely, so noise would show on it.
  const bool figure =
      !mesh.bindings.empty() || std::ranges::any_of(mesh.vertices, [](const Vertex& vertex) {
        return vertex.dye_glow_limb_pivot.z != 0;
      });
  const int least_rays = figure ? 32 : 8;
  std::vector<CornerLight> lights(mesh.triangle_count());
  tbb::parallel_for(0, mesh.triangle_count(), [&](int triangle) {
    lights[triangle] = light_of_triangle(mesh, occluders, triangle, least_rays);
  });
  std::vector<glm::vec2> sums(mesh.vertices.size(), glm::vec2(0));
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    const auto corner = static_cast<int>(i % 3);
    sums[mesh.indices[i]] += glm::vec2(lights[i / 3].open[corner], lights[i / 3].weight[corner]);
  }
  std::string bytes(sums.size(), '\0');
  std::ranges::transform(sums, bytes.begin(), [](glm::vec2 sum) {
    // What is buried shows on a slope, beside what is just above the ground.
    constexpr float kWhereHidden = 0.6F;
    // Light bounces, so a place that is half hidden is much more than half as bright.
    constexpr float kBounce = 0.7F;
    const float open = std::pow(sum.y > 0 ? sum.x / sum.y : kWhereHidden, kBounce);
    return static_cast<char>(to_bytes(glm::vec4(glm::mix(kLeastOpenness, 1.0F, open))).x);
  });
  return bytes;
}

std::string trace_all_openness(std::span<Mesh* const> meshes) {
  const EmbreeDevice device = new_embree_device();
  ModelTally::Count& count = ModelTally::of_this_thread()->baked;
  for (const Mesh* mesh : meshes) {
    count.all += std::ssize(mesh->vertices);
  }
  std::string bytes;
  for (const Mesh* mesh : meshes) {
    bytes += mesh->indices.empty() ? std::string(mesh->vertices.size(), '\xff')
                                   : trace_openness(device.get(), *mesh);
    count.done += std::ssize(mesh->vertices);
  }
  return bytes;
}

}  // namespace

void bake_occlusion(std::span<Mesh* const> meshes, const BakeCache& cache) {
  static_assert(sizeof(Vertex) == sizeof(glm::vec3) + 4 * sizeof(glm::u8vec4), "it has padding");
  std::uint64_t inputs = kOcclusionMethod;
  std::size_t vertices = 0;
  for (const Mesh* mesh : meshes) {
    inputs = hash_of_buffer(mesh->indices, hash_of_buffer(mesh->vertices, inputs));
    vertices += mesh->vertices.size();
  }
  const std::string bytes =
      cache.fetch(inputs, vertices, [&] { return trace_all_openness(meshes); });
  auto baked = bytes.begin();
  for (Mesh* mesh : meshes) {
    for (Vertex& vertex : mesh->vertices) {
      std::uint8_t& openness = vertex.colour_and_openness.w;
      openness = std::min(openness, static_cast<std::uint8_t>(*baked));
      ++baked;
    }
  }
}

}  // namespace inglewold
