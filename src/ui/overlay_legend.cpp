#include "ui/overlay_legend.hpp"

#include "core/text.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr auto kTrafficBands = std::to_array<OverlayBand>({{1, 0xfff3b8, 0.25F},
                                                           {4, 0xfcc45a, 0.5F},
                                                           {12, 0xee7a30, 0.65F},
                                                           {30, 0xc02a30, 0.75F},
                                                           {80, 0x5c1040, 0.8F}});
constexpr auto kTravelBands =
    std::to_array<OverlayBand>({{0, 0xfdf6c0, 0.5F},
                                {10, 0xa8dca8, 0.5F},
                                {20, 0x48b4c0, 0.5F},
                                {35, 0x2f6cb0, 0.5F},
                                {60, 0x33286e, 0.5F},
                                {OverlayField::kCutOff, 0xb5382a, 0.5F, true}});
/// In the order of Warmth.
constexpr auto kWarmthBands = std::to_array<OverlayBand>(
    {{0, 0xffd23e, 0.7F}, {1, 0xc8642c, 0.7F}, {2, 0x2f56a8, 0.7F, true}});

std::string words_for_band(OverlayKind kind, const OverlayBand& band) {
  if (kind == OverlayKind::kWarmth) {
    const std::array words{tr("Warm"), tr("Unlit, with fuel"), tr("No fuel")};
    return words.at(band.from);
  }
  if (band.from == OverlayField::kCutOff) {
    return tr("Cut off");
  }
  const OverlayBand* next = &band == &bands_of(kind).back() ? nullptr : &band + 1;
  return next == nullptr || next->is_hatched ? say("{} or more", band.from)
                                             : say("{} to {}", band.from, next->from - 1);
}

void show_band(OverlayKind kind, const OverlayBand& band, float width) {
  const Plate plate({width, 0.95F});
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const glm::u8vec4 colour = to_bytes({rgb(band.colour), 1});
  list.AddRectFilled(plate.at({0, 0.1F}), plate.at({1.2F, 0.9F}),
                     IM_COL32(colour.r, colour.g, colour.b, 0xff));
  for (int stripe = 0; stripe < 3 && band.is_hatched; ++stripe) {
    const float across = 0.35F * static_cast<float>(stripe);
    list.AddLine(plate.at({across, 0.87F}), plate.at({across + 0.45F, 0.1F}), ink::kParchment,
                 ems(0.1F));
  }
  list.AddRect(plate.at({0, 0.1F}), plate.at({1.2F, 0.9F}), ink::kWood);
  plate.write(words_for_band(kind, band), {1.6F, 0.5F}, width - 1.6F);
}

std::string words_for_the_cold(const Content& content, int chill) {
  const auto need = content.needs.first_that([](const Need& one) { return one.drained_by_cold; });
  if (chill == 0 || !need) {
    return tr("It is mild out");
  }
  return say_count("Chilled in {} hour", "Chilled in {} hours",
                   std::max(1, content.needs[*need].lasts / kTicksPerHour * 100 / chill));
}

std::string reading_at(const Game& game, const OverlayField& field, std::optional<Tile> tile) {
  const int value = tile ? field.at(*tile) : OverlayField::kNothing;
  if (value == OverlayField::kNothing) {
    return field.kind == OverlayKind::kWarmth ? words_for_the_cold(game.content(), field.chill)
                                              : "";
  }
  const bool is_a_figure = field.kind != OverlayKind::kWarmth && value != OverlayField::kCutOff;
  return say("Here: {}", is_a_figure ? std::to_string(value)
                                     : words_for_band(field.kind, *band_of(field.kind, value)));
}

}  // namespace

std::span<const OverlayBand> bands_of(OverlayKind kind) {
  if (kind == OverlayKind::kTraffic) {
    return kTrafficBands;
  }
  return kind == OverlayKind::kWarmth ? std::span<const OverlayBand>(kWarmthBands) : kTravelBands;
}

const OverlayBand* band_of(OverlayKind kind, int value) {
  const std::span<const OverlayBand> bands = bands_of(kind);
  const auto above = std::ranges::upper_bound(bands, value, {}, &OverlayBand::from);
  return value == OverlayField::kNothing || above == bands.begin() ? nullptr : &*(above - 1);
}

void show_legend(Game& game, const OverlayField& field, float width) {
  const std::array titles{"", tr("Crossings a day"), tr("Minutes on foot"),
                          tr("Fires and hearths")};
  const std::array explanations{
      "", tr("How often folk have lately walked over each tile. Roads pay best where it is dark."),
      tr("From the flag: the building that is selected, or else the middle of the village."),
      tr("Each fire and home shows its hours of fuel. The last line says how soon someone outdoors "
         "with no clothes loses all their warmth.")};
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 1});
  ImGui::BeginGroup();
  Plate({width, 1.1F}).write(titles.at(static_cast<std::size_t>(field.kind)), {0, 0.5F}, width);
  for (const OverlayBand& band : bands_of(field.kind)) {
    show_band(field.kind, band, width);
  }
  Plate({width, kRowEms})
      .write(reading_at(game, field, game.planner().pointed().ground), {0, 0.6F}, width,
             {.colour = ink::kLink});
  ImGui::EndGroup();
  ImGui::PopStyleVar();
  tooltip(explanations.at(static_cast<std::size_t>(field.kind)));
}

}  // namespace inglewold
