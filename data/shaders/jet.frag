in vec2 across_and_fallen;
in vec3 light;
in vec4 air;

out vec4 pixel;

const vec3 kClearWater = vec3(0.36, 0.66, 0.66);
const vec3 kWhiteWater = vec3(0.93, 0.98, 0.97);

// Ropes of water, which the fall itself draws out, and which whiten as they go.
void main() {
  float fallen = across_and_fallen.y;
  vec2 flow = vec2(across_and_fallen.x * 0.085, fallen * 0.03 - seconds * (44.0 / 1440.0));
  vec2 ropes = textureLod(noise, flow, 0.0).rb;
  float threads = textureLod(noise, flow * vec2(2.7, 2.0), 0.0).r;
  float whiteness = 0.6 * ropes.x + 0.4 * threads + 0.26 * fallen;
  vec3 colour = mix(kClearWater, kWhiteWater, 0.3 * smoothstep(0.46, 0.5, whiteness) + 0.35 * smoothstep(0.58, 0.61, whiteness) + 0.35 * smoothstep(0.68, 0.71, whiteness));
  float edge = fade_out(0.9, 1.0, abs(across_and_fallen.x) + 0.4 * ropes.y - 0.1);
  float opacity = edge * smoothstep(-0.2, 0.08, fallen) * (0.74 + 0.24 * smoothstep(0.35, 0.5, threads));
  pixel = vec4(as_seen(colour) * light * (1.0 - air.a) + air.rgb, 1.0) * opacity;
}
