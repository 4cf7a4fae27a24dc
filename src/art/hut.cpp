#include "art/hut.hpp"

#include "art/shapes.hpp"

namespace inglewold {
namespace {

constexpr float kHalfLength = 2.15F;
constexpr float kHalfDepth = 1.45F;
constexpr float kFootingTop = 0.42F;
constexpr float kFootingBottom = -1.4F;  ///< Deep enough for any slope that can be built on.
constexpr float kWallTop = 2.3F;
constexpr float kRidgeHeight = 4.15F;
constexpr float kOverhang = 0.5F;
constexpr float kTimberWidth = 0.17F;

/// One of the four walls. Points on it are measured from its middle, as seen from outside.
struct Wall {
  glm::vec3 outward;
  float half_width;
  float distance;

  [[nodiscard]] glm::vec3 point(float right, float height, float proud = 0) const {
    return glm::cross(kUp, outward) * right + kUp * height + outward * (distance + proud);
  }
};

constexpr Wall kFront{{0, 0, 1}, kHalfLength, kHalfDepth};
constexpr Wall kBack{{0, 0, -1}, kHalfLength, kHalfDepth};
constexpr Wall kEastGable{{1, 0, 0}, kHalfDepth, kHalfLength};
constexpr Wall kWestGable{{-1, 0, 0}, kHalfDepth, kHalfLength};
constexpr std::array<Wall, 4> kWalls{kFront, kEastGable, kBack, kWestGable};

class HutBuilder {
 public:
  HutBuilder(Random random, bool fine) : random_(random), fine_(fine) {
    constexpr std::array<unsigned, 4> kPaints{0x4f7f86, 0x9c4a3c, 0x5d7a45, 0xb5803a};
    door_colour_ = rgb(kPaints[random_.below(kPaints.size())]);
    thatch_ = glm::mix(rgb(palette::kThatch), rgb(0xa88952), random_.uniform(0.0F, 0.8F));
    plaster_ = glm::mix(rgb(palette::kPlaster), rgb(0xe8cfa8), random_.uniform(0.0F, 1.0F));
    sag_ = random_.uniform(0.1F, 0.24F);
  }

  Mesh build(HutStage stage) && {
    add_footing();
    add_frame();
    if (stage >= HutStage::kWalls) {
      add_plaster();
      add_door();
      add_windows();
    }
    if (stage == HutStage::kFinished) {
      add_thatched_roof();
      add_chimney();
      add_yard();
    } else {
      add_rafters();
    }
    ground_mesh(mesh_, 1.0F);
    return std::move(mesh_);
  }

 private:
  void add_timber(const glm::vec3& from, const glm::vec3& to, float width = kTimberWidth) {
    const glm::vec3 askew = jitter(random_, 0.03F);
    add_beam(mesh_, from + askew, to - askew, glm::vec2(width),
             {rgb(palette::kTimber) * Colour(1, 1.06F, 1.06F) * random_.uniform(1.15F, 1.5F)});
  }

  void add_footing() {
    const glm::vec3 corner(kHalfLength + 0.05F, 0, kHalfDepth + 0.05F);
    add_box(mesh_, kUp * kFootingBottom - corner, corner + kUp * (kFootingTop - 0.04F),
            {rgb(palette::kRock) * 0.8F});
    for (const Wall& wall : kWalls) {
      const int stones = fine_ ? static_cast<int>(wall.half_width * 3.4F) : 0;
      for (int i = 0; i < stones; ++i) {
        const float right =
            wall.half_width * (2 * static_cast<float>(i) / static_cast<float>(stones) - 1);
        add_stone(mesh_, wall.point(right, 0.14F, -0.12F),
                  {0.3F, random_.uniform(0.26F, 0.34F), 0.3F}, random_);
      }
    }
  }

  void add_frame() {
    for (const Wall& wall : kWalls) {
      const float half = wall.half_width;
      add_timber(wall.point(half, kFootingTop), wall.point(half, kWallTop), 1.3F * kTimberWidth);
      add_timber(wall.point(-half - 0.2F, kWallTop - 0.08F),
                 wall.point(half + 0.2F, kWallTop - 0.08F));
      if (fine_) {
        add_timber(wall.point(-half, kFootingTop + 0.06F), wall.point(half, kFootingTop + 0.06F));
      }
    }
    for (const float side : {-1.0F, 1.0F}) {
      add_timber(kFront.point(0.56F * side, 0.1F), kFront.point(0.56F * side, kWallTop));
      add_timber(kBack.point(0.7F * side, kFootingTop), kBack.point(0.7F * side, kWallTop));
      add_timber(kBack.point(0.8F * side, kWallTop - 0.2F), kBack.point(2 * side, kFootingTop),
                 0.13F);
      const Wall& gable = side > 0 ? kEastGable : kWestGable;
      add_timber(gable.point(0, kWallTop), gable.point(0, kRidgeHeight - 0.3F));
      for (const float lean : {-1.0F, 1.0F}) {
        add_timber(gable.point(0.6F * lean, kFootingTop), gable.point(0.6F * lean, kWallTop),
                   0.13F);
        add_timber(gable.point(0, kWallTop), gable.point(0.65F * lean, 3.1F), 0.12F);
      }
    }
  }

  void add_rafters() {
    const glm::vec3 ridge = kUp * (kRidgeHeight - 0.3F);
    add_timber(ridge - glm::vec3(kHalfLength + 0.3F, 0, 0),
               ridge + glm::vec3(kHalfLength + 0.3F, 0, 0));
    for (int pair = -2; pair <= 2; ++pair) {
      const glm::vec3 along(kHalfLength * static_cast<float>(pair) / 2, 0, 0);
      for (const Wall& wall : {kFront, kBack}) {
        add_timber(along + ridge, along + wall.point(0, kWallTop - 0.25F, 0.25F), 0.12F);
      }
    }
  }

  void add_plaster() {
    for (const Wall& wall : kWalls) {
      const float half = wall.half_width;
      const Paint paint{plaster_};
      const std::uint32_t first =
          mesh_.add_vertex(wall.point(-half, kFootingTop - 0.1F), wall.outward, paint);
      mesh_.add_vertex(wall.point(half, kFootingTop - 0.1F), wall.outward, paint);
      mesh_.add_vertex(wall.point(half, kWallTop), wall.outward, paint.occluded(0.8F));
      mesh_.add_vertex(wall.point(-half, kWallTop), wall.outward, paint.occluded(0.8F));
      mesh_.add_quad(first, first + 1, first + 2, first + 3);
      // Its inside shows until the roof is on.
      add_polygon(mesh_,
                  {wall.point(half, 0, -0.1F), wall.point(-half, 0, -0.1F),
                   wall.point(-half, kWallTop, -0.1F), wall.point(half, kWallTop, -0.1F)},
                  paint.occluded(0.7F));
      if (half == kHalfDepth) {
        const std::uint32_t peak = mesh_.add_vertex(wall.point(0, kRidgeHeight - 0.25F),
                                                    wall.outward, paint.occluded(0.6F));
        mesh_.add_triangle(first + 3, first + 2, peak);
      }
    }
  }

  void add_door() {
    for (int plank = -2; plank <= 2; ++plank) {
      const float right = 0.19F * static_cast<float>(plank);
      const float top = 1.98F - 1.1F * right * right;
      add_beam(mesh_, kFront.point(right, 0.15F, 0.17F), kFront.point(right, top, 0.05F),
               {0.18F, 0.1F}, {door_colour_ * random_.uniform(0.88F, 1.1F)});
    }
    add_ellipsoid(mesh_, kFront.point(0.28F, 1.0F, 0.2F), glm::vec3(0.055F), 0, {rgb(0xe0b44e)});
    add_stone(mesh_, kFront.point(0, -0.1F, 0.42F), {0.62F, 0.24F, 0.34F}, random_);
  }

  void add_window(const Wall& wall, float right) {
    constexpr float kMiddle = 1.38F;
    constexpr float kHalf = 0.29F;
    const auto at = [&](float across_it, float up) {
      return wall.point(right + across_it, kMiddle + up, 0.04F);
    };
    add_polygon(mesh_, {at(-kHalf, -kHalf), at(kHalf, -kHalf), at(kHalf, kHalf), at(-kHalf, kHalf)},
                {.colour = rgb(0x36485a), .glow = 1});
    if (!fine_) {
      return;
    }
    for (const float offset : {-kHalf, 0.0F, kHalf}) {
      const float width = offset == 0 ? 0.045F : 0.09F;
      add_timber(at(-kHalf - 0.06F, offset), at(kHalf + 0.06F, offset), width);
      add_timber(at(offset, -kHalf), at(offset, kHalf), width);
    }
    add_beam(mesh_, at(-0.38F, -0.42F) + wall.outward * 0.1F,
             at(0.38F, -0.42F) + wall.outward * 0.1F, {0.2F, 0.16F}, {door_colour_});
    for (int plant = -2; plant <= 2; ++plant) {
      const Colour colour = rgb(plant % 2 == 0 ? palette::kMoss : 0xe8788a);
      add_ellipsoid(mesh_, at(0.14F * static_cast<float>(plant), -0.3F) + wall.outward * 0.12F,
                    glm::vec3(0.11F), 0, {colour});
    }
  }

  void add_windows() {
    add_window(kFront, -1.35F);
    add_window(kFront, 1.35F);
    add_window(kBack, 0);
    add_window(kEastGable, 0);
    add_window(kWestGable, 0);
  }

  /// `along` runs from -1 to 1 and `down` from the ridge, 0, to the eaves, 1. The ridge sags, the
  /// slope bellies out, and the eaves lift over the door.
  [[nodiscard]] glm::vec3 roof_point(const Wall& side, float along, float down) const {
    const float eyebrow =
        side.outward.z > 0 ? 0.3F * down * down * glm::smoothstep(0.42F, 0.0F, std::abs(along)) : 0;
    const float belly = 0.85F * down * (1 - down);
    const float height = glm::mix(kRidgeHeight, kWallTop - 0.2F, down) + belly + eyebrow -
                         sag_ * (1 - along * along) * (1 - down / 2);
    return side.point(along * (kHalfLength + kOverhang), height,
                      down * (kHalfDepth + kOverhang) - kHalfDepth);
  }

  /// A bundle of straw whose butt end stands proud of the course below.
  void add_straw(const Wall& side, glm::vec2 along, glm::vec2 down) {
    const glm::vec3 normal = glm::normalize(side.outward + kUp * (1.5F - down.y));
    const glm::vec3 lift = normal * random_.uniform(0.1F, 0.135F);
    down.y += random_.uniform(-0.018F, 0.018F);
    const bool mossy = random_.below(14) == 0;
    const Paint straw{glm::mix(thatch_, rgb(palette::kMoss), mossy ? 0.25F : 0) *
                      random_.uniform(0.94F, 1.08F)};
    const glm::vec3 left = roof_point(side, along.x, down.y);
    const glm::vec3 right = roof_point(side, along.y, down.y);
    const std::uint32_t first =
        mesh_.add_vertex(roof_point(side, along.x, down.x), normal, straw.shaded(0.86F));
    mesh_.add_vertex(left + lift, normal, straw.shaded(1.08F));
    mesh_.add_vertex(right + lift, normal, straw.shaded(1.08F));
    mesh_.add_vertex(roof_point(side, along.y, down.x), normal, straw.shaded(0.86F));
    mesh_.add_quad(first, first + 1, first + 2, first + 3);
    const glm::vec3 under = normal * (down.y > 0.95F ? -0.18F : -0.02F);
    add_polygon(mesh_, {left + lift, left + under, right + under, right + lift},
                straw.shaded(0.78F));
  }

  void add_roof_slope(const Wall& side) {
    const int courses = fine_ ? 5 : 3;
    const int bundles = fine_ ? 22 : 6;
    const auto step = [](int index, int count) {
      return glm::vec2(index, index + 1) / static_cast<float>(count);
    };
    for (int course = 0; course < courses; ++course) {
      for (int bundle = 0; bundle < bundles; ++bundle) {
        add_straw(side, step(bundle, bundles) * 2.0F - 1.0F, step(course, courses));
      }
    }
    const Paint verge{thatch_ * 0.85F};
    for (const float end : {-1.0F, 1.0F}) {
      std::vector<TubeRing> roll;
      for (const float down : {0.0F, 0.3F, 0.6F, 0.96F, 1.03F}) {
        roll.push_back({roof_point(side, end, down) - kUp * 0.04F, down > 1 ? 0.02F : 0.2F, verge});
      }
      add_tube(mesh_, roll, fine_ ? 6 : 4);
    }
    const glm::vec3 thickness = kUp * 0.2F;
    add_polygon(
        mesh_,
        {roof_point(side, -1, 0) - thickness * 1.6F, roof_point(side, 1, 0) - thickness * 1.6F,
         roof_point(side, 1, 1) - thickness, roof_point(side, -1, 1) - thickness},
        verge.shaded(0.6F));
  }

  void add_thatched_roof() {
    add_roof_slope(kFront);
    add_roof_slope(kBack);
    std::vector<TubeRing> ridge;
    for (const float along : {-1.12F, -1.05F, -0.6F, -0.2F, 0.2F, 0.6F, 1.05F, 1.12F}) {
      ridge.push_back({roof_point(kFront, along, 0) + kUp * 0.02F,
                       std::abs(along) > 1.1F ? 0.02F : 0.27F,
                       {thatch_ * 0.84F}});
    }
    add_tube(mesh_, ridge, fine_ ? 8 : 4);
  }

  void add_chimney() {
    const glm::vec3 half(0.27F, 0, 0.27F);
    const glm::vec3 foot(kHutChimneyTop.x, 3.2F, kHutChimneyTop.z);
    add_box(mesh_, foot - half, kHutChimneyTop + half - kUp * 0.1F, {rgb(palette::kRock) * 0.85F});
    add_box(mesh_, kHutChimneyTop - half * 0.7F - kUp * 0.1F,
            kHutChimneyTop + half * 0.7F + kUp * 0.06F, {rgb(0x3a3330)});
    for (int stone = 0; stone < (fine_ ? 16 : 0); ++stone) {
      const int course = stone / 4;
      const glm::vec3 corner =
          heading_vector(kTurn * (static_cast<float>(stone) + 0.5F) / 4) * 0.22F;
      add_stone(mesh_, kHutChimneyTop + corner - kUp * (0.16F + 0.3F * static_cast<float>(course)),
                {0.18F, 0.16F, 0.18F}, random_);
    }
  }

  /// A stack of firewood against one gable, and a water butt at the other.
  void add_yard() {
    if (!fine_) {
      return;
    }
    for (int row = 0; row < 3; ++row) {
      for (int log = 0; log < 5 - row; ++log) {
        const float right =
            0.25F * static_cast<float>(log) + 0.125F * static_cast<float>(row) - 0.9F;
        const float height = 0.1F + 0.21F * static_cast<float>(row);
        add_log(mesh_, kWestGable.point(right, height, 0.1F),
                kWestGable.point(right, height, random_.uniform(0.62F, 0.75F)), 0.125F,
                {rgb(palette::kBark)}, 6);
      }
    }
    const glm::vec3 butt = kEastGable.point(-1.0F, 0, 0.48F);
    const Paint staves{rgb(0x8a6844)};
    add_tube(mesh_,
             std::array<TubeRing, 4>{{{butt - kUp * 0.3F, 0.25F, staves},
                                      {butt + kUp * 0.4F, 0.36F, staves},
                                      {butt + kUp * 0.82F, 0.3F, staves},
                                      {butt + kUp * 0.83F, 0, {rgb(palette::kWater)}}}},
             10);
  }

  Random random_;
  bool fine_;
  Mesh mesh_;
  Colour door_colour_{};
  Colour thatch_{};
  Colour plaster_{};
  float sag_ = 0;
};

}  // namespace

std::vector<Mesh> make_hut(Random random, HutStage stage) {
  return {HutBuilder(random, true).build(stage), HutBuilder(random, false).build(stage)};
}

}  // namespace inglewold
