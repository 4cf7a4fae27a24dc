// How a model's surface is seen, for whichever of its two shaders lights it.

#if defined(POSED) || defined(SKINNED)
#define MOVER
#endif

const vec3 kLamplight = vec3(1.0, 0.78, 0.4);

// How far in front of a surface a shadow's caster must be, and in front of a leaf. Casters are
// coarser than what is seen.
#ifdef PER_PIXEL
const vec2 kClearancesM = vec2(0.04, 0.3);
#else
const vec2 kClearancesM = vec2(0.12, 0.8);
#endif

const float kUsualRoughness = 0.8;

vec3 lamp_seen_through(vec4 air) {
#ifdef LINEAR
  return 2.5 * decoded(kLamplight) / exposure * (1.0 - air.a) + air.rgb;
#else
  return kLamplight * (1.0 - air.a) + air.rgb;
#endif
}

// `traits` is its openness, how much it is a leaf, and how much it glows.
vec3 surface_colour(vec3 position, vec3 normal, vec3 albedo, vec3 traits, float roughness, vec4 air) {
  float clearance_m = mix(kClearancesM.x, kClearancesM.y, traits.y);
  Illumination light = illuminate(position, normal, traits.x, traits.y);
#ifdef MOVER
  light.lamps /= 1.0 + 1.7 * light.lamps.r;  // Pale fur beside the fire would burn out.
#endif
  float in_sun = sun_share(position, normal, clearance_m);
  vec3 lit = shade(albedo, light, in_sun, air) + gloss(position, normal, roughness, traits.x, in_sun) * (1.0 - air.a);
  return mix(lit, lamp_seen_through(air), traits.z);
}

// What faces the open sky holds snow, and foliage, which is dyed, holds less.
float snow_held_by(vec3 normal, float openness, float dye) {
  return mix(1.36, 1.16, dye) * normal.y * openness - 0.27;
}

// Right, up and towards the eye, for an upright square that faces it.
mat3 axes_facing(vec3 to_eye) {
  vec3 right = normalize(cross(kUp, to_eye) + vec3(0.001, 0.0, 0.0));
  return mat3(right, cross(to_eye, right), to_eye);
}
