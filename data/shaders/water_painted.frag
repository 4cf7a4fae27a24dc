const vec3 kShallows = vec3(0.38, 0.7, 0.64);
const vec3 kDeeps = vec3(0.18, 0.5, 0.51);
const vec3 kWinterWater = vec3(0.24, 0.37, 0.48);
const vec3 kIce = vec3(0.62, 0.73, 0.8);
const vec3 kFoam = vec3(0.92, 0.97, 0.95);
const vec3 kMirroredWoods = vec3(0.13, 0.3, 0.24);

// Where two patterns are looked up in the noise, and how much of the second shows.
struct Patterns {
  vec4 places;
  float second;
};

Patterns ripples() {
  return Patterns(vec4(surface.xz * vec2(0.007, 0.017) + seconds * (3.0 / kDay), surface.zx * vec2(0.021, 0.009) - seconds * (2.0 / kDay)), 0.5);
}

vec2 strokes_towards(vec2 way) {
  vec2 along_and_across = vec2(dot(surface.xz, way), dot(surface.xz, vec2(-way.y, way.x)));
  return along_and_across * vec2(0.009, 0.046) - vec2(seconds * (13.0 / kDay), 0.0);
}

// A pattern that turned with the current would shear, so two of fixed bearings are blended.
Patterns strokes(vec2 current) {
  const float kSector = kPi / 6.0;
  const mat2 kToTheNext = mat2(cos(kSector), sin(kSector), -sin(kSector), cos(kSector));
  float sectors = atan(current.y, current.x + 1e-5) / kSector + 12.0;
  float sector = floor(sectors);
  vec2 way = vec2(cos(sector * kSector), sin(sector * kSector));
  return Patterns(vec4(strokes_towards(way), strokes_towards(kToTheNext * way)), smoothstep(0.2, 0.8, sectors - sector));
}

// Two unrelated numbers, from about 0 to 1.
vec2 looked_up(Patterns patterns) {
  return mix(textureLod(noise, patterns.places.xy, 0.0).rb, textureLod(noise, patterns.places.zw, 0.0).rb, patterns.second);
}

vec2 pattern_on(vec2 current, float flowing) {
#ifdef PER_PIXEL
  return mix(looked_up(ripples()), looked_up(strokes(current)), flowing);
#else
  // Half the fetches: only the stronger is looked up, and it is smoothed away where they meet.
  Patterns still = ripples();
  Patterns running = strokes(current);
  bool runs = flowing > 0.5;
  vec2 stronger = looked_up(Patterns(runs ? running.places : still.places, runs ? running.second : still.second));
  return mix(vec2(0.5), stronger, smoothstep(0.0, 0.3, abs(flowing - 0.5)));
#endif
}

vec3 reflection(vec3 way, float ripple) {
  vec2 bearing = normalize(way.xz + 1e-5);
  float elevation = -way.y / (length(way.xz) + 1e-3);
  vec2 woods = woods_towards(reflect(way, kUp), ripple);
  float cloud = textureLod(noise, bearing * (0.035 / (0.15 + elevation)) + 0.014 * ripple, 0.0).b;
  vec3 sky = mix(horizon_towards(reflect(way, kUp)), zenith_colour * vec3(0.95, 1.06, 0.86), min(1.0, 0.2 + 1.7 * elevation));
  sky = mix(sky, cloud_colour, 0.35 * smoothstep(0.52, 0.74, cloud));
  return mix(sky, kMirroredWoods * (0.7 + 0.8 * woods.y) * (fill_colour + sun_colour), woods.x);
}

// In two tones, and eaten into by bubbles.
float foam_on(vec2 pattern, float depth) {
  float bubbles = textureLod(noise, surface.xz * 0.085 + 0.03 * pattern, 0.0).r;
  float froth = max(current_foam_depth.z, 0.5 * fade_out(0.0, 0.18, depth));
  float thickness = 0.62 * pattern.y + 0.38 * bubbles - 0.8 + 0.56 * froth;
  return 0.35 * smoothstep(-0.06, -0.03, thickness) + 0.55 * smoothstep(0.02, 0.05, thickness);
}

// Thin strokes along one pattern's contours, where the other lets them show. On still water a
// painter draws only those that lie level in the picture.
float highlights_on(vec2 pattern, float flowing) {
  float level = smoothstep(2.0, 6.0, abs(dFdy(pattern.x)) / (abs(dFdx(pattern.x)) + 1e-6));
  float width = 0.2 * (pattern.y - 0.52) * max(level, flowing);
  return 0.3 * smoothstep(0.0, 0.008, width - abs(pattern.x - 0.56));
}

void main() {
  float depth = current_foam_depth.w;
  float flowing = smoothstep(0.08, 0.35, length(current_foam_depth.xy));
  vec2 pattern = pattern_on(current_foam_depth.xy, flowing);
  vec3 way = normalize(surface - eye);

  vec3 colour = mix(kShallows, kDeeps, smoothstep(0.0, 1.5, depth + 0.8 * (pattern.x - 0.5)));
  float foam = max(foam_on(pattern, depth), highlights_on(pattern, flowing));
  float grazing = 1.0 + min(0.0, way.y);
  float mirror = (0.14 + 0.6 * grazing * grazing) * (1.0 - 0.55 * flowing);
#ifdef SNOWY
  float ice = ice_on(depth, flowing);
  colour = mix(colour, mix(kWinterWater, kIce, ice), 0.85 * snow_cover);
  foam *= 1.0 - ice * snow_cover;
#endif
  colour = mix(lit_by(as_seen(colour), light * (1.0 - 0.3 * darkness)), from_paint(reflection(way, pattern.x)), mirror);
  colour = mix(colour, lit_by(kFoam, light), foam);
  float opacity = smoothstep(0.0, 0.03, depth) * max(foam, mix(0.45, 0.96, smoothstep(0.0, 0.8, depth + mirror * 0.5)));
  pixel = vec4(colour * (1.0 - air.a) + air.rgb, 1.0) * opacity;
}
