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

vec2 from_the_nearest_side(vec3 on_model) {
  vec3 side = abs(cross(dFdx(on_model), dFdy(on_model)));
  return side.y > max(side.x, side.z) ? on_model.xz : (side.x > side.z ? on_model.zy : on_model.xy);
}

// Whatever is not a leaf is pitted and stained.
Relief weathered(Relief smooth_one, vec3 position, vec3 on_model, float amount) {
  vec2 on_map = from_the_nearest_side(on_model);
  vec4 stains = texture(noise, on_map * 0.045) - 0.5;
  vec4 pits = texture(noise, on_map * 0.33) - 0.5;
  return Relief(tilted(smooth_one.normal, position, on_map, amount * (0.55 * stains.ga + 0.8 * pits.ga)),
                clamp(smooth_one.roughness + 0.5 * amount * stains.b, 0.3, 1.0),
                smooth_one.openness * (1.0 + amount * min(0.0, 0.9 * pits.r)),
                1.0 + amount * (vec3(0.62, 0.48, 0.42) * stains.r + 0.45 * pits.b));
}

// Old bark and stone are flaked, blotched with lichen, and grainy however near the eye comes.
Relief aged(Relief fresh, vec3 position, vec3 on_model, float amount) {
  const vec3 kLichen = vec3(1.25, 1.33, 1.35);
  vec2 on_map = from_the_nearest_side(on_model);
  vec4 blotches = texture(noise, on_map * 0.023 + 0.3);
  vec4 flakes = texture(noise, on_map * vec2(0.2, 0.11), -kTemporalSharpness);
  vec4 grains = texture(noise, on_map * 0.9, -kTemporalSharpness);
  float lichen = smoothstep(0.53, 0.62, 0.6 * blotches.r + 0.25 * flakes.b + 0.15 * grains.b);
  vec3 tint = mix(vec3(0.94, 0.95, 1.0), kLichen, lichen) * (0.66 + 0.42 * smoothstep(0.3, 0.6, flakes.r)) * (0.6 + 0.8 * grains.r);
  vec3 normal = tilted(fresh.normal, position, on_map, amount * 1.2 * (flakes.ga + grains.ga - 1.0));
  return Relief(normal, fresh.roughness, fresh.openness, fresh.tint * mix(vec3(1.0), tint, amount));
}
#endif
#endif
