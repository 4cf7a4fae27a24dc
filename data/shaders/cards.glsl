// Comes before a fragment shader that leaves holes: CARDS by the leaf atlas, FADING by a dither.

#ifdef CARDS
in vec2 card;
uniform sampler2D leaf_atlas;
#endif
#ifdef FADING
flat in vec2 left_out;  // The shares of its pixels, from the bottom and from the top of the dither.
#endif

// An edge one pixel wide, which multisampling then smooths. Mipmaps thin a card, so it errs full.
float coverage_of(float alpha) {
  float covered = clamp((alpha - 0.42) / max(fwidth(alpha), 0.001) + 0.5, 0.0, 1.0);
  if (covered < 0.25) {
    discard;
  }
  return covered;
}

// The leaf atlas's tint, and how much of the pixel is covered.
vec4 cut_out() {
  vec4 leaf = vec4(1.0);
#ifdef CARDS
  leaf = texture(leaf_atlas, card, -0.5 - kTemporalSharpness);
  leaf = vec4(2.0 * leaf.rgb, coverage_of(leaf.a));
#endif
#ifdef FADING
  if (dither() < left_out.x || dither() > 1.0 - left_out.y) {
    discard;
  }
#endif
  return leaf;
}
