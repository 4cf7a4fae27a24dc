out vec2 texel;
out vec3 shade_light;
out vec3 sun_light;
out float haze;
out vec4 shadow_place;

void main() {
  GroundPoint ground = ground_point();
  gl_Position = clip_from_world * vec4(ground.position, 1.0);
  vec2 in_page = (0.5 + grid_point.xy / PAGE_QUADS * (PAGE_TEXELS - 1)) / PAGE_TEXELS;
  texel = (page_in_atlas() + in_page) / PAGES_ACROSS;
  haze = haze_at(ground.position);
  shade_light = (skylight(ground.normal, 1.0) + firelight(ground.position, ground.normal)) * (1.0 - haze);
  sun_light = sunlight(ground.normal) * (1.0 - haze);
  shadow_place = shadow_lookup(ground.position, 0.0);
}
