// Comes before a vertex shader that moves plants: the one wind, and the trails of passing feet.
// Each wave runs a whole number of times in a day, so that midnight shows no jump.

// From -0.5 to 0.5. A smoothed triangle wave is much cheaper than a sine on a software renderer.
vec2 wave(vec2 phase) {
  return smoothstep(0.0, 0.5, abs(fract(phase) - 0.5)) - 0.5;
}

// Gusts roll downwind over the land, and push a little from side to side. src/frame/wind.hpp has the
// same swells for the sound.
vec2 gust_at(vec2 place) {
  vec2 across = vec2(-wind_way.y, wind_way.x);
  vec2 swell = wave(seconds * vec2(0.2, 0.125) - dot(place, wind_way) * vec2(0.035, 0.05) +
                    dot(place, across) * vec2(0.013, 0.06));
  return wind * (wind_way * (0.4 + swell.x) + across * (0.5 * swell.y));
}

const float kTrunkGive = 0.0011;

vec2 trunk_bend(vec3 root, float height_m) {
  return gust_at(root.xz) * (kTrunkGive * height_m * height_m);
}

// Boughs and blades go with the gusts, and rock more quickly on their own.
vec2 bough_swing(vec3 point) {
  return 0.16 * gust_at(point.xz) + 0.09 * wind * wave(seconds * vec2(0.45, 0.6) + point.x * 0.17 + point.zy * 0.19);
}

vec3 leaf_flutter(vec3 point) {
  return wave(seconds * vec2(2.3, 1.7) + point.xy * 1.3 + point.z * 1.1).xyx * (0.035 * wind);
}

#ifdef TRAILS
uniform sampler2D trails;

// A bush is pushed at its root, and so bends as one. Grass is pushed near to its own, or blooms would
// be pulled wide. Trodden grass is shaded, since bent blades alone are lost among the rest.
vec3 trampled(vec3 point, vec3 root, bool is_bush, out float shade) {
  vec2 place = mix(root.xz, point.xz, is_bush ? 0.0 : 0.3);
  vec4 pushes = textureLod(trails, (place - trail_corner) / TRAIL_SIDE_M, 0.0);
  shade = is_bush ? 1.0 : 1.0 - 0.36 * length(pushes.xy);
  vec2 push = is_bush ? 0.38 * pushes.zw : 0.9 * pushes.xy;
  float height_m = max(0.0, point.y - root.y);
  return point + height_m * vec3(push.x, sqrt(max(0.0, 1.0 - dot(push, push))) - 1.0, push.y);
}
#endif
