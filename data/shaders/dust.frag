in vec2 within;
flat in vec3 shine;

layout(location = 0) out vec4 pixel;

void main() {
  pixel = vec4(shine * fade_out(0.2, 1.0, length(within)), 0.0);
}
