// Comes before every shader: what is known about the frame. The renderer defines MOST_CASCADES,
// CASCADES, MOST_LIGHTS and LIGHT_CELLS, and PER_PIXEL where it can afford to light each pixel.

const vec3 kUp = vec3(0.0, 1.0, 0.0);

struct Cascade {
  mat4 clip_from_world;
  float texel_m;
  float depth_per_m;
};

struct PointLight {
  vec3 position;
  float reach_m;
  vec3 colour;
};

layout(std140) uniform FrameConstants {
  mat4 clip_from_world;
  vec3 eye;
  float seconds;
  vec3 to_sun;  // Or the moon.
  float mist_floor_m;
  vec3 to_disc;  // Where it is seen, which can be lower than where it shines from.
  float disc_is_moon;
  vec3 sun_colour;
  float darkness;
  vec3 fill_colour;
  float haze_m;
  vec3 bounce_colour;
  float horizon_m;
  vec3 zenith_colour;
  int light_count;
  vec3 horizon_colour;
  float shadow_texels;
  vec3 sunward_colour;
  float glow_above;
  vec3 cloud_colour;
  float overcast;
  vec3 turf_tint;
  float wind;
  vec3 snow_colour;
  float snow_cover;
  vec2 light_grid_corner;
  float light_cell_m;
  float glow_strength;
  vec3 shade_tint;
  float saturation;
  vec3 highlight_tint;
  float vignette;
  vec2 wind_way;
  vec2 trail_corner;
  Cascade cascades[MOST_CASCADES];
  PointLight lights[MOST_LIGHTS];
};

// 1 up to `from` and 0 beyond `to`. GLSL leaves smoothstep undefined with its edges the other way round.
float fade_out(float from, float to, float value) {
  return 1.0 - smoothstep(from, to, value);
}

float luma(vec3 colour) {
  return dot(colour, vec3(0.3, 0.55, 0.15));
}

// The sky just over the horizon, which is warmer towards the sun.
vec3 horizon_towards(vec3 direction) {
  float sunward = 0.5 + 0.5 * dot(direction, to_disc);
  return mix(horizon_colour, sunward_colour, sunward * sunward);
}
