// Depth of field: gathers, on a spiral, each neighbour whose own circle of confusion reaches here.

const float kNearBlursMore = 1.6;

// As a share of the picture's height.
float blur_at(float depth) {
  return focus_blur * min(kNearBlursMore, abs(1.0 - focus_m / depth));
}

void main() {
  const int kTaps = 72;
  vec2 shape = vec2(length(view_up) / length(view_right), 1.0);
  float pixel_high = 1.0 / float(textureSize(picture, 0).y);
  float depth = depth_at(on_picture);
  float own_blur = blur_at(depth);
  vec4 sum = vec4(textureLod(picture, on_picture, 0.0).rgb, 1.0);
  for (int tap = 0; tap < kTaps; ++tap) {
    float radius = kNearBlursMore * focus_blur * sqrt((float(tap) + 0.5) / float(kTaps));
    vec2 place = on_picture + radius * shape * vec2(cos(kGoldenAngle * float(tap)), sin(kGoldenAngle * float(tap)));
    float its_depth = depth_at(place);
    // What is behind cannot spread over what is sharp.
    float blur = its_depth > depth ? min(blur_at(its_depth), 1.5 * own_blur) : blur_at(its_depth);
    float reaches = smoothstep(radius - 0.5 * pixel_high, radius + 0.5 * pixel_high, blur);
    sum += vec4(mix(sum.rgb / sum.a, textureLod(picture, place, 0.0).rgb, reaches), 1.0);
  }
  pixel = vec4(sum.rgb / sum.a, 1.0);
}
