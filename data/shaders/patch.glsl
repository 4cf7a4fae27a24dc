// Comes before the ground's and the water's vertex shaders: one grid, instanced over baked pages.

layout(location = 0) in vec3 grid_point;  // Column, row, and 1 on the skirt that hides cracks.
layout(location = 1) in vec4 corner_size_page;

uniform sampler2D page_points;

struct GroundPoint {
  vec3 position;
  vec3 normal;
  float water_depth;
};

vec2 page_in_atlas() {
  int page = int(corner_size_page.w);
  return vec2(page % PAGES_ACROSS, page / PAGES_ACROSS);
}

// One of the three fours of numbers in a PagePoint.
vec4 page_point(int part) {
  ivec2 point = ivec2(page_in_atlas() * (PAGE_QUADS + 1) + grid_point.xy);
  return texelFetch(page_points, ivec2(3 * point.x + part, point.y), 0);
}

GroundPoint ground_point() {
  vec4 baked = page_point(0);
  float spacing = corner_size_page.z / PAGE_QUADS;
  vec2 place = corner_size_page.xy + grid_point.xy * spacing;
  vec3 normal = vec3(baked.y, sqrt(max(0.0, 1.0 - dot(baked.yz, baked.yz))), baked.z);
  return GroundPoint(vec3(place.x, baked.x - grid_point.z * 2.0 * spacing, place.y), normal, baked.w);
}
