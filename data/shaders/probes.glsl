// The light probes: how much sky reaches a place, and what bounces to it. All of it is linear light.
// Without PROBES, everywhere sees the whole sky and nothing bounces.

struct ProbeLight {
  float sky;        // The share of the sky's light that a surface gets, against the same in the open.
  vec3 sky_bounce;  // By bounces or through leaves, for each unit of the sky's irradiance on open ground.
  vec3 sun_bounce;  // The same for each unit of the sun's irradiance across its rays.
};

#ifdef PROBES

// As frame/probe_field.hpp and art/probe_grid.hpp have them.
uniform sampler2DArray probe_grounds;  // ProbeGround: the blocks', and the far map.
uniform sampler3D probe_values;        // The layers of each member of ProbeValues in turn.
const float kProbeTexels = 128.0;
const float kProbeSpacingM = 2.0;
const float kFarProbeSpacingM = 12.0;
const float kProbeLayers = 8.0;
const float kLowestProbeM = 0.3;
const float kProbeStepM = 0.65;
const float kProbeSpreadM = 0.39;
const float kProbeReachM = 96.0;
const float kProbeGroundReachM = 108.0;

struct ProbePlace {
  float height_m;  // Over the ground.
  float baked;     // The weight that its baked values already have.
  float trust;     // How much they count there.
  float shade;     // An estimate of how deep in a wood it is.
  float crowns;
  float snow;
};

// Two fetches only in the ring where the far map takes over, which is beyond the baked light.
ProbePlace probe_place(vec3 position) {
  const vec2 kFarMapEndsM = vec2(600.0, 740.0);
  const vec2 kCrownsFromAndToM = vec2(4.0, 12.5);
  const vec2 kAboveTheProbesM = vec2(24.0, 32.0);
  float away_m = distance(position.xz, eye.xz);
  float farness = smoothstep(kProbeReachM, kProbeGroundReachM, away_m);
  vec4 ground = vec4(0.0);
  if (farness < 1.0) {
    ground = (1.0 - farness) * textureLod(probe_grounds, vec3(position.xz / (kProbeSpacingM * kProbeTexels), 0.0), 0.0);
  }
  if (farness > 0.0) {
    vec2 texel = (position.xz - 0.5 * kProbeSpacingM) / kFarProbeSpacingM + 0.5;
    ground += farness * textureLod(probe_grounds, vec3(texel / kProbeTexels, 1.0), 0.0);
  }
  float height_m = position.y - ground.x;
  float crowns = ground.z * (1.0 - smoothstep(kFarMapEndsM.x, kFarMapEndsM.y, away_m));
  float trust = (1.0 - smoothstep(0.75 * kProbeReachM, kProbeReachM, away_m)) *
                (1.0 - smoothstep(kAboveTheProbesM.x, kAboveTheProbesM.y, height_m));
  float shade = crowns * (1.0 - smoothstep(kCrownsFromAndToM.x, kCrownsFromAndToM.y, height_m));
  return ProbePlace(height_m, ground.y, trust, shade, crowns, ground.w);
}

// Of the first member of ProbeValues. The next is a third further on.
vec3 probe_lookup(vec3 position, float height_m) {
  float over_m = max(0.0, height_m - kLowestProbeM);
  float layer = (sqrt(kProbeStepM * kProbeStepM + 4.0 * kProbeSpreadM * over_m) - kProbeStepM) / (2.0 * kProbeSpreadM);
  return vec3(position.xz / (kProbeSpacingM * kProbeTexels), (min(layer, kProbeLayers - 1.0) + 0.5) / (3.0 * kProbeLayers));
}

// The estimates are fitted to the means of baked woods and meadows.
vec4 estimated_probe_sky(ProbePlace place) {
  return vec4(0.0, 1.0 - 0.72 * place.shade, 0.0, 1.0 - 0.75 * place.shade);
}

// `on_the_ground` is what the source gives to open ground, and `on_leaves` what it gives to a crown.
vec4 estimated_probe_bounce(ProbePlace place, float on_the_ground, float on_leaves) {
  const vec3 kMeadow = vec3(0.14, 0.23, 0.055);
  const vec3 kSnow = vec3(0.33, 0.38, 0.4);
  const vec3 kCrowns = vec3(0.03, 0.07, 0.016);
  vec3 below = 0.5 * mix(kMeadow, kSnow, place.snow) * on_the_ground * (1.0 - 0.8 * place.crowns);
  // The light of crowns is strongest among them. Over them it comes from below, and under them from above.
  float depth = place.shade / max(place.crowns, 0.01);
  vec3 leaves = kCrowns * (on_leaves * place.crowns * (1.0 - 0.5 * place.snow) * (1.0 + 4.0 * depth * (1.0 - depth)));
  float upward = mix(-0.9, 0.7, depth);
  return vec4(below + leaves, dot(leaves * upward - below, vec3(1.0 / 3.0)));
}

vec4 probe_or_estimate(ProbePlace place, vec3 lookup, float member, vec4 estimate) {
  if (place.trust * place.baked <= 0.0) {
    return estimate;
  }
  vec4 baked = textureLod(probe_values, lookup + vec3(0.0, 0.0, member / 3.0), 0.0);
  return estimate + place.trust * (baked - place.baked * estimate);
}

vec3 probe_bounce_facing(vec4 bounce, vec3 normal) {
  return max(bounce.rgb * (1.0 + normal.y * bounce.w / max(dot(bounce.rgb, vec3(1.0 / 3.0)), 1e-5)), 0.0);
}

// At most four fetches.
ProbeLight probe_light(vec3 position, vec3 normal) {
  const float kOffTheSurfaceM = 0.4;
  position += normal * kOffTheSurfaceM;
  ProbePlace place = probe_place(position);
  vec3 lookup = probe_lookup(position, place.height_m);
  vec4 sky = probe_or_estimate(place, lookup, 0.0, estimated_probe_sky(place));
  vec4 sky_bounce = probe_or_estimate(place, lookup, 1.0, estimated_probe_bounce(place, 1.0, 1.0));
  float sun = max(to_sun.y, 0.0);
  vec4 sun_bounce = probe_or_estimate(place, lookup, 2.0, estimated_probe_bounce(place, sun, 0.15 + 0.6 * sun));
  return ProbeLight(clamp(mix(sky.w, sky.y, max(normal.y, 0.0)) + dot(sky.xz, normal.xz), 0.0, 1.0),
                    probe_bounce_facing(sky_bounce, normal), probe_bounce_facing(sun_bounce, normal));
}

// The share of the sky that is seen from a point in the air. At most two fetches.
float probe_sky(vec3 position) {
  ProbePlace place = probe_place(position);
  vec4 sky = probe_or_estimate(place, probe_lookup(position, place.height_m), 0.0, estimated_probe_sky(place));
  return mix(sky.w, sky.y, 0.4);
}

#else

ProbeLight probe_light(vec3 position, vec3 normal) {
  return ProbeLight(1.0, vec3(0.0), vec3(0.0));
}

float probe_sky(vec3 position) {
  return 1.0;
}

#endif
