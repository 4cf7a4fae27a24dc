// Ground-truth ambient occlusion (Jimenez et al., 2016): in a few slices through the line of sight,
// finds the horizon on each side, and integrates the cosine-weighted arc of sky between them.

in vec2 on_picture;

layout(location = 0) out vec4 pixel;

const int kSlices = 2;
const int kSteps = 5;
const float kReachM = 1.1;

// From the nearer neighbour on each axis, which is the one on the same surface.
vec3 normal_at(vec2 place, vec3 point) {
  vec2 texel = 1.0 / vec2(textureSize(depths, 0));
  vec3 along[2];
  for (int axis = 0; axis < 2; ++axis) {
    vec2 step = texel * vec2(1 - axis, axis);
    vec3 ahead = point_at(place + step) - point;
    vec3 behind = point - point_at(place - step);
    along[axis] = dot(ahead, ahead) < dot(behind, behind) ? ahead : behind;
  }
  return normalize(cross(along[0], along[1]));
}

// The cosine of its angle from the line of sight. What is out of reach counts for nothing, or every
// outline would have a dark halo.
float horizon_along(vec2 place, vec2 reach, vec3 point, vec3 to_eye, float lowest, float chance) {
  vec2 least = 1.5 * normalize(reach) / vec2(textureSize(depths, 0));
  float highest = lowest;
  for (int step = 0; step < kSteps; ++step) {
    float share = (float(step) + chance) / float(kSteps);
    vec3 to_there = point_at(on_a_pixel(place + least + reach * share * share)) - point;
    float span = length(to_there);
    highest = max(highest, mix(lowest, dot(to_there, to_eye) / (span + 1e-5), fade_out(0.4 * kReachM, kReachM, span)));
  }
  return highest;
}

void main() {
  const float kMostOfThePicture = 0.12;
  vec2 place = on_a_pixel(on_picture);
  float depth = depth_at(place);
  vec3 point = ray_through(place) * depth;
  vec3 normal = normal_at(place, point);
  vec3 to_eye = -normalize(point);
  vec2 reach = min(kMostOfThePicture, 0.5 * kReachM / (depth * length(view_up))) * vec2(length(view_up) / length(view_right), 1.0);
  vec2 seen_and_whole = vec2(0.0);
  for (int slice = 0; slice < kSlices; ++slice) {
    float turn = kPi * (float(slice) + dither()) / float(kSlices);
    vec2 way = vec2(cos(turn), sin(turn));
    vec3 aside = normalize(view_right) * way.x + normalize(view_up) * way.y;
    aside = normalize(aside - to_eye * dot(aside, to_eye));
    vec2 in_slice = vec2(dot(normal, aside), max(0.001, dot(normal, to_eye)));
    float lean = atan(in_slice.x, in_slice.y);
    float chance = chances(vec3(gl_FragCoord.xy, 16.0 * dither() + float(slice))).x;
    vec2 cosines = vec2(horizon_along(place, way * reach, point, to_eye, -sin(lean), chance),
                        horizon_along(place, -way * reach, point, to_eye, sin(lean), chance));
    vec2 horizons = acos(clamp(cosines, -1.0, 1.0)) * vec2(1.0, -1.0);
    vec2 arcs = cos(lean) + 2.0 * horizons * sin(lean) - cos(2.0 * horizons - lean);
    seen_and_whole += length(in_slice) * vec2(0.25 * (arcs.x + arcs.y), cos(lean) + lean * sin(lean));
  }
  pixel = vec4(clamp(seen_and_whole.x / seen_and_whole.y, 0.0, 1.0), 0.0, depth, 1.0);
}
