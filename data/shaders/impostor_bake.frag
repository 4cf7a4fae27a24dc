in vec3 albedo;
in vec3 facing;
in vec2 openness_and_dye;

// Both are 0 beside the tree, so that a filtered texel is the tree's value times its coverage.
layout(location = 0) out vec4 colour;
layout(location = 1) out vec4 surface;

void main() {
  colour = vec4(albedo * cut_out().rgb, 1.0);
  surface = vec4(0.5 + 0.5 * normalize(facing).xy, openness_and_dye);
}
