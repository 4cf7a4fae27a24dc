// Stretches the picture over the screen, through the lens and on to the film.

layout(location = 0) out vec4 pixel;

// Red and blue come to a focus a little apart, more so towards the corners.
vec3 through_the_lens() {
  vec3 colour = textureLod(picture, on_picture, 0.0).rgb;
  vec2 apart = (on_picture - 0.5) * (aberration * length(on_picture - 0.5));
  return aberration > 0.0 ? vec3(textureLod(picture, on_picture + apart, 0.0).r, colour.g, textureLod(picture, on_picture - apart, 0.0).b) : colour;
}

// Gives back what TAA takes. It goes by ratios, so that a bright edge gets no dark rim.
float sharpened(float own) {
  vec3 step = vec3(1.0 / vec2(textureSize(picture, 0)), 0.0);
  float around = 0.25 * (textureLod(picture, on_picture + step.xz, 0.0).g + textureLod(picture, on_picture - step.xz, 0.0).g +
                         textureLod(picture, on_picture + step.zy, 0.0).g + textureLod(picture, on_picture - step.zy, 0.0).g);
  return 1.0 + 2.0 * sharpening * clamp((own - around) / (own + around + 1e-5), -0.2, 0.2);
}

// Strongest in the middle tones. The dither hides the steps of eight bits in a dark sky.
float grain_on(float brightness) {
  vec3 chance = chances(vec3(gl_FragCoord.xy, frame_phase));
  return grain * (chance.x - chance.y) * brightness * (1.0 - brightness) + (dither_at(0.0) - 0.5) / 255.0;
}

// They change luma alone, or more contrast would make the greens garish. Dimming leaves the sun white.
vec3 levelled(vec3 colour) {
  float dimming = max(0.0, 1.0 - levels.x - levels.y);
  float brightness = dot(colour, kLuminance);
  return colour + (levels.x - 1.0) * brightness + levels.y + dimming * smoothstep(0.8, 1.0, brightness);
}

void main() {
#if defined(EFFECTS)
  vec3 colour = through_the_lens();
#ifdef TEMPORAL
  colour *= sharpened(colour.g);
#endif
  pixel = vec4(developed(colour, exposure), 1.0);
#elif defined(LINEAR) || defined(GRADE)
  pixel = vec4(developed(textureLod(picture, on_picture, 0.0).rgb, exposure), 1.0);
#else
  pixel = texture(picture, on_picture);  // Alone, this has a fast path on a software renderer.
#endif
#ifdef LINEAR
  pixel.rgb = levelled(pixel.rgb);
#endif
#ifdef EFFECTS
  pixel.rgb += grain_on(luma(pixel.rgb));
#endif
}
