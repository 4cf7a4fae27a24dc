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

void add_flower_leaves(Mesh& mesh, const FlowerHabit& habit, int leaves, Random random) {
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
    add_wedge_petals(mesh, bloom, 7, habit.bloom == Motif::kCosmosBloom ? 0.72F : 0.6F);
    add_bloom_disc(mesh, bloom, 4, 0.38F,
                   [&](const glm::vec3& point) { return bloom.heart_at(point, habit.heart); });
  }
  add_flower_leaves(mesh, habit, 10, random);
  return mesh;
}

/// Low pyramids, which still show from eye level, where a far disc would be only a line.
Mesh dabs_of_flowers(const FlowerHabit& habit, int count, float radius, float height,
                     Random random) {
  Mesh mesh;
  for (const Bloom& bloom : place_plain_blooms(habit, count, 1, random)) {
    add_spirelet(mesh, bloom.head - bloom.face * height * 0.4F,
                 bloom.head + bloom.face * height * 0.6F, radius,
                 [&](const glm::vec3& point) { return bloom.petal_at(point); });
  }
  return mesh;
}

Mesh middling_flowers(const FlowerHabit& habit, float radius, Random random) {
  constexpr int kBlooms = 9;
  Mesh mesh;
  if (habit.has_spikes()) {
    mesh = dabs_of_flowers(habit, kBlooms, radius, 0.24F, random);
  } else {
    for (const Bloom& bloom :
         place_plain_blooms(habit, kBlooms, radius / habit.bloom_radius, random)) {
      add_bloom_disc(mesh, bloom, 5, 1,
                     [&](const glm::vec3& point) { return bloom.petal_at(point); });
    }
  }
  add_flower_leaves(mesh, habit, 4, random);
  return mesh;
}

/// Slim flames, dark at the foot, each on a grey blade.
Mesh plain_spikes(const FlowerHabit& habit, int count, Random random) {
  Mesh mesh;
  int index = 0;
  for (const Bloom& bloom : place_plain_blooms(habit, count, 1, random)) {
    const glm::vec3 aside = aside_of_sprig(index++) * 0.024F;
    const glm::vec3 waist = bloom.head + bloom.face * 0.03F;
    const std::uint32_t left = add_surface_point(mesh, bloom.petal_at(waist - aside, 0.85F));
    add_surface_point(mesh, bloom.petal_at(waist + aside, 0.85F));
    add_two_sided(mesh, left, left + 1,
                  add_surface_point(mesh, bloom.petal_at(waist + bloom.face * 0.18F, 1.15F)));
    mesh.add_triangle(left + 1, left,
                      add_surface_point(mesh, bloom.petal_at(waist - bloom.face * 0.07F, 0.75F)));
    const std::uint32_t foot = add_surface_point(mesh, habit.leaf_at(bloom.root - aside * 1.8F));
    add_surface_point(mesh, habit.leaf_at(bloom.root + aside * 1.8F));
    mesh.add_triangle(foot, foot + 1, add_surface_point(mesh, habit.leaf_at(waist)));
  }
  return mesh;
}

/// Sprigs that bristle from a low cushion. Most bloom from a dark foot, and a few are green.
Mesh plain_heather(const FlowerHabit& habit, int sprigs, float half_width, Random random) {
  Mesh mesh;
  int index = 0;
  for (const Bloom& bloom : place_plain_blooms(habit, sprigs, 1, random)) {
    const bool is_green = index % 5 == 4;
    const glm::vec3 aside = aside_of_sprig(index++) * half_width;
    const float out = glm::length(bloom.head * glm::vec3(1, 0, 1));
    const glm::vec3 tip = bloom.head * glm::vec3(1.25F, 1.35F - 4 * out * out, 1.25F);
    const glm::vec3 foot = tip * glm::vec3(0.7F, 1, 0.7F) - kUp * (0.14F + 2 * half_width);
    const auto add = [&](const glm::vec3& point, float lightness) {
      return add_surface_point(mesh,
                               is_green ? habit.leaf_at(point) : bloom.petal_at(point, lightness));
    };
    const std::uint32_t left = add(foot - aside, 0.6F);
    add(foot + aside, 0.6F);
    mesh.add_triangle(left, left + 1, add(tip, 1.2F));
  }
  add_spirelet(mesh, -kUp * 0.05F, kUp * 0.13F, 0.3F,
               [&](const glm::vec3& point) { return habit.leaf_at(point); });
  return mesh;
}

Mesh distant_heather(const FlowerHabit& habit, Random random) {
  Mesh mesh;
  for (const Bloom& bloom : place_plain_blooms(habit, 5, 1, random)) {
    add_spirelet(
        mesh, bloom.head * glm::vec3(0.75F, 0, 0.75F), bloom.head + kUp * 0.06F, 0.2F,
        [&](const glm::vec3& point) { return bloom.petal_at(point, 0.65F + 1.2F * point.y); });
  }
  return mesh;
}

}  // namespace

std::vector<Mesh> plain_flower_levels(const FlowerHabit& habit, Random random) {
  if (habit.is_shrub()) {
    return {plain_heather(habit, 110, 0.036F, random), plain_heather(habit, 33, 0.08F, random),
            distant_heather(habit, random)};
  }
  if (habit.has_spikes()) {
    return {plain_spikes(habit, 28, random), middling_flowers(habit, 0.042F, random),
            dabs_of_flowers(habit, 5, 0.085F, 0.28F, random)};
  }
  const float radius = 0.036F + 0.5F * habit.bloom_radius;
  return {petalled_flowers(habit, random), middling_flowers(habit, radius, random),
          dabs_of_flowers(habit, 5, 1.7F * radius, 1.3F * radius, random)};
}

}  // namespace inglewold
