// A factor for the picture, which takes away the sky's light where it cannot reach.

in vec2 on_picture;

uniform sampler2D light_shares;

layout(location = 0) out vec4 pixel;

void main() {
  const float kBouncesBack = 0.15;
  float openness = upsampled(on_picture, depth_at(on_picture), 0.03).x;
  pixel = vec4(1.0 - textureLod(light_shares, on_picture, 0.0).x * (1.0 - kBouncesBack) * (1.0 - openness));
}
