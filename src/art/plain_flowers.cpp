#include "art/flower_habit.hpp"

namespace inglewold {
namespace {

/// Lower than with cards, because the plain grass round them is lower, and turned to the sky,
/// because they have no underside.
std::vector<Bloom> place_plain_blooms(const FlowerHabit& habit, int count, float scale,
                                      Random random) {
  std::vector<Bloom> blooms = place_blooms(habit, count, random);
  for (Bloom& bloom : blooms) {
    bloom.head *= 0.85F;
    bloom.radius *= scale;
    bloom.face = glm::normalize(bloom.face + kUp * (habit.has_spikes() ? 0 : 0.7F));
  }
  return blooms;
}

/// One-sided things face all ways, so that half of them show from anywhere.
glm::vec3 aside_of_sprig(int index) {
  return heading_vector(1.9F * static_cast<float>(index));
}

void add_leaf_rosette(Mesh& mesh, const FlowerHabit& habit, int leaves, Random random) {
  for (int i = 0; i < leaves; ++i) {
    const glm::vec3 way = heading_vector(kGoldenAngle * static_cast<float>(i));
    const float length = 0.2F + habit.height * random.uniform(0.25F, 0.45F);
    const float shade = random.uniform(0.72F, 1.0F);
    add_strap_leaf(mesh, {-kUp * 0.03F, way, length, random.uniform(0.2F, 0.7F), 0.9F}, 1, 0.085F,
                   [&](const glm::vec3& point) {
                     SurfacePoint leaf = habit.leaf_at(point);
                     leaf.paint.colour *= shade;
                     return leaf;
                   });
  }
}

void add_plain_stem(Mesh& mesh, const FlowerHabit& habit, const Bloom& bloom) {
  const glm::vec3 side = across(bloom.root * glm::vec3(1, 0, 1)).right * 0.016F;
  const std::uint32_t first = add_surface_point(mesh, habit.leaf_at(bloom.root * 0.5F + side));
  add_surface_point(mesh, habit.leaf_at(bloom.root * 0.5F - side));
  add_two_sided(mesh, first, first + 1, add_surface_point(mesh, habit.leaf_at(bloom.head)));
}

template <class LookAt>
void add_bloom_disc(Mesh& mesh, const Bloom& bloom, int corners, float size, LookAt look_at) {
  const CrossSection plane = across(bloom.face);
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (int corner = 0; corner < corners; ++corner) {
    add_surface_point(mesh, look_at(bloom.head + bloom.face * bloom.radius * 0.15F +
                                    spoke(plane, corner, corners) * bloom.radius * size));
    if (corner >= 2) {
      mesh.add_triangle(first, first + corner - 1, first + corner);
    }
  }
}

/// Wedges that widen from the heart. `width` is the share of the rim that they fill.
void add_wedge_petals(Mesh& mesh, const Bloom& bloom, int petals, float width) {
  const CrossSection plane = across(bloom.face);
  for (int petal = 0; petal < petals; ++petal) {
    const glm::vec3 out = spoke(plane, petal, petals) * bloom.radius;
    const glm::vec3 aside = glm::cross(bloom.face, out) * width * kPi / static_cast<float>(petals);
    const glm::vec3 rim = bloom.head + out + bloom.face * bloom.radius * 0.2F;
    const std::uint32_t first =
        add_surface_point(mesh, bloom.petal_at(bloom.head - out * 0.45F, 0.85F));
    add_surface_point(mesh, bloom.petal_at(rim - aside));
    mesh.add_triangle(first, first + 1, add_surface_point(mesh, bloom.petal_at(rim + aside)));
  }
}

/// Buttercups are too small for petals, so they are discs, and more of them.
Mesh petalled_flowers(const FlowerHabit& habit, Random random) {
  const bool is_cupped = habit.bloom == Motif::kCuppedBloom;
  Mesh mesh;
  for (const Bloom& bloom :
       place_plain_blooms(habit, is_cupped ? 16 : 8, is_cupped ? 0.9F : 1.05F, random)) {
    add_plain_stem(mesh, habit, bloom);
    if (is_cupped) {
      add_bloom_disc(mesh, bloom, 5, 1,
                     [&](const glm::vec3& point) { return bloom.petal_at(point); });
      continue;
    }
    add_wedge_petals(mesh, bloom, 7, habit.bloom == Motif::kCosmosBloom ? 0.72F : 0.5F);
    add_bloom_disc(mesh, bloom, 4, 0.38F,
                   [&](const glm::vec3& point) { return bloom.heart_at(point, habit.heart); });
  }
  add_leaf_rosette(mesh, habit, 10, random);
  return mesh;
}

Mesh dabs_of_flowers(const FlowerHabit& habit, int count, int corners, float radius,
                     Random random) {
  Mesh mesh;
  for (const Bloom& bloom : place_plain_blooms(habit, count, radius / habit.bloom_radius, random)) {
    add_bloom_disc(mesh, bloom, corners, 1,
                   [&](const glm::vec3& point) { return bloom.petal_at(point); });
  }
  return mesh;
}

/// Slim flames, dark at the foot, each on a grey blade if there are `stalks`.
Mesh plain_spikes(const FlowerHabit& habit, int count, float half_width, bool stalks,
                  Random random) {
  Mesh mesh;
  int index = 0;
  for (const Bloom& bloom : place_plain_blooms(habit, count, 1, random)) {
    const glm::vec3 aside = aside_of_sprig(index++) * half_width;
    const glm::vec3 waist = bloom.head + bloom.face * 0.04F;
    const std::uint32_t left = add_surface_point(mesh, bloom.petal_at(waist - aside, 0.85F));
    add_surface_point(mesh, bloom.petal_at(waist + aside, 0.85F));
    mesh.add_triangle(left, left + 1,
                      add_surface_point(mesh, bloom.petal_at(waist + bloom.face * 0.17F, 1.15F)));
    if (stalks) {
      mesh.add_triangle(left + 1, left,
                        add_surface_point(mesh, bloom.petal_at(waist - bloom.face * 0.06F, 0.7F)));
      const std::uint32_t foot =
          add_surface_point(mesh, habit.leaf_at(bloom.root * 0.6F - aside * 1.3F));
      add_surface_point(mesh, habit.leaf_at(bloom.root * 0.6F + aside * 1.3F));
      mesh.add_triangle(foot, foot + 1, add_surface_point(mesh, habit.leaf_at(waist)));
    }
  }
  return mesh;
}

/// A low cushion, in bloom on top and green at its skirt.
void add_heather_mound(Mesh& mesh, const FlowerHabit& habit, int sides, Random& random) {
  const Bloom crown{.head = kUp * habit.height * 0.62F, .face = kUp, .shade = Colour(0.72F)};
  const std::uint32_t top = add_surface_point(mesh, crown.petal_at(crown.head));
  for (int side = 0; side < sides; ++side) {
    const glm::vec3 out =
        heading_vector(kTurn * index_share(side, sides)) * random.uniform(0.3F, 0.42F);
    add_surface_point(mesh, crown.petal_at(out * 0.8F + crown.head * random.uniform(0.5F, 0.8F),
                                           random.uniform(0.65F, 1.1F)));
    add_surface_point(mesh, habit.leaf_at(out - kUp * 0.05F));
    const std::uint32_t here = top + 1 + 2 * side;
    const std::uint32_t next = top + 1 + 2 * ((side + 1) % sides);
    mesh.add_triangle(top, here, next);
    mesh.add_quad(here, here + 1, next + 1, next);
  }
}

Mesh plain_heather(const FlowerHabit& habit, int sides, int sprigs, float half_width,
                   Random random) {
  Mesh mesh;
  add_heather_mound(mesh, habit, sides, random);
  int index = 0;
  for (const Bloom& bloom : place_plain_blooms(habit, sprigs, 1, random)) {
    const bool is_green = index % 5 == 4;
    const glm::vec3 aside = aside_of_sprig(index++) * half_width;
    const glm::vec3 tip = bloom.head * 1.08F + kUp * 0.06F;
    const glm::vec3 foot = tip - bloom.face * 0.24F;
    const auto add = [&](const glm::vec3& point, float lightness) {
      return add_surface_point(mesh,
                               is_green ? habit.leaf_at(point) : bloom.petal_at(point, lightness));
    };
    const std::uint32_t left = add(foot - aside, 0.75F);
    add(foot + aside, 0.75F);
    mesh.add_triangle(left, left + 1, add(tip, 1.25F));
  }
  return mesh;
}

}  // namespace

std::vector<Mesh> plain_flower_levels(const FlowerHabit& habit, Random random) {
  if (habit.is_shrub()) {
    return {plain_heather(habit, 6, 90, 0.032F, random), plain_heather(habit, 5, 19, 0.06F, random),
            plain_heather(habit, 4, 2, 0.1F, random)};
  }
  if (habit.has_spikes()) {
    return {plain_spikes(habit, 36, 0.02F, true, random),
            plain_spikes(habit, 11, 0.04F, true, random),
            plain_spikes(habit, 14, 0.065F, false, random)};
  }
  const float radius = 0.035F + 0.5F * habit.bloom_radius;
  Mesh middling = dabs_of_flowers(habit, 9, 5, radius, random);
  add_leaf_rosette(middling, habit, 4, random);
  return {petalled_flowers(habit, random), middling,
          dabs_of_flowers(habit, 7, 4, 1.4F * radius, random)};
}

}  // namespace inglewold
