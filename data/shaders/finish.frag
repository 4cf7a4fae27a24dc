// Stretches the picture over the screen. EFFECTS adds its glow and grades it.

in vec2 on_picture;

uniform sampler2D picture;
uniform sampler2D glow;

out vec4 pixel;

vec3 graded(vec3 colour) {
  float brightness = luma(colour);
  colour = mix(vec3(brightness), colour, saturation) * mix(shade_tint, highlight_tint, smoothstep(0.15, 0.8, brightness));
  vec2 from_middle = 2.0 * on_picture - 1.0;
  return colour * (1.0 - vignette * smoothstep(0.4, 2.0, dot(from_middle, from_middle)));
}

// Hides the steps of eight bits in a dark sky.
float dither() {
  return (fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584)))) - 0.5) / 255.0;
}

void main() {
  pixel = texture(picture, on_picture);
#ifdef EFFECTS
  vec3 glowing = glow_strength * textureLod(glow, on_picture, 0.0).rgb;
  pixel = vec4(graded(pixel.rgb + glowing * (1.0 - pixel.rgb)) + dither(), 1.0);
#endif
}
