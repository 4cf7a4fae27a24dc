#include "art/garden_plants.hpp"

#include "art/woodwork.hpp"

namespace inglewold::kit {
namespace {

Paint garden_green(Work& work) {
  return {glm::mix(rgb(0x578a45), rgb(0x9cc05c), work.random.uniform(0.0F, 1.0F))};
}

/// A diamond that shows from both sides, and is lit as the plant is: from `facing`.
void add_garden_leaf(Work& work, const glm::vec3& root, const glm::vec3& length, float breadth,
                     const glm::vec3& facing, const Paint& paint) {
  Mesh& mesh = work.mesh;
  const glm::vec3 half = glm::normalize(glm::cross(length, facing + jitter(work.random, 0.4F))) *
                         (glm::length(length) * breadth / 2);
  const glm::vec3 middle = root + length * 0.45F;
  const std::uint32_t first = mesh.add_vertex(root, facing, paint.shaded(0.8F));
  mesh.add_vertex(middle + half, facing, paint);
  mesh.add_vertex(root + length, facing, paint.shaded(1.12F));
  mesh.add_vertex(middle - half, facing, paint);
  mesh.add_quad(first, first + 1, first + 2, first + 3);
  mesh.add_quad(first, first + 3, first + 2, first + 1);
}

void add_blossom(Work& work, const glm::vec3& centre, const glm::vec3& facing, float radius,
                 unsigned colour) {
  constexpr int kPetals = 5;
  const CrossSection plane = across(facing);
  const Paint petal = work.shade_of(colour, 0.08F);
  const glm::vec3 normal = facing + kUp * 0.5F;
  const std::uint32_t heart =
      work.mesh.add_vertex(centre + glm::normalize(facing) * (0.6F * radius), normal,
                           {glm::mix(petal.colour, rgb(0xffe9a0), 0.45F)});
  for (int i = 0; i < kPetals; ++i) {
    work.mesh.add_vertex(centre + spoke(plane, i, kPetals) * radius, normal, petal);
    work.mesh.add_triangle(heart, heart + 1 + i, heart + 1 + (i + 1) % kPetals);
  }
}

void add_leaf_rosette(Work& work, const glm::vec3& foot, int leaves, glm::vec2 out_and_up,
                      float breadth, unsigned colour) {
  for (const float turns : evenly(0, 0.382F * static_cast<float>(leaves - 1), leaves)) {
    const glm::vec3 out = heading_vector(kTurn * turns + foot.x);
    const glm::vec3 length =
        out * out_and_up.x + kUp * out_and_up.y * work.random.uniform(0.5F, 1.3F);
    add_garden_leaf(work, foot, length, breadth, kUp - out * 0.3F, work.shade_of(colour));
  }
}

void add_cabbage(Work& work, const glm::vec3& foot) {
  const float size = work.random.uniform(0.1F, 0.13F);
  add_ellipsoid(work.mesh, foot + kUp * size, glm::vec3(size), work.lavish ? 1 : 0,
                work.shade_of(0xb2cf86));
  add_leaf_rosette(work, foot, work.lavish ? 10 : 4, {2.2F * size, 1.4F * size}, 1, 0x6fa070);
}

void add_pumpkin(Work& work, const glm::vec3& foot, float radius) {
  const int sides = work.lavish ? 16 : 6;
  const Paint rind = work.shade_of(0xe8862e, 0.07F);
  const auto first = static_cast<std::uint32_t>(work.mesh.vertices.size());
  const std::vector<float> angles = evenly(0.5F, kPi, work.lavish ? 7 : 4);
  for (const float angle : angles) {
    for (int side = 0; side < sides; ++side) {
      const glm::vec3 way =
          spoke(across(kUp), side, sides) * std::sin(angle) - kUp * std::cos(angle);
      const bool groove = side % 2 == 1;
      work.mesh.add_vertex(
          foot + (way * glm::vec3(1, 0.75F, 1) * (groove ? 0.92F : 1) + kUp * 0.6F) * radius, way,
          rind.shaded(groove ? 0.8F : 1));
    }
  }
  join_rings(work.mesh, first, sides, static_cast<int>(angles.size()));
  add_pole(work, foot + kUp * radius, foot + glm::vec3(0.02F, 1.3F * radius + 0.06F, 0), 0.018F,
           0x5f7038);
  add_leaf_rosette(work, foot, work.lavish ? 5 : 2, {2 * radius, 0.1F}, 0.9F, 0x5c8a48);
}

}  // namespace

void add_flowering_clump(Work& work, const glm::vec3& centre, float radius, unsigned bloom) {
  add_ellipsoid(work.mesh, centre, glm::vec3(0.7F * radius), 0, {rgb(0x54854a)});
  const int leaves = work.lavish ? 16 : 3;
  for (int leaf = 0; leaf < leaves; ++leaf) {
    const glm::vec3 out = spiral_direction(leaf, leaves);
    const glm::vec3 way = glm::normalize(out + jitter(work.random, 0.55F));
    const Paint green = garden_green(work);
    add_garden_leaf(work, centre + out * (0.45F * radius), way * (0.85F * radius), 0.75F,
                    out + kUp * 1.2F, green);
  }
  const int blossoms = work.lavish ? 8 : 3;
  for (int blossom = 0; blossom < blossoms; ++blossom) {
    const glm::vec3 out =
        glm::normalize(spiral_direction(blossom, blossoms + 3) + jitter(work.random, 0.4F));
    add_blossom(work, centre + out * radius, out, work.lavish ? 0.052F : 0.075F, bloom);
  }
}

void add_hollyhock(Work& work, const glm::vec3& foot, unsigned bloom) {
  const glm::vec3 lean = jitter(work.random, 0.12F);
  const glm::vec3 top = foot + lean + kUp * work.random.uniform(1.2F, 1.6F);
  add_pole(work, foot - kUp * 0.3F, top, 0.014F, 0x6a9450);
  for (const float share : evenly(0.05F, 0.4F, work.lavish ? 3 : 1)) {
    add_leaf_rosette(work, glm::mix(foot, top, share), 4, {0.3F - 0.25F * share, 0.1F}, 0.85F,
                     0x5c8f4c);
  }
  float heading = 0;
  for (const float share : evenly(0.48F, 1, work.lavish ? 20 : 7)) {
    heading += 0.382F * kTurn;
    const glm::vec3 out = heading_vector(heading);
    add_blossom(work, glm::mix(foot, top, share) + out * 0.035F, out + kUp * 0.3F,
                glm::mix(0.12F, 0.035F, share), bloom);
  }
}

void add_climbing_rose(Work& work, const Wall& wall, std::initializer_list<glm::vec2> way) {
  constexpr float kProud = 0.16F;
  const std::span places(way);
  for (std::size_t i = 1; i < places.size(); ++i) {
    const glm::vec3 from = wall.point(places[i - 1].x, places[i - 1].y, kProud);
    const glm::vec3 to = wall.point(places[i].x, places[i].y, kProud);
    add_pole(work, from, to, 0.02F, palette::kTimber);
    for (const float share : evenly(0.25F, 1, work.lavish ? 3 : 1)) {
      const glm::vec3 centre = glm::mix(from, to, share) + jitter(work.random, 0.1F);
      add_flowering_clump(work, centre, work.random.uniform(0.15F, 0.24F), 0xf29aae);
    }
  }
}

void add_vegetable_bed(Work& work) {
  constexpr glm::vec3 kSize{2.8F, 0.14F, 1.1F};
  add_block(work, kUp * kBuried, kSize - kUp * kBuried, {rgb(palette::kSoil) * 0.8F}, 0);
  const auto row = [&](float z, int plants, const auto& add_plant) {
    for (const float x : evenly(-1.15F, 0.55F, plants)) {
      add_plant(glm::vec3(x, kSize.y, z) + jitter(work.random, 0.03F));
    }
  };
  if (!work.close()) {
    row(0.2F, 4, [&](const glm::vec3& foot) {
      add_ellipsoid(work.mesh, foot, glm::vec3(0.24F), 0, {rgb(0x8fb872)});
    });
    return;
  }
  for (const float side : kBothSides) {
    const glm::vec3 corner(kSize.x / 2, 0.07F, side * kSize.z / 2);
    const glm::vec3 other = corner * glm::vec3(-1, 1, 1);
    add_hewn(work, {corner, other, {0, 0, 1}, {0.22F, 0.06F}}, work.shade_of(palette::kBark));
    const glm::vec3 end(side * kSize.x / 2, 0.07F, kSize.z / 2);
    add_hewn(work, {end, end * glm::vec3(1, 1, -1), {1, 0, 0}, {0.22F, 0.06F}},
             work.shade_of(palette::kBark));
  }
  row(0.24F, 5, [&](const glm::vec3& foot) { add_cabbage(work, foot); });
  row(-0.28F, work.lavish ? 9 : 5, [&](const glm::vec3& foot) {
    add_leaf_rosette(work, foot, work.lavish ? 7 : 3, {0.14F, 0.48F}, 0.16F, 0x7fae58);
  });
  add_pumpkin(work, {1.05F, kSize.y, 0.22F}, 0.24F);
  add_pumpkin(work, {1, kSize.y, -0.28F}, 0.17F);
}

}  // namespace inglewold::kit
