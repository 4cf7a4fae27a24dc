#include "ui/workshop_panels.hpp"

#include "art/appearance_file.hpp"
#include "art/folk_colours.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/wardrobe.hpp"
#include "game/words.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kChoicesEms = 15;
constexpr float kChoiceLabelEms = 5.4F;
constexpr float kFilesEms = 15.6F;

/// Returns -1 or 1 for the key that was clicked, else 0.
int labelled_stepper(std::string_view label, std::string_view value) {
  constexpr float kValueEms = 6.4F;
  Plate({kChoiceLabelEms, kRowEms})
      .write(label, {0, kRowEms / 2}, kChoiceLabelEms, {.colour = ink::kFaint});
  ImGui::SameLine(0, 0);
  const int step = stepper(label, value, kValueEms);
  tooltip(tr("Steps through the choices."));
  return step;
}

void show_weight(std::string_view label, float& weight) {
  constexpr float kSteps = 4;
  if (const int step = labelled_stepper(label, say("{:+.0f} %", 100 * weight))) {
    weight =
        glm::clamp((std::round(weight * kSteps) + static_cast<float>(step)) / kSteps, -1.0F, 1.0F);
  }
}

void show_swatches(std::string_view label, std::span<const Colour> colours, Colour& chosen) {
  constexpr float kSwatchesEms = kChoicesEms - kChoiceLabelEms + 1.2F;
  Plate({kChoiceLabelEms - 1.2F, kRowEms})
      .write(label, {0, kRowEms / 2}, kChoiceLabelEms - 1.4F, {.colour = ink::kFaint});
  const Ems size{kSwatchesEms / static_cast<float>(colours.size()), kRowEms};
  for (int number = 1; const Colour& colour : colours) {
    ImGui::SameLine(0, 0);
    if (clickable_row(fmt::format("{} {}", label, number++), size)) {
      chosen = colour;
    }
    tooltip(tr("Gives them this colour."));
    const Plate plate;
    const float inset = to_bytes({colour, 1}) == to_bytes({chosen, 1}) ? 0 : 0.25F;
    ImGui::GetWindowDrawList()->AddRectFilled(plate.at({0.06F, inset}),
                                              plate.at({size.x - 0.06F, size.y - inset}),
                                              ImColor(colour.r, colour.g, colour.b), ems(0.15F));
    ImGui::GetWindowDrawList()->AddRect(plate.at({0.06F, inset}),
                                        plate.at({size.x - 0.06F, size.y - inset}), ink::kFaint,
                                        ems(0.15F));
  }
}

/// Their own kind's coats, and then the typical one of each other kind.
std::vector<Colour> coat_colours(Kin kin, Colour Coat::* part) {
  std::vector<Colour> colours;
  for (const Coat& coat : coats_of(kin)) {
    colours.push_back(coat.*part);
  }
  for (int other = 0; other < kKinCount; ++other) {
    if (static_cast<Kin>(other) != kin) {
      colours.push_back(coats_of(static_cast<Kin>(other)).front().*part);
    }
  }
  return colours;
}

}  // namespace

WorkshopPanels::WorkshopPanels(Workshop& workshop)
    : workshop_(workshop), files_(all_appearances()) {}

void WorkshopPanels::handle(const SDL_Event& event, Tile window_size) {
  constexpr float kTurnsAcrossTheWindow = 1.6F;
  constexpr float kZoomOfANotch = 0.9F;
  const bool is_over_a_panel = canvas_.handle(event, window_size, false);
  if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
    is_turning_ = event.type == SDL_MOUSEBUTTONDOWN && !is_over_a_panel;
  } else if (event.type == SDL_MOUSEMOTION && is_turning_) {
    workshop_.heading +=
        kTurn * kTurnsAcrossTheWindow * index_share(event.motion.xrel, window_size.x);
  } else if (event.type == SDL_MOUSEWHEEL && !is_over_a_panel) {
    workshop_.distance_m *= std::pow(kZoomOfANotch, static_cast<float>(event.wheel.y));
  } else if (event.type == SDL_TEXTINPUT) {
    workshop_.type(static_cast<const char*>(event.text.text));
  } else if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_BACKSPACE) {
    workshop_.rub_out();
  }
}

void WorkshopPanels::draw(float seconds, Tile surface_size) {
  canvas_.begin_frame(seconds, surface_size);
  show_choices();
  show_clips();
  show_files();
  if (offers_the_title_) {
    begin_panel("way back", {0.5F, 1});
    goes_to_the_title_ = button(tr("Go to the title screen"), kChoiceEms);
    tooltip(tr("Leaves the workshop. Save your villager first, to keep them."));
    end_panel();
  }
  Canvas::end_frame();
}

void WorkshopPanels::show_choices() {
  const std::array<const char*, kSlots> slots{tr("Head"),   tr("Body"), tr("Tail"),
                                              tr("Outfit"), tr("Hat"),  tr("Accessory")};
  const std::array<const char*, kShapeWeights.size()> weights{
      tr("Head size"), tr("Legs"), tr("Arms"), tr("Stoutness"), tr("Ears"), tr("Tail size")};
  Appearance& appearance = workshop_.appearance;
  begin_panel("choices", {0, 0.5F});
  for (int slot = 0; slot < kSlots; ++slot) {
    const std::span<const std::string_view> choices = choices_for(static_cast<Slot>(slot));
    const auto count = static_cast<int>(choices.size());
    int& part = appearance.parts[slot];
    part = (part + count + labelled_stepper(slots[slot], translated(std::string(choices[part])))) %
           count;
  }
  ImGui::Separator();
  show_weight(tr("Stature"), appearance.stature);
  for (std::size_t index = 0; const ShapeWeight& shape : kShapeWeights) {
    show_weight(weights[index++], appearance.build.*shape.weight);
  }
  ImGui::Separator();
  show_swatches(tr("Fur"), coat_colours(appearance.kin(), &Coat::fur), appearance.fur);
  show_swatches(tr("Markings"), coat_colours(appearance.kin(), &Coat::markings),
                appearance.markings);
  show_swatches(tr("Cloth"), cloth_colours(), appearance.cloth);
  show_swatches(tr("Trim"), trim_colours(), appearance.trim);
  ImGui::Separator();
  const int years = workshop_.age > workshop_.life().marriage_age ? 8 : 4;
  workshop_.age = std::clamp(
      workshop_.age + years * labelled_stepper(tr("Seen at age"), std::to_string(workshop_.age)), 0,
      workshop_.life().longest_life);
  text(tr("Drag to turn, and scroll to zoom."), ink::kFaint);
  end_panel();
}

void WorkshopPanels::show_clips() {
  constexpr std::size_t kAcross = 4;
  begin_panel("clips", {1, 0});
  for (std::size_t index = 0; index < kClipNames.size(); ++index) {
    if (index % kAcross != 0) {
      ImGui::SameLine(0, ems(0.2F));
    }
    if (button(translated(std::string(kClipNames[index])), {(kFilesEms - 0.6F) / kAcross, kRowEms},
               workshop_.clip == static_cast<Clip>(index))) {
      workshop_.clip = static_cast<Clip>(index);
    }
    tooltip(tr("Shows them doing this."));
  }
  end_panel();
}

template <class Deed>
void WorkshopPanels::report_on(Deed deed) {
  try {
    news_ = deed();
    news_is_bad_ = false;
  } catch (const InputError& error) {
    news_ = error.what();
    news_is_bad_ = true;
  }
}

void WorkshopPanels::show_files() {
  constexpr Ems kHalf{kFilesEms / 2 - 0.1F, kButtonEms};
  constexpr float kListEms = 10;
  begin_panel("files", {1, 1});
  const bool is_named = !workshop_.name().empty();
  if (clickable_row(tr("Name"), {kFilesEms, kButtonEms})) {
    canvas_.pad().open_keyboard();
  }
  tooltip(tr("Type at any time. With a gamepad, click here for a keyboard."));
  Plate().write(is_named ? workshop_.name() : tr("Type a name"), {0, kButtonEms / 2}, kFilesEms,
                {.colour = is_named ? ink::kText : ink::kFaint, .face = Face::kTitle});
  if (button(tr("Save"), kHalf)) {
    report_on([&] {
      return say("Saved as {}. In a game, give it to anyone from their Dress page.",
                 workshop_.save().filename().string());
    });
    files_ = all_appearances();
  }
  tooltip(tr("Writes it into your game folder."));
  ImGui::SameLine(0, ems(0.2F));
  if (button(tr("Somebody new"), kHalf)) {
    workshop_.shuffle();
  }
  tooltip(tr("Chooses everything at random."));
  if (!news_.empty()) {
    wrapped_text(news_, kFilesEms, news_is_bad_ ? ink::kWarning : ink::kGood);
  }
  section(tr("Load"));
  begin_scroll("files", kFilesEms, kListEms);
  for (const std::filesystem::path& file : files_) {
    if (link(file.stem().string(), kFilesEms - kScrollbarEms)) {
      report_on([&] {
        workshop_.load(file);
        return std::string();
      });
    }
    tooltip(tr("Give them this look."));
  }
  end_scroll();
  end_panel();
}

}  // namespace inglewold
