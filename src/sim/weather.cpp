#include "sim/weather.hpp"

namespace inglewold {

Weather weather_at(const Climate& climate, Random weather_dice, Tick tick) {
  constexpr int kLightestFall = 35;
  constexpr int kWindVariation = 30;
  const SeasonWeather& season = climate.seasons.at_tick(tick);
  Random dice = weather_dice.at((tick + kStartOfGame) / climate.spell, 0);
  const bool wet = dice.below(100) < season.wet_percent && day_number(tick) > 1;
  const int fall = wet ? dice.between(kLightestFall, 100) : 0;
  const int wind = season.wind + dice.between(-kWindVariation, kWindVariation) + fall / 5;
  return {season.snows ? 0 : fall, season.snows ? fall : 0, std::clamp(wind, 0, 100)};
}

int chill_of(const Climate& climate, Weather weather, Tick tick, bool after_dark) {
  const int from_weather =
      ((weather.rain + weather.snow) * climate.rain_chill + weather.wind * climate.wind_chill) /
      100;
  return std::max(0, climate.seasons.at_tick(tick).chill + from_weather +
                         (after_dark ? climate.night_chill : 0));
}

}  // namespace inglewold
