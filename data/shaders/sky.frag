in vec3 way;
in vec3 clear_sky;
in vec2 on_panorama;
in vec3 sun_on_clouds;

layout(location = 0) out vec4 pixel;

vec3 stars(vec3 direction) {
  vec3 scaled = direction * 130.0;
  vec3 chance = chances(floor(scaled));
  float size = 0.12 + 0.2 * chance.y * chance.y * chance.y;
  float twinkle = 0.85 + 0.15 * sin(seconds * 2.0 + 40.0 * chance.z);
  return mix(vec3(0.75, 0.85, 1.0), vec3(1.0, 0.92, 0.75), chance.z) *
         (step(0.93, chance.x) * twinkle * fade_out(0.0, size, length(fract(scaled) - 0.5)) * 1.5);
}

// A few days short of full, with grey seas.
vec4 moon(vec3 direction) {
  const float kRadius = 0.03;
  vec3 right = normalize(cross(to_disc, kUp));
  vec2 on_face = vec2(dot(direction, right), dot(direction, cross(right, to_disc))) / kRadius;
  float seas = fade_out(0.2, 0.36, distance(on_face, vec2(0.3, 0.32))) + fade_out(0.1, 0.3, distance(on_face, vec2(-0.16, 0.1))) +
               fade_out(0.08, 0.2, distance(on_face, vec2(0.42, -0.3)));
  float lit = fade_out(1.05, 1.35, distance(on_face, vec2(0.5, -0.12)));
  float covered = fade_out(0.95, 1.0, length(on_face)) * step(0.0, dot(direction, to_disc));
  return vec4(vec3(0.96, 0.95, 0.85) * (1.0 - 0.16 * seas), covered * mix(0.12, 1.0, lit));
}

vec3 with_sun_moon_and_stars(vec3 sky, vec3 direction) {
  float apart = distance(direction, to_disc);
  float halo = 1.0 / (1.0 + 90.0 * apart * apart);
  if (disc_is_moon == 0.0) {
    return sky + sunward_colour * (0.5 * halo) + vec3(1.0, 0.9, 0.7) * fade_out(0.026, 0.032, apart);
  }
  vec4 face = moon(direction);
  float night = smoothstep(0.7, 1.0, darkness);
  return mix(sky, mix(sky + vec3(0.16, 0.2, 0.27) * halo + stars(direction) * (1.0 - halo), face.rgb, face.a), night);
}

#ifdef SKY_MAP
// A veil of high cloud, which shines towards the sun.
vec3 with_high_cloud(vec3 sky, vec3 direction) {
  vec2 place = direction.xz / (max(direction.y, 0.0) + 0.12) * vec2(0.012, 0.03) + seconds / kDay;
  vec2 wisps = textureLod(noise, place * 4.0, 0.0).rb;
  float veil = smoothstep(0.42, 0.9, 0.7 * textureLod(noise, place + 0.01 * wisps, 0.0).b + 0.3 * wisps.x);
  return mix(sky, luma(sky_irradiance(kUp)) + 0.15 * sun_light * scattering_towards(direction), 0.6 * veil * (1.0 - 0.7 * darkness));
}

vec3 sky_seen(vec3 direction) {
  const float kDiscIsBrighter = 120.0;
  vec3 sky = sky_radiance(direction);
  float off = distance(direction, to_disc);
  float aureole = 30.0 * exp(-70.0 * off) + 4.0 * exp(-22.0 * off) + 0.3 * exp(-8.0 * off);
  vec3 discs = disc_is_moon == 0.0 ? sun_light * (kDiscIsBrighter * fade_out(0.006, 0.013, off) + aureole)
                                   : decoded(with_sun_moon_and_stars(vec3(0.0), direction));
#ifdef SKY_IMAGE
  return sky + discs * (disc_is_moon * (1.0 - overcast));
#else
  return with_high_cloud(sky, direction) + discs * (1.0 - overcast);
#endif
}
#else
uniform sampler2D clouds;

// The panorama holds each billow's normal, so the clock lights it, in three bands like the land.
vec4 cloud(vec3 sky) {
  vec4 painted = textureLod(clouds, on_panorama, 0.0);
  vec2 slope = 2.0 * painted.xy - 1.0;
  vec3 normal = vec3(slope, sqrt(max(0.0, 1.0 - dot(slope, slope))));
  float facing = dot(normal, normalize(vec3(sun_on_clouds.x, sun_on_clouds.y + 0.3, 0.05 + 0.25 * sun_on_clouds.z)));
  float light = 0.35 * smoothstep(-0.6, 0.8, facing) + 0.35 * smoothstep(0.08, 0.3, facing) + 0.3 * smoothstep(0.46, 0.64, facing);
  vec3 shaded = mix(mix(cloud_colour, horizon_colour, 0.4), zenith_colour, 0.56);
  vec3 colour = mix(shaded, cloud_colour, light * (1.0 - 0.5 * overcast));
  return vec4(mix(colour, sky, 0.55 * painted.z), painted.a * smoothstep(0.0, 0.09, on_panorama.y));
}

vec3 sky_seen(vec3 direction) {
  vec3 sky = mix(clear_sky, with_sun_moon_and_stars(clear_sky, direction), (1.0 - overcast) * smoothstep(0.0, 0.1, direction.y));
  vec4 billow = cloud(clear_sky);
  return from_paint(mix(sky, billow.rgb, billow.a));
}
#endif

void main() {
  vec3 direction = normalize(way);
#ifdef FOG_PASS
  vec4 air = vec4(0.0);
#else
  vec4 air = air_along(direction, kSkyM, usually_lit());
#endif
  pixel = vec4(sky_seen(direction) * (1.0 - air.a) + air.rgb, solid_alpha(1.0, 0.0));
  note_shares(vec3(0.0), vec3(0.0), vec3(1.0));
}
