#include "ui/founding_page.hpp"

#include "core/text.hpp"
#include "save/save_file.hpp"
#include "ui/icons.hpp"
#include "ui/panel_texture.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kFormEms = 23;
constexpr float kPreviewEms = 19;
constexpr float kFormGapEms = 1 / 3.0F;
constexpr float kFoundingEms = kFormEms + 1 + kPreviewEms;

template <class Value>
struct Offer {
  Value value;
  const char* label;
  std::string tip;
};

/// A row of buttons of which one is chosen, and under them what that means, or else `otherwise`.
template <class Value, std::size_t kCount>
void offer_one_of(const std::array<Offer<Value>, kCount>& offers, Value& chosen,
                  const std::string& otherwise = {}) {
  constexpr float kWidth = (kFormEms + kFormGapEms) / kCount - kFormGapEms;
  for (const Offer<Value>& offer : offers) {
    if (&offer != offers.data()) {
      ImGui::SameLine();
    }
    if (button(offer.label, {kWidth, kButtonEms}, offer.value == chosen)) {
      chosen = offer.value;
    }
    tooltip(offer.tip);
  }
  const auto taken = std::ranges::find(offers, chosen, &Offer<Value>::value);
  Plate({kFormEms, 1}).write(taken == offers.end() ? otherwise : taken->tip, {0, 0.5F}, kFormEms);
}

Offer<int> offer_of_size(int tiles, const char* label) {
  return {tiles, label, say("{}: {} metres across.", label, tiles * kTileCm / 100)};
}

}  // namespace

FoundingPage::FoundingPage(bool is_guided) : choice_{.is_guided = is_guided} {
  roll_a_seed();
}

void FoundingPage::roll_a_seed() {
  constexpr std::uint64_t kEasyToPassOn = 1'000'000;
  choice_.land.seed = TownName::new_identity() % kEasyToPassOn;
  seed_words_ = std::to_string(choice_.land.seed);
}

void FoundingPage::take_heightmap(const std::filesystem::path& file) {
  choice_.land.heightmap = file;
  is_choosing_a_file_ = false;
}

void FoundingPage::show_names(const Content& content) {
  constexpr float kDiceEms = 7.5F;
  constexpr std::size_t kLongestSeedBytes = 60;
  text(tr("Name"), ink::kFaint);
  text_field(usual_town_name(content, choice_.land.seed).c_str(), choice_.name, kFormEms,
             TownName::kLongestBytes);
  tooltip(tr("What your village is called, in any script."));
  text(tr("Seed"), ink::kFaint);
  text_field(tr("Any number or word"), seed_words_, kFormEms - kDiceEms - kFormGapEms,
             kLongestSeedBytes);
  choice_.land.seed = seed_of_words(seed_words_);
  tooltip(tr("The same seed always gives the same valley and the same settlers."));
  ImGui::SameLine();
  if (button(tr("Another"), {kDiceEms, ImGui::GetFrameHeight() / ems(1)})) {
    roll_a_seed();
  }
  tooltip(tr("Draws another seed."));
}

void FoundingPage::show_choices() {
  text(tr("Size"), ink::kFaint);
  offer_one_of(std::array{offer_of_size(160, tr("Small")), offer_of_size(256, tr("Medium")),
                          offer_of_size(512, tr("Large")), offer_of_size(1024, tr("Vast"))},
               choice_.land.tiles);
  text(tr("Difficulty"), ink::kFaint);
  using Difficulty = Offer<std::string>;
  offer_one_of(std::array{Difficulty{"gentle", tr("Gentle"),
                                     tr("Gentle: a hut is built, and the stores are full.")},
                          Difficulty{"region", tr("Usual"),
                                     tr("Usual: eight settlers, a fire and a few supplies.")},
                          Difficulty{"harsh", tr("Harsh"),
                                     tr("Harsh: five settlers, with next to nothing.")}},
               choice_.scenario, say("Scenario: {}", printable(choice_.scenario)));
}

void FoundingPage::take_scenario(const std::optional<std::string>& name) {
  if (name || choice_.scenario == scenario_of_a_mod_) {
    choice_.scenario = name.value_or(FoundingChoice{}.scenario);
  }
  scenario_of_a_mod_ = name;
}

void FoundingPage::show_land_choice() {
  constexpr Ems kHalf{(kFormEms - kFormGapEms) / 2, kButtonEms};
  std::optional<std::filesystem::path>& file = choice_.land.heightmap;
  text(tr("Land"), ink::kFaint);
  if (button(tr("A new valley"), kHalf, !file)) {
    file.reset();
  }
  tooltip(tr("A valley that is made from the seed."));
  ImGui::SameLine();
  is_choosing_a_file_ = button(tr("A heightmap…"), kHalf, file.has_value());
  tooltip(tr("Real land, from a GeoTIFF, an ASCII grid, an SRTM file or a PNG."));
  Plate({kFormEms, 1})
      .write(file ? printable(file->filename().string())
                  : tr("You can also drop a heightmap on this window."),
             {0, 0.5F}, kFormEms);
  if (button(choice_.is_guided ? tr("Guided start: on") : tr("Guided start: off"),
             {kFormEms, kButtonEms}, choice_.is_guided)) {
    choice_.is_guided = !choice_.is_guided;
  }
  tooltip(tr("A few short steps that lead to the first evening by the fire."));
}

void FoundingPage::show_preview() {
  constexpr float kNotesEms = 4.4F;
  const std::optional<LandPreview>& preview = previewer_.latest();
  const Plate plate({kPreviewEms, kPreviewEms});
  tooltip(tr("The land from above, with north at the top. The flag marks your camp."));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(plate.at({}), plate.at({kPreviewEms, kPreviewEms}), ink::kAgedParchment);
  const bool is_stale = !preview || preview->of != choice_.land;
  if (preview && relief_) {
    const glm::vec2 pixels(preview->picture.size().x, preview->picture.size().y);
    const glm::vec2 size = pixels * kPreviewEms / std::max(pixels.x, pixels.y);
    const auto at = [&](glm::vec2 share) {
      const glm::vec2 place = (kPreviewEms - size) / 2.0F + share * size;
      return plate.at({place.x, place.y});
    };
    list.AddImage(id_of_texture(*relief_), at({0, 0}), at({1, 1}), {0, 0}, {1, 1},
                  IM_COL32(0xff, 0xff, 0xff, is_stale ? 0x60 : 0xff));
    draw_sign({at(preview->camp), ems(1.2F)}, "home");
  }
  list.AddRect(plate.at({}), plate.at({kPreviewEms, kPreviewEms}), ink::kWood, 0, 0, ems(0.1F));
  if (is_stale) {
    plate.write(tr("Surveying…"), {0, kPreviewEms / 2}, kPreviewEms,
                {.align = 0.5F, .face = Face::kTitle});
  }
  ImGui::BeginChild("notes", {ems(kPreviewEms), ems(kNotesEms)});
  if (preview && !is_stale) {
    if (!preview->refusal.empty()) {
      wrapped_text(preview->refusal, kPreviewEms - kScrollbarEms, ink::kWarning);
    }
    for (const std::string& note : preview->notes) {
      wrapped_text(note, kPreviewEms - kScrollbarEms, ink::kFaint);
    }
  }
  ImGui::EndChild();
}

void FoundingPage::show_chooser() {
  constexpr float kWidth = 28;
  begin_panel("heightmaps", {0.5F, kDialogDownTheScreen});
  is_choosing_a_file_ = !heading(tr("Choose a heightmap"), kWidth);
  tooltip(tr("Goes back."));
  if (const auto file = chooser_.show(kWidth)) {
    take_heightmap(*file);
  }
  end_panel();
}

FoundingPage::Outcome FoundingPage::show(const Content& content) {
  const std::optional<LandPreview>& preview = previewer_.latest();
  if (previewer_.follow(choice_.land) && preview) {
    relief_ =
        preview->refusal.empty() ? std::optional(texture_of_image(preview->picture)) : std::nullopt;
  }
  if (is_choosing_a_file_) {
    show_chooser();
    return Outcome::kNone;
  }
  begin_panel("new game", {0.5F, kDialogDownTheScreen});
  Outcome outcome = heading(tr("New game"), kFoundingEms) ? Outcome::kBack : Outcome::kNone;
  tooltip(tr("Goes back."));
  ImGui::BeginGroup();
  show_names(content);
  show_choices();
  show_land_choice();
  const bool is_refused = preview && preview->of == choice_.land && !preview->refusal.empty();
  ImGui::Dummy({0, ems(0.2F)});
  if (blank_button(tr("Begin"), {kFormEms, 2.2F}, !is_refused) && !is_refused) {
    outcome = Outcome::kBegin;
  }
  Plate().write(tr("Begin"), {0, 1.1F}, kFormEms,
                {is_refused ? ink::kFaint : ink::kText, 0.5F, Face::kTitle});
  tooltip(is_refused ? tr("This land cannot be used. Choose another.") : tr("Founds the village."));
  ImGui::EndGroup();
  ImGui::SameLine(0, ems(1));
  ImGui::BeginGroup();
  show_preview();
  ImGui::EndGroup();
  end_panel();
  return outcome;
}

}  // namespace inglewold
