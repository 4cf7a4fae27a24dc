layout(location = 0) in vec3 position;
layout(location = 1) in vec3 corner_and_shape;
layout(location = 2) in vec4 premultiplied_colour;

out vec2 in_the_world;
out vec2 within;
flat out float phase;
flat out int shape;
flat out vec4 colour;

// Sprites come lit as they should be seen, so they undo the exposure.
vec4 in_the_picture(vec4 painted) {
#ifdef LINEAR
  const vec2 kOfFlamesAndOfTheRest = vec2(2.0, 0.6);
  float strength = max(max(painted.a, painted.r), max(max(painted.g, painted.b), 1e-4));
  vec3 light = decoded(painted.rgb / strength) * mix(kOfFlamesAndOfTheRest.x, kOfFlamesAndOfTheRest.y, painted.a / strength) / exposure;
  light *= mix(vec3(1.0), mist_tint, painted.a / strength * (1.0 - darkness));
  if (shape == kSpray) {
    const float kCatchesTheLight = 1.55;
    light = luma(light) * kCatchesTheLight * mix(vec3(1.0), mist_tint, 1.0 - darkness);
  }
  vec4 air = air_up_to(position);
  return vec4(light * strength * mix(strength, 1.0, painted.a / strength) * (1.0 - air.a) + air.rgb * painted.a, painted.a);
#else
  return vec4(painted.rgb * levels.x + levels.y * painted.a, painted.a);
#endif
}

void main() {
  gl_Position = clip_from_world * vec4(position, 1.0);
  phase = premultiplied_colour.g;
  in_the_world = vec2(position.x + position.z, position.y);
  within = corner_and_shape.xy;
  shape = int(corner_and_shape.z);
  colour = in_the_picture(premultiplied_colour);
}
