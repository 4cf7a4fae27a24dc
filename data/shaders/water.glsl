// Comes before either fragment shader of the water.

in vec3 surface;
in vec4 current_foam_depth;
in vec4 skyline;
in vec3 light;
in vec4 air;

layout(location = 0) out vec4 pixel;

// How much of a reflected ray meets the banks and their woods, as one shape with a ragged top, and
// a pattern for their crowns.
vec2 woods_towards(vec3 way, float ripple) {
  vec2 bearing = normalize(way.xz + 1e-5);
  float elevation = way.y / (length(way.xz) + 1e-3);
  vec4 towards = max(vec4(bearing, -bearing), 0.0);
  float crowns = textureLod(noise, bearing * 0.21 + 0.012 * ripple, 0.0).r;
  float woods_reach = dot(skyline, towards * towards) * (0.45 + 1.1 * crowns);
  return vec2(fade_out(0.92, 1.08, elevation * (0.7 + 0.6 * ripple) / (woods_reach + 1e-3)), crowns);
}

// The banks freeze, and the middle stays open.
float ice_on(float depth, float flowing) {
  return fade_out(0.5, 0.56, depth + 0.4 * flowing);
}
