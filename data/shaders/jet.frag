in vec2 across_and_fallen;
flat in vec4 stones;
in vec3 light;
in vec4 air;

layout(location = 0) out vec4 pixel;

const vec3 kClearWater = vec3(0.36, 0.66, 0.66);
const vec3 kCoolWhite = vec3(0.88, 0.96, 1.04);  // Or a warm sun would turn it to cream.
const vec3 kWhiteWater = vec3(0.93, 0.98, 0.97);

// Stones on the lip part it into unequal streams, which spread and meet again as they fall.
float parting(float across, float fallen) {
  vec2 from_stones = abs(across - stones.xy + 0.07 * fallen) / (stones.zw * (1.3 - 0.6 * fallen) + 0.001);
  return fade_out(0.3, 1.0, min(from_stones.x, from_stones.y)) * fade_out(0.35, 1.1, fallen);
}

// Ropes of water, which the fall itself draws out, and which whiten as they go.
vec4 painted_sheet(vec2 flow, vec2 ropes, float fallen) {
  float threads = textureLod(noise, flow * vec2(2.7, 2.0), 0.0).r;
  float whiteness = 0.6 * ropes.x + 0.4 * threads + 0.26 * fallen;
  vec3 colour = mix(kClearWater, kWhiteWater, 0.3 * smoothstep(0.46, 0.5, whiteness) + 0.35 * smoothstep(0.58, 0.61, whiteness) + 0.35 * smoothstep(0.68, 0.71, whiteness));
  float edge = fade_out(0.9, 1.0, max(abs(across_and_fallen.x), parting(across_and_fallen.x, fallen)) + 0.4 * ropes.y - 0.1);
  return vec4(colour, edge * (0.74 + 0.24 * smoothstep(0.35, 0.5, threads)));
}

// Glassy at the lip, and then torn into threads and drops with the rock showing between them.
vec4 physical_sheet(vec2 flow, vec2 ropes, float fallen) {
  float threads = textureLod(noise, flow * vec2(4.3, 2.0) + 0.01 * ropes, 0.0).r;
  float drops = textureLod(noise, flow * vec2(13.0, 9.0), 0.0).b;
  float thickness = 0.45 * ropes.x + 0.33 * threads + 0.22 * drops + 0.2 * max(0.0, fallen) * (textureLod(noise, flow * vec2(9.0, 22.0), 0.0).r - 0.5);
  float frothed = smoothstep(-0.1, 0.45, fallen + 0.9 * (thickness - 0.5));
  float edge = max(smoothstep(0.65, 1.08, abs(across_and_fallen.x)), parting(across_and_fallen.x, fallen));
  float opacity = smoothstep(0.41, 0.66, thickness - 0.42 * edge + 0.05 + 0.05 * fallen);
  float above_the_boil = fade_out(0.8, 1.02, fallen + 0.5 * (threads - 0.5));
  return vec4(kCoolWhite * mix(0.3, 0.7 + 1.3 * drops * threads, frothed), opacity * mix(0.85, 1.0, frothed) * above_the_boil);
}

void main() {
  float fallen = across_and_fallen.y;
  vec2 flow = vec2(across_and_fallen.x * 0.085 + stones.x, fallen * 0.03 - seconds * (44.0 / kDay));
  vec2 ropes = textureLod(noise, flow, 0.0).rb;
#ifdef PHYSICAL_WATER
  vec4 sheet = physical_sheet(flow, ropes, fallen);
#else
  vec4 sheet = painted_sheet(flow, ropes, fallen);
#endif
  float late = 0.14 * smoothstep(0.4, 0.7, textureLod(noise, vec2(across_and_fallen.x * 0.13, stones.y), 0.0).r);  // The lip is uneven.
  pixel = vec4(lit_by(as_seen(sheet.rgb), light) * (1.0 - air.a) + air.rgb, 1.0) * (sheet.a * smoothstep(-0.2, 0.08, fallen - late));
}
