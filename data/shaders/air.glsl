// What the air puts before a point: a colour, premultiplied by how much of the point it hides.

const float kSkyM = 4000.0;         // The sky counts as this far off.
const float kShaftsReachM = 110.0;  // Beyond it, nothing is known of the shadows in the air.

// It lies thickest in the valleys, which parts one ridge from the next, and hides the far plane entirely.
vec4 painted_haze(vec3 way, float span) {
  float lowness = 1.0 / (1.0 + max(0.0, eye.y + way.y * span - mist_floor_m) * 0.035);
  float thickness = span / haze_m * (0.5 + 1.0 * lowness);
  thickness *= sqrt(thickness) * max(0.3, 1.0 + 2.2 * min(0.0, way.y));  // A planner looks down through less of it.
  float hidden = max(thickness / (0.6 + thickness), smoothstep(0.6 * horizon_m, horizon_m, span));
  vec3 far = horizon_towards(way);
  return vec4(from_paint(mix(mix(zenith_colour, far, 0.45), far, hidden * hidden)), 1.0) * hidden;
}

// The mean density along a ray of a layer that thins upwards, against its density at the ground.
float density_of_layer(float depth_m, float rise_m) {
  const float kGroundOverTheFloorM = 10.0;
  float eye_m = eye.y - mist_floor_m - kGroundOverTheFloorM;
  vec2 ends = max(vec2(eye_m, eye_m + rise_m) / depth_m, -0.3);
  float apart = max(abs(ends.y - ends.x), 0.001);
  return exp(-min(ends.x, ends.y)) * (1.0 - exp(-apart)) / apart;
}

// The share of a point's light that crosses the haze and the mist.
float clearness(vec3 way, float span) {
  const float kHazeDepthM = 160.0;
  float per_m = mist_per_m * density_of_layer(mist_depth_m, way.y * span);
#if defined(PHYSICAL)
  per_m += density_of_layer(kHazeDepthM, way.y * span) / haze_m;
#elif defined(FOG_PASS)
  per_m += 0.3 * density_of_layer(kHazeDepthM, way.y * span) / haze_m;  // The rest is painted.
#endif
  // What is near stays crisp, and so does the village under a planner.
  float crisp_m = mix(14.0, 260.0, smoothstep(20.0, 55.0, eye.y - mist_floor_m));
  return exp(-per_m * span * span / (span + crisp_m));
}

// How brightly a droplet or a mote shines, seen from a direction. It averages 1.
// Two lobes of Henyey and Greenstein's: the narrow one is the glare round the sun.
float scattering_towards(vec3 way) {
  vec2 forward = vec2(mist_forward, 0.86);
  vec2 spread = 1.0 + forward * forward - 2.0 * forward * dot(way, to_sun);
  return 0.3 + dot(vec2(0.6, 0.1), (1.0 - forward * forward) / (spread * sqrt(spread)));
}

// `lit` is how much of the sun and of the sky reach the air nearby.
vec4 scattered_air(vec3 way, float span, vec2 lit) {
  const vec2 kLitAfar = vec2(0.6, 0.95);
  const vec3 kOfClearAir = vec3(0.75, 1.2, 1.1);
  vec3 by_sun = sun_light * (0.25 * mist_sunlit * scattering_towards(way));
  vec3 by_sky = sky_irradiance(normalize(vec3(way.x, 1.5, way.z)));
  // The mist is warm, and the clear air over it keeps more of its blue.
  float over_the_mist = smoothstep(0.02, 0.3, way.y) * smoothstep(0.2 * horizon_m, horizon_m, span);
  by_sky = mix(by_sky, luma(by_sky) * mist_tint, 0.8 * (1.0 - darkness) * (1.0 - over_the_mist));
  by_sky *= 1.0 + kOfClearAir * over_the_mist * (1.0 - darkness);
  by_sun *= mist_tint;
  float near = clearness(way, min(span, kShaftsReachM));
  float whole = min(near, clearness(way, span));
  whole *= span < kSkyM ? fade_out(0.6 * horizon_m, horizon_m, span) : 1.0;
  // Light that is scattered again and again builds up with distance, and makes the sky the brightest thing.
  float built_up = 1.0 + 2.0 * smoothstep(0.1 * horizon_m, horizon_m, span) * (1.0 - darkness);
  vec2 shares = lit * (1.0 - near) + kLitAfar * (built_up * (near - whole));
  return vec4(by_sun * shares.x + by_sky * shares.y, 1.0 - whole);
}

vec4 air_along(vec3 way, float span, vec2 lit) {
#ifdef PHYSICAL
  vec4 air = scattered_air(way, span, lit);
#else
  vec4 air = span < kSkyM ? painted_haze(way, span) : vec4(0.0);
#if defined(HEIGHT_FOG) || defined(FOG_PASS)
  vec4 mist = scattered_air(way, span, lit);
  air = mist + air * (1.0 - mist.a);
#endif
#endif
#ifndef LINEAR
  // The levels ride on the air, which costs a pixel nothing.
  air = vec4(air.rgb * levels.x + levels.y, 1.0 - levels.x * (1.0 - air.a));
#endif
  return air;
}

// A guess at how well lit the air is, for what is drawn without the fog pass.
vec2 usually_lit() {
  return mix(vec2(0.6, 0.9), vec2(0.22, 0.5), enclosure);
}

vec4 air_up_to(vec3 position) {
  float span = distance(position, eye);
  return air_along((position - eye) / span, span, usually_lit());
}

// For what is solid.
vec4 air_before(vec3 position) {
#ifdef FOG_PASS
  return vec4(0.0);
#else
  return air_up_to(position);
#endif
}
