in vec2 place;
in float depth;
in vec3 light;
in vec4 overlay;

out vec4 pixel;

const vec3 kShallows = vec3(0.42, 0.72, 0.67);
const vec3 kDeeps = vec3(0.2, 0.5, 0.58);
const vec3 kWinterWater = vec3(0.24, 0.37, 0.48);
const vec3 kIce = vec3(0.62, 0.73, 0.8);
const vec3 kFoam = vec3(0.9, 0.95, 0.92);

// Two patterns that drift through one another, from about 0 to 1.
float ripples() {
  float first = textureLod(noise, place * vec2(0.007, 0.017) + seconds * 0.0022, 0.0).r;
  float second = textureLod(noise, place.yx * vec2(0.021, 0.009) - seconds * 0.0017, 0.0).r;
  return 0.5 * (first + second) + 0.04;
}

void main() {
  float ripple = ripples();
  vec3 colour = mix(kShallows, kDeeps, smoothstep(0.0, 1.7, depth + 0.8 * (ripple - 0.55)));
  float strokes = smoothstep(0.7, 0.75, ripple);
  float foam = fade_out(0.0, 0.05, depth - 0.32 * (ripple - 0.4));
  colour = mix(colour, kFoam, max(0.28 * strokes, 0.7 * foam));
#ifdef SNOWY
  float ice = fade_out(0.5, 0.56, depth);  // The banks freeze, and the middle stays open.
  colour = mix(colour, mix(kWinterWater, kIce, ice), 0.85 * snow_cover);
#endif
  colour *= light;
  float opacity = smoothstep(0.0, 0.04, depth) * mix(0.6, 0.95, smoothstep(0.0, 0.7, depth));
  pixel = vec4(colour * (1.0 - overlay.a) + overlay.rgb, 1.0) * opacity;
}
