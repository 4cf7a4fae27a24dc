#include "art/pebbles.hpp"

namespace inglewold {
namespace {

/// A low, uneven dome with no underside.
void add_pebble(Mesh& mesh, const glm::vec3& centre, float radius, int sides, bool shouldered,
                Random random) {
  const Colour warm_or_cool =
      glm::mix(rgb(palette::kRock), rgb(0xb0a088), random.uniform(0.0F, 1.0F));
  const Paint paint{warm_or_cool * random.uniform(0.95F, 1.2F)};
  const float turn = random.uniform(0.0F, kTurn);
  const glm::vec3 stretch = heading_vector(turn);
  const std::uint32_t top = mesh.add_vertex(centre + kUp * radius * 0.6F, kUp, paint);
  const int step = shouldered ? 2 : 1;
  for (int side = 0; side < sides; ++side) {
    const glm::vec3 way = heading_vector(turn + kTurn * index_share(side, sides));
    const glm::vec3 reach =
        (way + stretch * glm::dot(way, stretch) * 0.35F) * radius * random.uniform(0.8F, 1.1F);
    const std::uint32_t here = top + 1 + step * side;
    const std::uint32_t next = top + 1 + step * ((side + 1) % sides);
    if (shouldered) {
      mesh.add_vertex(centre + reach * 0.72F + kUp * radius * 0.45F, way + kUp * 1.5F, paint);
      mesh.add_quad(here, here + 1, next + 1, next);
    }
    mesh.add_vertex(centre + reach * 1.1F - kUp * radius * 0.25F, way + kUp * 0.2F,
                    paint.shaded(0.8F).occluded(0.7F));
    mesh.add_triangle(top, here, next);
  }
}

}  // namespace

std::vector<Mesh> make_pebbles(Random random) {
  std::vector<Mesh> levels(2);
  float heading = random.uniform(0.0F, kTurn);
  for (const float size : {0.085F, 0.055F, 0.04F, 0.028F}) {
    heading += kGoldenAngle;
    const glm::vec3 centre = heading_vector(heading) * random.uniform(0.1F, 0.3F);
    const float radius = size * random.uniform(0.8F, 1.2F);
    const Random own{random.next()};
    add_pebble(levels[0], centre, radius, size > 0.05F ? 6 : 5, size > 0.03F, own);
    if (size > 0.05F) {
      add_pebble(levels[1], centre, radius, 5, false, own);
    }
  }
  return levels;
}

}  // namespace inglewold
