uniform sampler2D impostor_colours;
uniform sampler2D impostor_surfaces;

in vec2 in_the_level_view;
in vec3 place;
in vec4 air;
flat in vec3 to_eye;
flat in vec4 dye_and_radius;

layout(location = 0) out vec4 pixel;

// Between the two pictures that were taken from nearest to the camera's height.
vec4 between_views(sampler2D atlas) {
  float view = clamp(asin(clamp(to_eye.y, 0.0, 1.0)) / VIEW_STEP, 0.0, VIEWS - 1.001);
  vec2 next = vec2(VIEW_TEXELS / float(textureSize(atlas, 0).x), 0.0);
  vec2 lower = in_the_level_view + floor(view) * next;
  return mix(texture(atlas, lower, -0.5), texture(atlas, lower + next, -0.5), smoothstep(0.3, 0.7, fract(view)));
}

void main() {
  vec4 colour = between_views(impostor_colours);
  vec4 surface = between_views(impostor_surfaces) / max(colour.a, 0.01);
  float covered = coverage_of(colour.a) * cut_out().a;
  vec2 across = 2.0 * surface.xy - 1.0;
  vec3 normal = axes_facing(to_eye) * normalize(vec3(across, 0.7 * sqrt(max(0.0, 1.0 - dot(across, across)))));
  vec3 albedo = colour.rgb / max(colour.a, 0.01) * mix(vec3(1.0), dye_and_radius.rgb, surface.w);
  albedo = under_snow(albedo, snow_held_by(normal, surface.z, surface.w));
  // Lit as if on the crown's outside, since the square itself lies in the tree's own shadow.
  vec3 on_the_crown = place + normal * (0.45 * dye_and_radius.w);
  pixel = vec4(surface_colour(on_the_crown, normal, albedo, vec3(surface.zw, 0.0), kUsualRoughness, air), solid_alpha(covered, 0.0));
}
