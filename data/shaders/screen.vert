out vec2 on_picture;

// One triangle that covers the screen.
void main() {
  on_picture = 2.0 * vec2(gl_VertexID % 2, gl_VertexID / 2);
  gl_Position = vec4(2.0 * on_picture - 1.0, 0.0, 1.0);
}
