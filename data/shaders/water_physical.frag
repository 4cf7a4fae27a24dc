// Water that bends, absorbs and mirrors light. With REFRACTION or REFLECTIONS, `picture` and `depths`
// hold what was drawn before it.

uniform sampler2D picture;

// What a metre takes away: the stream is clear, and still water is stained by peat.
const vec3 kStreamAbsorbs = vec3(0.4, 0.38, 0.6);
const vec3 kPeatAbsorbs = vec3(1.1, 1.5, 2.6);
const float kWetBed = 0.9;
const vec3 kSilt = vec3(0.2, 0.21, 0.15);
const vec3 kFroth = vec3(0.9, 0.92, 0.88);
const vec3 kIce = vec3(0.62, 0.7, 0.76);
const vec3 kFarWoods = vec3(0.035, 0.045, 0.022);

// Noise that the current carries. Two copies take turns, or it would shear without end.
vec4 carried(vec2 place, float per_m) {
  const float kTurnS = 1.5;
  vec2 phases = fract(seconds / kTurnS + vec2(0.0, 0.5));
  vec2 carry = current_foam_depth.xy * kTurnS;
  float share = abs(2.0 * phases.x - 1.0);
  vec4 first = texture(noise, (place - carry * phases.x) * per_m, -kTemporalSharpness) - 0.5;
  vec4 second = texture(noise, (place - carry * phases.y) * per_m + 0.37, -kTemporalSharpness) - 0.5;
  return mix(first, second, share) / length(vec2(share, 1.0 - share));
}

// A breeze ruffles still water in patches.
vec3 rippled_normal(float flowing) {
  vec2 drift = vec2(seconds / kDay);
  float ruffled = smoothstep(0.45, 0.75, texture(noise, surface.xz * 0.0012 + drift).b);
  vec2 swell = texture(noise, surface.xz * 0.017 + 5.0 * drift).ga - texture(noise, surface.xz * 0.043 - 7.0 * drift).ga;
  vec2 rush = 0.6 * carried(surface.xz, 0.04).ga + 0.7 * carried(surface.xz, 0.13).ga + 0.5 * carried(surface.xz, 0.37).ga;
  vec2 slope = swell * wind * (0.006 + 0.03 * ruffled) + rush * (0.11 * flowing + 0.3 * current_foam_depth.z);
  return normalize(vec3(slope.x, 1.0, slope.y));
}

// The bright net where ripples focus the sun on the bed.
float caustics_at(vec2 bed) {
  vec2 drift = vec2(seconds / kDay);
  float first = textureLod(noise, bed * 0.06 + 9.0 * drift, 0.0).r;
  float second = textureLod(noise, bed.yx * 0.075 - 11.0 * drift, 0.0).b;
  float net = max(0.0, 1.0 - 7.0 * abs(first - second));
  return net * net * net;
}

// The light from the bed, and in alpha how much of it is left for blending to supply.
vec4 seen_through(vec3 normal, vec3 way, float depth, float flowing, float in_sun) {
  vec3 absorbs = mix(kPeatAbsorbs, kStreamAbsorbs, max(flowing, smoothstep(0.0, 0.2, current_foam_depth.z)));
  vec3 bent = refract(way, normal, 1.0 / 1.33);
  float path_m = depth / -bent.y;
  vec3 passed = exp(-absorbs * (path_m + depth));
  vec3 scattered = lit_by(kSilt, light) * (1.0 - passed);
#ifdef REFRACTION
  vec2 straight = gl_FragCoord.xy / vec2(textureSize(picture, 0));
  vec3 own = projected(surface - eye);
  vec2 place = straight + projected(surface - eye + vec3(normal.x, 0.0, normal.z) * min(depth, 1.0)).xy - own.xy;
  place = depth_at(place) > own.z ? place : straight;  // What stands before the water is not in it.
  float focused = caustics_at(eye.xz + point_at(place).xz) - 0.15;
  vec3 bed = textureLod(picture, place, 0.0).rgb * (1.0 + 1.8 * focused * (0.2 + 0.8 * in_sun) * smoothstep(0.0, 0.25, depth));
  return vec4(kWetBed * bed * passed + scattered, 0.0);
#else
  return vec4(scattered, kWetBed * luma(passed));
#endif
}

#ifdef REFLECTIONS
// Marches a ray over the picture in ever longer steps, and then halves its way to what it met.
// Gives that place, how far along the ray it is, and how far it can be trusted.
vec4 traced(vec3 start, vec3 way) {
  const int kSteps = 28;
  const int kHalvings = 4;
  const float kGrowth = 1.3;
  vec2 spans = vec2(0.0, 0.25 * (1.0 + 0.3 * dither()));
  bool has_met = false;
  for (int step = 0; step < kSteps && !has_met; ++step) {
    vec3 there = projected(start + way * spans.y);
    float behind_m = there.z - depth_at(there.xy);
    has_met = behind_m > 0.0 && behind_m < 0.5 + 0.6 * spans.y;
    spans = has_met ? spans : vec2(spans.y, spans.y * kGrowth);
  }
  for (int halving = 0; halving < kHalvings; ++halving) {
    float middle = 0.5 * (spans.x + spans.y);
    vec3 there = projected(start + way * middle);
    spans = there.z > depth_at(there.xy) ? vec2(spans.x, middle) : vec2(middle, spans.y);
  }
  vec2 place = projected(start + way * spans.y).xy;
  vec2 inside = smoothstep(0.0, 0.04, min(place, 1.0 - place) + vec2(0.04, 0.0));
  return vec4(place, spans.y, has_met ? inside.x * inside.y : 0.0);
}
#endif

vec3 through_air(vec3 colour, vec3 way, float span) {
  vec4 between = air_along(way, span, usually_lit() * vec2(0.7, 1.0));
  return colour * (1.0 - between.a) + between.rgb;
}

vec3 mirrored(vec3 way) {
  const float kWoodsM = 45.0;
  vec2 woods = woods_towards(way, 0.5);
  vec3 seen = mix(through_air(sky_radiance(way), way, kSkyM),
                  through_air(kFarWoods * (0.5 + woods.y) * sky_irradiance(kUp), way, kWoodsM), woods.x);
#ifdef REFLECTIONS
  vec4 met = traced(surface - eye, way);
  vec3 found = textureLod(picture, met.xy, 0.0).rgb;
#ifdef FOG_PASS
  found = through_air(found, way, met.z);
#endif
  seen = mix(seen, found, met.w);
#endif
  return seen;
}

// How much of the water it covers, and how deep it lies. It thins into a lace, and then to nothing.
vec2 foam_on(float depth, float flowing) {
  float rafts = carried(surface.xz, 0.05).b;
  float strands = abs(0.7 * carried(surface.xz, 0.11).r + 0.6 * carried(surface.xz, 0.43).r + 0.5 * carried(surface.xz, 1.1).r);
  float bubbles = 0.3 * carried(surface.xz, 0.7).b + 0.8 * carried(surface.xz, 2.3).b;
  float at_the_shore = fade_out(0.02, 0.14, depth) * (0.3 + 0.25 * flowing);
  float amount = 0.5 * max(current_foam_depth.z, at_the_shore) + 0.55 * rafts - 0.18;
  float thickness = amount - 0.9 * strands + 0.6 * bubbles;
  // Bubbles under the surface cloud the water between the strands.
  float covered = 0.7 * smoothstep(0.02, 0.42, thickness) + 0.25 * smoothstep(0.05, 0.45, amount);
  return vec2(covered * smoothstep(0.0, 0.14, amount), smoothstep(0.0, 0.5, thickness));
}

void main() {
  float depth = current_foam_depth.w;
  float flowing = smoothstep(0.03, 0.3, length(current_foam_depth.xy));
  vec3 way = normalize(surface - eye);
  vec3 normal = rippled_normal(flowing);
  float in_sun = sun_share(surface, kUp, 0.0);
  vec3 away = reflect(way, normal);
  away.y = abs(away.y);
  float fresnel = 0.02 + 0.98 * pow(1.0 - clamp(dot(-way, normal), 0.001, 0.999), 5.0);
  fresnel = mix(fresnel, 0.04 + 0.55 * fresnel, flowing);  // Wavelets turn their faces every way.
  float glint = 60.0 * pow(max(0.0, dot(away, to_disc)), 900.0);

  vec4 water = seen_through(normal, way, depth, flowing, in_sun) * (1.0 - fresnel);
  water.rgb += fresnel * (mirrored(away) + sun_light * (glint * in_sun));
  vec2 foam = foam_on(depth, flowing);
  water = mix(water, vec4(lit_by(kFroth, light) * (0.8 + 1.5 * foam.y), 0.0), foam.x);
#ifdef SNOWY
  water = mix(water, vec4(lit_by(kIce, light), 0.0), 0.85 * ice_on(depth, flowing) * snow_cover);
#endif
  float opacity = 1.0 - water.a;
#if defined(REFRACTION) && !defined(FOG_PASS)
  // The bed comes with its own air already.
  water.rgb = mix(water.rgb, water.rgb * (1.0 - air.a) + air.rgb, smoothstep(0.0, 0.5, depth + fresnel));
#else
  water.rgb = water.rgb * (1.0 - air.a) + air.rgb * opacity;
#endif
  // Where it drops off a lip, the jet takes over.
  float levelness = abs(normalize(cross(dFdx(surface), dFdy(surface))).y);
  pixel = vec4(water.rgb, opacity) * (smoothstep(0.0, 0.03, depth) * smoothstep(0.55, 0.8, levelness));
}
