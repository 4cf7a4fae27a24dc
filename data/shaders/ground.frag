in vec2 texel;
in vec3 shade_light;
in vec3 sun_light;
in float haze;
in vec4 shadow_place;

uniform sampler2D page_colours;

out vec4 pixel;

const vec3 kSlush = vec3(0.5, 0.46, 0.48);

void main() {
  vec3 light = shade_light + sun_light * sun_share(shadow_place);
  vec4 page = textureLod(page_colours, texel, 0.0);
  float turf = clamp(3.0 * page.a - 0.9, 0.0, 1.0);
  vec3 albedo = page.rgb * mix(vec3(1.0), turf_tint, turf);
#ifdef SNOWY
  albedo = under_snow(mix(albedo, kSlush, 0.55 * snow_cover), page.a);
#endif
  pixel = vec4(as_seen(albedo) * light + horizon_colour * haze, 1.0);
}
