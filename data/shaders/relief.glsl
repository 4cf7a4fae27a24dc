// Comes before a model's fragment shader: its normal, roughness and occlusion maps.

#ifdef PER_PIXEL
struct Relief {
  vec3 normal;
  float roughness;
  float openness;
  vec3 tint;
};

#ifdef MATERIAL_MAPS
// Meshes have no tangents, so they come from how a map lies across the pixel.
vec3 tilted(vec3 normal, vec3 position, vec2 on_map, vec2 tilt) {
  vec3 across_x = cross(dFdy(position), normal);
  vec3 across_y = cross(normal, dFdx(position));
  mat2x3 axes = mat2x3(across_x * dFdx(on_map.x) + across_y * dFdy(on_map.x), across_x * dFdx(on_map.y) + across_y * dFdy(on_map.y));
  return normalize(normal + axes * (tilt / (vec2(length(axes[0]), length(axes[1])) + 1e-18)));
}

// Whatever is not a leaf is pitted and stained, by maps that are laid on it from the nearest side.
Relief weathered(Relief smooth_one, vec3 position, vec3 on_model, float amount) {
  vec3 side = abs(cross(dFdx(on_model), dFdy(on_model)));
  vec2 on_map = side.y > max(side.x, side.z) ? on_model.xz : (side.x > side.z ? on_model.zy : on_model.xy);
  vec4 stains = texture(noise, on_map * 0.045) - 0.5;
  vec4 pits = texture(noise, on_map * 0.33) - 0.5;
  return Relief(tilted(smooth_one.normal, position, on_map, amount * (0.55 * stains.ga + 0.8 * pits.ga)),
                clamp(smooth_one.roughness + 0.5 * amount * stains.b, 0.3, 1.0),
                smooth_one.openness * (1.0 + amount * min(0.0, 0.9 * pits.r)),
                1.0 + amount * (vec3(0.62, 0.48, 0.42) * stains.r + 0.45 * pits.b));
}

// Old bark is cracked across its furrows, and blotched with lichen.
Relief aged(Relief bark, vec3 on_model, float amount) {
  const vec3 kLichen = vec3(1.2, 1.33, 1.3);
  vec2 round_it = vec2(on_model.x + 0.8 * on_model.z, on_model.y + 0.3 * on_model.z);
  vec4 flakes = texture(noise, round_it * vec2(0.2, 0.09), -kTemporalSharpness);
  vec4 blotches = texture(noise, round_it * 0.023 + 0.3);
  float lichen = smoothstep(0.55, 0.66, 0.7 * blotches.r + 0.3 * flakes.b);
  vec3 tint = mix(vec3(0.92, 0.95, 1.0), kLichen, lichen) * (0.62 + 0.45 * smoothstep(0.25, 0.6, flakes.r));
  return Relief(bark.normal, bark.roughness, bark.openness, bark.tint * mix(vec3(1.0), tint, amount));
}
#endif
#endif
