#include "scene/outdoors.hpp"

#include "scene/sprites.hpp"

namespace inglewold {
namespace {

/// From 0 as a period begins to 1 once the change from the one before is over.
float share_changed(double moment, Tick period, float change_ticks) {
  const double since = std::fmod(moment + kStartOfGame, period);
  // A game begins in the midst of its first season and its first weather.
  if (since >= moment) {
    return 1;
  }
  return glm::smoothstep(0.0F, std::min(change_ticks, static_cast<float>(period)),
                         static_cast<float>(since));
}

/// Calls emit(point, dice) for each drop in sight. They fill a box ahead of the camera and wrap
/// round in it, so that they keep their places in the world when the camera moves.
template <class Emit>
void for_each_drop(const Frame& frame, float count, float fall_m_per_s, const glm::vec3& slant,
                   Emit emit) {
  constexpr float kBoxM = 18;
  constexpr float kNearestM = 2;
  const CameraPose& pose = frame.camera.pose;
  const glm::vec3 middle = pose.eye + glm::normalize(pose.target - pose.eye) * (kBoxM / 2);
  for (int drop = 0; drop < static_cast<int>(count); ++drop) {
    Random dice = Random{}.at(drop, 0);
    glm::vec3 from_middle = jitter(dice, kBoxM / 2) - middle;
    const float fallen_m = frame.seconds * fall_m_per_s * dice.uniform(0.8F, 1.2F);
    from_middle.y = glm::mod(from_middle.y - fallen_m, kBoxM);
    from_middle = glm::mod(from_middle - slant * from_middle.y, kBoxM) - kBoxM / 2;
    const glm::vec3 point = middle + from_middle;
    if (glm::distance(point, pose.eye) > kNearestM && frame.camera.frustum.touches_ball(point, 1)) {
      emit(point, dice);
    }
  }
}

}  // namespace

Outdoors outdoors_at(const WorldView& view, const Look& look, double moment) {
  const auto tick = static_cast<Tick>(moment);
  const auto season = static_cast<std::size_t>(season_at(tick));
  const Tick spell = view.content->climate.spell;
  const Weather now = view.weather(tick);
  const Weather before = view.weather(std::max(0, tick - spell));
  const float share = share_changed(moment, spell, look.weather.change_minutes * kTicksPerMinute);
  const auto blended = [&](int Weather::* part) {
    return glm::mix(static_cast<float>(before.*part), static_cast<float>(now.*part), share) / 100;
  };
  return {
      blend_seasons(
          look.seasons[(season + kSeasonCount - 1) % kSeasonCount], look.seasons[season],
          share_changed(moment, kTicksPerSeason, look.season_change_hours * kTicksPerHour)),
      blended(&Weather::rain), blended(&Weather::snow),
      kPrevailingWind * glm::mix(look.weather.calm, look.weather.gale, blended(&Weather::wind))};
}

void apply_outdoors(const Outdoors& outdoors, const Look& look, Frame& frame) {
  // Even the lightest fall needs most of the cloud.
  frame.overcast = glm::smoothstep(0.0F, 0.55F, outdoors.rain + outdoors.snow);
  frame.season = outdoors.season;
  frame.snow_colour = look.weather.snow;
  frame.wind = glm::length(outdoors.wind);
  frame.wind_way = glm::normalize(place_of(kPrevailingWind));
  frame.light = under_cloud(frame.light, look.weather, frame.overcast);
  frame.light.sun *= outdoors.season.sun;
  frame.light.bounce = glm::mix(frame.light.bounce, frame.light.fill, outdoors.season.snow);
  frame.haze_m *= glm::mix(1.0F, look.weather.overcast_haze, frame.overcast);
}

void adapt_to_the_woods(const Landscape& landscape, const Look& look, Frame& frame) {
  constexpr int kGlances = 12;
  constexpr float kGlanceM = 13;
  const CameraPose& pose = frame.camera.pose;
  const glm::vec2 ahead = place_of(pose.eye + glm::normalize(pose.target - pose.eye) * kGlanceM);
  float woods = 0;
  for (int glance = 0; glance < kGlances; ++glance) {
    const glm::vec3 out = heading_vector(kTurn * index_share(glance, kGlances)) * kGlanceM;
    woods += landscape.sample(ahead + place_of(out)).woodland / kGlances;
  }
  const float height_m = pose.eye.y - landscape.height_at(place_of(pose.eye));
  const float enclosed = glm::smoothstep(0.05F, 0.75F, woods) *
                         (1 - glm::smoothstep(7.0F, 20.0F, height_m)) * (1 - frame.season.snow) *
                         (1 - 0.7F * frame.light.dark);
  frame.enclosure = enclosed;
  const Colour gain = glm::mix(Colour(1), look.woodland_fill, enclosed);
  frame.light.fill *= gain;
  frame.light.bounce *= gain;
  const float clearness = glm::mix(1.0F, look.woodland_haze, enclosed);
  frame.haze_m *= clearness;
  frame.light.mist /= clearness;
}

void describe_falling(const Outdoors& outdoors, const Look& look, float detail, Frame& frame) {
  constexpr float kRainMPerS = 11;
  constexpr float kSnowMPerS = 1.3F;
  constexpr float kHalfStreakM = 0.3F;
  const Colour light = glm::min(Colour(1), 1.25F * frame.light.fill + frame.light.sun);
  const float drops = look.weather.drops * std::sqrt(detail);
  const glm::vec3 rain_slant = outdoors.wind * 0.17F;
  for_each_drop(
      frame, drops * outdoors.rain, kRainMPerS, rain_slant,
      [&](const glm::vec3& point, Random& dice) {
        // Far streaks are widened, or they would fall between the pixels.
        const float half_width_m = 0.004F + 0.0012F * glm::distance(point, frame.camera.pose.eye);
        add_streak(frame.sprites, frame.camera, point, (rain_slant - kUp) * kHalfStreakM,
                   half_width_m, covering(look.weather.rain * light, dice.uniform(0.3F, 0.6F)));
      });
  for_each_drop(
      frame, 2 * drops * outdoors.snow, kSnowMPerS, outdoors.wind * 0.4F,
      [&](const glm::vec3& point, Random& dice) {
        const glm::vec3 flutter = heading_vector(frame.seconds + dice.uniform(0.0F, kTurn)) * 0.2F;
        // Near flakes are kept small, or they would blot out the land.
        const float nearness = std::min(1.0F, glm::distance(point, frame.camera.pose.eye) / 10);
        add_billboard(frame.sprites, frame.camera, point + flutter,
                      glm::vec2(dice.uniform(0.02F, 0.042F) * nearness), SpriteShape::kPuff,
                      covering(glm::min(Colour(1), light * 1.15F), 0.85F));
      });
}

}  // namespace inglewold
