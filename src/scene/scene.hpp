#pragma once

#include "scene/creatures.hpp"
#include "scene/ground_cover.hpp"
#include "scene/ground_patches.hpp"
#include "scene/highlights.hpp"
#include "scene/light_probes.hpp"
#include "scene/sun_shadows.hpp"
#include "scene/trails.hpp"
#include "scene/walker_presence.hpp"

namespace inglewold {

struct Pageant;

/// Turns views of one world into frames. It only ever reads the world, and knows nothing of OpenGL.
class Scene {
 public:
  /// The library must outlive it.
  Scene(const WorldView& view, const ModelLibrary& library, Look look, Quality quality);

  /// `moment` is the view's tick and a fraction of the next. The frame lasts until the next call.
  const Frame& describe(const WorldView& view, double moment, const Camera& camera,
                        const Highlights& highlights);

  /// No person or creature outside these chunks is drawn.
  [[nodiscard]] TileRect chunks_in_sight(const Camera& camera) const {
    return chunks_around(camera.pose.eye, quality_.tree_distance_m);
  }

  /// Shows the sun and sky of an hour, whatever the clock says; with none, of the clock's.
  void fix_light(std::optional<float> hour) { fixed_hour_ = hour; }
  [[nodiscard]] float hour_of_the_light(double moment) const;

  [[nodiscard]] const Look& look() const { return look_; }
  void set_look(Look look);
  /// Swings the look's course of the sun round, by radians.
  void turn_the_sun(float by) { sun_turn_ = by; }
  /// It then forgets what it has given its renderer, so a new one must draw its frames.
  void set_quality(Quality quality);
  /// For many frames at its present quality: takes the memory that they would come to need.
  void make_room();
  /// The next frame does not follow from the last, as after a load or a rewind.
  void cut();
  /// For a still picture: runs as many frames' requests for detail as there are to run, and bakes
  /// the light probes in sight.
  void settle(const WorldView& view, double moment, const Camera& camera);
  void give(const Individual& person, const std::optional<Appearance>& appearance) {
    figures_.give(person, appearance);
  }
  void set_own_body(const std::optional<OwnBody>& body) { presence_.set_body(body); }

  /// Its props and stains count only before the first frame.
  void exhibit(Exhibits exhibits) { setting_.exhibits = std::move(exhibits); }
  /// It is shown as well as the world, and must last until another or null takes its place.
  void present(const Pageant* pageant) { pageant_ = pageant; }

  [[nodiscard]] const Setting& setting() const { return setting_; }
  [[nodiscard]] const Figures& figures() const { return figures_; }
  [[nodiscard]] int lights_shown() const { return static_cast<int>(frame_.lights.size()); }
  [[nodiscard]] float sails_angle() const { return sails_angle_; }
  [[nodiscard]] const Fires& fires() const { return fires_; }
  [[nodiscard]] const Spotlight& spotlight() const { return spotlight_; }

 private:
  void begin_frame(double moment, const Camera& camera);
  void follow_the_land(const WorldView& view, const Camera& camera);
  /// Null unless the quality has them.
  LightProbes* light_probes();
  void follow_the_movers(const WorldView& view, double moment, Favourites favourites,
                         const Sight& sight);
  void describe_trails(const WorldView& view, double moment);
  void describe_sails(const WorldView& view, double moment, Sight& sight);

  const ModelLibrary& library_;
  Setting setting_;
  Grid<std::uint32_t> followed_changes_;  ///< Of the ground, by chunk.
  Look look_;
  Quality quality_;
  GroundPatches ground_;
  Fixtures fixtures_;
  GroundCover cover_;
  Spotlight spotlight_;
  Figures figures_;
  Creatures creatures_;
  Presence presence_;
  Fires fires_;
  SunShadows shadows_;
  std::unique_ptr<LightProbes> probes_;
  Trails trails_;
  std::vector<Tread> treads_;
  Frame frame_;
  const Pageant* pageant_ = nullptr;
  float upstream_turn_;
  float sun_turn_ = 0;
  std::optional<float> fixed_hour_;
  double sails_moment_ = 0;
  float sails_angle_ = 0;
};

}  // namespace inglewold
