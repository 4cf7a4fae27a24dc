out vec2 place;
out float depth;
out vec3 light;
out vec4 overlay;  // The reflected sky and the haze, premultiplied.

void main() {
  GroundPoint ground = ground_point();
  vec3 surface = ground.position + vec3(0.0, ground.water_depth, 0.0);
  gl_Position = clip_from_world * vec4(surface, 1.0);
  gl_ClipDistance[0] = ground.water_depth;
  place = surface.xz;
  depth = ground.water_depth;

  Illumination falling = illuminate(surface, kUp, 1.0, 0.0);
  light = falling.sky + falling.lamps + 0.85 * falling.sun * sun_share(surface, kUp, 0.0);
  float steepness = normalize(eye - surface).y;
  float mirror = 0.1 + 0.55 * pow(1.0 - max(0.0, steepness), 4.0);
  vec4 sky = vec4(mix(horizon_colour, zenith_colour, 0.55), 1.0) * mirror;
  vec4 air = air_before(surface);
  overlay = sky * (1.0 - air.a) + air;
}
