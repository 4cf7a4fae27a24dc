layout(location = 0) in vec4 lip_and_half_width;
layout(location = 1) in vec3 landing;
layout(location = 2) in vec4 stones_on_the_lip;

out vec2 across_and_fallen;  // From -1 to 1, and from 0 at the lip to 1 at the pool.
flat out vec4 stones;        // As Jet has them.
out vec3 light;
out vec4 air;

#ifdef PHYSICAL
const float kTranslucency = 0.0;  // A leaf's would turn it green.
#else
const float kTranslucency = 1.0;
#endif
const ivec2 kCorners[6] = ivec2[6](ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 0), ivec2(1, 1), ivec2(0, 1));

// A parabola, thrown furthest in the middle where the stream is fastest.
void main() {
  int quad = gl_VertexID / 6;
  vec2 share = vec2(ivec2(quad % JET_COLUMNS, quad / JET_COLUMNS) + kCorners[gl_VertexID % 6]) / vec2(JET_COLUMNS, JET_ROWS);
  float across = 2.0 * share.x - 1.0;
  float time = 1.22 * share.y - 0.2;
  float falling = max(0.0, time);
  stones = stones_on_the_lip;
  float rib = sin(7.0 * across + 9.0 * stones.x) * cos(3.1 * across + 9.0 * stones.y);  // Stones on the lip part the water.
  vec3 way = landing - lip_and_half_width.xyz;
  vec3 forward = vec3(way.x, 0.0, way.z);
  vec3 aside = cross(kUp, normalize(forward));
  vec3 position = lip_and_half_width.xyz + forward * (time * (1.0 - 0.3 * across * across + 0.16 * rib)) +
                  aside * (across * lip_and_half_width.w * (0.92 + 0.42 * falling * falling + 0.07 * sin(5.0 * falling + 2.0 * across))) + kUp * (0.03 + 0.09 * (1.0 + rib) * smoothstep(-0.2, 0.1, time) + way.y * falling * falling);
  gl_Position = clip_from_world * vec4(position, 1.0);
  across_and_fallen = vec2(across, time);

  vec3 normal = normalize(kUp + normalize(forward) * falling + aside * (0.4 * across));
  look_around(position, normal);
  Illumination falls_on_it = illuminate(position, normal, 1.0, kTranslucency);
  light = 1.25 * falls_on_it.sky + falls_on_it.lamps + (0.3 * falls_on_it.sun + 0.2 * unshaded_sun()) * sun_share(position, normal, 0.0) + 0.12 * unshaded_sun();
  air = air_up_to(position);
}
