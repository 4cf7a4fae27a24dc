in vec3 way;

uniform sampler2D clouds;

out vec4 pixel;

float stars(vec3 direction) {
  vec3 scaled = direction * 190.0;
  float chance = fract(sin(dot(floor(scaled), vec3(12.99, 78.23, 37.72))) * 43758.5);
  return step(0.992, chance) * fade_out(0.1, 0.5, length(fract(scaled) - 0.5));
}

// The sun by day, and the moon by night.
vec3 disc_and_halo(vec3 direction) {
  float nearness = dot(direction, to_sun);
  float halo = smoothstep(0.75, 1.0, nearness);
  return sun_colour * (0.35 * halo * halo + 7.0 * smoothstep(0.99935, 0.9995, nearness));
}

void main() {
  vec3 direction = normalize(way);
  float height = max(0.0, direction.y);
  float above_haze = smoothstep(0.02, 0.14, height);
  vec3 sky = mix(horizon_colour, zenith_colour, smoothstep(0.0, 0.5, height));
  vec3 lights = disc_and_halo(direction) + stars(direction) * smoothstep(0.6, 1.0, darkness);
  sky += above_haze * (1.0 - overcast) * lights;

  vec2 on_ceiling = direction.xz / (height + 0.22);
  vec2 thickness_and_light = textureLod(clouds, on_ceiling * 0.028 + seconds * 0.00008, 0.0).rg;
  vec3 cloud_shade = mix(cloud_colour, zenith_colour, 0.38);
  vec3 cloud = mix(cloud_shade, cloud_colour, smoothstep(0.35, 0.7, thickness_and_light.y));
  float clouded = smoothstep(0.62 - 0.4 * overcast, 0.69 - 0.15 * overcast, thickness_and_light.x);
  pixel = vec4(mix(sky, cloud, above_haze * clouded), 1.0);
}
