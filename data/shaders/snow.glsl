// Comes before the ground's fragment shader: what the wind and passing animals make of lying snow.

#ifdef SNOWY
struct Snowfield {
  vec2 tilt;
  float hollow;  // From 0 on a crest to 1 in a print.
};

// Paired prints along wandering lanes that run one way. Each lane has its own gait, and dies out.
float tracks_along(vec2 way, vec2 place) {
  const float kLanesApartM = 11.0;
  float along_m = dot(place, way);
  float across_m = dot(place, vec2(-way.y, way.x));
  float lane = round(across_m / kLanesApartM);
  vec3 own = chances(vec3(lane, way * 40.0));
  float off_m = across_m - lane * kLanesApartM + 3.0 * sin(0.11 * along_m + 9.0 * own.x) + 0.8 * sin(0.43 * along_m + 7.0 * own.y);
  float stride_m = mix(0.3, 0.48, own.z);
  float step_number = round(along_m / stride_m);
  vec2 from_print = vec2(along_m - step_number * stride_m, off_m - 0.2 * (mod(step_number, 2.0) - 0.5));
  return fade_out(0.55, 1.1, length(from_print / (stride_m * vec2(0.3, 0.19)))) * smoothstep(-0.5, 0.0, sin(0.05 * along_m + 20.0 * own.y));
}

// Drifts lie across the wind, with ripples on them that only show from near by.
Snowfield snowfield_at(vec2 place) {
  mat2 to_wind = mat2(wind_way.x, -wind_way.y, wind_way.y, wind_way.x);
  vec2 downwind = to_wind * place;
  vec4 drifts = texture(noise, downwind * vec2(0.0052, 0.0023)) - 0.5;
#ifdef PER_PIXEL
  vec4 ripples = texture(noise, downwind * vec2(0.04, 0.011) + 0.012 * drifts.rb) - 0.5;
  vec4 crust = texture(noise, place * 0.21) - 0.5;
  float prints = max(tracks_along(vec2(0.94, 0.34), place), tracks_along(vec2(-0.45, 0.89), place));
  prints *= fade_out(25.0, 50.0, distance(place, eye.xz));
  vec2 tilt = drifts.ga * vec2(1.7, 0.9) + ripples.ga * vec2(0.7, 0.25) * smoothstep(-0.2, 0.15, drifts.b) + 0.14 * crust.ga;
  return Snowfield(tilt * to_wind, max(0.85 * prints, 0.6 * smoothstep(-0.15, 0.3, -0.8 * drifts.r + 0.6 * tilt.x)));
#else
  return Snowfield(vec2(0.0), 0.5 * smoothstep(-0.25, 0.3, -drifts.r + 0.7 * drifts.g));
#endif
}

// Light that sinks into snow comes back blue.
vec3 tint_of(Snowfield field) {
  return mix(vec3(1.1, 1.08, 1.04), vec3(0.7, 0.76, 0.88), field.hollow) * (1.0 + 0.2 * overcast);
}
#endif
