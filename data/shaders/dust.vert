// A triangle for each mote. They fill a box round the eye and wrap round in it, so that they keep
// their places in the world when the camera moves.

out vec2 within;
flat out vec3 shine;

const vec3 kBoxM = vec3(24.0, 7.0, 24.0);
const vec2 kCorners[3] = vec2[3](vec2(-1.74, -1.0), vec2(1.74, -1.0), vec2(0.0, 2.0));

void main() {
  const float kMoteM = 0.004;
  const float kLeastOfThePicture = 0.004;
  vec3 chance = chances(vec3(float(gl_VertexID / 3), 17.0, 5.0));
  vec3 own = chances(chance * 977.0);
  vec3 drift = floor(vec3(9.0, -6.0, 5.0) * own + vec3(2.0, 2.0, -4.0)) * (seconds / kDay);
  vec3 wander = 0.012 * sin(2.0 * kPi * (seconds / 12.0 + own.zxy));
  vec3 offset = (fract(chance + drift + wander - eye / kBoxM) - 0.5) * kBoxM;
  float span = length(offset);
  // A far one is drawn larger and fainter, or it would fall between the pixels.
  float radius_m = max(kMoteM, kLeastOfThePicture * span * length(view_up));
  within = kCorners[gl_VertexID % 3];
  vec3 position = eye + offset;
  gl_Position = clip_from_world * vec4(position + (normalize(view_right) * within.x + normalize(view_up) * within.y) * radius_m, 1.0);

  float in_sun = sun_share_at(shadow_lookup(map_for(position, 1.0), position, vec3(0.0), 0.0));
  float in_range = smoothstep(0.5, 1.5, span) * fade_out(0.35, 0.5, length(offset / kBoxM));
  float faintness = kMoteM / radius_m * (0.15 + own.x * own.x) * (1.0 - disc_is_moon) * (1.0 - overcast);
  shine = sun_light * (0.55 * scattering_towards(offset / span) * in_sun * in_range * faintness);
}
