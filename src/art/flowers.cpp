#include "art/flowers.hpp"

#include "art/flower_habit.hpp"

namespace inglewold {
namespace {

constexpr std::array<FlowerHabit, kFlowerKinds> kFlowerHabits{{
    {Motif::kRayedBloom, 28, 0.05F, 0.46F, 0.3F, 0xf2bd34, 0xf6f4ee, Motif::kHerb, 0x6a9447},
    {Motif::kCosmosBloom,
     18,
     0.064F,
     0.76F,
     0.5F,
     0xf5c93c,
     0xe9a2c8,
     Motif::kHeatherSprig,
     0x6f9c4a,
     {0.14F, 0.45F, 0.26F}},
    {Motif::kCuppedBloom, 28, 0.045F, 0.46F, 0.9F, 0xe0a422, 0xf2d444, Motif::kHerb, 0x5f8f45},
    {Motif::kSpike,
     44,
     0.038F,
     0.48F,
     0,
     0,
     0x9484d8,
     Motif::kGrass,
     0x7f9f78,
     {0.2F, 0.24F, 0.12F}},
    {Motif::kHeatherSprig,
     42,
     0.13F,
     0.38F,
     0,
     0,
     0xbd84b8,
     Motif::kHeatherSprig,
     0x55733f,
     {0.2F, 0.32F, 0.22F}},
}};

/// A sliver that is widest at the head, since leaves hide its foot.
void add_flower_stem(Mesh& mesh, const FlowerHabit& habit, const Bloom& bloom) {
  const glm::vec3 side = across(bloom.root * glm::vec3(1, 0, 1)).right * 0.0055F;
  const glm::vec3 neck = bloom.head - bloom.face * 0.008F;
  const std::uint32_t first = add_surface_point(mesh, habit.leaf_at(neck + side));
  add_surface_point(mesh, habit.leaf_at(neck - side));
  mesh.add_triangle(first, first + 1, add_surface_point(mesh, habit.leaf_at(bloom.root)));
}

void add_bloom_card(Mesh& mesh, const FlowerHabit& habit, const Bloom& bloom, bool fine) {
  const auto petal_at = [&](const glm::vec3& point) { return bloom.petal_at(point); };
  const CrossSection plane = across(bloom.face);
  const auto card = [&](float lift, float size, float fold) {
    return Card{bloom.head + bloom.face * bloom.radius * lift, plane.right * bloom.radius * size,
                plane.up * bloom.radius * size, fold};
  };
  if (!fine) {
    add_card(mesh, habit.bloom, card(0, 1.15F, 0.3F), petal_at);
    return;
  }
  add_dished_card(mesh, habit.bloom, card(0, 1, 0), bloom.face * bloom.radius * habit.cup,
                  petal_at);
  add_card(mesh, Motif::kCuppedBloom, card(0.06F + 0.25F * habit.cup, 0.3F, 0),
           [&](const glm::vec3& point) { return bloom.heart_at(point, habit.heart); });
}

void add_spike_cards(Mesh& mesh, const Bloom& bloom, bool fine) {
  const CrossSection plane = across(bloom.face);
  const glm::vec3 along = bloom.face * bloom.radius * 2.6F;
  const auto add = [&](const glm::vec3& aside) {
    add_card(mesh, Motif::kSpike, {bloom.head + along * 0.8F, aside * bloom.radius, along},
             [&](const glm::vec3& point) { return bloom.petal_at(point); });
  };
  if (fine) {
    add(plane.right * 0.75F);
    add(plane.up * 0.75F);
  } else {
    add(plane.right * 1.2F);
  }
}

/// It is green low down, and takes the dye above.
SurfacePoint sprig_at(const FlowerHabit& habit, const Bloom& bloom, const glm::vec3& point) {
  SurfacePoint sprig = habit.leaf_at(point);
  if (point.y > 0.5F * bloom.head.y) {
    sprig.paint.colour = bloom.shade * (0.62F + 0.38F * std::min(1.0F, point.y / bloom.head.y));
    sprig.paint.dye = 1;
  }
  return sprig;
}

void add_sprig_card(Mesh& mesh, const FlowerHabit& habit, const Bloom& bloom, bool fine,
                    Random& random) {
  const glm::vec3 foot = glm::mix(bloom.root, bloom.head, glm::vec3(0.45F, 0.1F, 0.45F));
  const glm::vec3 tip = bloom.head + bloom.face * 0.08F;
  const glm::vec3 aside = glm::normalize(across(tip - foot).right + scatter_flat(random, 0.7F));
  const bool in_bloom = random.below(5) > 0;
  add_sheet(mesh, habit.bloom, {1, 2}, [&](glm::vec2 share) {
    const float out = (2 * share.x - 1) * bloom.radius * (fine ? 1 : 1.4F);
    const glm::vec3 point = glm::mix(foot, tip, share.y) + aside * out;
    return in_bloom ? sprig_at(habit, bloom, point) : habit.leaf_at(point);
  });
}

void add_foliage_cards(Mesh& mesh, const FlowerHabit& habit, int cards, Random& random) {
  constexpr float kHalfWidthM = 0.23F;
  for (int i = 0; i < cards; ++i) {
    const glm::vec3 way = heading_vector(kGoldenAngle * static_cast<float>(i));
    const glm::vec3 along = (kUp + way * (0.15F + 0.8F * index_share(i, cards))) * habit.height *
                            random.uniform(0.32F, 0.42F);
    add_card(mesh, habit.foliage,
             {way * 0.1F + along - kUp * 0.03F, glm::cross(kUp, way) * kHalfWidthM, along},
             [&](const glm::vec3& point) { return habit.leaf_at(point); });
  }
}

Mesh flowers_of_cards(const FlowerHabit& habit, bool fine, Random random) {
  Mesh mesh;
  const int count = fine || !habit.is_shrub() ? habit.blooms : habit.blooms / 2;
  for (const Bloom& bloom : place_blooms(habit, count, random)) {
    if (habit.is_shrub()) {
      add_sprig_card(mesh, habit, bloom, fine, random);
      continue;
    }
    if (fine) {
      add_flower_stem(mesh, habit, bloom);
    }
    if (habit.has_spikes()) {
      add_spike_cards(mesh, bloom, fine);
    } else {
      add_bloom_card(mesh, habit, bloom, fine);
    }
  }
  add_foliage_cards(mesh, habit, fine ? 11 : 5, random);
  return mesh;
}

}  // namespace

std::vector<Bloom> place_blooms(const FlowerHabit& habit, int count, Random random) {
  constexpr float kSpreadM = 0.4F;
  std::vector<Bloom> blooms;
  blooms.reserve(count);
  for (int i = 0; i < count; ++i) {
    const glm::vec3 way = place_in_clump(i, count, random);
    const float height =
        habit.height * random.uniform(0.7F, 1.1F) * (1 - 0.35F * glm::dot(way, way));
    const glm::vec3 face =
        kUp + way * 0.45F + scatter_flat(random, habit.has_spikes() ? 0.14F : 0.45F);
    blooms.push_back({way * kSpreadM * 0.45F - kUp * 0.05F, way * kSpreadM + kUp * height,
                      glm::normalize(face), habit.bloom_radius * random.uniform(0.72F, 1.15F),
                      1.0F - habit.deepening * random.uniform(0.0F, 1.0F)});
  }
  return blooms;
}

std::vector<Mesh> make_flowers(FlowerKind kind, Random random) {
  const FlowerHabit& habit = kFlowerHabits.at(static_cast<std::size_t>(kind));
  std::vector<Mesh> levels = plain_flower_levels(habit, random);
  levels.insert(levels.begin(),
                {flowers_of_cards(habit, true, random), flowers_of_cards(habit, false, random)});
  return levels;
}

Colour natural_petal_colour(FlowerKind kind) {
  return rgb(kFlowerHabits.at(static_cast<std::size_t>(kind)).petals);
}

}  // namespace inglewold
