#include "art/campfire.hpp"

#include "art/camp_props.hpp"
#include "art/shapes.hpp"
#include "art/stonework.hpp"
#include "art/woodwork.hpp"

namespace inglewold {
namespace {

constexpr unsigned kCharred = 0x2a2422;

/// Blackens the vertices from `first` on, fully within `burnt_m` of the flames and not at all
/// beyond `clean_m`.
void scorch(Mesh& mesh, std::size_t first, float burnt_m, float clean_m) {
  for (Vertex& vertex : std::span(mesh.vertices).subspan(first)) {
    const float out_m = glm::length(glm::vec2(vertex.position.x, vertex.position.z));
    const glm::vec4 clean = from_bytes(vertex.colour_and_openness);
    vertex.colour_and_openness = to_bytes(glm::mix(glm::vec4(rgb(kCharred), clean.w), clean,
                                                   glm::smoothstep(burnt_m, clean_m, out_m)));
  }
}

void add_ashes(Mesh& mesh, Random& random) {
  constexpr int kEmbers = 40;
  add_shaped_ball(mesh, 2, [&](const glm::vec3& direction) {
    return SurfacePoint{direction * glm::vec3(0.78F, 0.1F, 0.78F),
                        kUp,
                        {glm::mix(rgb(0x3d3632), rgb(0x8a827a), random.uniform(0.0F, 0.6F))}};
  });
  for (int ember = 0; ember < kEmbers; ++ember) {
    const glm::vec3 place = spiral_direction(ember, 2 * kEmbers) * glm::vec3(0.42F, 0.08F, 0.42F);
    const float glow = random.uniform(0.1F, 1.0F);
    add_ellipsoid(mesh, place + kUp * 0.08F, glm::vec3(random.uniform(0.035F, 0.07F)), 0,
                  {.colour = rgb(0x4a3028), .glow = glow * glow});
  }
}

void add_burning_logs(Mesh& mesh, Random& random) {
  const std::size_t first = mesh.vertices.size();
  for (const float heading : kit::evenly(0, 0.8F * kTurn, 5)) {
    const glm::vec3 out = heading_vector(heading + random.uniform(-0.25F, 0.25F));
    const glm::vec3 top = out * 0.04F + kUp * 0.55F + jitter(random, 0.08F);
    kit::add_barked_log(mesh, out * 0.54F + kUp * 0.07F, top, 0.07F, 8, random);
  }
  scorch(mesh, first, 0.2F, 0.55F);
}

void add_hearth_stones(Mesh& mesh, Random& random) {
  constexpr int kStones = 13;
  const std::size_t first = mesh.vertices.size();
  for (const float heading : kit::evenly(0, kTurn - kTurn / kStones, kStones)) {
    const glm::vec3 place = heading_vector(heading) * random.uniform(0.78F, 0.85F);
    const glm::vec3 radii = glm::vec3(0.195F, 0.16F, 0.195F) + jitter(random, 0.055F);
    kit::add_cobble(mesh, place + kUp * 0.06F, radii, random);
  }
  scorch(mesh, first, 0.45F, 0.85F);
}

/// A thick log whose top is hewn flat.
void add_hewn_seat(Mesh& mesh, const glm::vec3& out, Random& random) {
  constexpr float kRadius = 0.25F;
  constexpr float kAxisHeight = 0.18F;
  const glm::vec3 middle = out * kSeatDistanceM + kUp * kAxisHeight;
  const glm::vec3 half = (glm::cross(kUp, out) + out * random.uniform(-0.08F, 0.08F)) * 0.92F;
  const std::size_t first = mesh.vertices.size();
  kit::add_barked_log(mesh, middle - half, middle + half, kRadius, 24, random);
  for (Vertex& vertex : std::span(mesh.vertices).subspan(first)) {
    if (vertex.position.y > kSeatHeightM) {
      // What was higher stays a hair higher, or the faces would fight for the same depth.
      vertex.position.y = glm::mix(kSeatHeightM, vertex.position.y, 0.06F);
      vertex.normal_and_sway = {0, INT8_MAX, 0, 0};
      vertex.colour_and_openness =
          to_bytes({rgb(palette::kCutWood) * random.uniform(0.72F, 0.84F), 1});
    }
  }
}

}  // namespace

Mesh close_campfire(Random random) {
  Mesh mesh;
  add_ashes(mesh, random);
  add_burning_logs(mesh, random);
  add_hearth_stones(mesh, random);
  for (const float heading : kit::evenly(0, 0.75F * kTurn, 4)) {
    add_hewn_seat(mesh, heading_vector(heading), random);
  }
  return mesh;
}

}  // namespace inglewold
