#include "art/folk_clothes.hpp"

#include "art/shapes.hpp"

namespace inglewold {
namespace {

constexpr int kSidesForLayers = 10;
constexpr int kSidesForTrimmings = 20;
constexpr unsigned kJerkinLeather = 0x8a5c38;

struct GarmentRing {
  float height;
  float radius;
  float shade = 1;
  float folds_m = 0;  ///< How deeply the cloth hangs in folds.
  float gap = 0;      ///< The angle by which it is open on either side of the front.
  float dip_m = 0;    ///< How much lower it hangs at the front and the back.
};

class Tailor {
 public:
  Tailor(Mesh& mesh, float girth, int sides) : mesh_(mesh), girth_(girth), sides_(sides) {}

  /// The rings go from the top down.
  void add(std::initializer_list<GarmentRing> garment, const Paint& paint) {
    const std::span rings(garment);
    const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
    for (int side = 0; side <= sides_; ++side) {
      for (std::size_t i = 0; i < rings.size(); ++i) {
        const GarmentRing& above = rings[i == 0 ? 0 : i - 1];
        const GarmentRing& below = rings[std::min(i + 1, rings.size() - 1)];
        add_point(rings[i], {above.height - below.height, below.radius - above.radius},
                  static_cast<float>(side) / static_cast<float>(sides_), paint);
      }
    }
    join_columns(mesh_, first, static_cast<int>(rings.size()), sides_ + 1);
  }

  [[nodiscard]] glm::vec3 on_body(float heading, float radius, float height) const {
    return heading_vector(heading) * radius * girth_ + kUp * height;
  }

 private:
  void add_point(const GarmentRing& ring, glm::vec2 out_and_up, float share, const Paint& paint) {
    constexpr float kFolds = 7;
    const float heading = glm::mix(ring.gap, kTurn - ring.gap, share);
    const float depth = sides_ >= kSidesForTrimmings ? ring.folds_m : 0;
    const float fold = depth * std::sin(kFolds * heading);
    const float dip = ring.dip_m * std::pow(std::abs(std::cos(heading)), 3.0F);
    const glm::vec3 out = heading_vector(heading - 25 * depth * std::cos(kFolds * heading));
    mesh_.add_vertex(on_body(heading, ring.radius + fold, ring.height - dip + fold / 2),
                     out * out_and_up.x + kUp * out_and_up.y, paint.shaded(ring.shade + 5 * fold));
  }

  Mesh& mesh_;
  float girth_;
  int sides_;
};

void add_trimmings(Mesh& mesh, Tailor& tailor, const Paint& scarf) {
  tailor.add({{0.33F, 0.215F, 0.8F, 0.01F}, {0.265F, 0.236F, 1, 0.014F}}, {rgb(palette::kLinen)});
  add_box(mesh, tailor.on_body(0, 0.2F, 0.475F) - glm::vec3(0.04F, 0, 0),
          tailor.on_body(0, 0.228F, 0.545F) + glm::vec3(0.04F, 0, 0), {rgb(0xe0b44e)});
  add_ellipsoid(mesh, tailor.on_body(0.9F, 0.25F, 0.43F), {0.06F, 0.07F, 0.055F}, 2,
                {rgb(kJerkinLeather) * 1.2F});
  const glm::vec3 knot = tailor.on_body(-0.5F, 0.195F, 0.865F);
  add_ellipsoid(mesh, knot, glm::vec3(0.042F), 1, scarf);
  for (const float heading : {-0.35F, -0.85F}) {
    const glm::vec3 end = tailor.on_body(heading, 0.235F, 0.72F);
    add_tube(mesh,
             std::array<TubeRing, 3>{{{knot, 0.02F, scarf.shaded(0.8F)},
                                      {glm::mix(knot, end, 0.6F), 0.038F, scarf},
                                      {end, 0.004F, scarf}}},
             6);
  }
}

}  // namespace

void add_clothes(Mesh& mesh, const Features& features, int sides) {
  const Paint cloth{.dye = 1};
  const Paint scarf{rgb(features.scarf)};
  Tailor tailor(mesh, features.girth, sides);
  if (sides < kSidesForLayers) {
    tailor.add({{0.86F, 0.16F}, {0.52F, 0.205F}, {0.31F, 0.245F}, {0.3F, 0.02F, 0.5F}}, cloth);
    tailor.add({{0.94F, 0.15F, 0.8F}, {0.84F, 0.19F}}, scarf);
    return;
  }
  tailor.add({{0.87F, 0.13F, 0.9F},
              {0.7F, 0.19F},
              {0.5F, 0.195F, 0.9F, 0.004F},
              {0.41F, 0.232F, 1, 0.01F},
              {0.31F, 0.255F, 0.95F, 0.016F},
              {0.33F, 0.02F, 0.4F}},
             cloth);
  tailor.add({{0.54F, 0.208F}, {0.48F, 0.212F, 0.85F}}, {rgb(0x47322a)});
  tailor.add({{0.86F, 0.155F, 1, 0, 0.75F},
              {0.72F, 0.21F, 1.05F, 0, 0.42F},
              {0.55F, 0.228F, 0.92F, 0.003F, 0.5F, 0.02F}},
             {rgb(kJerkinLeather)});
  tailor.add({{0.95F, 0.13F, 0.75F},
              {0.9F, 0.185F, 1.05F, 0.004F},
              {0.865F, 0.175F, 0.7F, 0.004F, 0, 0.015F},
              {0.845F, 0.205F, 1, 0.008F, 0, 0.04F}},
             scarf);
  if (sides >= kSidesForTrimmings) {
    add_trimmings(mesh, tailor, scarf);
  }
}

}  // namespace inglewold
