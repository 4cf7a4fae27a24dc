in vec2 in_the_world;
in vec2 within;  // From -1 to 1.
flat in float phase;
flat in int shape;
flat in vec4 colour;

layout(location = 0) out vec4 pixel;

// X runs from the body to the tip, and Y forwards.
float wing_coverage() {
  float out_along = 0.5 + 0.5 * within.x;
  if (shape == kBirdWing) {
    float from_the_bone = abs(within.y - 0.2 - out_along * (1.3 - 2.1 * out_along));
    float body = (1.0 - within.y * within.y) * 0.14 - out_along;
    return smoothstep(-0.04, 0.04, max(0.45 * (1.0 - out_along * out_along) - from_the_bone, body));
  }
  float fore = length(vec2(out_along - 0.5, 0.8 * (within.y - 0.7 * out_along)));
  float hind = length(vec2(out_along - 0.33, 0.8 * (within.y + 0.4))) + 0.12;
  return fade_out(0.44, 0.5, min(fore, hind));
}

float coverage() {
  float radius = length(within);
  if (shape == kPuff) {
    return fade_out(0.0, 1.0, radius);
  }
  if (shape == kSmoke) {
    vec2 way = within / (radius + 0.01);
    float lobes = way.x * (4.0 * way.x * way.x - 3.0);  // Three of them.
    return fade_out(0.25, 0.88 + 0.12 * lobes, radius);
  }
  if (shape == kSpray) {
    vec2 rising = in_the_world - vec2(0.0, seconds);
    float drops = 0.55 * textureLod(noise, rising * vec2(0.11, 0.05), 0.0).r + 0.45 * textureLod(noise, rising * vec2(0.5, 0.3), 0.0).b;
    return 0.6 * smoothstep(0.3, 0.9, 1.4 * drops + 0.25 - 0.8 * radius) * fade_out(0.8, 1.0, radius);
  }
  if (shape == kHalo) {
    float nearness = max(0.0, 1.0 - radius);
    return nearness * nearness * nearness;
  }
  if (shape == kFlame) {
    float up = smoothstep(-0.6, 1.0, within.y);
    float lick = 0.3 * up * sin(4.5 * within.y - 9.0 * seconds + 30.0 * phase);
    return fade_out(0.55, 1.0, length(vec2((within.x + lick) * (1.0 + 2.2 * up), within.y)));
  }
  if (shape == kRing) {
    return fade_out(0.08, 0.15, abs(radius - 0.84));
  }
  if (shape == kTile) {
    float from_middle = max(abs(within.x), abs(within.y));
    return (0.4 + 0.6 * smoothstep(0.78, 0.86, from_middle)) * fade_out(0.94, 1.0, from_middle);
  }
  return shape >= kButterflyWing ? wing_coverage() : 1.0;
}

void main() {
  float covered = coverage();
#ifdef LINEAR
  covered *= colour.a == 0.0 ? covered : 1.0;  // A glow's falling off was drawn for sRGB.
#endif
  pixel = colour * covered;
}
