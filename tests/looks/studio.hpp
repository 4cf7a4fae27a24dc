#pragma once

#include <gmock/gmock.h>

#include <map>

#include "art/exposure_figures.hpp"
#include "core/folders.hpp"
#include "render/offscreen_context.hpp"
#include "render/renderer.hpp"
#include "scene/named_views.hpp"
#include "scene/scene.hpp"
#include "support/worlds.hpp"

namespace inglewold {

inline constexpr Tile kStudioSize{128, 72};

/// The natural look's light and air, with no pass and a fixed exposure.
inline constexpr LookFeatures kBareFeatures{.physical_materials = true,
                                            .sky = SkyKind::kScattering,
                                            .four_cascades = true,
                                            .height_fog = true,
                                            .physical_water = true,
                                            .antialiasing = Antialiasing::kNone,
                                            .tone_map = ToneMap::kAgx};

/// Solid crowns are much quicker to draw.
enum class Leaves : std::uint8_t { kSolid, kCards };

/// One small valley on a fine morning, whose frames can be drawn with any features.
class Studio {
 public:
  static Studio& shared() {
    static Studio studio;
    return studio;
  }

  /// Made for every feature, so any renderer can draw it.
  Frame frame_of(const std::string& name, Leaves leaves = Leaves::kSolid) {
    constexpr float kMorning = 8.5F;
    constexpr float kExposedByHand = 1;
    auto& [scene, frame] = sets_[{name, leaves}];
    if (!scene) {
      scene = std::make_unique<Scene>(view_, library, look, quality_with(look.features, leaves));
      scene->fix_light(kMorning);
      CameraPose pose = parse_view("", name, view_, scene->setting());
      pose.lens = {.stops = kExposedByHand};
      const Camera camera(pose, static_cast<float>(kStudioSize.x) / kStudioSize.y);
      scene->settle(view_, 0, camera);
      frame = scene->describe(view_, 0, camera, {});
      frame.optics.finish = {};
    }
    return frame;
  }

  static Quality quality_with(const LookFeatures& features, Leaves leaves = Leaves::kSolid) {
    return with_features(
        load_quality(
            data_folder() / "quality.toml", "high",
            {"detail=0.4", "trail_actors=0", "shadow_texels=512", "shadow_distance_m=40",
             "cloud_texels=256", leaves == Leaves::kCards ? "leaf_cards=true" : "leaf_cards=false",
             "tree_distance_m=160", "cover_distance_m=14", "cover_per_tile=12"}),
        features);
  }

  OffscreenContext context;
  ModelLibrary library;
  Look look = load_look(data_folder() / "looks/natural.toml");

 private:
  Studio() { update_view(new_camp(2, 128), view_); }

  WorldView view_;
  std::map<std::pair<std::string, Leaves>, std::pair<std::unique_ptr<Scene>, Frame>> sets_;
};

/// A renderer with the bare features, but for what `change` does to them.
class StudioCamera {
 public:
  template <class Change>
  explicit StudioCamera(Change change, Tile size = kStudioSize, float scale = 1,
                        Leaves leaves = Leaves::kSolid)
      : renderer(Studio::shared().library, quality_for(change, scale, leaves)), target_(size) {}

  Image still(const Frame& frame) {
    renderer.draw_still(frame, target_.surface());
    return target_.surface().read();
  }

  void draw(const Frame& frame) { renderer.draw(frame, target_.surface()); }

  Image next(const Frame& frame) {
    draw(frame);
    return target_.surface().read();
  }

  Renderer renderer;

 private:
  template <class Change>
  static Quality quality_for(Change change, float scale, Leaves leaves) {
    LookFeatures features = kBareFeatures;
    change(features);
    Quality quality = Studio::quality_with(features, leaves);
    quality.render_scale = std::min(quality.render_scale, scale);
    quality.features.edge_upscaler = features.edge_upscaler && scale < 1;
    return quality;
  }

  Target target_;
};

inline Image bare_still(const Frame& frame) {
  static StudioCamera camera([](LookFeatures&) {});
  return camera.still(frame);
}

inline StudioCamera camera_with(bool LookFeatures::* feature) {
  return StudioCamera([feature](LookFeatures& features) { features.*feature = true; });
}

/// The shares of the pixels that became lighter and darker, and the mean size of the change in
/// luma.
struct PictureChange {
  double lighter = 0;
  double darker = 0;
  double mean = 0;
};

inline PictureChange difference_from(const Image& before, const Image& after,
                                     std::optional<TileRect> within = {}) {
  constexpr double kVisible = 3;
  const TileRect area = within.value_or(before.bounds());
  const double each = 1.0 / ((area.high.x - area.low.x) * (area.high.y - area.low.y));
  PictureChange difference;
  for (const Tile pixel : area) {
    const double change = luma_of(after[pixel]) - luma_of(before[pixel]);
    difference.lighter += change > kVisible ? each : 0;
    difference.darker += change < -kVisible ? each : 0;
    difference.mean += std::abs(change) * each;
  }
  return difference;
}

/// The mean square of the steps in luma between neighbours.
inline double crispness_of(const Image& picture, const TileRect& area = {{}, kStudioSize}) {
  double sum = 0;
  int count = 0;
  for (const Tile pixel : area) {
    for (const Tile step : {Tile{1, 0}, Tile{0, 1}}) {
      sum += std::pow(luma_of(picture.clamped(pixel + step)) - luma_of(picture[pixel]), 2);
      ++count;
    }
  }
  return sum / count;
}

inline glm::dvec3 mean_colour_of(const Image& picture, const TileRect& area = {{}, kStudioSize}) {
  glm::dvec4 sum(0);
  for (const Tile pixel : area) {
    sum += glm::dvec4(glm::dvec3(picture[pixel]), 1);
  }
  return glm::dvec3(sum) / sum.w;
}

inline constexpr TileRect kTopOfThePicture{{40, 0}, {88, 3}};
inline constexpr TileRect kFootOfThePicture{{32, 48}, {96, 72}};

inline void clear_batches(Batches& batches) {
  batches.assign(batches.size(), {});
}

inline Frame without_shadows(Frame frame) {
  for (ShadowCascade& cascade : frame.shadows) {
    clear_batches(cascade.casters);
  }
  return frame;
}

}  // namespace inglewold
