// Takes one picture of a tree for its impostor.

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal_and_sway;
layout(location = 2) in vec4 colour_and_openness;
layout(location = 3) in vec4 dye_glow_limb_pivot;
layout(location = 9) in vec2 on_leaf_atlas;

uniform vec4 ball;  // Its middle and its radius.
uniform float elevation;

out vec2 card;
out vec3 albedo;
out vec3 facing;
out vec2 openness_and_dye;

void main() {
  vec3 to_eye = vec3(0.0, sin(elevation), cos(elevation));
  mat3 axes = mat3(vec3(1.0, 0.0, 0.0), cross(to_eye, vec3(1.0, 0.0, 0.0)), to_eye);
  gl_Position = vec4((position - ball.xyz) * axes * vec3(1.0, 1.0, -1.0) / ball.w, 1.0);
  card = on_leaf_atlas;
  albedo = colour_and_openness.rgb;
  facing = normal_and_sway.xyz * axes;
  openness_and_dye = vec2(colour_and_openness.a, dye_glow_limb_pivot.x);
}
