// Marches through the shadow maps and the probes for how much of the sun and of the sky reach the
// air before a pixel. Each frame starts its steps elsewhere, and is blended with those before.

in vec2 on_picture;

uniform sampler2D history;

layout(location = 0) out vec4 pixel;

// Wisps, which drift. They average 1.
float wispiness(vec3 position) {
  vec2 drift = vec2(2.0, -1.0) * (seconds / kDay);
  float broad = textureLod(noise, (position.xz + position.y * vec2(1.7, 0.9)) * 0.0011 - drift, 0.0).r;
  float fine = textureLod(noise, (position.zx - position.y * vec2(1.1, 2.3)) * 0.0037 + drift.yx, 0.0).b;
  return max(0.0, 1.0 + 2.0 * (broad - 0.5) + 1.2 * (fine - 0.5));
}

vec2 lit_along(vec3 way, float span) {
  const int kSteps = 24;
  float chance = dither_at(frame_phase);
  vec3 sum = vec3(0.0);
  float clear = 1.0;
  for (int step = 0; step < kSteps; ++step) {
    // Steps lengthen with distance, since near shafts are the wide ones.
    vec2 shares = (float(step) + vec2(chance, 1.0)) / float(kSteps);
    vec2 spans = span * shares * (0.25 + 0.75 * shares);
    vec3 position = eye + way * spans.x;
    float clear_beyond = clearness(way, spans.y);
    float in_sun = sun_share_at(shadow_lookup(map_for(position, 1.0), position, vec3(0.0), 0.0));
    float wisps = wispiness(position);
    sum += vec3(in_sun * wisps, probe_sky(position) * sqrt(wisps), 1.0) * max(clear - clear_beyond, 1e-7);
    clear = clear_beyond;
  }
  return sum.xy / sum.z;
}

void main() {
  const float kLeastOfTheNew = 0.25;
  float depth = depth_at(on_a_pixel(on_picture));
  vec3 point = ray_through(on_picture) * depth;
  vec2 lit = lit_along(normalize(point), min(length(point), kShaftsReachM));
  vec3 before = projected_before(point);
  vec3 remembered = textureLod(history, before.xy, 0.0).xyz;
  if (frames_before > 0.0 && is_on_the_picture(before.xy) && abs(remembered.z - before.z) < 0.08 * before.z) {
    lit = mix(remembered.xy, lit, max(kLeastOfTheNew, 1.0 / (frames_before + 1.0)));
  }
  pixel = vec4(lit, depth, 1.0);
}
