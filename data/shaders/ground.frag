in vec2 texel;
in vec4 air;
#ifdef PER_PIXEL
in vec3 place;
in vec3 facing;
#else
in vec3 unsunned;
in vec3 sunned;
in vec4 shadow_place;
#ifdef SNOWY
in vec2 on_the_map;
#endif
#endif

uniform sampler2D page_colours;

layout(location = 0) out vec4 pixel;

const vec3 kSlush = vec3(0.5, 0.46, 0.48);

void main() {
  vec4 page = textureLod(page_colours, texel, 0.0);
#ifdef PER_PIXEL
  Grain soil = layer_grain(texel, place, normalize(facing));
  page.rgb *= soil.colour;
#endif
  float turf = clamp(3.0 * page.a - 0.9, 0.0, 1.0);
  vec3 albedo = page.rgb * mix(vec3(1.0), turf_tint, turf);
#ifdef SNOWY
  float lying = snow_lying_on(page.a);
#ifdef PER_PIXEL
  Snowfield field = snowfield_at(place.xz);
  soil.normal = normalize(mix(soil.normal, normalize(facing) + vec3(field.tilt.x, 0.0, field.tilt.y), lying));
  soil.openness = mix(soil.openness, 1.0, lying);
#else
  Snowfield field = snowfield_at(on_the_map);
#endif
  albedo = under_snow(mix(albedo, kSlush, 0.55 * snow_cover), page.a) * mix(vec3(1.0), tint_of(field), lying);
#endif
#ifdef PER_PIXEL
  float in_sun = sun_share(place, vec3(0.0), 0.0);
  vec3 seen = shade(albedo, illuminate(place, soil.normal, soil.openness, 0.0), in_sun, air);
  seen += gloss(place, soil.normal, soil.roughness, soil.openness, in_sun) * (1.0 - air.a);
  pixel = vec4(seen, solid_alpha(1.0, 0.0));
#else
  pixel = vec4(shade(albedo, Illumination(unsunned, sunned, vec3(0.0)), sun_share_at(shadow_place), air), 1.0);
#endif
}
