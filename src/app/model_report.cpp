#include "app/model_report.hpp"

#include <algorithm>

#include "app/printing.hpp"
#include "art/gltf.hpp"
#include "art/imported_footprint.hpp"
#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "sim/kinds.hpp"

namespace inglewold {
namespace {

/// By way of text, or 0.93 would be written as 0.9300000071525574.
double shortest_double(float number) {
  return parse_numbers(fmt::format("{}", number), ',').at(0);
}

Json point_json(const glm::vec3& point) {
  return {shortest_double(point.x), shortest_double(point.y), shortest_double(point.z)};
}

std::string point_words(const glm::vec3& point) {
  const glm::dvec3 rounded = glm::round(glm::dvec3(point) * 1e4) / 1e4 + 0.0;
  return fmt::format("{:g}, {:g}, {:g}", rounded.x, rounded.y, rounded.z);
}

/// As buildings.toml names it, or would once the file is in the folder `models` beside it.
std::string name_in_content(const std::filesystem::path& path) {
  const auto within = std::filesystem::weakly_canonical(path).lexically_relative(data_folder());
  return within.empty() || *within.begin() == ".." ? "models" / path.filename() : within;
}

std::vector<std::string> advice_on(const imported::Shape& stood) {
  constexpr float kLowestHouseM = 2;
  constexpr float kUsualHouseM = 5;
  std::vector<std::string> notes = stood.notes;
  const imported::Bounds bounds = stood.bounds();
  const glm::vec3 size = bounds.size();
  if (const float longest = std::max({size.x, size.y, size.z}); longest <= kLowestHouseM) {
    notes.push_back(
        say("It is small beside folk, who are 1.5 m tall. Try --scale to make it about {} m.",
            kUsualHouseM));
  }
  if (-bounds.low.y > size.y / 4) {
    notes.push_back(say("{:.2f} m of it lies under the ground, which is y = 0.", -bounds.low.y));
  }
  if (!stood.entrance) {
    notes.push_back(
        say("No node is named \"entrance\", so the door is in the middle of the +Z side."));
  }
  return notes;
}

float scale_to_check(const std::string& path, const imported::Bounds& bounds,
                     std::optional<float> asked) {
  const float fitting = imported::scale_that_fits(bounds, kMaxFootprintTiles);
  if (asked && imported::is_too_large(bounds, *asked, kMaxFootprintTiles)) {
    throw InputError("--scale",
                     say("{} is too large for a building at {}; try {}", path, *asked, fitting));
  }
  return asked.value_or(fitting);
}

}  // namespace

void print_model_check(const std::string& path, std::optional<float> scale, bool json) {
  const imported::Shape shape = imported::read_gltf(path);
  const imported::Bounds bounds = shape.bounds();
  const float used = scale_to_check(path, bounds, scale);
  const imported::Shape stood = imported::stood_on_its_plot(shape, used);
  const auto [size, door] = imported::propose_plot(stood);
  std::vector<std::string> notes = advice_on(stood);
  if (!scale && used != 1) {
    notes.push_back(say("In metres it is too large for a building, so it is scaled down."));
  }
  if (json) {
    print_json({{"kind", "model"},
                {"triangles", shape.faces.size()},
                {"min", point_json(bounds.low)},
                {"max", point_json(bounds.high)},
                {"entrance", shape.entrance ? point_json(*shape.entrance) : Json()},
                {"chimney", shape.chimney ? point_json(*shape.chimney) : Json()},
                {"scale", shortest_double(used)},
                {"footprint", {size.x, size.y}},
                {"door", {door.x, door.y}},
                {"notes", notes}});
    return;
  }
  print_line(say("{} is a sound model. Triangles: {}.", path, shape.faces.size()));
  print_line(say("It reaches from {} to {}.", point_words(bounds.low), point_words(bounds.high)));
  if (shape.entrance) {
    print_line(say("Its entrance is at {}.", point_words(*shape.entrance)));
  }
  if (shape.chimney) {
    print_line(say("Its smoke rises from {}.", point_words(*shape.chimney)));
  }
  std::ranges::for_each(notes, print_line);
  print_line(say("For its table in buildings.toml:"));
  // A JSON string is a TOML one too.
  fmt::print("\nmodel = ");
  print_json(name_in_content(path));
  if (used != 1) {
    fmt::print("model_scale = {}\n", used);
  }
  fmt::print("size = [{}, {}]\ndoor = [{}, {}]\n", size.x, size.y, door.x, door.y);
}

}  // namespace inglewold
