// A sphere of SKY_COLUMNS by SKY_ROWS quads at the far plane, made from the vertices' numbers.

out vec3 way;
out vec3 clear_sky;
out vec2 on_panorama;
out vec3 sun_on_clouds;  // To the right, upwards, and towards the eye.

const float kTurn = 6.2831853;
const float kTurnsPerSecond = 1.0 / 1440.0;  // Once a day, so that midnight shows no jump.
const ivec2 kCorners[6] = ivec2[](ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 0), ivec2(1, 1), ivec2(0, 1));

void main() {
  int quad = gl_VertexID / 6;
  vec2 share = vec2(ivec2(quad % SKY_COLUMNS, quad / SKY_COLUMNS) + kCorners[gl_VertexID % 6]) / vec2(SKY_COLUMNS, SKY_ROWS);
  // Rows crowd at the horizon, where the colour changes fastest.
  float rise = max(-1.0, 1.25 * share.y - 0.25) * (share.y < 0.2 ? 4.0 : 1.0);
  float elevation = 0.25 * kTurn * rise * abs(rise);
  vec3 ahead = vec3(sin(kTurn * share.x), 0.0, -cos(kTurn * share.x));
  way = ahead * cos(elevation) + kUp * sin(elevation);
  gl_Position = (clip_from_world * vec4(way, 0.0)).xyww * vec4(1.0, 1.0, 0.999999, 1.0);
  clear_sky = painted_sky_towards(way);
  on_panorama = vec2(share.x - seconds * kTurnsPerSecond, elevation / (kTurn / 8.0));
  sun_on_clouds = vec3(dot(to_disc, cross(ahead, kUp)), to_disc.y, -dot(to_disc, ahead));
}
