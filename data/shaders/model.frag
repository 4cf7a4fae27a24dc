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

out vec4 pixel;

void main() {
  pixel = cut_out();
#ifdef PER_PIXEL
  pixel.rgb = surface_colour(place, normalize(facing), albedo * pixel.rgb, traits, air);
#else
  pixel.rgb *= shaded_colour;
#endif
#ifdef GHOST
  const float kOpacity = 0.72;
  pixel = vec4(mix(pixel.rgb, ghost_colour, 0.45), 1.0) * kOpacity;
#endif
}

#endif
