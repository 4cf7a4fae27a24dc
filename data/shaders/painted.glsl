// Light as a painter mixes it, in sRGB.

// Three soft bands, and the light that comes through a leaf.
vec3 sunlight(vec3 position, vec3 normal, float translucency) {
  float facing = dot(normal, to_sun);
  float bands = 0.55 * smoothstep(-0.05, 0.14, facing) + 0.28 * smoothstep(0.3, 0.48, facing) +
                0.17 * smoothstep(0.68, 0.85, facing);
  float against = max(0.0, dot(normalize(position - eye), to_sun));
  const vec3 kThroughLeaves = vec3(1.0, 1.05, 0.45);
  return sun_colour * (bands + kThroughLeaves * (translucency * (0.22 + 0.8 * against * against) * (1.0 - bands)));
}

vec3 painted_fill(vec3 normal) {
#ifdef SKY_MAP
  // A painted night is far brighter than its sky could make it.
  vec3 fill = mix(bounce_colour, mix(encoded(sky_irradiance(kUp)), fill_colour, darkness), 0.6 + 0.4 * normal.y);
#else
  vec3 fill = mix(bounce_colour, fill_colour, 0.6 + 0.4 * normal.y);
#endif
#ifdef PROBES
  fill = fill * (0.55 + 0.45 * surroundings.a) + 0.6 * surroundings.rgb;
#endif
  return fill;
}

Illumination illuminate(vec3 position, vec3 normal, float openness, float translucency) {
  return Illumination(painted_fill(normal) * (0.2 + 0.8 * openness),
                      sunlight(position, normal, translucency) * (0.45 + 0.55 * openness),
                      all_lamplight(position, normal) * (0.4 + 0.6 * openness));
}

// A colour under a light, as the picture holds it.
vec3 lit_by(vec3 paint, vec3 light) {
  return from_paint(paint * light);
}

vec3 shade(vec3 albedo, Illumination light, float in_sun, vec4 air) {
  // Green gives back little of a flame's light, so a fire would make no pool on grass.
  vec3 by_lamps = max(albedo, vec3(0.9 * albedo.g, 0.0, 0.0)) * light.lamps;
  vec3 seen = as_seen(albedo) * (light.sky + light.sun * in_sun) + by_lamps;
  note_shares(light.sky * (1.0 - air.a), light.sun * (in_sun * (1.0 - air.a)), light.sky + light.sun * in_sun + light.lamps);
  return from_paint(seen) * (1.0 - air.a) + air.rgb;
}

// Paint has none.
vec3 gloss(vec3 position, vec3 normal, float roughness, float openness, float in_sun) {
  return vec3(0.0);
}

vec3 unshaded_sun() {
  return sun_colour;
}
