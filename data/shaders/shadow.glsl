// How much of the sun reaches a point.

uniform sampler2DShadow shadow_map;  // The cascades side by side, finest first, and then the far shadow.
uniform sampler2D noise;

// Where to look a point up in a cascade, a little off its surface so that it does not shade itself.
// W fades the cascade out towards its edge.
vec4 shadow_lookup(int number, vec3 position, vec3 normal, float clearance_m) {
  Cascade cascade = cascades[number];
  vec3 place = (cascade.clip_from_world * vec4(position + normal * (1.5 * cascade.texel_m), 1.0)).xyz;
  float from_middle = max(abs(place.x), abs(place.y));
  place.z -= (clearance_m + 2.0 * cascade.texel_m) * cascade.depth_per_m;
  place = 0.5 + 0.5 * place;
  return vec4((place.x + number) / SHADOW_MAPS, place.yz, fade_out(0.72, 0.98, from_middle));
}

float sun_share_at(vec4 lookup) {
  return mix(1.0, textureLod(shadow_map, lookup.xyz, 0.0), lookup.w);
}

float softly_shadowed(vec3 place) {
  vec2 texel = vec2(1.0 / SHADOW_MAPS, 1.0) / shadow_texels;
  vec3 along = vec3(vec2(1.3, 0.45) * texel, 0.0);
  vec3 across = vec3(vec2(-0.45, 1.3) * texel, 0.0);
  return 0.25 * (textureLod(shadow_map, place + along, 0.0) + textureLod(shadow_map, place - along, 0.0) +
                 textureLod(shadow_map, place + across, 0.0) + textureLod(shadow_map, place - across, 0.0));
}

// The finest map that holds a point. `chance` picks between two where one fades into the next.
int map_for(vec3 position, float chance) {
  int chosen = SHADOW_MAPS - 1;
  for (int number = SHADOW_MAPS - 2; number >= 0; --number) {
    vec2 place = abs((cascades[number].clip_from_world * vec4(position, 1.0)).xy);
    chosen = max(place.x, place.y) < 0.8 + 0.16 * chance ? number : chosen;
  }
  return chosen;
}

#if defined(PENUMBRAE) && defined(FRAGMENT)
uniform sampler2D shadow_depths;

vec2 on_a_spiral(int tap, int taps, float turn) {
  float angle = kGoldenAngle * float(tap) + turn;
  return vec2(cos(angle) / SHADOW_MAPS, sin(angle)) * (sqrt((float(tap) + 0.5) / float(taps)) / shadow_texels);
}

// Percentage-closer soft shadows: the further off what blocks the sun, the wider its edge.
float in_penumbra(vec3 place, Cascade cascade) {
  const int kSearchTaps = 4;
  const int kTaps = 6;
  const float kSunsRadius = 0.008;  // Haze makes it seem larger than it is.
  const float kWidestM = 0.22;
  float turn = 2.0 * kPi * dither();
  float widest = max(1.2, kWidestM / cascade.texel_m);
  vec2 blockers = vec2(0.0, 0.001);
  for (int tap = 0; tap < kSearchTaps; ++tap) {
    float before = place.z - textureLod(shadow_depths, place.xy + 0.6 * widest * on_a_spiral(tap, kSearchTaps, turn), 0.0).r;
    blockers += before > 0.0 ? vec2(before, 1.0) : vec2(0.0);
  }
  float radius_m = min(kWidestM, kSunsRadius * 2.0 * blockers.x / (blockers.y * cascade.depth_per_m));
  float radius = max(1.0, radius_m / cascade.texel_m);
  place.z -= radius_m * cascade.depth_per_m;
  float share = 0.0;
  for (int tap = 0; tap < kTaps; ++tap) {
    share += textureLod(shadow_map, place + vec3(radius * on_a_spiral(tap, kTaps, turn), 0.0), 0.0);
  }
  return share / float(kTaps);
}
#endif

// Only the painted sky has clouds that cast a shadow.
float clear_of_clouds(vec3 position) {
#ifdef SKY_MAP
  return 1.0;
#else
  float cloud = textureLod(noise, position.xz / 4600.0 - vec2(seconds / kDay, 0.0), 0.0).b;
  return 1.0 - 0.6 * smoothstep(0.6, 0.72, cloud);
#endif
}

// Each cascade hands over to the next as it fades, and the last to full sun.
float sun_share(vec3 position, vec3 normal, float clearance_m) {
#if defined(PENUMBRAE) && defined(FRAGMENT)
  int number = map_for(position, fract(7.0 * dither()));
  vec4 lookup = shadow_lookup(number, position, normal, clearance_m);
  float fade = number == SHADOW_MAPS - 1 ? lookup.w : 1.0;
  return mix(1.0, in_penumbra(lookup.xyz, cascades[number]), fade) * clear_of_clouds(position);
#elif defined(PER_PIXEL)
  float share = 0.0;
  float undecided = 1.0;
  for (int number = 0; number < SHADOW_MAPS && undecided > 0.0; ++number) {
    vec4 lookup = shadow_lookup(number, position, normal, clearance_m);
    if (lookup.w > 0.0) {
      share += undecided * lookup.w * softly_shadowed(lookup.xyz);
      undecided *= 1.0 - lookup.w;
    }
  }
  return (share + undecided) * clear_of_clouds(position);
#else
  return sun_share_at(shadow_lookup(SHADOW_MAPS - 1, position, normal, clearance_m));
#endif
}
