out vec3 surface;
out vec4 current_foam_depth;
out vec4 skyline;
out vec3 light;
out vec4 air;

void main() {
  GroundPoint ground = ground_point();
  surface = ground.position + vec3(0.0, ground.water_depth, 0.0);
  gl_Position = clip_from_world * vec4(surface, 1.0);
  gl_ClipDistance[0] = ground.water_depth;
  current_foam_depth = vec4(page_point(1).xyz, ground.water_depth);
  skyline = page_point(2);

  look_around(surface, kUp);
  Illumination falling = illuminate(surface, kUp, 1.0, 0.0);
  light = falling.sky + falling.lamps + 0.85 * falling.sun * sun_share(surface, kUp, 0.0);
  air = air_before(surface);
}
