#pragma once

#include "scene/outdoors.hpp"
#include "scene/setting.hpp"
#include "scene/tumble.hpp"

namespace inglewold {

/// What a script puts into the picture of a world, on a clock of its own. The simulation knows
/// nothing of it. Each thing shows once the level has reached its `from`.
struct Pageant {
  struct Light {
    PointLight light;
    float halo_m = 0;
    int from = 0;
  };

  struct Copy {
    Prop prop;
    std::optional<MeshId> mesh;  ///< Or else the one that its distance calls for.
    int from = 0;
  };

  struct Emitter {
    enum class Kind : std::uint8_t { kSparks, kFireflies, kFlames };

    Kind kind = Kind::kSparks;
    glm::vec3 source{0};
    glm::vec2 reach_m{1};  ///< Outwards and upwards.
    Colour colour{1};
    int count = 0;
    int from = 0;
  };

  struct Actor {
    Performer performer;
    Performer fading_from;
    float fade_begins_s = 0;
    float fade_s = 0;
    float ahead_s = 0;  ///< Of the pageant's clock.
    int from = 0;
  };

  struct Sky {
    float rain = 0;  ///< From 0 to 1, like the next two.
    float snow = 0;
    float wind = 0;
  };

  /// Moves its clock and its bodies on.
  void advance(float by_s);
  [[nodiscard]] Outdoors with_its_weather(Outdoors outdoors, const Look& look) const;
  void describe(const Setting& setting, Sight& sight, Frame& frame) const;

  std::vector<Light> lights;
  std::vector<Copy> copies;
  std::vector<Emitter> emitters;
  std::vector<Actor> actors;
  std::unique_ptr<Tumble> tumble;
  std::optional<Sky> weather;  ///< In place of the world's.
  int level = 0;
  float seconds = 0;
};

}  // namespace inglewold
