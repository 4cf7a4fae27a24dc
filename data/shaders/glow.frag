// GATHER takes what is bright into a small picture. Without it, that picture is blurred one way.

in vec2 on_picture;

uniform sampler2D picture;
uniform sampler2D glow;
uniform vec2 stride;

layout(location = 0) out vec4 pixel;

#ifdef GATHER

vec3 bright_at(vec2 corner) {
  vec3 colour = textureLod(picture, on_picture + corner * stride, 0.0).rgb;
#ifdef LINEAR
  const float kBrightest = 24.0;  // Or one glint would flicker over a wide patch.
  return min(colour, kBrightest / exposure);
#else
  return colour * smoothstep(glow_above, 1.0, max(luma(colour), colour.r - 0.3 * colour.b));
#endif
}

void main() {
  pixel = vec4(0.25 * (bright_at(vec2(-1, -1)) + bright_at(vec2(1, -1)) + bright_at(vec2(-1, 1)) + bright_at(vec2(1, 1))), 1.0);
}

#else

void main() {
  const int kReach = 6;
  vec4 sum = vec4(0.0);
  for (int tap = -kReach; tap <= kReach; ++tap) {
    sum += vec4(textureLod(glow, on_picture + tap * stride, 0.0).rgb, 1.0) * exp(-0.5 * abs(tap));
  }
  pixel = sum / sum.a;
}

#endif
