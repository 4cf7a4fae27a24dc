// A point of the picture for the meter: its luminance, and its luma as shown but for the levels.

layout(location = 0) out vec4 pixel;

void main() {
  // One texel, since a blend of several would narrow the histogram.
  vec3 colour = texelFetch(picture, ivec2(on_picture * vec2(textureSize(picture, 0))), 0).rgb;
  float shown = dot(developed(colour, exposure / lens_gain), kLuminance);
#ifndef LINEAR
  shown = (shown - levels.y) / levels.x;  // They came with the air.
#endif
  pixel = vec4(dot(colour, kLuminance), shown, 0.0, 1.0);
}
