// Physically based light: Lambert and GGX, in linear units in which white under the sun is sun_light.

float greenness_of(vec3 paint) {
  return smoothstep(0.0, 0.11, (paint.g - max(paint.r, paint.b)) / (paint.g + 0.01));
}

// The models are painted brighter and purer than real things are, and out of doors nothing dark stays grey.
vec3 reflectance_of(vec3 paint) {
  const vec3 kWeathered = vec3(1.04, 0.98, 0.76);
  float greenness = greenness_of(paint);
  float greyness = fade_out(0.08, 0.2, distance(paint, vec3(paint.g)) / (paint.g + 0.01)) * fade_out(0.6, 0.75, paint.g);
  vec3 reflectance = decoded(paint) * mix(mix(vec3(1.0), kWeathered, greyness), greens_tint, greenness);
  return min(albedo_tint * mix(vec3(luma(reflectance)), reflectance, albedo_saturation * (0.85 + 0.15 * greenness)), 0.9);
}

vec3 unshaded_sun() {
  return sun_light;
}

// A card stands for many leaves that face every way, so light wraps round it. What goes through
// a leaf is yellower, and mostly keeps its direction.
vec3 sunlight(vec3 position, vec3 normal, float translucency) {
  const vec3 kThroughLeaves = vec3(1.15, 1.2, 0.3);
  float facing = dot(normal, to_sun);
  float reflected = mix(max(0.0, facing), max(0.0, 0.25 + 0.45 * facing), translucency);
  float against = max(0.0, dot(normalize(position - eye), to_sun));
  float passed = 0.1 + against * against * (0.3 + 0.9 * against * against);
  return sun_light * (reflected + kThroughLeaves * (translucency * leaf_translucency * passed));
}

// Sunlit mist is part of the sky that the ground sees, and takes the blue out of the shade.
vec3 through_the_mist(vec3 skylight) {
  return mix(skylight, luma(skylight) * mist_tint, 0.75 * (1.0 - darkness));
}

vec3 ambient_light(vec3 normal) {
#ifdef PROBES
  // The probes see the leaves as they are painted, which is greener and purer than here.
  vec3 bounced = surroundings.rgb * vec3(1.25, 0.85, 0.8);
  return through_the_mist(sky_irradiance(normal)) * surroundings.a + mix(bounced, vec3(luma(bounced)), 0.4);
#else
  // As if on a meadow, or under the crowns that are round the camera.
  const vec3 kMeadow = vec3(0.14, 0.17, 0.06);
  const vec3 kUnderCrowns = vec3(0.5, 0.56, 0.42);
  vec3 bounced = kMeadow * (sky_irradiance(kUp) + sun_light * to_sun.y) * (0.6 - 0.4 * normal.y);
  return (through_the_mist(sky_irradiance(normal)) + bounced) * mix(vec3(1.0), kUnderCrowns, enclosure);
#endif
}

Illumination illuminate(vec3 position, vec3 normal, float openness, float translucency) {
  vec3 lamps = all_lamplight(position, normal);
  vec3 sun = sunlight(position, normal, translucency);
  // A crown under open sky is shaded by its own leaves, which pass some of the sun on.
  vec3 handed_on = sun * (0.13 * translucency * surroundings.a * surroundings.a * openness);
  return Illumination(ambient_light(normal) * (0.12 + 0.88 * openness) + handed_on, sun * (0.45 + 0.55 * openness),
                      lamps * (0.12 + 0.9 * lamps) * (0.4 + 0.6 * openness));
}

vec3 lit_by(vec3 paint, vec3 light) {
  return reflectance_of(paint) * light;
}

vec3 shade(vec3 albedo, Illumination light, float in_sun, vec4 air) {
  vec3 reflectance = reflectance_of(albedo);
  // Petals do not yellow the light that crosses them.
  light.sun = mix(sun_light * (luma(light.sun) / (luma(sun_light) + 1e-6)), light.sun, greenness_of(albedo));
  vec3 by_day = as_seen(reflectance) * (1.0 - air.a);
  vec3 seen = by_day * (light.sky + light.sun * in_sun) + reflectance * light.lamps * (1.0 - air.a) + air.rgb;
  note_shares(by_day * light.sky, by_day * light.sun * in_sun, seen);
  return seen;
}

// What a surface mirrors of the sun and the sky. The grains of a rough one hide one another at a
// grazing angle, so its Fresnel term stays low, and dry ground has no glare. Rain smooths it.
vec3 gloss(vec3 position, vec3 normal, float roughness, float openness, float in_sun) {
  const float kHeadOn = 0.035;
  roughness *= 1.0 - 0.4 * overcast * (1.0 - snow_cover);
  vec3 to_eye = normalize(eye - position);
  vec3 halfway = normalize(to_eye + to_sun);
  float grazing = max(kHeadOn, 0.9 * (1.0 - roughness) * (1.0 - roughness));
  vec2 fresnel = mix(vec2(kHeadOn), vec2(grazing), pow(1.0 - clamp(vec2(dot(to_eye, halfway), dot(to_eye, normal)), 0.0, 0.999), vec2(5.0)));
  float alpha = roughness * roughness;
  float aligned = max(0.0, dot(normal, halfway));
  float spread = aligned * aligned * (alpha * alpha - 1.0) + 1.0;
  vec2 cosines = max(vec2(dot(normal, to_sun), dot(normal, to_eye)), vec2(0.0, 0.15));
  float unmasked = 0.5 / mix(2.0 * cosines.x * cosines.y + 0.05, cosines.x + cosines.y, alpha);
  vec3 of_the_sun = sun_light * (in_sun * fresnel.x * alpha * alpha / (spread * spread) * unmasked * cosines.x);
  vec3 of_the_sky = sky_irradiance(reflect(-to_eye, normal)) * (surroundings.a * fresnel.y * (1.0 - 0.7 * roughness));
  return (of_the_sun + of_the_sky) * openness * openness;
}
