#include "art/appearance_file.hpp"

#include "core/data_file.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

constexpr int kAppearanceFormat = 1;

void read_shape(const DataValue& table, Appearance& appearance) {
  table.allow_keys({"stature", "head", "legs", "arms", "stoutness", "ears", "tail"});
  const auto weight_of = [&](const char* key) {
    const std::optional<DataValue> value = table.find(key);
    return value ? value->number(-1, 1) : 0;
  };
  appearance.stature = weight_of("stature");
  for (const auto& [key, weight] : kShapeWeights) {
    appearance.build.*weight = weight_of(key);
  }
}

}  // namespace

Appearance read_appearance(const std::filesystem::path& path) {
  const DataValue file = DataValue::read(path);
  if (file.integer_or("format", kAppearanceFormat, 1, INT32_MAX) > kAppearanceFormat) {
    file["format"].fail(tr("this appearance is from a newer version of the game"));
  }
  file.allow_keys({"format", "parts", "shape", "colours"});
  Appearance appearance;
  const DataValue parts = file["parts"];
  parts.allow_keys({"head", "body", "tail", "outfit", "hat", "accessory"});
  for (int slot = 0; slot < kSlots; ++slot) {
    const std::span<const std::string_view> choices = choices_for(static_cast<Slot>(slot));
    if (const std::optional<DataValue> part = parts.find(kSlotNames[slot])) {
      appearance.parts[slot] =
          part->choice(kSlotNames[slot], std::vector<std::string>(choices.begin(), choices.end()));
    }
  }
  if (const std::optional<DataValue> shape = file.find("shape")) {
    read_shape(*shape, appearance);
  }
  const DataValue colours = file["colours"];
  colours.allow_keys({"fur", "markings", "cloth", "trim"});
  for (const auto& [key, colour] : kAppearanceColours) {
    appearance.*colour = rgb(colours[key].hex_colour());
  }
  return appearance;
}

void write_appearance(const std::filesystem::path& path, const Appearance& appearance) {
  std::string text = fmt::format("format = {}\n\n[parts]\n", kAppearanceFormat);
  for (int slot = 0; slot < kSlots; ++slot) {
    text += fmt::format("{} = \"{}\"\n", kSlotNames[slot],
                        choices_for(static_cast<Slot>(slot))[appearance.parts[slot]]);
  }
  text += fmt::format("\n[shape]\nstature = {}\n", appearance.stature);
  for (const auto& [key, weight] : kShapeWeights) {
    text += fmt::format("{} = {}\n", key, appearance.build.*weight);
  }
  text += "\n[colours]\n";
  for (const auto& [key, colour] : kAppearanceColours) {
    const glm::u8vec4 bytes = to_bytes({appearance.*colour, 1});
    text += fmt::format("{} = \"#{:02x}{:02x}{:02x}\"\n", key, bytes.r, bytes.g, bytes.b);
  }
  write_file_in_folder(path, text);
}

}  // namespace inglewold
