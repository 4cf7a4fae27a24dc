#ifdef DEPTH_ONLY

in vec3 fleck_and_leafiness;

void main() {
  cut_out();
#ifdef CARDS
  // Crown over crown would close every gap, so some are kept open right through: the sunflecks.
  vec2 place = fleck_and_leafiness.xy;
  float gap = textureLod(noise, place * 0.019, 0.0).r + 0.6 * textureLod(noise, place * 0.004, 0.0).b;
  if (gap * fleck_and_leafiness.z > 0.93) {
    discard;
  }
#endif
}

#else

#ifdef PER_PIXEL
in vec3 place;
centroid in vec3 facing;
centroid in vec3 albedo;
centroid in vec3 traits;
centroid in vec4 air;
#else
in vec3 shaded_colour;
#endif
#ifdef GHOST
uniform vec3 ghost_colour;
#endif

layout(location = 0) out vec4 pixel;

#ifdef MATERIAL_MAPS
centroid in vec3 on_model;
uniform sampler2D leaf_surfaces;

Relief relief_here() {
#ifdef MOVER
  const float kWeathering = 0.35;
#else
  const float kWeathering = 1.0;
#endif
  Relief relief = Relief(normalize(facing), kUsualRoughness, 1.0, vec3(1.0));
#ifdef CARDS
  vec4 mapped = texture(leaf_surfaces, card, -0.5 - kTemporalSharpness);
  relief = Relief(tilted(relief.normal, place, card, (2.0 * mapped.xy - 1.0) * mix(1.3, 0.7, traits.y)),
                  mix(1.0, mapped.b, 0.4 + 0.6 * traits.y), mapped.a, relief.tint);
#ifdef LIFELIKE_FOLIAGE
  relief = aged(relief, place, on_model, 1.0 - traits.y);
#endif
#endif
  return weathered(relief, place, on_model, kWeathering * (1.0 - 0.7 * traits.y));
}
#elif defined(PER_PIXEL)
Relief relief_here() {
  return Relief(normalize(facing), kUsualRoughness, 1.0, vec3(1.0));
}
#endif

#ifdef PER_PIXEL
// The leaves of a card do not really lie in one plane. The lighter ones stand out towards the sun,
// so that a shadow's edge is scattered among them.
vec3 place_of_the_leaf(vec4 leaf) {
#ifdef LIFELIKE_FOLIAGE
  return place + (to_sun + 0.5 * kUp) * (traits.y * (leaf.g - 1.05) * min(3.0, 0.5 + 0.08 * distance(place, eye)));
#else
  return place;
#endif
}

// The reds that tell ore and pine apart in a painting are dull browns in life.
vec3 albedo_here() {
#if defined(LIFELIKE_FOLIAGE) && defined(CARDS)
  return mix(albedo, vec3(luma(albedo)), 0.6 * (1.0 - traits.y) * smoothstep(0.05, 0.3, albedo.r - albedo.g));
#else
  return albedo;
#endif
}
#endif

void main() {
#ifdef MOVER
  const float kRestlessness = 1.0;
#else
  const float kRestlessness = 0.0;
#endif
#ifdef PER_PIXEL
  Relief relief = relief_here();  // Derivatives mean nothing once a neighbour has been cut out.
  vec4 leaf = cut_out();
  vec3 seen = surface_colour(place_of_the_leaf(leaf), relief.normal, albedo_here() * leaf.rgb * relief.tint, traits * vec3(relief.openness, 1.0, 1.0), relief.roughness, air);
#else
  vec4 leaf = cut_out();
  vec3 seen = shaded_colour * leaf.rgb;
#endif
  pixel = vec4(seen, solid_alpha(leaf.a, kRestlessness));
#ifdef GHOST
  const float kOpacity = 0.72;
  pixel = vec4(mix(pixel.rgb, from_paint(ghost_colour) / exposure, 0.45), 1.0) * kOpacity;
#endif
}

#endif
