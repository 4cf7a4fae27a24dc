#ifdef CARDS
in vec2 card;
uniform sampler2D leaf_atlas;
#endif

// The leaf atlas's tint, and how much of the pixel is covered.
vec4 cut_out() {
#ifdef CARDS
  vec4 leaf = texture(leaf_atlas, card, -0.5);
  // An edge one pixel wide, which multisampling then smooths. Mipmaps thin a card, so it errs full.
  float covered = clamp((leaf.a - 0.42) / max(fwidth(leaf.a), 0.001) + 0.5, 0.0, 1.0);
  if (covered < 0.25) {
    discard;
  }
  return vec4(2.0 * leaf.rgb, covered);
#else
  return vec4(1.0);
#endif
}

#ifdef DEPTH_ONLY

void main() {
  cut_out();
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
