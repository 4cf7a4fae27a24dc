// Comes before the ground's fragment shader: the eight layers' textures, blended by height. A page
// holds their mean colours already, so this gives what to multiply it by.

#ifdef PER_PIXEL
uniform sampler2D page_weights;
uniform sampler2D more_page_weights;
uniform sampler2DArray layer_textures;
uniform sampler2DArray layer_surfaces;

const vec3 kMossOverRock = vec3(0.74, 0.8, 0.46);
const vec3 kLayerMeans[8] = vec3[8](LAYER_MEANS);

// Noise parts the ground into regions that each shift a texture their own way, so it never repeats.
struct Shuffle {
  vec2 shift;
  vec2 next_shift;
  float share;
};

Shuffle shuffle_at(vec2 place) {
  float regions = 9.0 * textureLod(noise, place * 0.0021, 0.0).r;
  float region = floor(regions);
  return Shuffle(sin(vec2(3.0, 7.0) * region), sin(vec2(3.0, 7.0) * (region + 1.0)), regions - region);
}

// Sharper than the slant of the ground would have it, as there is no anisotropic filter.
float level_of_detail(vec3 position, float texture_m) {
  float pixel_m = sqrt(length(dFdx(position)) * length(dFdy(position)));
  return log2(pixel_m * float(textureSize(layer_textures, 0).x) / texture_m) - kTemporalSharpness;
}

struct Grain {
  vec3 colour;
  vec3 normal;
  float roughness;
  float openness;
};

// Of the surface map: a tilt each way, roughness and openness.
vec4 surface_texel(int layer, vec2 place, float level) {
#ifdef MATERIAL_MAPS
  return textureLod(layer_surfaces, vec3(place, layer), level) * vec4(2.0, 2.0, 1.0, 1.0) - vec4(1.0, 1.0, 0.0, 0.0);
#else
  return vec4(0.0, 0.0, 1.0, 1.0);
#endif
}

vec4 soil_texel(int layer, vec2 place, Shuffle shuffle, float level, out vec4 surface) {
  vec2 here = place / SOIL_TEXTURE_M + shuffle.shift;
  vec2 there = place / SOIL_TEXTURE_M + shuffle.next_shift;
  vec4 first = textureLod(layer_textures, vec3(here, layer), level);
  vec4 second = textureLod(layer_textures, vec3(there, layer), level);
  float share = smoothstep(0.35, 0.65, shuffle.share + 0.3 * (second.a - first.a));
  surface = surface_texel(layer, share < 0.5 ? here : there, level);
  return mix(first, second, share);
}

// Seen from three sides, so that a cliff does not stretch it, and bent so that it does not repeat.
vec4 rock_texel(vec3 position, vec3 normal, out vec4 surface) {
  vec2 bend = textureLod(noise, position.xz * 0.0007, 0.0).rb;
  vec3 place = (position + vec3(4.5 * bend.x, 2.0 * bend.y, 4.5 * bend.y)) / ROCK_TEXTURE_M;
  float level = level_of_detail(position, ROCK_TEXTURE_M);
  vec4 east = textureLod(layer_textures, vec3(place.zy, ROCK_LAYER), level);
  vec4 top = textureLod(layer_textures, vec3(place.xz, ROCK_LAYER), level);
  vec4 south = textureLod(layer_textures, vec3(place.xy, ROCK_LAYER), level);
  vec3 facing = pow(abs(normal) * vec3(1.2, 1.0, 1.2) * (1.0 + 0.3 * vec3(east.a, top.a, south.a)), vec3(10.0));
  vec4 blocks = (east * facing.x + top * facing.y + south * facing.z) / (facing.x + facing.y + facing.z);
  vec2 wall = facing.x > facing.z ? place.zy : place.xy;
  vec2 chiefly = facing.y > max(facing.x, facing.z) ? place.xz : wall;
  vec4 chips = textureLod(layer_textures, vec3(chiefly * 4.0, ROCK_LAYER), level + 2.0);
  vec4 broad = surface_texel(ROCK_LAYER, chiefly, level);
  vec4 chipped = surface_texel(ROCK_LAYER, chiefly * 4.0, level + 2.0);
  surface = vec4(broad.xy + 0.6 * chipped.xy, broad.z, broad.w * chipped.w);
  return vec4(blocks.rgb * mix(vec3(1.0), chips.rgb / kLayerMeans[ROCK_LAYER], 0.35), blocks.a + 0.15 * (chips.a - 0.6));
}

// Takes the heaviest layer out of the weights, and gives its number and its weight.
vec2 take_heaviest(inout float weights[8]) {
  vec2 heaviest = vec2(0.0, -1.0);
  for (int layer = 0; layer < 8; ++layer) {
    heaviest = weights[layer] > heaviest.y ? vec2(layer, weights[layer]) : heaviest;
  }
  for (int layer = 0; layer < 8; ++layer) {
    weights[layer] = layer == int(heaviest.x) ? 0.0 : weights[layer];
  }
  return heaviest;
}

float prominence(float weight, float height) {
  float standing = weight * (0.2 + height);
  standing *= standing;
  return standing * standing * standing;
}

// Which ways a texture runs: over the ground, or along and up a wall of rock.
mat2x3 axes_of_the_texture(vec3 normal, float rockiness) {
  vec3 facing = abs(normal) * vec3(1.2, 1.0, 1.2);
  if (rockiness < 0.5 || facing.y > max(facing.x, facing.z)) {
    return mat2x3(1.0, 0.0, 0.0, 0.0, 0.0, 1.0);
  }
  return mat2x3(facing.x > facing.z ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0), kUp);
}

// What is finer than the textures: a tilt each way, and a factor for the colour.
vec3 grit_at(vec2 place) {
  vec4 coarse = texture(noise, place * 0.07, -kTemporalSharpness) - 0.5;
  vec4 fine = texture(noise, place * 0.37, -2.0 * kTemporalSharpness) - 0.5;
  return vec3(0.7 * (coarse.ga + fine.ga), 1.0 + 0.5 * coarse.b + 0.4 * coarse.r + 0.65 * fine.r);
}

// It grows in patches, and first in the cracks.
float moss_at(vec3 position, float openness) {
  vec2 patches = texture(noise, (position.xz + position.y * vec2(0.4, 0.7)) * 0.009).rb;
  return smoothstep(0.35, 0.75, patches.x + 0.9 * (1.0 - openness));
}

// Rock and the two heaviest of the others are all that can be seen at one place. Rock also tilts
// the normal, so that the light breaks over its blocks.
Grain layer_grain(vec2 texel, vec3 position, vec3 normal) {
  vec4 first = textureLod(page_weights, texel, 0.0);
  vec4 last = textureLod(more_page_weights, texel, 0.0);
  float weights[8] = float[8](first.x, first.y, first.z, first.w, last.x, last.y, last.z, last.w);
  vec3 mean = vec3(0.001);
  for (int layer = 0; layer < 8; ++layer) {
    mean += weights[layer] * kLayerMeans[layer];
  }
  // Soil is laid from above, and would be drawn out on a wall.
  weights[ROCK_LAYER] += 3.0 * fade_out(0.5, 0.68, normal.y);
  float rockiness = min(1.0, weights[ROCK_LAYER]);
  vec4 surface;
  vec4 rock = rock_texel(position, normal, surface);
  vec4 sum = vec4(rock.rgb, 1.0) * prominence(weights[ROCK_LAYER], rock.a);
  vec4 surfaces = surface * sum.a;
  mat2x3 axes = axes_of_the_texture(normal, rockiness);
  normal = normalize(normal + kUp * (rockiness * (1.6 * rock.a - 0.75)));
  weights[ROCK_LAYER] = 0.0;
  Shuffle shuffle = shuffle_at(position.xz);
  float level = level_of_detail(position, SOIL_TEXTURE_M);
  for (int taken = 0; taken < 2; ++taken) {
    vec2 layer = take_heaviest(weights);
    vec4 soil = soil_texel(int(layer.x), position.xz, shuffle, level, surface);
    sum += vec4(soil.rgb, 1.0) * prominence(layer.y, soil.a);
    surfaces += surface * prominence(layer.y, soil.a);
  }
  vec3 colour = mix(vec3(1.0), sum.rgb / (sum.a + 1e-12) / mean, fade_out(90.0, 170.0, distance(position, eye)));
#ifdef MATERIAL_MAPS
  surfaces /= sum.a + 1e-12;
  vec3 grit = grit_at(position * axes);
  colour *= mix(vec3(1.0), kMossOverRock, rockiness * moss_at(position, surfaces.w * grit.z));
  return Grain(colour * grit.z, normalize(normal + axes * (surfaces.xy + grit.xy)), surfaces.z, surfaces.w);
#else
  return Grain(colour, normal, 1.0, 1.0);
#endif
}
#endif
