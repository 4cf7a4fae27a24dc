centroid in Surface surface;
#ifdef PER_PIXEL
in vec3 in_the_world;
#endif

uniform sampler2D imported_colours;
uniform sampler2D imported_glows;
uniform float cut_below;

#ifdef DEPTH_ONLY

void main() {
  if (cut_below > 0.0 && texture(imported_colours, surface.on_decals.xy).a < cut_below) {
    discard;
  }
}

#else

uniform vec3 ghost_colour;

layout(location = 0) out vec4 pixel;

#ifdef MATERIAL_MAPS
uniform sampler2D imported_surfaces;
uniform bool has_surfaces;

// A model that brings no maps is weathered like the game's own.
Relief relief_of(vec3 normal, float openness) {
  const float kLeastRoughness = 0.25;
  if (!has_surfaces) {
    return weathered(Relief(normal, kUsualRoughness, openness, vec3(1.0)), in_the_world, in_the_world, 0.7);
  }
  vec4 mapped = texture(imported_surfaces, surface.on_decals.xy);
  vec2 tilt = (2.0 * mapped.xy - 1.0) * vec2(1.0, -1.0);  // Green is up the image, whose rows run down.
  return Relief(tilted(normal, in_the_world, surface.on_decals.xy, tilt * inversesqrt(max(0.05, 1.0 - dot(tilt, tilt)))),
                max(kLeastRoughness, mapped.b), openness * mapped.a, vec3(1.0));
}
#endif

void main() {
  vec4 texel = texture(imported_colours, surface.on_decals.xy);
  vec3 glows = texture(imported_glows, surface.on_decals.zw).rgb;
  float openness = surface.openness_and_glow.x;
  float glow = surface.openness_and_glow.y * max(glows.r, max(glows.g, glows.b));
  vec3 normal = normalize(surface.normal);
#ifdef PER_PIXEL
  normal = gl_FrontFacing ? normal : -normal;
#endif
  float roughness = kUsualRoughness;
#ifdef MATERIAL_MAPS
  Relief relief = relief_of(normal, openness);
  normal = relief.normal;
  roughness = relief.roughness;
  openness = relief.openness;
  texel.rgb *= relief.tint;
#endif
  if (texel.a < cut_below) {
    discard;
  }
  cut_out();
  vec3 albedo = under_snow(surface.colour * texel.rgb, snow_held_by(normal, openness, 0.0));

#ifdef PER_PIXEL
  vec3 seen = surface_colour(in_the_world, normal, albedo, vec3(openness, 0.0, glow), roughness, surface.air);
#else
  vec3 seen = shade(albedo, Illumination(surface.daylight, vec3(0.0), surface.lamps), 0.0, surface.air);
  seen = mix(seen, lamp_seen_through(surface.air), glow);
#endif
  pixel = vec4(seen, solid_alpha(1.0, 0.0));
#ifdef GHOST
  const float kOpacity = 0.72;
  pixel = vec4(mix(seen, from_paint(ghost_colour) / exposure, 0.45), 1.0) * kOpacity;
#endif
}

#endif
