// Instances of a mesh. POSED swings limbs; SKINNED follows bones;
// SNOWY lays snow on the mesh; CARDS cuts it out by the leaf
// atlas; FADING by a dither; DEPTH_ONLY draws into one cascade of the shadow map.

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal_and_sway;
layout(location = 2) in vec4 colour_and_openness;
layout(location = 3) in vec4 dye_glow_limb_pivot;
layout(location = 4) in mat3x4 placement;  // Its columns are the rows of the transform.
layout(location = 7) in vec4 limb_angles;
layout(location = 8) in vec4 half_dye_and_lit;
layout(location = 9) in vec2 on_leaf_atlas;
layout(location = 10) in vec4 ground_and_give;

#ifdef CARDS
out vec2 card;
#endif
#ifdef FADING
flat out vec2 left_out;
#endif
#if defined(DEPTH_ONLY)
uniform int cascade_number;
out vec3 fleck_and_leafiness;
#elif defined(PER_PIXEL)
// With several samples to a pixel, a sliver's values would otherwise be taken from beyond its edge.
out vec3 place;
centroid out vec3 facing;
centroid out vec3 albedo;
centroid out vec3 traits;
centroid out vec4 air;
#ifdef MATERIAL_MAPS
centroid out vec3 on_model;
#endif
#else
out vec3 shaded_colour;
#endif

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

#ifdef SKINNED
layout(location = 11) in vec3 bones_and_share;
uniform sampler2D palettes;

mat3x4 bone(float number) {
  ivec2 first = ivec2(3 * int(number * 255.0 + 0.5), limb_angles.x);
  return mat3x4(texelFetch(palettes, first, 0), texelFetch(palettes, first + ivec2(1, 0), 0),
                texelFetch(palettes, first + ivec2(2, 0), 0));
}

void follow_bones(inout vec3 point, inout vec3 normal) {
  mat3x4 blend = bone(bones_and_share.x) * (1.0 - bones_and_share.z) + bone(bones_and_share.y) * bones_and_share.z;
  point = vec4(point, 1.0) * blend;
  normal = vec4(normal, 0.0) * blend;
}
#endif

// As Give has them.
const float kGrass = 1.0;
const float kBush = 2.0;
const float kTree = 3.0;

float give() {
  return round(ground_and_give.a * 255.0);
}

#ifdef TRAILS
float trodden_shade = 1.0;
#endif

vec3 swayed(vec3 point, vec3 root) {
  float up_the_trunk_m = give() == kTree ? point.y - root.y : 0.0;
#ifdef PER_PIXEL
  point.xz += bough_swing(point) * normal_and_sway.w + trunk_bend(root, up_the_trunk_m);
#else
  // One gust does for trunk and bough, since vertices are most of a software renderer's work.
  point.xz += gust_at(point.xz) * (0.2 * normal_and_sway.w + kTrunkGive * up_the_trunk_m * up_the_trunk_m);
#endif
#ifdef CARDS
  point += leaf_flutter(point) * normal_and_sway.w;
#endif
#ifdef TRAILS
  if (give() == kGrass || give() == kBush) {
    point = trampled(point, root, give() == kBush, trodden_shade);
  }
#endif
  return point;
}

#ifdef MOVER
vec3 albedo_facing(vec3 normal) {
  const vec3 kHurt = vec3(2.2, 0.55, 0.4);
  vec3 dyes = mix(vec3(1.0), 2.0 * half_dye_and_lit.rgb, dye_glow_limb_pivot.x);
#ifdef SKINNED
  dyes += (limb_angles.yzw - 1.0) * dye_glow_limb_pivot.y;
#else
  dyes += (ground_and_give.rgb - 1.0) * dye_glow_limb_pivot.y;  // A mover's second dye.
#endif
  return mix(colour_and_openness.rgb * dyes, kHurt, 0.6 * half_dye_and_lit.a);
}
#else
vec3 albedo_facing(vec3 normal) {
  const float kTakesTheGroundUpToM = 0.2;
  vec3 dyed = colour_and_openness.rgb * mix(vec3(1.0), 2.0 * half_dye_and_lit.rgb, dye_glow_limb_pivot.x);
  float grounded = ground_and_give.g > 0.0 ? 0.8 * fade_out(0.0, kTakesTheGroundUpToM, position.y) : 0.0;
  float turf = clamp(10.0 * (ground_and_give.g - ground_and_give.r), 0.0, 1.0);
  dyed = mix(dyed, ground_and_give.rgb * mix(vec3(1.0), turf_tint, turf), grounded);
#ifdef TRAILS
  dyed *= trodden_shade;
#endif
#ifdef SNOWY
  // Moss on a trunk or a stone would glare against the snow.
  float moss = clamp(12.0 * (dyed.g - max(dyed.r, dyed.b)), 0.0, 1.0) * (1.0 - dye_glow_limb_pivot.x) * sign(ground_and_give.g);
  dyed = mix(dyed, vec3(0.9, 0.86, 0.74) * dyed.g, 0.8 * moss * snow_cover);
  float holds_snow = snow_held_by(normal, colour_and_openness.a, dye_glow_limb_pivot.x);
  holds_snow *= give() == kGrass ? 0.25 : 1.0;  // It slides off stalks.
  return under_snow(dyed, max(holds_snow, grounded) * (1.0 - dye_glow_limb_pivot.y));  // Embers melt it.
#else
  return dyed;
#endif
}
#endif

void main() {
  vec3 point = position;
  vec3 normal = normal_and_sway.xyz;
#ifdef POSED
  swing_limb(point, normal);
#elif defined(SKINNED)
  follow_bones(point, normal);
#endif
  point = vec4(point, 1.0) * placement;
#ifdef CARDS
  card = on_leaf_atlas;
#endif
#ifdef FADING
  left_out = limb_angles.xy;
#endif

#ifdef DEPTH_ONLY
  gl_Position = cascades[cascade_number].clip_from_world * vec4(point, 1.0);
  // Neighbouring trees follow the sun's rays down to one level, so that their gaps line up.
  float level_m = 8.0 * round(placement[1].w / 8.0);
  fleck_and_leafiness = vec3(point.xz - to_sun.xz * ((point.y - level_m) / max(to_sun.y, 0.1)),
                             give() == kTree ? dye_glow_limb_pivot.x : 0.0);
#else
#ifndef MOVER
  point = swayed(point, vec3(placement[0].w, placement[1].w, placement[2].w));
#endif
  gl_Position = clip_from_world * vec4(point, 1.0);
#ifdef PER_PIXEL
  // A tree that is drawn up has steeper sides.
  vec2 scales = vec2(length(vec3(1.0, 0.0, 0.0) * mat3(placement)), length(kUp * mat3(placement)));
  normal.y *= give() == kTree ? scales.x * scales.x / (scales.y * scales.y) : 1.0;
#endif
  normal = normalize(vec4(normal, 0.0) * placement);
  look_around(point, normal);
  bool is_woody = give() >= kBush;
  float leafiness = (is_woody ? 1.0 : min(1.0, 4.0 * normal_and_sway.w)) * dye_glow_limb_pivot.x;
  vec3 own_traits = vec3(colour_and_openness.a, leafiness, dye_glow_limb_pivot.y * half_dye_and_lit.a);
#ifdef MOVER
  own_traits.yz = vec2(0.0);
#endif
#ifdef PER_PIXEL
  place = point;
  facing = normal;
  albedo = albedo_facing(normal);
  traits = own_traits;
  air = air_before(point);
#ifdef MATERIAL_MAPS
  on_model = position * scales.xyx;
#endif
#else
  shaded_colour = surface_colour(point, normal, albedo_facing(normal), own_traits, kUsualRoughness, air_before(point));
#endif
#endif
}
