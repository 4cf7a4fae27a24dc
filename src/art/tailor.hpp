#pragma once

#include "art/folk_shapes.hpp"

namespace inglewold {

/// They take the two colours of what is worn.
inline constexpr Paint kTintedCloth{.colour = Colour(0.97F), .dye = 1};
inline constexpr Paint kTrimCloth{.colour = Colour(0.97F), .glow = 1};
inline constexpr Paint kLinenCloth{{0.94F, 0.9F, 0.81F}};
inline constexpr Paint kTanLeather{{0.56F, 0.38F, 0.23F}};
inline constexpr Paint kDarkLeather{{0.32F, 0.22F, 0.17F}};
inline constexpr Paint kBrassFitting{{0.92F, 0.74F, 0.33F}};

/// How far each layer of an outfit stands off the one that is next to the fur.
inline constexpr float kLayerM = 0.009F;
/// An outfit has layers up to the one before this, where accessories begin.
inline constexpr float kAccessoryLayer = 4;

/// The edge of a piece of cloth: its height at each heading, from -pi to pi.
class Hemline {
 public:
  explicit(false) Hemline(float height);
  /// Through these headings and heights from the front to the back, alike on both sides.
  Hemline(std::initializer_list<glm::vec2> points);
  explicit Hemline(std::function<float(float)> height_at) : height_at_(std::move(height_at)) {}

  float operator()(float heading) const { return height_at_(heading) + raised_m_; }
  [[nodiscard]] Hemline raised(float by_m) const;

 private:
  std::function<float(float)> height_at_;
  float raised_m_ = 0;
};

/// A piece of cloth that lies round the trunk.
struct ClothPanel {
  Hemline top;
  Hemline bottom;
  float layer = 0;
  Paint paint;
  glm::vec2 headings{-kPi, kPi};  ///< From and to. They may go past pi, to pass behind.
  Cut coarsest = kMiddlingCut;    ///< It is left out of any that is coarser.
  bool lined = false;             ///< Its inside shows below the waist.
  float flare = 0;                ///< How many layers further out it hangs at the knee.
};

struct Sleeve {
  Paint paint;
  Paint cuff;
  float reach;  ///< Where it ends: see along_left_arm.
  float fullness_m = 0.066F;
  float cuff_radius_m = 0.062F;
};

/// Dresses the trunk. Every panel of a cut lies on one lattice of headings and heights, so that a
/// higher layer is outside a lower one however coarse the cut is, and whatever the build.
class Tailor {
 public:
  explicit Tailor(Cut cut) : cut_(cut) {}

  void add(const ClothPanel& panel);
  /// A band that hangs from a line, all the way round.
  void add_band(const Hemline& top, float width_m, float layer, const Paint& paint,
                Cut coarsest = kNearCut);
  void add_sleeves(const Sleeve& sleeve);

  // Only the nearest cut has these.
  void add_button(glm::vec2 heading_and_height, float layer, float radius_m, const Paint& paint);
  void add_thread(std::span<const glm::vec2> headings_and_heights, float layer, float radius_m,
                  const Paint& paint);
  void add_buckle(glm::vec2 heading_and_height, float layer);

  [[nodiscard]] glm::vec3 on_trunk(float heading, float height, float layer) const;
  [[nodiscard]] Cut cut() const { return cut_; }
  /// What is added to it is bound as the clothes there are.
  Mesh& mesh() { return mesh_; }
  Mesh finish();

 private:
  void add_face(const ClothPanel& panel, bool inside);
  [[nodiscard]] std::vector<float> headings_of(const ClothPanel& panel) const;

  Cut cut_;
  Mesh mesh_;
  Mesh left_sleeve_;
};

}  // namespace inglewold
