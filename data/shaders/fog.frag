// The air before each pixel. Only how well lit it is comes from the half-size pass, so edges stay sharp.

in vec2 on_picture;

layout(location = 0) out vec4 pixel;

void main() {
  float depth = depth_at(on_picture);
  vec3 ray = ray_through(on_picture);
  pixel = air_along(normalize(ray), is_sky(depth) ? kSkyM : depth * length(ray), upsampled(on_picture, depth, 0.2));
}
