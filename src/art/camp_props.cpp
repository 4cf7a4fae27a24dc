#include "art/camp_props.hpp"

#include "art/campfire.hpp"
#include "art/shapes.hpp"
#include "art/woodwork.hpp"

namespace inglewold {
namespace {

Paint bark_paint(Random& random) {
  return {rgb(palette::kBark) * random.uniform(0.95F, 1.25F)};
}

/// A log along each side, hewn flat on top.
void add_seat_logs(Mesh& mesh, int sides, Random& random) {
  constexpr float kRadius = 0.22F;
  constexpr float kHalfLength = 0.95F;
  constexpr float kHewn = 0.08F;
  for (int seat = 0; seat < 4; ++seat) {
    const glm::vec3 out = heading_vector(kTurn * static_cast<float>(seat) / 4);
    const glm::vec3 half = glm::cross(kUp, out) * kHalfLength;
    const glm::vec3 top = out * kSeatDistanceM + kUp * kSeatHeightM;
    const glm::vec3 axis = top - kUp * kRadius;
    add_log(mesh, axis - half, axis + half, kRadius, bark_paint(random), sides);
    const glm::vec3 board = top - kUp * kHewn / 2.0F;
    add_beam(mesh, board - half * 0.97F, board + half * 0.97F, {kRadius, kHewn},
             {rgb(palette::kCutWood) * 0.86F});
  }
}

Mesh campfire(Random random, int stones, int seat_sides) {
  constexpr int kSticks = 6;
  Mesh mesh;
  add_ellipsoid(mesh, {}, {0.72F, 0.09F, 0.72F}, 1, {rgb(0x3d3632)});
  add_ellipsoid(mesh, {}, {0.4F, 0.17F, 0.4F}, 1, {.colour = rgb(0x4a3c34), .glow = 1});
  for (int i = 0; i < stones; ++i) {
    const glm::vec3 place =
        heading_vector(kTurn * static_cast<float>(i) / static_cast<float>(stones)) * 0.8F;
    add_stone(mesh, place + kUp * 0.03F,
              glm::vec3(0.18F, 0.16F, 0.18F) * random.uniform(0.85F, 1.2F), random);
  }
  for (int i = 0; i < kSticks; ++i) {
    const glm::vec3 way =
        heading_vector(kTurn * static_cast<float>(i) / kSticks + random.uniform(-0.2F, 0.2F));
    const Paint charred{.colour = rgb(0x2e2622), .glow = 0.55F};
    add_tube(mesh,
             std::array<TubeRing, 2>{{{way * 0.58F, 0.085F, bark_paint(random)},
                                      {way * 0.05F + kUp * 0.62F, 0.05F, charred}}},
             5);
  }
  add_seat_logs(mesh, seat_sides, random);
  return mesh;
}

Mesh stockpile(Random random, int sides) {
  constexpr float kHalf = 2.8F;
  const std::array<glm::vec2, 9> posts{
      {{-0.5F, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0.5F, 1}}};
  const auto foot_of = [&](std::size_t post) {
    return glm::vec3(posts[post].x, 0, posts[post].y) * kHalf;
  };
  Mesh mesh;
  for (std::size_t post = 0; post < posts.size(); ++post) {
    const glm::vec3 top = foot_of(post) + kUp * 0.72F + jitter(random, 0.06F);
    add_log(mesh, foot_of(post) - kUp * 0.9F, top, 0.085F, bark_paint(random), sides);
    if (post > 0) {
      const glm::vec3 from = foot_of(post - 1) + kUp * random.uniform(0.42F, 0.56F);
      const glm::vec3 to = foot_of(post) + kUp * random.uniform(0.42F, 0.56F);
      add_log(mesh, glm::mix(from, to, -0.06F), glm::mix(from, to, 1.06F), 0.05F,
              bark_paint(random).shaded(1.2F), sides);
    }
  }
  ground_mesh(mesh, 0.4F);
  return mesh;
}

Mesh basket(Random random, int sides, int berries) {
  const Paint wicker{rgb(palette::kWicker)};
  Mesh mesh;
  add_tube(mesh,
           std::array<TubeRing, 4>{{{{}, 0.17F, wicker.occluded(0.6F)},
                                    {kUp * 0.14F, 0.25F, wicker},
                                    {kUp * 0.28F, 0.27F, wicker.shaded(0.85F)},
                                    {kUp * 0.32F, 0.29F, wicker.shaded(1.15F)}}},
           sides);
  add_ellipsoid(mesh, kUp * 0.29F, {0.28F, 0.11F, 0.28F}, 1, {rgb(palette::kBerry) * 0.8F});
  for (int i = 0; i < berries; ++i) {
    const glm::vec3 place =
        kUp * 0.3F + spiral_direction(i, 2 * berries) * glm::vec3(0.22F, 0.11F, 0.22F);
    add_ellipsoid(mesh, place, glm::vec3(0.06F), 0,
                  {rgb(palette::kBerry) * random.uniform(0.9F, 1.3F)});
  }
  return mesh;
}

}  // namespace

std::vector<Mesh> make_campfire(Random random) {
  return {close_campfire(random), campfire(random, 12, 10), campfire(random, 7, 6)};
}

std::vector<Mesh> make_stockpile(Random random) {
  return {stockpile(random, 6), stockpile(random, 3)};
}

std::vector<Mesh> make_loose_log(Random random) {
  constexpr float kRadius = 0.13F;
  const Paint bark = bark_paint(random);
  std::vector<Mesh> levels;
  const glm::vec3 from(-0.68F, kRadius, 0);
  const glm::vec3 to(0.68F, kRadius, 0);
  kit::add_barked_log(levels.emplace_back(), from, to, kRadius, 16, random);
  for (const int sides : {8, 4}) {
    add_log(levels.emplace_back(), from, to, kRadius, bark, sides);
    ground_mesh(levels.back(), 0.2F);
  }
  return levels;
}

std::vector<Mesh> make_basket(Random random) {
  return {basket(random, 10, 14), basket(random, 5, 0)};
}

std::vector<Mesh> make_stake(Random random) {
  Mesh mesh;
  const glm::vec3 top = kUp * 1.15F + jitter(random, 0.05F);
  add_log(mesh, -kUp * 0.3F, top, 0.04F, {rgb(palette::kCutWood)}, 4);
  const Paint cloth{.dye = 1};
  const std::uint32_t hoist = mesh.add_vertex(top, kUp, cloth);
  mesh.add_vertex(top - kUp * 0.36F, kUp, cloth);
  mesh.add_vertex(top + glm::vec3(0.55F, -0.22F, 0), kUp, {.sway = 0.6F, .dye = 1});
  add_two_sided(mesh, hoist, hoist + 1, hoist + 2);
  return {mesh};
}

}  // namespace inglewold
