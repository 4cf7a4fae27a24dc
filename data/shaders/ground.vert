out vec2 texel;
out vec4 air;
#ifdef PER_PIXEL
out vec3 place;
out vec3 facing;
#else
out vec3 unsunned;
out vec3 sunned;
out vec4 shadow_place;
#ifdef SNOWY
out vec2 on_the_map;
#endif
#endif

vec2 on_atlas(vec2 share_of_page) {
  return (page_in_atlas() + (0.5 + share_of_page * (PAGE_TEXELS - 1)) / PAGE_TEXELS) / PAGES_ACROSS;
}

void main() {
  GroundPoint ground = ground_point();
  gl_Position = clip_from_world * vec4(ground.position, 1.0);
  texel = on_atlas(grid_point.xy / PAGE_QUADS);
  air = air_before(ground.position);
  look_around(ground.position, ground.normal);
#ifdef PER_PIXEL
  place = ground.position;
  facing = ground.normal;
#else
  Illumination light = illuminate(ground.position, ground.normal, 1.0, 0.0);
  unsunned = light.sky + light.lamps;
  sunned = light.sun;
  shadow_place = shadow_lookup(SHADOW_MAPS - 1, ground.position, vec3(0.0), 0.0);
#ifdef SNOWY
  on_the_map = ground.position.xz;
#endif
#endif
}
