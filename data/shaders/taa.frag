// Temporal anti-aliasing and upscaling. Each frame's samples fall elsewhere, and count by how near
// they are to a pixel of the full-size history, whose alpha is the weight gathered so far. That is
// negative where something restless was.

uniform sampler2D history;

struct Neighbourhood {
  vec3 colour;
  float weight;
  vec3 mean;  // In YCoCg, like the next.
  vec3 spread;
  float restlessness;
};

const mat3 kToYCoCg = mat3(0.25, 0.5, -0.25, 0.5, 0.0, 0.5, 0.25, -0.5, -0.25);
const mat3 kFromYCoCg = mat3(1.0, 1.0, 1.0, 1.0, 0.0, -1.0, -1.0, 1.0, -1.0);

Neighbourhood samples_round(vec2 place) {
  vec2 size = vec2(textureSize(picture, 0));
  vec2 at = place * size;
  vec2 to_pixels = vec2(textureSize(history, 0)) / size;
  Neighbourhood near = Neighbourhood(vec3(0.0), 0.0, vec3(0.0), vec3(0.0), 0.0);
  for (int tap = 0; tap < 9; ++tap) {
    ivec2 texel = ivec2(at) + ivec2(tap % 3, tap / 3) - 1;
    vec4 found = texel_of_the_picture(texel);
    vec2 off = (vec2(texel) + 0.5 - at) * to_pixels;
    float weight = exp(-2.6 * dot(off, off)) + 1e-4;
    vec3 parts = kToYCoCg * found.rgb;
    near = Neighbourhood(near.colour + weight * found.rgb, near.weight + weight, near.mean + parts / 9.0,
                         near.spread + parts * parts / 9.0, max(near.restlessness, found.a));
  }
  return Neighbourhood(near.colour / near.weight, near.weight, near.mean, sqrt(abs(near.spread - near.mean * near.mean)), near.restlessness);
}

// Catmull-Rom in five bilinear taps. A plain bilinear one would blur a little more each frame.
vec3 history_at(vec2 place) {
  vec2 size = vec2(textureSize(history, 0));
  vec2 centre = floor(place * size - 0.5) + 0.5;
  vec2 share = place * size - centre;
  vec2 before = -0.5 * share * (1.0 - share) * (1.0 - share);
  vec2 after = -0.5 * share * share * (1.0 - share);
  vec2 inner = 1.0 - before - after;
  vec2 middle = centre + share * (0.5 + share * (2.0 - 1.5 * share)) / inner;
  vec4 sum = vec4(compressed(textureLod(history, middle / size, 0.0).rgb), 1.0) * inner.x * inner.y;
  sum += vec4(compressed(textureLod(history, vec2(centre.x - 1.0, middle.y) / size, 0.0).rgb), 1.0) * before.x * inner.y;
  sum += vec4(compressed(textureLod(history, vec2(centre.x + 2.0, middle.y) / size, 0.0).rgb), 1.0) * after.x * inner.y;
  sum += vec4(compressed(textureLod(history, vec2(middle.x, centre.y - 1.0) / size, 0.0).rgb), 1.0) * inner.x * before.y;
  sum += vec4(compressed(textureLod(history, vec2(middle.x, centre.y + 2.0) / size, 0.0).rgb), 1.0) * inner.x * after.y;
  return sum.rgb / sum.a;
}

// So that an edge moves with what is in front.
float nearest_depth_round(vec2 place) {
  vec2 texel = 1.0 / vec2(textureSize(depths, 0));
  return min(min(min(depth_at(place + texel), depth_at(place - texel)), depth_at(place)),
             min(depth_at(place + texel * vec2(1.0, -1.0)), depth_at(place - texel * vec2(1.0, -1.0))));
}

void main() {
  // The most weight that the history keeps. Folk, water and particles have no motion vectors, so
  // they say that they are restless instead.
  const float kAtRest = 11.0;
  const float kRestless = 0.5;
  Neighbourhood near = samples_round(on_picture + jitter);
  vec2 before = projected_before(ray_through(on_picture) * nearest_depth_round(on_picture + jitter)).xy;
  if (frames_before == 0.0 || !is_on_the_picture(before)) {
    pixel = vec4(expanded(near.colour), near.weight);
    return;
  }
  vec3 remembered = history_at(before);
  float weight = textureLod(history, before, 0.0).a;
  float restlessness = clamp(near.restlessness, 0.0, 1.0) * time_moves * (1.0 - is_a_still);
  bool is_restless = restlessness > 0.5;
  weight = is_restless ? abs(weight) : max(weight, 0.0);  // What has moved on leaves nothing behind.
  if (is_a_still == 0.0) {
    float moved = smoothstep(0.0, 1.5, length((before - on_picture) * vec2(textureSize(history, 0))));
    vec3 leeway = near.spread * mix(2.0, 1.1, max(moved, restlessness)) + 0.002;
    remembered = kFromYCoCg * clamp(kToYCoCg * remembered, near.mean - leeway, near.mean + leeway);
    weight = min(weight, kAtRest * pow(kRestless / kAtRest, restlessness) * (1.0 - 0.4 * moved));
  }
  pixel = vec4(expanded(mix(remembered, near.colour, near.weight / (weight + near.weight))), (weight + near.weight) * (is_restless ? -1.0 : 1.0));
}
