// A factor for the picture, which takes away the sun's light where something small and near hides
// it: grass, pebbles and feet, which the shadow maps do not hold.

in vec2 on_picture;

uniform sampler2D light_shares;

layout(location = 0) out vec4 pixel;

void main() {
  const int kSteps = 10;
  const float kReachM = 0.55;
  const float kThicknessM = 0.14;
  const float kDarkest = 0.75;  // Much of what it finds is leaves.
  float depth = depth_at(on_picture);
  float pixel_m = 2.0 * depth * length(view_up) / float(textureSize(depths, 0).y);
  vec3 start = ray_through(on_picture) * (depth - 3.0 * pixel_m);
  float hidden = 0.0;
  for (int step = 0; step < kSteps; ++step) {
    float share = (float(step) + dither()) / float(kSteps);
    vec3 there = projected(start + to_sun * (2.0 * pixel_m + kReachM * share));
    float behind_m = there.z - depth_at(there.xy);
    bool is_blocked = behind_m > 0.0 && behind_m < kThicknessM + 2.0 * pixel_m && is_on_the_picture(there.xy);
    hidden = max(hidden, is_blocked ? 1.0 - share * share : 0.0);
  }
  pixel = vec4(1.0 - textureLod(light_shares, on_picture, 0.0).y * hidden * kDarkest * fade_out(35.0, 60.0, depth));
}
