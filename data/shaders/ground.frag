in vec2 texel;
in vec3 shade_light;
in vec3 sun_light;
in float haze;
in vec4 shadow_place;

uniform sampler2D page_colours;

out vec4 pixel;

void main() {
  vec3 light = shade_light + sun_light * sun_share(shadow_place);
  pixel = vec4(as_seen(textureLod(page_colours, texel, 0.0).rgb) * light + horizon_colour * haze, 1.0);
}
