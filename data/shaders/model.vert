// Instances of a mesh. POSED swings limbs; SNOWY lays snow on the mesh; CARDS cuts it out by the leaf
// atlas; DEPTH_ONLY draws into one cascade of the shadow map.

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal_and_sway;
layout(location = 2) in vec4 colour_and_openness;
layout(location = 3) in vec4 dye_glow_limb_pivot;
layout(location = 4) in mat3x4 placement;  // Its columns are the rows of the transform.
layout(location = 7) in vec4 limb_angles;
layout(location = 8) in vec4 half_dye_and_lit;
layout(location = 9) in vec2 on_leaf_atlas;

#ifdef CARDS
out vec2 card;
#endif
#if defined(DEPTH_ONLY)
uniform int cascade_number;
#elif defined(PER_PIXEL)
// With several samples to a pixel, a sliver's values would otherwise be taken from beyond its edge.
out vec3 place;
centroid out vec3 facing;
centroid out vec3 albedo;
centroid out vec3 traits;
centroid out vec4 air;
#else
out vec3 shaded_colour;
#endif

const float kWindReach = 0.14;

#ifdef POSED
// A positive angle swings a hanging limb forwards.
void swing_limb(inout vec3 point, inout vec3 normal) {
  vec4 is_limb = vec4(equal(vec4(round(dye_glow_limb_pivot.z * 255.0)), vec4(1, 2, 3, 4)));
  float angle = dot(is_limb, limb_angles);
  mat2 turn = mat2(cos(angle), -sin(angle), sin(angle), cos(angle));
  vec2 pivot = vec2(dye_glow_limb_pivot.w * 2.55, 0.0);
  point.yz = turn * (point.yz - pivot) + pivot;
  normal.yz = turn * normal.yz;
}
#endif

// A smoothed triangle wave: much cheaper than a sine on a software renderer.
vec2 gust(vec3 place) {
  vec2 phase = seconds * vec2(0.23, 0.31) + place.x * 0.04 + place.zy * 0.05;
  return smoothstep(0.0, 0.5, abs(fract(phase) - 0.5)) - 0.5;
}

vec3 albedo_facing(vec3 normal) {
  vec3 dyed = colour_and_openness.rgb * mix(vec3(1.0), 2.0 * half_dye_and_lit.rgb, dye_glow_limb_pivot.x);
#ifdef SNOWY
  // What faces the open sky holds snow, and foliage, which is dyed, holds less. Embers melt it.
  float holds_snow = mix(1.2, 1.04, dye_glow_limb_pivot.x) * normal.y * colour_and_openness.a - 0.27;
  return under_snow(dyed, holds_snow * (1.0 - dye_glow_limb_pivot.y));
#else
  return dyed;
#endif
}

void main() {
  vec3 point = position;
  vec3 normal = normal_and_sway.xyz;
#ifdef POSED
  swing_limb(point, normal);
#endif
  point = vec4(point, 1.0) * placement;
#ifdef CARDS
  card = on_leaf_atlas;
#endif

#ifdef DEPTH_ONLY
  gl_Position = cascades[cascade_number].clip_from_world * vec4(point, 1.0);
#else
  point.xz += gust(point) * (2.0 * kWindReach * wind * normal_and_sway.w);
  gl_Position = clip_from_world * vec4(point, 1.0);
  normal = normalize(vec4(normal, 0.0) * placement);
  float leafiness = min(1.0, 4.0 * normal_and_sway.w) * dye_glow_limb_pivot.x;
  vec3 own_traits = vec3(colour_and_openness.a, leafiness, dye_glow_limb_pivot.y * half_dye_and_lit.a);
#ifdef PER_PIXEL
  place = point;
  facing = normal;
  albedo = albedo_facing(normal);
  traits = own_traits;
  air = air_before(point);
#else
  shaded_colour = surface_colour(point, normal, albedo_facing(normal), own_traits, air_before(point));
#endif
#endif
}
