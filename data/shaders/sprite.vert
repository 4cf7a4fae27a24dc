layout(location = 0) in vec3 position;
layout(location = 1) in vec3 corner_and_shape;
layout(location = 2) in vec4 premultiplied_colour;

out vec2 within;
flat out int shape;
flat out vec4 colour;

void main() {
  gl_Position = clip_from_world * vec4(position, 1.0);
  within = corner_and_shape.xy;
  shape = int(corner_and_shape.z);
  colour = premultiplied_colour;
}
