in vec2 texel;
in vec4 air;
#ifdef PER_PIXEL
in vec3 place;
in vec3 facing;
flat in vec4 page_bounds;
flat in float texels_per_m;
#else
in vec3 unsunned;
in vec3 sunned;
in vec4 shadow_place;
#endif

uniform sampler2D page_colours;

out vec4 pixel;

const vec3 kSlush = vec3(0.5, 0.46, 0.48);

// A page's texels are a hand wide. From near, they are pushed about into ragged dabs and given grit.
vec4 page_colour() {
#ifdef PER_PIXEL
  vec2 dabs = texture(noise, place.xz * 0.045).rb - vec2(0.5);
  vec2 grit = texture(noise, place.zx * 0.23).rb - vec2(0.5);
  vec2 pushed = texel + (0.75 * dabs + 0.3 * grit) * texels_per_m;
  vec4 page = textureLod(page_colours, clamp(pushed, page_bounds.xy, page_bounds.zw), 0.0);
  float tone = 0.09 * smoothstep(-0.06, 0.06, dabs.x) + 0.16 * grit.y + 0.12 * smoothstep(0.2, 0.26, grit.x);
  return vec4(page.rgb * (0.95 + tone), page.a);
#else
  return textureLod(page_colours, texel, 0.0);
#endif
}

void main() {
  vec4 page = page_colour();
  float turf = clamp(3.0 * page.a - 0.9, 0.0, 1.0);
  vec3 albedo = page.rgb * mix(vec3(1.0), turf_tint, turf);
#ifdef SNOWY
  albedo = under_snow(mix(albedo, kSlush, 0.55 * snow_cover), page.a);
#endif
#ifdef PER_PIXEL
  vec3 normal = normalize(facing);
  pixel = vec4(shade(albedo, illuminate(place, normal, 1.0, 0.0), sun_share(place, vec3(0.0), 0.0), air), 1.0);
#else
  pixel = vec4(shade(albedo, Illumination(unsunned, sunned, vec3(0.0)), sun_share_at(shadow_place), air), 1.0);
#endif
}
