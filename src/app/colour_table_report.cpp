#include "app/colour_table_report.hpp"

#include "app/printing.hpp"
#include "art/colour_table.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

/// With a float's digits: a double would show 0.1 as 0.10000000149011612.
std::string channels_text(const glm::vec3& colour) {
  return fmt::format("{}, {}, {}", colour.r, colour.g, colour.b);
}

Json channels_json(const glm::vec3& colour) {
  return Json::parse("[" + channels_text(colour) + "]");
}

Json table_stage_json(const ColourTable::Stage& stage) {
  if (stage.size == 0) {
    return nullptr;
  }
  return {
      {"size", stage.size}, {"min", channels_json(stage.low)}, {"max", channels_json(stage.high)}};
}

void print_table_stage(const char* name, const ColourTable::Stage& stage) {
  if (stage.size > 0) {
    print_line(say("{}: size {}, for inputs from {} to {}.", name, stage.size,
                   channels_text(stage.low), channels_text(stage.high)));
  }
}

}  // namespace

void print_colour_table_check(const std::string& path,
                              const std::optional<std::array<float, 3>>& colour, bool json) {
  const ColourTable table = read_colour_table(path);
  const Colour input = colour ? Colour((*colour)[0], (*colour)[1], (*colour)[2]) : Colour(0);
  if (json) {
    Json report{{"kind", "cube"},
                {"lut1d", table_stage_json(table.curves)},
                {"lut3d", table_stage_json(table.cube)}};
    if (colour) {
      report["rgb"] = channels_json(table.at(input));
    }
    print_json(report);
    return;
  }
  print_line(say("{} is a sound colour table.", path));
  print_table_stage(tr("1D table"), table.curves);
  print_table_stage(tr("3D table"), table.cube);
  if (colour) {
    print_line(say("It turns {} into {}.", channels_text(input), channels_text(table.at(input))));
  }
}

}  // namespace inglewold
