// Comes before every shader: what is known about the frame, and the one way that things are lit.

const int kMostFires = 4;
const vec3 kFirelight = vec3(1.0, 0.62, 0.26);
const float kFireReach = 11.0;

layout(std140) uniform FrameConstants {
  mat4 clip_from_world;
  mat4 direction_from_clip;
  mat4 shadow_from_world;
  vec3 eye;
  float seconds;
  vec3 to_sun;
  float shadow_texel_m;
  vec3 sun_colour;
  float darkness;
  vec3 fill_colour;
  float haze_m;
  vec3 bounce_colour;
  float horizon_m;
  vec3 zenith_colour;
  int fire_count;
  vec3 horizon_colour;
  float shadow_depth_per_m;
  vec3 cloud_colour;
  float overcast;
  vec3 turf_tint;
  float wind;
  vec3 snow_colour;
  float snow_cover;
  vec4 fires[kMostFires];  // Position, and brightness.
};

uniform sampler2DShadow shadow_map;

// 1 up to `from` and 0 beyond `to`. GLSL leaves smoothstep undefined with its edges the other way round.
float fade_out(float from, float to, float value) {
  return 1.0 - smoothstep(from, to, value);
}

// Sunlight in two soft bands, before any shadow.
vec3 sunlight(vec3 normal) {
  float facing = dot(normal, to_sun);
  return sun_colour * (0.6 * smoothstep(-0.08, 0.22, facing) + 0.4 * smoothstep(0.3, 0.8, facing));
}

vec3 skylight(vec3 normal, float openness) {
  return mix(bounce_colour, fill_colour, 0.6 + 0.4 * normal.y) * openness;
}

vec3 firelight(vec3 position, vec3 normal) {
  float brightness = 0.0;
  for (int i = 0; i < fire_count; ++i) {
    vec3 to_fire = fires[i].xyz - position;
    float span = length(to_fire);
    float nearness = max(0.0, 1.0 - span / kFireReach);
    brightness += fires[i].w * nearness * nearness * nearness * (0.55 + 0.45 * dot(normal, to_fire) / (span + 0.01));
  }
  return kFirelight * brightness;
}

// The eye loses colour in the dark. Without this, night on green land is green instead of blue.
vec3 as_seen(vec3 albedo) {
  return mix(albedo, vec3(dot(albedo, vec3(0.33, 0.55, 0.2))), 0.62 * darkness * darkness);
}

// Snow settles first on what holds it best, from 0 to 1, and keeps some of the shade under it.
vec3 under_snow(vec3 albedo, float holds_snow) {
  float lying = clamp(4.0 * (holds_snow - 1.0 + 0.84 * snow_cover), 0.0, 1.0);
  return mix(albedo, snow_colour * (0.5 + 0.68 * albedo.g + 0.17 * holds_snow), lying);
}

// The share of a colour that the air replaces with its own. It hides the far plane entirely.
float haze_at(vec3 position) {
  float span = distance(position, eye);
  float thickness = span / haze_m;
  return max(1.0 - exp(-thickness * sqrt(thickness)), smoothstep(0.7 * horizon_m, horizon_m, span));
}

// Where to look a point up in the shadow map, a little towards the sun so that it does not shade
// itself. W fades the shadow out towards the map's edge.
vec4 shadow_lookup(vec3 position, float clearance_m) {
  vec3 place = (shadow_from_world * vec4(position, 1.0)).xyz;
  float from_middle = max(abs(place.x), abs(place.y));
  place.z -= (clearance_m + 2.0 * shadow_texel_m) * shadow_depth_per_m;
  return vec4(0.5 + 0.5 * place, fade_out(0.85, 1.0, from_middle));
}

float sun_share(vec4 lookup) {
  return mix(1.0, textureLod(shadow_map, lookup.xyz, 0.0), lookup.w);
}
