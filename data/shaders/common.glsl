// Comes before every shader: what is known about the frame. The renderer defines VERTEX or FRAGMENT,
// a few sizes, and a switch for each feature (render/shaders.cpp). The chief ones are:
//   PER_PIXEL  it can afford to light each pixel;
//   LINEAR     the picture holds linear light, and not sRGB;
//   FOG_PASS   the air is laid over what is solid afterwards;
//   TEMPORAL   the picture's alpha says how restless a pixel is, for TAA.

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
  Cascade cascades[MOST_SHADOW_MAPS];
  PointLight lights[MOST_LIGHTS];
};

layout(std140) uniform OpticsConstants {
  mat4 last_clip_from_eye;  // For a point relative to this frame's eye.
  mat3x4 sky_harmonics;
  vec3 view_right;  // To the picture's edge at a depth of 1, like the next.
  float depth_scale;
  vec3 view_up;
  float depth_shift;
  vec3 view_ahead;
  float frame_phase;
  vec3 sun_light;  // In the picture's own space, on something white that faces it.
  float exposure;
  vec3 albedo_tint;
  float albedo_saturation;
  vec3 greens_tint;
  float leaf_translucency;
  vec3 mist_tint;
  float mist_per_m;
  vec2 jitter;
  vec2 levels;  // A gain and a lift.
  float mist_depth_m;
  float mist_sunlit;
  float mist_forward;
  float enclosure;
  float grain;
  float aberration;
  float sharpening;
  float sky_image_share;
  float focus_m;
  float focus_blur;
  float frames_before;
  float time_moves;
  float is_a_still;
  float lens_gain;  // The part of the exposure that a photographer added.
  float vibrance;
};

const float kPi = 3.14159265;
const float kGoldenAngle = 2.39996;
const float kDay = 1440.0;  // Patterns drift a whole number of times in it, so midnight shows no jump.

// 1 up to `from` and 0 beyond `to`. GLSL leaves smoothstep undefined with its edges the other way round.
float fade_out(float from, float to, float value) {
  return 1.0 - smoothstep(from, to, value);
}

float luma(vec3 colour) {
  return dot(colour, vec3(0.3, 0.55, 0.15));
}

vec3 decoded(vec3 srgb) {
  return pow(max(srgb, 0.0), vec3(2.2));
}

vec3 encoded(vec3 light) {
  return pow(max(light, 0.0), vec3(1.0 / 2.2));
}

// An sRGB colour as the picture holds it.
vec3 from_paint(vec3 srgb) {
#ifdef LINEAR
  return decoded(srgb);
#else
  return srgb;
#endif
}

// Three unrelated numbers from 0 to 1.
vec3 chances(vec3 cell) {
  vec3 mixed = fract(cell * vec3(0.1031, 0.103, 0.0973));
  mixed += dot(mixed, mixed.yxz + 33.33);
  return fract((mixed.xxy + mixed.yxx) * mixed.zyx);
}

#ifdef FRAGMENT
// Interleaved gradient noise: any few neighbours are spread evenly from 0 to 1.
float dither_at(float phase) {
  return fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584))) + 0.618034 * phase);
}

// It changes from frame to frame only where TAA will smooth it.
float dither() {
#ifdef TEMPORAL
  return dither_at(frame_phase);
#else
  return dither_at(0.0);
#endif
}

// TAA gathers many samples to a pixel, so its maps can be sharper by this many levels.
#ifdef TEMPORAL
const float kTemporalSharpness = 1.0;
#else
const float kTemporalSharpness = 0.0;
#endif

// What something solid leaves in the picture's alpha.
float solid_alpha(float coverage, float restlessness) {
#ifdef TEMPORAL
  return restlessness;
#else
  return coverage;
#endif
}
#endif

// The sky just over the horizon, which is warmer towards the sun.
vec3 horizon_towards(vec3 direction) {
  float sunward = 0.5 + 0.5 * dot(direction, to_disc);
  return mix(horizon_colour, sunward_colour, sunward * sunward);
}
