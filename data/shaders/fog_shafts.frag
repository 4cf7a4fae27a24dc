// The cheaper shafts: air counts as sunlit where the picture is open between it and the sun.

in vec2 on_picture;

layout(location = 0) out vec4 pixel;

void main() {
  const int kSteps = 16;
  const float kLongest = 0.6;  // Of the picture.
  const float kOpenBeyondM = 140.0;
  vec3 sun = projected(to_sun);
  vec2 to_the_sun = sun.xy - on_picture;
  to_the_sun *= min(1.0, kLongest / (length(to_the_sun) + 1e-4));
  float open = 0.0;
  for (int step = 0; step < kSteps; ++step) {
    open += smoothstep(0.3 * kOpenBeyondM, kOpenBeyondM, depth_at(on_picture + to_the_sun * (float(step) + dither()) / float(kSteps)));
  }
  vec2 lit = usually_lit();
  lit.x = mix(lit.x, 0.1 + 0.9 * open / float(kSteps), smoothstep(0.2, 0.7, sun.z));
  pixel = vec4(lit, depth_at(on_a_pixel(on_picture)), 1.0);
}
