#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "art/ground_page.hpp"
#include "art/models.hpp"
#include "art/skin.hpp"
#include "frame/camera.hpp"
#include "frame/look.hpp"
#include "frame/probe_field.hpp"
#include "frame/quality.hpp"
#include "frame/trail_field.hpp"

namespace inglewold {

inline constexpr int kPagesAcrossAtlas = 20;
inline constexpr int kAtlasPages = kPagesAcrossAtlas * kPagesAcrossAtlas;

/// How a plant gives way: grass and bushes to passing feet, and a tree's trunk to the wind.
enum class Give : std::uint8_t { kNone, kGrass, kBush, kTree };

/// One copy of a mesh.
struct Instance {
  std::array<glm::vec4, 3> placement;  ///< The rows of its transform.
  /// Left leg, right leg, left arm, right arm. One that is fading has the shares of its pixels that
  /// are left out instead, from the bottom and from the top of the dither. A skinned one has the
  /// number of its palette and the colour of its trim.
  glm::vec4 limb_angles;
  /// Halved, so that a dye can lighten too. A mover is lit by a hit.
  glm::u8vec4 half_dye_and_lit;
  /// The ground's colour, which its foot takes unless that is black, and its Give. One with limbs
  /// has the colour of its trim instead.
  glm::u8vec4 ground_and_give{0};

  [[nodiscard]] glm::vec3 position() const {
    return {placement[0].w, placement[1].w, placement[2].w};
  }
};

/// The three rows of each bone's transform.
using PaletteRows = std::array<glm::vec4, std::size_t{3} * kMostBones>;
inline constexpr std::size_t kMostPalettes = 512;

/// Instances by the id of their mesh.
using Batches = std::vector<std::vector<Instance>>;

/// A square of ground, and the page of the atlas that it is baked in.
struct GroundPatch {
  glm::vec2 corner;
  float size_m;
  float page;
};

/// New contents for a page of the atlas, which keeps them until the next upload to that page.
struct PageUpload {
  int page;
  const GroundPage* baked;
};

/// The sheet of a waterfall.
struct Jet {
  glm::vec3 lip;
  float half_width_m;
  glm::vec3 landing;
  /// Two that part it: where each stands across the lip, from -1 to 1, and then how wide it is.
  glm::vec4 stones{0};
};

enum class SpriteShape : std::uint8_t {
  kPuff,
  kFlame,
  kRing,
  kTile,
  kSolid,
  kHalo,
  kSmoke,
  kSpray,
  kButterflyWing,
  kBirdWing
};

struct SpriteVertex {
  glm::vec3 position;
  glm::vec3 corner_and_shape;
  glm::u8vec4 premultiplied_colour;
};

/// Laid out as the shaders have it.
struct PointLight {
  glm::vec3 position;
  float reach_m;
  alignas(16) Colour colour;
};

/// One of the sun's shadow maps. It is kept from frame to frame, and drawn again when this says so.
struct ShadowCascade {
  bool redraw = false;
  glm::mat4 clip_from_world{1};
  float texel_m = 0;
  float depth_per_m = 0;
  Batches casters;
};

/// All that a renderer needs for one picture, in plain data. It builds on the frames before it only
/// through what it uploads and the shadow maps, so one renderer must draw every frame of one scene.
struct Frame {
  Camera camera;
  float seconds = 0;  ///< Of game time, for wind and water.
  Moment light;
  Luminary luminary;
  float haze_m = 0;
  float enclosure = 0;  ///< 1 for a camera that is deep among trees.
  Optics optics;
  SeasonLook season;
  Colour snow_colour{1};
  float overcast = 0;
  float wind = 1;  ///< How far it moves crowns; a breeze is 1.
  glm::vec2 wind_way{1, 0};
  TrailField trails;
  std::vector<PointLight> lights;  ///< No more than the quality has.

  /// Finest first, as many as the quality has.
  std::array<ShadowCascade, kMostShadowMaps> shadows;
  std::vector<PageUpload> page_uploads;
  ProbeField probes;
  std::vector<GroundPatch> ground;
  std::vector<GroundPatch> coarse_ground;  ///< Drawn with every other point.
  std::vector<GroundPatch> water;
  std::vector<Jet> jets;
  std::vector<PaletteRows> palettes;
  Batches models;
  Batches fading;  ///< On their way from one level of detail to another.
  Batches ghosts;
  Colour ghost_colour{1};
  std::vector<SpriteVertex> sprites;  ///< Triangles, which what is in front of them hides.
  std::vector<SpriteVertex> marks;    ///< Triangles, drawn over everything.

  int figures = 0;
  int detailed_figures = 0;
};

}  // namespace inglewold
