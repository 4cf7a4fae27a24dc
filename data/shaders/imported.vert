// Instances of a mesh from a file. FADING and DEPTH_ONLY are as in model.vert.

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal_and_sway;
layout(location = 2) in vec4 colour_and_openness;
layout(location = 3) in vec4 dye_glow_limb_pivot;
layout(location = 4) in mat3x4 placement;
layout(location = 7) in vec4 limb_angles;
layout(location = 8) in vec4 half_dye_and_lit;
layout(location = 9) in vec4 on_decals;

// With several samples to a pixel, a palette would otherwise be read beyond a sliver's edge.
centroid out Surface surface;
#ifdef PER_PIXEL
// Not at the centroid, where llvmpipe errs by a share of the value: far from the map's corner that
// puts the pixels of every edge under the surface, in its shadow.
out vec3 in_the_world;
#endif
#ifdef FADING
flat out vec2 left_out;
#endif
uniform int cascade_number;

void main() {
  vec3 point = vec4(position, 1.0) * placement;
  surface.on_decals = on_decals;
#ifdef FADING
  left_out = limb_angles.xy;
#endif

#ifdef DEPTH_ONLY
  gl_Position = cascades[cascade_number].clip_from_world * vec4(point, 1.0);
#else
  gl_Position = clip_from_world * vec4(point, 1.0);
  vec3 normal = normalize(vec4(normal_and_sway.xyz, 0.0) * placement);
  look_around(point, normal);
#ifdef PER_PIXEL
  in_the_world = point;
#else
  // The normals on a smooth outline look a little away too, and must not be turned.
  if (two_sided && dot(normal, normalize(eye - point)) < -0.25) {
    normal = -normal;
  }
  Illumination light = illuminate(point, normal, colour_and_openness.a, 0.0);
  surface.daylight = light.sky + light.sun * sun_share(point, normal, kClearancesM.x);
  surface.lamps = light.lamps;
#endif
  surface.colour = colour_and_openness.rgb;
  surface.normal = normal;
  surface.openness_and_glow = vec2(colour_and_openness.a, dye_glow_limb_pivot.y * half_dye_and_lit.a);
  surface.air = air_before(point);
#endif
}
