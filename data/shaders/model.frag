#ifdef DEPTH_ONLY

void main() {}

#else

in vec3 shaded_colour;
#ifdef SHADOWS_PER_PIXEL
in vec3 added_by_sun;
in vec4 shadow_place;
#endif
#ifdef GHOST
uniform vec3 ghost_colour;
#endif

out vec4 pixel;

void main() {
  pixel = vec4(shaded_colour, 1.0);
#ifdef SHADOWS_PER_PIXEL
  pixel.rgb += added_by_sun * sun_share(shadow_place);
#endif
#ifdef GHOST
  const float kOpacity = 0.72;
  pixel = vec4(mix(pixel.rgb, ghost_colour, 0.45), 1.0) * kOpacity;
#endif
}

#endif
