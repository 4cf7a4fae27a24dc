// An edge-aware upscaler: a kernel with a negative lobe, drawn out along the edge that it lies on
// and narrowed across it. The result keeps within its four nearest texels, so it cannot ring.

void main() {
  vec2 at = on_picture * vec2(textureSize(picture, 0)) - 0.5;
  ivec2 first = ivec2(floor(at)) - 1;
  vec3 colours[16];
  vec2 gradient = vec2(0.0);
  vec3 least = vec3(1e4);
  vec3 most = vec3(0.0);
  for (int tap = 0; tap < 16; ++tap) {
    ivec2 place = ivec2(tap % 4, tap / 4);
    vec2 off = vec2(place) - 1.5;
    colours[tap] = texel_of_the_picture(first + place).rgb;
    gradient += luma(colours[tap]) * off / dot(off, off);
    if (dot(off, off) < 1.0) {
      least = min(least, colours[tap]);
      most = max(most, colours[tap]);
    }
  }
  float edginess = smoothstep(0.0, 4.0, length(gradient) / (luma(most - least) + 0.02));
  vec2 across = normalize(gradient + 1e-6);
  vec4 sum = vec4(0.0);
  for (int tap = 0; tap < 16; ++tap) {
    vec2 off = vec2(first + ivec2(tap % 4, tap / 4)) - at;
    vec2 turned = vec2(dot(off, across) * (1.0 + 0.15 * edginess), (off.x * across.y - off.y * across.x) * (1.0 - 0.45 * edginess));
    float squared = min(dot(turned, turned), 4.0);
    float window = 1.0 - 0.25 * squared;
    sum += vec4(colours[tap], 1.0) * (1.0 - squared / 1.15) * window * window * window;
  }
  pixel = vec4(expanded(clamp(sum.rgb / sum.a, least, most)), 1.0);
}
