// Instances of a mesh. POSED swings limbs; SNOWY lays snow on the mesh; DEPTH_ONLY draws into the
// shadow map.

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal_and_sway;
layout(location = 2) in vec4 colour_and_openness;
layout(location = 3) in vec4 dye_glow_limb_pivot;
layout(location = 4) in mat3x4 placement;  // Its columns are the rows of the transform.
layout(location = 7) in vec4 limb_angles;
layout(location = 8) in vec4 half_dye_and_lit;

#ifndef DEPTH_ONLY
out vec3 shaded_colour;
#ifdef SHADOWS_PER_PIXEL
out vec3 added_by_sun;
out vec4 shadow_place;
#endif
#endif

const float kWindReach = 0.14;
const float kLeafClearance = 0.7;  // Shadows come from coarser crowns than those that are seen.
const vec3 kLamplight = vec3(1.0, 0.74, 0.36);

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

void main() {
  vec3 point = position;
  vec3 normal = normal_and_sway.xyz;
#ifdef POSED
  swing_limb(point, normal);
#endif
  vec3 place = vec4(point, 1.0) * placement;

#ifdef DEPTH_ONLY
  gl_Position = shadow_from_world * vec4(place, 1.0);
#else
  place.xz += gust(place) * (2.0 * kWindReach * wind * normal_and_sway.w);
  gl_Position = clip_from_world * vec4(place, 1.0);
  normal = normalize(vec4(normal, 0.0) * placement);

  vec3 albedo = colour_and_openness.rgb * mix(vec3(1.0), 2.0 * half_dye_and_lit.rgb, dye_glow_limb_pivot.x);
  float openness = colour_and_openness.a;
#ifdef SNOWY
  // What faces the open sky holds snow, and foliage, which is dyed, holds less. Embers melt it.
  float holds_snow = mix(1.2, 1.04, dye_glow_limb_pivot.x) * normal.y * openness - 0.27;
  albedo = under_snow(albedo, holds_snow * (1.0 - dye_glow_limb_pivot.y));
#endif
  float glow = dye_glow_limb_pivot.y * half_dye_and_lit.a;
  float haze = haze_at(place);
  vec3 unsunned = as_seen(albedo) * skylight(normal, openness) + albedo * firelight(place, normal);
  vec3 sunned = as_seen(albedo) * sunlight(normal) * ((0.4 + 0.6 * openness) * (1.0 - glow) * (1.0 - haze));
  float clearance = 0.12 + kLeafClearance * min(1.0, 4.0 * normal_and_sway.w);
  vec4 lookup = shadow_lookup(place + normal * shadow_texel_m, clearance);

  shaded_colour = mix(mix(unsunned, kLamplight, glow), horizon_colour, haze);
#ifdef SHADOWS_PER_PIXEL
  added_by_sun = sunned;
  shadow_place = lookup;
#else
  shaded_colour += sunned * sun_share(lookup);
#endif
#endif
}
