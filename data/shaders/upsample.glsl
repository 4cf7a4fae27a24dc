// Reads what was worked out at half size: two values, and the depth that they are for.

uniform sampler2D half_size;

// A blur over the neighbours that lie at about the same depth, so that no edge gets a halo.
vec2 upsampled(vec2 place, float depth, float tolerance) {
  ivec2 size = textureSize(half_size, 0);
  vec2 at = place * vec2(size);
  vec3 sum = vec3(0.0);
  for (int tap = 0; tap < 9; ++tap) {
    ivec2 texel = ivec2(at) + ivec2(tap % 3, tap / 3) - 1;
    vec3 found = texelFetch(half_size, clamp(texel, ivec2(0), size - 1), 0).xyz;
    vec2 off = vec2(texel) + 0.5 - at;
    float apart = abs(found.z - depth) / (tolerance * depth);
    sum += vec3(found.xy, 1.0) / ((1.0 + 0.6 * dot(off, off)) * (1.0 + apart * apart * apart));
  }
  return sum.xy / sum.z;
}
