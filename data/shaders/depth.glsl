// Between the picture and the world. Points are relative to the eye, which keeps them exact.

uniform sampler2D depths;

// Along the line of sight.
float depth_at(vec2 place) {
  return 1.0 / (textureLod(depths, place, 0.0).r * depth_scale + depth_shift);
}

bool is_sky(float depth) {
  return depth > 0.97 * horizon_m;
}

// To a depth of 1.
vec3 ray_through(vec2 place) {
  return view_ahead + view_right * (2.0 * place.x - 1.0) + view_up * (2.0 * place.y - 1.0);
}

// The middle of the pixel that a place is in.
vec2 on_a_pixel(vec2 place) {
  vec2 size = vec2(textureSize(depths, 0));
  return (floor(place * size - 0.01) + 0.5) / size;
}

vec3 point_at(vec2 place) {
  return ray_through(place) * depth_at(place);
}

// Its place on the picture, and its depth.
vec3 projected(vec3 point) {
  float depth = dot(point, view_ahead);
  vec2 across = vec2(dot(point, view_right) / dot(view_right, view_right), dot(point, view_up) / dot(view_up, view_up));
  return vec3(0.5 + 0.5 * across / max(depth, 0.001), depth);
}

// The same in the last frame.
vec3 projected_before(vec3 point) {
  vec4 clip = last_clip_from_eye * vec4(point, 1.0);
  return vec3(0.5 + 0.5 * clip.xy / max(clip.w, 0.001), clip.w);
}

bool is_on_the_picture(vec2 place) {
  return place == clamp(place, 0.0, 1.0);
}
