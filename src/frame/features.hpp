#pragma once

#include <cstdint>

namespace inglewold {

enum class SkyKind : std::uint8_t { kPainted, kScattering, kImage };
enum class Shafts : std::uint8_t { kNone, kScreen, kVolumetric };
enum class Antialiasing : std::uint8_t { kNone, kMsaa, kFxaa, kTaa };
enum class ToneMap : std::uint8_t { kNone, kAgx, kAces, kFilmic, kReinhard };

/// The passes and terms that a look turns on. A renderer is built for one set of them.
struct LookFeatures {
  bool physical_materials = false;
  bool material_maps = false;
  bool lifelike_foliage = false;
  SkyKind sky = SkyKind::kPainted;
  bool light_probes = false;
  bool four_cascades = false;  ///< Or else as many as the quality has.
  bool far_shadow = false;
  bool penumbrae = false;
  bool contact_shadows = false;
  bool ambient_occlusion = false;
  bool height_fog = false;
  Shafts shafts = Shafts::kNone;
  bool dust = false;
  bool physical_water = false;
  bool water_refraction = false;
  bool water_reflections = false;
  Antialiasing antialiasing = Antialiasing::kMsaa;
  float upscale_from = 1;      ///< With TAA, the largest render scale.
  bool edge_upscaler = false;  ///< Without it.
  bool auto_exposure = false;
  bool auto_levels = false;
  ToneMap tone_map = ToneMap::kNone;
  bool bloom = false;
  bool depth_of_field = false;
  bool grade = false;

  bool operator==(const LookFeatures&) const = default;

  /// Whether the picture holds linear light, which is developed at the end, or else sRGB.
  [[nodiscard]] bool is_linear() const {
    return physical_materials || physical_water || sky != SkyKind::kPainted || auto_exposure ||
           tone_map != ToneMap::kNone;
  }
  /// Whether a pass takes some of the sky's or the sun's light away again.
  [[nodiscard]] bool darkens_by_depth() const { return ambient_occlusion || contact_shadows; }
  [[nodiscard]] bool water_sees_the_picture() const {
    return water_refraction || water_reflections;
  }
  /// Whether the picture is read before it is whole.
  [[nodiscard]] bool works_on_the_screen() const {
    return darkens_by_depth() || water_sees_the_picture() || shafts != Shafts::kNone;
  }
  [[nodiscard]] bool is_metered() const { return auto_exposure || auto_levels; }
};

}  // namespace inglewold
