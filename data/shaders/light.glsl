// The one way that things are lit: illuminate() says what light falls on a point, and shade() what
// is then seen of it.

uniform sampler2DShadow shadow_map;  // The cascades side by side, finest first.
uniform usampler2D light_grid;       // For each cell of the ground, a bit for each light that reaches it.
uniform sampler2D noise;

struct Illumination {
  vec3 sky;
  vec3 sun;  // Before any shadow.
  vec3 lamps;
};

// Three soft bands, and the light that comes through a leaf.
vec3 sunlight(vec3 position, vec3 normal, float translucency) {
  float facing = dot(normal, to_sun);
  float bands = 0.55 * smoothstep(-0.05, 0.14, facing) + 0.28 * smoothstep(0.3, 0.48, facing) +
                0.17 * smoothstep(0.68, 0.85, facing);
  float against = max(0.0, dot(normalize(position - eye), to_sun));
  const vec3 kThroughLeaves = vec3(1.0, 1.05, 0.45);
  return sun_colour * (bands + kThroughLeaves * (translucency * (0.22 + 0.8 * against * against) * (1.0 - bands)));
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

Illumination illuminate(vec3 position, vec3 normal, float openness, float translucency) {
  return Illumination(mix(bounce_colour, fill_colour, 0.6 + 0.4 * normal.y) * (0.2 + 0.8 * openness),
                      sunlight(position, normal, translucency) * (0.45 + 0.55 * openness),
                      all_lamplight(position, normal) * (0.4 + 0.6 * openness));
}

// The eye loses colour in the dark. Without this, night on green land is green instead of blue.
vec3 as_seen(vec3 albedo) {
  return mix(albedo, vec3(dot(albedo, vec3(0.33, 0.55, 0.2))), 0.55 * darkness * darkness);
}

// The colour that the air puts before a point, premultiplied by how much of the point it hides. It
// lies thickest in the valleys, which parts one ridge from the next, and hides the far plane entirely.
vec4 air_before(vec3 position) {
  vec3 way = position - eye;
  float span = length(way);
  float lowness = 1.0 / (1.0 + max(0.0, position.y - mist_floor_m) * 0.035);
  float thickness = span / haze_m * (0.5 + 1.0 * lowness);
  thickness *= sqrt(thickness) * max(0.3, 1.0 + 2.2 * min(0.0, way.y / span));  // A planner looks down through less of it.
  float hidden = max(thickness / (0.6 + thickness), smoothstep(0.6 * horizon_m, horizon_m, span));
  vec3 far = horizon_towards(way / span);
  return vec4(mix(mix(zenith_colour, far, 0.45), far, hidden * hidden), 1.0) * hidden;
}

vec3 shade(vec3 albedo, Illumination light, float in_sun, vec4 air) {
  // Green gives back little of a flame's light, so a fire would make no pool on grass.
  vec3 by_lamps = max(albedo, vec3(0.9 * albedo.g, 0.0, 0.0)) * light.lamps;
  return (as_seen(albedo) * (light.sky + light.sun * in_sun) + by_lamps) * (1.0 - air.a) + air.rgb;
}

// Snow settles first on what holds it best, from 0 to 1, and keeps some of the shade under it.
vec3 under_snow(vec3 albedo, float holds_snow) {
  float lying = clamp(4.0 * (holds_snow - 1.0 + 0.84 * snow_cover), 0.0, 1.0);
  return mix(albedo, snow_colour * (0.5 + 0.68 * albedo.g + 0.17 * holds_snow), lying);
}

// Where to look a point up in a cascade, a little off its surface so that it does not shade itself.
// W fades the cascade out towards its edge.
vec4 shadow_lookup(int number, vec3 position, vec3 normal, float clearance_m) {
  Cascade cascade = cascades[number];
  vec3 place = (cascade.clip_from_world * vec4(position + normal * (1.5 * cascade.texel_m), 1.0)).xyz;
  float from_middle = max(abs(place.x), abs(place.y));
  place.z -= (clearance_m + 2.0 * cascade.texel_m) * cascade.depth_per_m;
  place = 0.5 + 0.5 * place;
  return vec4((place.x + number) / CASCADES, place.yz, fade_out(0.72, 0.98, from_middle));
}

float sun_share_at(vec4 lookup) {
  return mix(1.0, textureLod(shadow_map, lookup.xyz, 0.0), lookup.w);
}

float softly_shadowed(vec3 place) {
  vec2 texel = vec2(1.0 / CASCADES, 1.0) / shadow_texels;
  vec3 along = vec3(vec2(1.3, 0.45) * texel, 0.0);
  vec3 across = vec3(vec2(-0.45, 1.3) * texel, 0.0);
  return 0.25 * (textureLod(shadow_map, place + along, 0.0) + textureLod(shadow_map, place - along, 0.0) +
                 textureLod(shadow_map, place + across, 0.0) + textureLod(shadow_map, place - across, 0.0));
}

// They cross the noise once a day, so that midnight shows no jump.
float clear_of_clouds(vec3 position) {
  float cloud = textureLod(noise, position.xz / 4600.0 - vec2(seconds / 1440.0, 0.0), 0.0).b;
  return 1.0 - 0.6 * smoothstep(0.6, 0.72, cloud);
}

// Each cascade hands over to the next as it fades, and the last to full sun.
float sun_share(vec3 position, vec3 normal, float clearance_m) {
#ifdef PER_PIXEL
  float share = 0.0;
  float undecided = 1.0;
  for (int number = 0; number < CASCADES && undecided > 0.0; ++number) {
    vec4 lookup = shadow_lookup(number, position, normal, clearance_m);
    if (lookup.w > 0.0) {
      share += undecided * lookup.w * softly_shadowed(lookup.xyz);
      undecided *= 1.0 - lookup.w;
    }
  }
  return (share + undecided) * clear_of_clouds(position);
#else
  return sun_share_at(shadow_lookup(CASCADES - 1, position, normal, clearance_m));
#endif
}
