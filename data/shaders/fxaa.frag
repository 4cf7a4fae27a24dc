// FXAA, after Lottes: finds an edge's direction from the corners of a pixel, and blurs along it.

vec3 seen_at(vec2 pixels_off) {
  return compressed(textureLod(picture, on_picture + pixels_off / vec2(textureSize(picture, 0)), 0.0).rgb);
}

void main() {
  const float kLeastContrast = 0.12;
  const float kLongestPixels = 4.0;
  vec3 own = seen_at(vec2(0.0));
  vec4 corners = vec4(luma(seen_at(vec2(-0.5, -0.5))), luma(seen_at(vec2(0.5, -0.5))), luma(seen_at(vec2(-0.5, 0.5))), luma(seen_at(vec2(0.5, 0.5))));
  float darkest = min(luma(own), min(min(corners.x, corners.y), min(corners.z, corners.w)));
  float brightest = max(luma(own), max(max(corners.x, corners.y), max(corners.z, corners.w)));
  vec2 along = vec2(corners.z + corners.w - corners.x - corners.y, corners.x + corners.z - corners.y - corners.w);
  along = clamp(along / (min(abs(along.x), abs(along.y)) + 0.03 * brightest + 1e-4), -kLongestPixels, kLongestPixels);
  vec3 near = 0.5 * (seen_at(along / 6.0) + seen_at(-along / 6.0));
  vec3 far = 0.5 * near + 0.25 * (seen_at(along / 2.0) + seen_at(-along / 2.0));
  vec3 smoothed = luma(far) < darkest || luma(far) > brightest ? near : far;
  pixel = vec4(expanded(brightest - darkest < kLeastContrast * brightest ? own : smoothed), 1.0);
}
