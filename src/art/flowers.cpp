#include "art/flowers.hpp"

#include "art/cards.hpp"

namespace inglewold {
namespace {

constexpr unsigned kStemGreen = 0x6a9447;
constexpr float kFlowerSwayPerM = 0.9F;

/// How a kind grows. Blooms are larger than life, so that they still read from a few metres away.
struct FlowerHabit {
  Motif bloom;
  int blooms;
  float bloom_radius;
  float height;
  float spread;
  float cup;       ///< How far the rim of a bloom rises, in radii.
  unsigned heart;  ///< 0 for none.
  unsigned petals;
};

constexpr std::array<FlowerHabit, kFlowerKinds> kFlowerHabits{{
    {Motif::kRayedBloom, 9, 0.066F, 0.46F, 0.36F, 0.12F, 0xf2bd34, 0xfffaf0},
    {Motif::kCuppedBloom, 14, 0.048F, 0.44F, 0.38F, 0.55F, 0xd9a028, 0xfad840},
    {Motif::kSpike, 12, 0.052F, 0.52F, 0.28F, 0, 0, 0x9f84dc},
    {Motif::kCuppedBloom, 6, 0.07F, 0.56F, 0.34F, 0.75F, 0x40303a, 0xe8563c},
    {Motif::kCosmosBloom, 7, 0.092F, 0.58F, 0.32F, -0.35F, 0, 0xfff4dc},
    {Motif::kCuppedBloom, 13, 0.05F, 0.48F, 0.34F, 0.15F, 0xfff0c8, 0xee92b8},
}};

struct Bloom {
  glm::vec3 root;
  glm::vec3 head;
  glm::vec3 face;
  float radius;
  float shade;

  [[nodiscard]] Paint petal_paint() const {
    return {.colour = Colour(shade), .sway = head.y * kFlowerSwayPerM, .dye = 1};
  }
};

std::vector<Bloom> place_blooms(const FlowerHabit& habit, Random& random) {
  const bool upright = habit.bloom == Motif::kSpike;
  std::vector<Bloom> blooms;
  for (int i = 0; i < habit.blooms; ++i) {
    const float out = std::sqrt(index_share(i + 1, habit.blooms));
    const glm::vec3 way =
        heading_vector(kGoldenAngle * static_cast<float>(i) + random.uniform(-0.5F, 0.5F)) * out;
    const float height = habit.height * random.uniform(0.68F, 1.1F) * (1 - 0.18F * out);
    blooms.push_back({way * habit.spread * 0.5F - kUp * 0.05F, way * habit.spread + kUp * height,
                      glm::normalize(kUp * (upright ? 6.0F : 0.85F) + way * 0.6F +
                                     jitter(random, 0.9F) * glm::vec3(1, 0.2F, 1)),
                      habit.bloom_radius * random.uniform(0.78F, 1.15F),
                      random.uniform(0.88F, 1.0F)});
  }
  return blooms;
}

std::uint32_t add_stem_vertex(Mesh& mesh, const glm::vec3& point) {
  return mesh.add_vertex(
      point, kUp,
      {.colour = rgb(kStemGreen) * (0.8F + 0.7F * point.y), .sway = point.y * kFlowerSwayPerM});
}

/// A ribbon that bows outwards. Only a mesh with cards shows its back.
void add_bowed_stem(Mesh& mesh, const Bloom& bloom, Random& random) {
  const glm::vec3 side = heading_vector(random.uniform(0.0F, kTurn)) * 0.006F;
  const glm::vec3 knee = glm::mix(bloom.root, bloom.head, glm::vec3(0.35F, 0.6F, 0.35F));
  const std::uint32_t first = add_stem_vertex(mesh, bloom.root);
  for (const glm::vec3& point :
       {knee + side, knee - side, bloom.head - side / 2.0F, bloom.head + side / 2.0F}) {
    add_stem_vertex(mesh, point);
  }
  mesh.add_triangle(first, first + 1, first + 2);
  mesh.add_quad(first + 1, first + 4, first + 3, first + 2);
}

/// A low cone round the middle of a bloom.
void add_bloom_fan(Mesh& mesh, const Bloom& bloom, int corners, float radius, float rise,
                   const Paint& middle, const Paint& rim) {
  const CrossSection plane = across(bloom.face);
  const std::uint32_t heart = mesh.add_vertex(bloom.head + bloom.face * rise, kUp, middle);
  for (int corner = 0; corner < corners; ++corner) {
    const glm::vec3 way = heading_vector(kTurn * index_share(corner, corners));
    mesh.add_vertex(bloom.head + (plane.right * way.z + plane.up * way.x) * radius, kUp, rim);
    mesh.add_triangle(heart, heart + 1 + corner, heart + 1 + (corner + 1) % corners);
  }
}

void add_bloom_card(Mesh& mesh, const FlowerHabit& habit, const Bloom& bloom) {
  const CrossSection plane = across(bloom.face);
  add_sheet(mesh, habit.bloom, {2, 2}, [&](glm::vec2 share) {
    const glm::vec2 offset = 2.0F * share - 1.0F;
    const glm::vec3 out =
        plane.right * offset.x + plane.up * offset.y + bloom.face * habit.cup * glm::length(offset);
    return SurfacePoint{bloom.head + out * bloom.radius, kUp + bloom.face * 0.4F,
                        bloom.petal_paint()};
  });
  if (habit.heart != 0) {
    const Paint heart{.colour = rgb(habit.heart), .sway = bloom.petal_paint().sway};
    Bloom raised = bloom;
    raised.head += bloom.face * bloom.radius * (0.04F + 0.3F * habit.cup);
    add_bloom_fan(mesh, raised, 6, bloom.radius * 0.27F, bloom.radius * 0.2F, heart,
                  heart.shaded(0.85F));
  }
}

glm::vec3 spike_reach(const Bloom& bloom) {
  return bloom.face * bloom.radius * 2.2F;
}

void add_spike_cards(Mesh& mesh, const Bloom& bloom) {
  const CrossSection plane = across(bloom.face);
  const glm::vec3 along = spike_reach(bloom);
  for (const glm::vec3& aside : {plane.right, plane.up}) {
    add_card(mesh, Motif::kSpike, {bloom.head + along * 0.85F, aside * bloom.radius * 0.8F, along},
             [&](const glm::vec3& point) { return SurfacePoint{point, kUp, bloom.petal_paint()}; });
  }
}

void add_herb_cards(Mesh& mesh, const FlowerHabit& habit, Random& random) {
  constexpr int kCards = 5;
  for (int i = 0; i < kCards; ++i) {
    const glm::vec3 way = heading_vector(kGoldenAngle * static_cast<float>(i));
    const glm::vec3 along = (kUp + way * random.uniform(0.25F, 0.7F)) * habit.height * 0.38F;
    const glm::vec3 aside = glm::cross(kUp, way) * habit.height * 0.42F;
    add_card(mesh, Motif::kHerb, {way * 0.07F + along * 0.9F, aside, along},
             [&](const glm::vec3& point) {
               return SurfacePoint{point,
                                   kUp + way * 0.3F,
                                   {.colour = rgb(kStemGreen) * (0.78F + 0.8F * point.y),
                                    .sway = point.y * kFlowerSwayPerM}};
             });
  }
}

Mesh flowers_of_cards(const FlowerHabit& habit, std::span<const Bloom> blooms, Random& random) {
  Mesh mesh;
  add_herb_cards(mesh, habit, random);
  for (const Bloom& bloom : blooms) {
    add_bowed_stem(mesh, bloom, random);
    if (habit.bloom == Motif::kSpike) {
      add_spike_cards(mesh, bloom);
    } else {
      add_bloom_card(mesh, habit, bloom);
    }
  }
  return mesh;
}

void add_solid_bloom(Mesh& mesh, const FlowerHabit& habit, const Bloom& bloom, int corners,
                     float scale) {
  const Paint petal = bloom.petal_paint();
  if (habit.bloom == Motif::kSpike) {
    add_bloom_fan(mesh, bloom, 3, bloom.radius * scale * 0.65F, 2 * glm::length(spike_reach(bloom)),
                  petal, petal.shaded(0.8F));
    return;
  }
  Paint heart = petal;
  if (habit.heart != 0) {
    heart = {.colour = rgb(habit.heart), .sway = petal.sway};
  }
  add_bloom_fan(mesh, bloom, corners, bloom.radius * scale, bloom.radius * 0.3F, heart, petal);
}

/// The outer blooms come last, and are the ones that keep the clump its size.
Mesh solid_flowers(const FlowerHabit& habit, std::span<const Bloom> blooms, bool stems,
                   float scale) {
  Mesh mesh;
  for (Bloom bloom : blooms) {
    bloom.head *= 0.66F;
    bloom.face = glm::normalize(bloom.face + kUp * 0.8F);
    add_solid_bloom(mesh, habit, bloom, stems ? 5 : 4, scale);
    if (stems) {
      const glm::vec3 side = across(bloom.root * glm::vec3(1, 0, 1)).right * 0.03F;
      const std::uint32_t first = add_stem_vertex(mesh, bloom.root - side);
      add_stem_vertex(mesh, bloom.root + side);
      add_stem_vertex(mesh, bloom.head);
      mesh.add_triangle(first, first + 1, first + 2);
      mesh.add_triangle(first, first + 2, first + 1);
    }
  }
  return mesh;
}

}  // namespace

std::vector<Mesh> make_flowers(FlowerKind kind, Random random) {
  const FlowerHabit& habit = kFlowerHabits.at(static_cast<std::size_t>(kind));
  const std::vector<Bloom> blooms = place_blooms(habit, random);
  return {flowers_of_cards(habit, blooms, random),
          solid_flowers(habit, std::span(blooms).last(5), true, 1.1F),
          solid_flowers(habit, std::span(blooms).last(3), false, 1.5F)};
}

Colour natural_petal_colour(FlowerKind kind) {
  return rgb(kFlowerHabits.at(static_cast<std::size_t>(kind)).petals);
}

}  // namespace inglewold
