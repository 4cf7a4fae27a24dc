out vec3 way;

// One triangle that covers the screen, at the far plane.
void main() {
  vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2) * 4.0 - 1.0;
  gl_Position = vec4(corner, 1.0, 1.0);
  way = (direction_from_clip * gl_Position).xyz;
}
