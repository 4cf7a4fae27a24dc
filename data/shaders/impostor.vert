// A square that faces the camera, in place of a distant tree.

layout(location = 0) in vec3 corner_and_height;
layout(location = 4) in mat3x4 placement;
layout(location = 7) in vec4 fade;
layout(location = 8) in vec4 half_dye_and_lit;
layout(location = 9) in vec2 on_atlas;

out vec2 in_the_level_view;
out vec3 place;
out vec4 air;
flat out vec3 to_eye;
flat out vec4 dye_and_radius;
flat out vec2 left_out;

void main() {
  vec3 root = vec4(0.0, 0.0, 0.0, 1.0) * placement;
  vec3 middle = vec4(0.0, corner_and_height.z, 0.0, 1.0) * placement;
  to_eye = normalize(eye - middle);
  // A tree that is drawn up is no wider, and from above no longer.
  float girth = length(vec2(placement[0].x, placement[2].x));
  vec2 corner = corner_and_height.xy * vec2(girth, mix(placement[1].y, girth, to_eye.y * to_eye.y));
  mat3 axes = axes_facing(to_eye);
  place = middle + axes * vec3(corner, 0.0);
  // A little nearer than the trunk, or the ground would cut off the lower boughs.
  vec3 point = mix(place, eye, 0.4 * abs(corner.x) / distance(middle, eye));
  point.xz += trunk_bend(root, place.y - root.y);
  gl_Position = clip_from_world * vec4(point, 1.0);
  in_the_level_view = on_atlas;
  air = air_before(middle);
  look_around(middle + axes[1] * (0.5 * corner.y), kUp);
  dye_and_radius = vec4(2.0 * half_dye_and_lit.rgb, abs(corner.x));
  left_out = fade.xy;
}
