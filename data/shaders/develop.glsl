// From the picture's light to what is shown, but for the levels and the grain.

in vec2 on_picture;

uniform sampler2D picture;
uniform sampler2D glow;
uniform sampler3D grade;

const vec3 kLuminance = vec3(0.2126, 0.7152, 0.0722);

// Sobotka's AgX: the primaries are drawn in, so that what is bright turns white and keeps its hue,
// and each channel's stops go through an S about middle grey.
vec3 agx(vec3 light) {
  const mat3 kInset = mat3(0.8425, 0.0423, 0.0424, 0.0784, 0.8785, 0.0784, 0.0792, 0.0792, 0.8791);
  const float kPerStop = 0.15;
  vec3 straight = kPerStop * clamp(log2(max(kInset * light, 1e-9) / 0.18), -10.0, 6.5);
  vec3 bent = abs(straight) / mix(vec3(0.506), vec3(0.526), step(0.0, straight));
  return inverse(kInset) * (0.5 + straight / pow(1.0 + bent * bent * bent, vec3(1.0 / 3.0)));
}

// Hill's fit of the ACES reference and output transforms.
vec3 aces(vec3 light) {
  const mat3 kIn = mat3(0.59719, 0.076, 0.0284, 0.35458, 0.90834, 0.13383, 0.04823, 0.01566, 0.83777);
  const mat3 kOut = mat3(1.60475, -0.10208, -0.00327, -0.53108, 1.10813, -0.07276, -0.07367, -0.00605, 1.07602);
  const float kKeepsMiddleGrey = 1.7;
  vec3 wide = kIn * light * kKeepsMiddleGrey;
  return encoded(kOut * ((wide * (wide + 0.0245786) - 0.0000905) / (wide * (0.983729 * wide + 0.432951) + 0.238081)));
}

// Hable's curve, with a toe and a shoulder.
vec3 filmic(vec3 light) {
  const float kWhite = 11.2;
  vec4 x = vec4(3.0 * light, kWhite);
  vec4 curved = (x * (0.15 * x + 0.05) + 0.004) / (x * (0.15 * x + 0.5) + 0.06) - 0.02 / 0.3;
  return encoded(curved.rgb / curved.a);
}

// In the order of ToneMap.
vec3 tone_mapped(vec3 light) {
#if TONE_MAP == 1
  return agx(light);
#elif TONE_MAP == 2
  return aces(light);
#elif TONE_MAP == 3
  return filmic(light);
#elif TONE_MAP == 4
  return encoded(light / (1.0 + light));
#else
  return encoded(light);
#endif
}

vec3 with_glow(vec3 colour) {
#if defined(BLOOM) && defined(LINEAR)
  return mix(colour, textureLod(glow, on_picture, 0.0).rgb, 0.07 * glow_strength);
#elif defined(BLOOM)
  return colour + glow_strength * textureLod(glow, on_picture, 0.0).rgb * (1.0 - colour);
#else
  return colour;
#endif
}

vec3 tinted(vec3 colour) {
  float brightness = luma(colour);
  float vividness = smoothstep(0.05, 0.5, distance(colour, vec3(brightness)) / (brightness + 0.05));
  colour = mix(vec3(brightness), colour, saturation + vibrance * mix(1.0, -0.3, vividness)) * mix(shade_tint, highlight_tint, smoothstep(0.15, 0.8, brightness));
  vec2 from_middle = 2.0 * on_picture - 1.0;
  return colour * (1.0 - vignette * smoothstep(0.4, 2.0, dot(from_middle, from_middle)));
}

vec3 developed(vec3 colour, float exposed_by) {
  colour = with_glow(colour);
#ifdef LINEAR
  colour = tone_mapped(colour * exposed_by);
#endif
#if defined(EFFECTS) || defined(LINEAR)
  colour = tinted(colour);
#endif
#ifdef GRADE
  float side = float(textureSize(grade, 0).x);
  colour = textureLod(grade, (colour * (side - 1.0) + 0.5) / side, 0.0).rgb;
#endif
  return colour;
}
