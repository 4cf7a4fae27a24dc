#include "art/flowers.hpp"

#include "art/plant_parts.hpp"

namespace inglewold {
namespace {

constexpr float kFlowerSwayPerM = 0.9F;

/// How a kind grows. Blooms are larger than life, so that they still read from a few metres away.
struct FlowerHabit {
  Motif bloom;
  int blooms;
  float bloom_radius;
  float height;
  float cup;       ///< How far the corners of a bloom's card rise, in radii.
  unsigned heart;  ///< 0 for none.
  unsigned petals;
  Motif foliage;
  unsigned green;

  [[nodiscard]] bool has_spikes() const { return heart == 0; }
  [[nodiscard]] bool is_shrub() const { return bloom == Motif::kHeatherSprig; }

  [[nodiscard]] SurfacePoint leaf_at(const glm::vec3& point) const {
    return {point,
            kUp + point * glm::vec3(0.7F, 0, 0.7F),
            {.colour = rgb(green) * (0.8F + 0.7F * point.y), .sway = point.y * kFlowerSwayPerM}};
  }
};

constexpr std::array<FlowerHabit, kFlowerKinds> kFlowerHabits{{
    {Motif::kRayedBloom, 20, 0.066F, 0.48F, 0.3F, 0xf2bd34, 0xfffaf0, Motif::kHerb, 0x6a9447},
    {Motif::kCosmosBloom, 14, 0.092F, 0.78F, 0.5F, 0xf5c93c, 0xee82b4, Motif::kFrond, 0x6f9c4a},
    {Motif::kCuppedBloom, 26, 0.047F, 0.46F, 0.9F, 0xe0a422, 0xfad840, Motif::kHerb, 0x5f8f45},
    {Motif::kSpike, 35, 0.04F, 0.52F, 0, 0, 0x9a82dc, Motif::kGrass, 0x7f9f78},
    {Motif::kHeatherSprig, 38, 0.15F, 0.42F, 0, 0, 0xc873b4, Motif::kHeatherSprig, 0x55733f},
}};

struct Bloom {
  glm::vec3 root;
  glm::vec3 head;
  glm::vec3 face;
  float radius;
  Colour shade;

  [[nodiscard]] SurfacePoint petal_at(const glm::vec3& point) const {
    return {
        point, kUp + face * 0.4F, {.colour = shade, .sway = head.y * kFlowerSwayPerM, .dye = 1}};
  }
};

/// A dome of blooms, from the middle outwards. Spikes point the way that their stems do.
std::vector<Bloom> place_blooms(const FlowerHabit& habit, int count, Random random) {
  constexpr float kSpreadM = 0.42F;
  std::vector<Bloom> blooms;
  for (int i = 0; i < count; ++i) {
    const glm::vec3 way = place_in_clump(i, count, random);
    const float height =
        habit.height * random.uniform(0.7F, 1.1F) * (1 - 0.3F * glm::dot(way, way));
    const glm::vec3 face = habit.has_spikes() ? kUp + way * 0.55F + scatter_flat(random, 0.12F)
                                              : kUp + way * 0.45F + scatter_flat(random, 0.7F);
    const float depth = random.uniform(0.0F, 1.0F);
    blooms.push_back(
        {way * kSpreadM * 0.45F - kUp * 0.05F, way * kSpreadM + kUp * height, glm::normalize(face),
         habit.bloom_radius * random.uniform(0.75F, 1.15F),
         1.0F - depth * (habit.bloom == Motif::kCosmosBloom ? Colour(0.08F, 0.42F, 0.22F)
                                                            : Colour(0.12F))});
  }
  return blooms;
}

/// One triangle, with its upper side towards the middle of the clump.
void add_flower_stem(Mesh& mesh, const FlowerHabit& habit, const Bloom& bloom, float width) {
  const glm::vec3 side = across(bloom.root * glm::vec3(1, 0, 1)).right * width / 2.0F;
  const std::uint32_t first = add_surface_point(mesh, habit.leaf_at(bloom.root + side));
  add_surface_point(mesh, habit.leaf_at(bloom.root - side));
  mesh.add_triangle(first, first + 1, add_surface_point(mesh, habit.leaf_at(bloom.head)));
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
           [&](const glm::vec3& point) {
             return SurfacePoint{
                 point, kUp, {.colour = rgb(habit.heart), .sway = bloom.head.y * kFlowerSwayPerM}};
           });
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

/// It is green below `bloom_from`, a share of the bloom's height, and takes the dye above.
SurfacePoint sprig_at(const FlowerHabit& habit, const Bloom& bloom, const glm::vec3& point) {
  SurfacePoint sprig = habit.leaf_at(point);
  if (point.y > 0.3F * bloom.head.y) {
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
  add_sheet(mesh, habit.bloom, {1, 2}, [&](glm::vec2 share) {
    const float out = (2 * share.x - 1) * bloom.radius * (fine ? 1 : 1.4F);
    return sprig_at(habit, bloom, glm::mix(foot, tip, share.y) + aside * out);
  });
}

void add_foliage_cards(Mesh& mesh, const FlowerHabit& habit, int cards, Random& random) {
  const float half_width = habit.foliage == Motif::kFrond ? 0.13F : 0.22F;
  for (int i = 0; i < cards; ++i) {
    const glm::vec3 way = heading_vector(kGoldenAngle * static_cast<float>(i));
    const glm::vec3 along = (kUp + way * (0.15F + 0.8F * index_share(i, cards))) * habit.height *
                            random.uniform(0.32F, 0.42F);
    add_card(mesh, habit.foliage,
             {way * 0.1F + along - kUp * 0.03F, glm::cross(kUp, way) * half_width, along},
             [&](const glm::vec3& point) { return habit.leaf_at(point); });
  }
}

Mesh flowers_of_cards(const FlowerHabit& habit, bool fine, Random random) {
  Mesh mesh;
  const int count = fine || !habit.is_shrub() ? habit.blooms : habit.blooms / 3;
  for (const Bloom& bloom : place_blooms(habit, count, random)) {
    if (habit.is_shrub()) {
      add_sprig_card(mesh, habit, bloom, fine, random);
      continue;
    }
    if (fine) {
      add_flower_stem(mesh, habit, bloom, 0.022F);
    }
    if (habit.has_spikes()) {
      add_spike_cards(mesh, bloom, fine);
    } else {
      add_bloom_card(mesh, habit, bloom, fine);
    }
  }
  add_foliage_cards(mesh, habit, fine ? 9 : 4, random);
  return mesh;
}

/// A low cone round a heart, or else a flat polygon, which takes two triangles fewer.
void add_plain_bloom(Mesh& mesh, const FlowerHabit& habit, const Bloom& bloom, int corners,
                     bool with_heart) {
  const CrossSection plane = across(bloom.face + kUp * 0.6F);
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (int corner = 0; corner < corners; ++corner) {
    add_surface_point(mesh,
                      bloom.petal_at(bloom.head + spoke(plane, corner, corners) * bloom.radius));
    if (with_heart) {
      mesh.add_triangle(first + corners, first + corner, first + (corner + 1) % corners);
    } else if (corner >= 2) {
      mesh.add_triangle(first, first + corner - 1, first + corner);
    }
  }
  if (with_heart) {
    mesh.add_vertex(bloom.head + kUp * bloom.radius * 0.3F, kUp,
                    {.colour = rgb(habit.heart), .sway = bloom.head.y * kFlowerSwayPerM});
  }
}

void add_plain_spike(Mesh& mesh, const FlowerHabit& habit, const Bloom& bloom, float scale) {
  if (habit.is_shrub()) {
    const glm::vec3 foot = bloom.head * glm::vec3(0.6F, 0.1F, 0.6F);
    add_spirelet(mesh, foot, bloom.head + kUp * 0.1F, 0.1F * scale,
                 [&](const glm::vec3& point) { return sprig_at(habit, bloom, point); });
  } else {
    add_spirelet(mesh, bloom.head - bloom.face * 0.04F, bloom.head + bloom.face * 0.24F,
                 0.03F * scale, [&](const glm::vec3& point) { return bloom.petal_at(point); });
  }
}

/// Fewer and larger blooms, set lower because the plain grass round them is lower.
Mesh plain_flowers(const FlowerHabit& habit, bool near, Random random) {
  const bool with_hearts = near && habit.cup > 0 && habit.cup < 0.6F;
  const bool with_stems = near && !habit.is_shrub();
  const int corners = near ? 5 : 4;
  const int each =
      (habit.has_spikes() ? 3 : corners - 2) + (with_hearts ? 2 : 0) + (with_stems ? 1 : 0);
  const int triangles = near ? 35 : 12;
  const float scale = near ? 1.15F : 1.6F;
  Mesh mesh;
  for (Bloom bloom : place_blooms(habit, triangles / each, random)) {
    bloom.head *= 0.8F;
    bloom.radius *= scale;
    if (habit.has_spikes()) {
      add_plain_spike(mesh, habit, bloom, scale);
    } else {
      add_plain_bloom(mesh, habit, bloom, corners, with_hearts);
    }
    if (with_stems) {
      add_flower_stem(mesh, habit, bloom, 0.07F);
    }
  }
  return mesh;
}

}  // namespace

std::vector<Mesh> make_flowers(FlowerKind kind, Random random) {
  const FlowerHabit& habit = kFlowerHabits.at(static_cast<std::size_t>(kind));
  return {flowers_of_cards(habit, true, random), flowers_of_cards(habit, false, random),
          plain_flowers(habit, true, random), plain_flowers(habit, false, random)};
}

Colour natural_petal_colour(FlowerKind kind) {
  return rgb(kFlowerHabits.at(static_cast<std::size_t>(kind)).petals);
}

}  // namespace inglewold
