// Comes before a shader that makes a new picture out of the last.

in vec2 on_picture;

uniform sampler2D picture;

layout(location = 0) out vec4 pixel;

// Filters work on about what will be seen, or one bright sample would outweigh all its neighbours.
vec3 compressed(vec3 colour) {
#ifdef LINEAR
  // One bad pixel would otherwise spread through the history.
  colour = mix(clamp(colour, 0.0, 6e4), vec3(0.0), isnan(colour)) * exposure;
  return colour / (1.0 + luma(colour));
#else
  return colour;
#endif
}

vec3 expanded(vec3 colour) {
#ifdef LINEAR
  return max(colour, 0.0) / (max(1.0 - luma(colour), 0.002) * exposure);
#else
  return colour;
#endif
}

vec4 texel_of_the_picture(ivec2 texel) {
  vec4 found = texelFetch(picture, clamp(texel, ivec2(0), textureSize(picture, 0) - 1), 0);
  return vec4(compressed(found.rgb), found.a);
}
