// The sources of light. painted.glsl or physical.glsl then gives the one way that things are lit:
// illuminate() says what light falls on a point, and shade() what is then seen of it.

uniform usampler2D light_grid;  // For each cell of the ground, a bit for each light that reaches it.
uniform sampler2D sky_map;
uniform sampler2D sky_image;

struct Illumination {
  vec3 sky;
  vec3 sun;  // Before any shadow.
  vec3 lamps;
};

// In the picture's own space, on something white.
vec3 sky_irradiance(vec3 normal) {
  return max(vec4(normal, 1.0) * sky_harmonics, 0.0);
}

vec3 painted_sky_towards(vec3 direction) {
  float height = max(0.0, direction.y);
  float climbed = 1.0 - (1.0 - height) * (1.0 - height) * (1.0 - height) * (1.0 - height);
  return mix(horizon_towards(direction), zenith_colour, smoothstep(0.05, 0.95, climbed));
}

vec3 sky_radiance(vec3 direction) {
#ifdef SKY_MAP
  vec2 place = vec2(0.5 + atan(direction.x, 1e-7 - direction.z) / (2.0 * kPi), acos(clamp(direction.y, -1.0, 1.0)) / kPi);
  vec3 radiance = textureLod(sky_map, place, 0.0).rgb;
#ifdef SKY_IMAGE
  radiance += sky_image_share * textureLod(sky_image, place, 0.0).rgb;
#endif
  return radiance;
#else
  return from_paint(painted_sky_towards(direction));
#endif
}

// What the probes say of a vertex: the light that has bounced to it, and its share of the sky.
#if defined(PROBES) && defined(VERTEX)
centroid out vec4 surroundings;

void look_around(vec3 position, vec3 normal) {
  ProbeLight probed = probe_light(position, normal);
  surroundings = vec4(probed.sky_bounce * sky_irradiance(kUp) + probed.sun_bounce * sun_light, probed.sky);
}
#elif defined(PROBES)
centroid in vec4 surroundings;
#else
const vec4 surroundings = vec4(0.0, 0.0, 0.0, 1.0);

void look_around(vec3 position, vec3 normal) {}
#endif

#if defined(SHARES) && defined(FRAGMENT)
layout(location = 1) out vec2 shares_of_light;
#endif

// Tells the passes that darken a pixel how much of it is the sky's light, and how much the sun's.
void note_shares(vec3 by_sky, vec3 by_sun, vec3 whole) {
#if defined(SHARES) && defined(FRAGMENT)
  shares_of_light = vec2(luma(by_sky), luma(by_sun)) / (luma(whole) + 1e-6);
#endif
}

vec3 lamplight(PointLight light, vec3 position, vec3 normal) {
  vec3 to_light = light.position - position;
  float span = length(to_light);
  float nearness = max(0.0, 1.0 - span / light.reach_m);
  float facing = smoothstep(-0.55, 0.5, dot(normal, to_light) / (span + 0.01));
  return light.colour * (nearness * nearness * nearness * (0.12 + 0.88 * facing));
}

vec3 all_lamplight(vec3 position, vec3 normal) {
  vec3 sum = vec3(0.0);
#ifdef PER_PIXEL
  ivec2 cell = ivec2((position.xz - light_grid_corner) / light_cell_m);
  uvec4 words = texelFetch(light_grid, clamp(cell, 0, LIGHT_CELLS - 1), 0);
  for (int word = 0; word * 32 < light_count; ++word) {
    for (uint bits = words[word]; bits != 0u; bits &= bits - 1u) {
      // GLSL 3.30 has no findLSB, but the exponent of the lowest bit is its place.
      int place = (floatBitsToInt(float(bits & ~(bits - 1u))) >> 23) - 127;
      sum += lamplight(lights[32 * word + place], position, normal);
    }
  }
#else
  for (int i = 0; i < light_count; ++i) {
    sum += lamplight(lights[i], position, normal);
  }
#endif
  return sum / (1.0 + 0.3 * sum.r);  // Or a wall would burn out beside its lantern.
}

// The eye loses colour in the dark. Without this, night on green land is green instead of blue.
vec3 as_seen(vec3 albedo) {
  return mix(albedo, vec3(dot(albedo, vec3(0.33, 0.55, 0.2))), 0.55 * darkness * darkness);
}

// Snow settles first on what holds it best, from 0 to 1.
float snow_lying_on(float holds_snow) {
  return clamp(4.0 * (holds_snow - 1.0 + 0.84 * snow_cover), 0.0, 1.0);
}

// It keeps some of the shade under it.
vec3 under_snow(vec3 albedo, float holds_snow) {
  return mix(albedo, snow_colour * (0.64 + 0.3 * albedo.g + 0.17 * holds_snow), snow_lying_on(holds_snow));
}
