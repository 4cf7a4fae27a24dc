// What the two shaders of a mesh from a file share. Its texture is read for each pixel at any
// quality, so without PER_PIXEL the vertices pass on the light that falls on them, not a colour.

struct Surface {
  vec4 on_decals;
  vec3 colour;
  vec3 normal;
  vec2 openness_and_glow;
  vec4 air;
#ifndef PER_PIXEL
  vec3 daylight;
  vec3 lamps;
#endif
};

uniform bool two_sided;
