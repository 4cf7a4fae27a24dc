#include "art/boulder.hpp"

#include <meshoptimizer.h>

#include <algorithm>

#include "art/cards.hpp"
#include "art/mottle.hpp"

namespace inglewold {
namespace {

constexpr unsigned kCapMoss = 0x688a3c;

/// The direction of a point on a square sheet that is draped over a stone, to below its widest.
glm::vec3 draped_direction(glm::vec2 share) {
  constexpr float kHemFromTheTop = 0.7F * kPi;
  const glm::vec2 square = 2.0F * share - 1.0F;
  const glm::vec2 swapped(square.y, square.x);
  const glm::vec2 disc = square * glm::sqrt(1.0F - swapped * swapped / 2.0F);
  const float out = glm::length(disc) + 1e-6F;
  const glm::vec2 level = disc / out * std::sin(out * kHemFromTheTop);
  return {level.x, std::cos(out * kHemFromTheTop), -level.y};
}

/// A convex block: what is left inside a few planes, with its edges worn a little.
class StoneBlock {
 public:
  StoneBlock(const glm::vec3& centre, const glm::vec3& radii, Random& random)
      : centre_(centre), size_(radii.y), shade_(random.uniform(0.95F, 1.1F)) {
    constexpr int kFaces = 15;
    const glm::vec3 tilt = jitter(random, 0.2F);
    for (int i = 0; i < kFaces; ++i) {
      const glm::vec3 normal =
          glm::normalize(spiral_direction(i, kFaces) + tilt + jitter(random, 0.3F));
      cleave(normal, glm::length(normal * radii) * random.uniform(0.8F, 1.0F));
    }
  }

  /// Cuts off all that lies beyond a plane this far from the centre.
  void cleave(const glm::vec3& normal, float distance) { faces_.push_back(normal / distance); }

  [[nodiscard]] SurfacePoint rock_at(const glm::vec3& way, const Mottle& mottle) const {
    constexpr float kEdgeSharpness = 42;
    float nearest = 0;
    for (const glm::vec3& face : faces_) {
      nearest = std::max(nearest, glm::dot(face, way));
    }
    float total = 0;
    glm::vec3 normal(0);
    for (const glm::vec3& face : faces_) {
      const float behind = glm::dot(face, way) / nearest - 1;
      const float weight = behind > -0.2F ? std::exp(kEdgeSharpness * behind) : 0;
      total += weight;
      normal += glm::normalize(face) * weight;
    }
    normal = glm::normalize(normal);
    const glm::vec3 point = centre_ + way / (nearest * (1 + std::log(total) / kEdgeSharpness));
    const float bed = mottle.at({point.x + point.z, 7 * (point.y + 0.35F * point.x)});
    const Colour colour =
        glm::mix(rgb(0x8a8b8a), rgb(0x9c9384), 0.5F + 0.35F * bed + 0.3F * normal.x);
    const float worn_edge = 1 + 0.13F * std::min(1.0F, total - 1);
    return {point + normal * (0.022F * size_ * bed),
            normal + kUp * (0.12F * bed),
            {.colour = colour * shade_ * worn_edge,
             .openness = 0.75F + 0.25F * glm::smoothstep(-0.5F, 0.4F, normal.y)}};
  }

  /// Above 0 where moss grows: high up, on what faces the sky, in patches.
  [[nodiscard]] float moss_at(const SurfacePoint& rock, const Mottle& mottle) const {
    const glm::vec3 at = rock.position;
    const glm::vec2 place(at.x + 0.5F * at.y, at.z - 0.5F * at.y);
    return 0.45F * rock.normal.y + 0.55F * (at.y - centre_.y) / size_ + 0.3F * size_ - 0.86F +
           0.28F * mottle.patches(place + shade_ * 90, 0.45F) +
           0.11F * mottle.patches(place, 0.12F);
  }

 private:
  glm::vec3 centre_;
  float size_;
  float shade_;
  std::vector<glm::vec3> faces_;  ///< Normals over their distances.
};

/// The main block, a slab that frost has split from it, and chips at their feet.
std::vector<StoneBlock> split_boulder(Random& random) {
  const float heading = random.uniform(0.0F, kTurn);
  const glm::vec3 way = heading_vector(heading);
  const glm::vec3 crack = glm::normalize(way + kUp * random.uniform(0.1F, 0.3F));
  const float height = random.uniform(0.72F, 0.9F);
  std::vector<StoneBlock> blocks;
  blocks.emplace_back(kUp * 0.25F - way * 0.22F, glm::vec3(0.85F, height, 0.8F), random);
  blocks.back().cleave(crack, 0.47F);
  blocks.emplace_back(kUp * 0.12F + way * 0.56F, glm::vec3(0.58F, height * 0.8F, 0.6F), random);
  blocks.back().cleave(-crack, 0.24F);
  for (const float turn : {1.3F, 3.1F, 4.6F}) {
    const float size = random.uniform(0.15F, 0.3F);
    blocks.emplace_back(heading_vector(heading + turn) * (turn > 3 && turn < 4 ? 1.08F : 0.88F),
                        glm::vec3(1.2F, 1, 1.1F) * size, random);
  }
  return blocks;
}

int quads_across_block(std::size_t index, int for_the_main_block) {
  constexpr std::array kQuarters{4, 3, 1};
  return for_the_main_block * kQuarters.at(std::min(index, kQuarters.size() - 1)) / 4;
}

/// A second skin that rises out of the rock, so that the moss has thickness and a crisp edge.
void add_moss_cushion(Mesh& mesh, const StoneBlock& block, int quads, const Mottle& mottle) {
  constexpr float kThicknessM = 0.04F;
  constexpr float kShareOfSheet = 0.72F;
  add_sheet(mesh, Motif::kMoss, {quads, quads}, [&](glm::vec2 share) {
    const glm::vec3 way = draped_direction(0.5F + (share - 0.5F) * kShareOfSheet);
    const SurfacePoint rock = block.rock_at(way, mottle);
    const float moss = block.moss_at(rock, mottle);
    const float hummock = mottle.patches(share, 0.05F);
    const float rise = std::tanh(7 * moss) * kThicknessM * (1 + 0.4F * hummock);
    const float lightness = glm::smoothstep(0.0F, 0.3F, moss + 0.07F * hummock);
    return SurfacePoint{rock.position + way * rise,
                        rock.normal + way,
                        {.colour = rgb(kCapMoss) * glm::mix(Colour(0.72F, 0.78F, 0.8F),
                                                            Colour(1.14F, 1.08F, 1), lightness)}};
  });
}

Mesh finest_boulder(const std::vector<StoneBlock>& blocks, const Mottle& mottle) {
  constexpr int kQuads = 36;
  Mesh mesh;
  std::size_t index = 0;
  for (const StoneBlock& block : blocks) {
    const int quads = quads_across_block(index, kQuads);
    add_sheet(mesh, Motif::kStone, {quads, quads}, [&](glm::vec2 share) {
      SurfacePoint rock = block.rock_at(draped_direction(share), mottle);
      const float stain = glm::smoothstep(-0.25F, 0.05F, block.moss_at(rock, mottle));
      rock.paint.colour = glm::mix(rock.paint.colour, rgb(kCapMoss) * 0.8F, 0.45F * stain);
      return rock;
    });
    if (index < 2) {
      add_moss_cushion(mesh, block, quads * 5 / 6, mottle);
    }
    ++index;
  }
  return mesh;
}

/// With the moss painted on, for the plain levels to be simplified from.
Mesh painted_boulder(std::span<const StoneBlock> blocks, int quads, const Mottle& mottle) {
  Mesh mesh;
  std::size_t index = 0;
  for (const StoneBlock& block : blocks) {
    add_sheet(mesh, Motif::kStone, glm::ivec2(quads_across_block(index, quads)),
              [&](glm::vec2 share) {
                SurfacePoint rock = block.rock_at(draped_direction(share), mottle);
                const float moss = glm::smoothstep(-0.1F, 0.05F, block.moss_at(rock, mottle));
                rock.paint.colour = glm::mix(rock.paint.colour, rgb(kCapMoss), moss);
                return rock;
              });
    ++index;
  }
  return mesh;
}

/// Each face is lit mostly as the plane that it is, or so few would look like a pillow.
Mesh faceted_to(const Mesh& fine, int triangles) {
  std::vector<std::uint32_t> kept(fine.indices.size());
  kept.resize(meshopt_simplify(kept.data(), fine.indices.data(), fine.indices.size(),
                               &fine.vertices[0].position.x, fine.vertices.size(), sizeof(Vertex),
                               std::size_t{3} * triangles, 1, 0, nullptr));
  Mesh mesh;
  for (std::size_t i = 0; i < kept.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return fine.vertices[kept[i + k]]; };
    const glm::vec3 flat = glm::cross(corner(1).position - corner(0).position,
                                      corner(2).position - corner(0).position);
    for (const Vertex& vertex : {corner(0), corner(1), corner(2)}) {
      const glm::vec4 look = glm::vec4(vertex.colour_and_openness) / 255.0F;
      const glm::vec3 normal =
          flat / (glm::length(flat) + 1e-9F) + glm::vec3(vertex.normal_and_sway) / 400.0F;
      mesh.indices.push_back(mesh.add_vertex(vertex.position, normal, {Colour(look), look.w}));
    }
  }
  return mesh;
}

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

std::vector<Mesh> make_boulder(Random random) {
  const Mottle mottle;
  const std::vector<StoneBlock> blocks = split_boulder(random);
  const Mesh whole = painted_boulder(blocks, 20, mottle);
  const Mesh halves = painted_boulder(std::span(blocks).first(2), 8, mottle);
  std::vector<Mesh> levels{finest_boulder(blocks, mottle), faceted_to(whole, 300),
                           faceted_to(whole, 110), faceted_to(halves, 40), faceted_to(halves, 16)};
  for (Mesh& level : levels) {
    ground_mesh(level, 0.4F);
  }
  return levels;
}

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
