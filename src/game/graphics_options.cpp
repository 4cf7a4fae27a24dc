// The rows of the table of options that are on the Graphics page.

#include <cmath>

#include "core/language.hpp"
#include "game/option.hpp"

namespace inglewold {
namespace {

constexpr OptionChoice kAutoChoice{"auto", tr_later("Auto")};
constexpr OptionChoice kOffChoice{"off", tr_later("Off")};

std::vector<OptionChoice> auto_off_or_on() {
  return {kAutoChoice, kOffChoice, {"on", tr_later("On")}};
}

std::vector<OptionChoice> auto_or_a_strength() {
  return {kAutoChoice, kOffChoice, {"light", tr_later("Slight")}, {"strong", tr_later("Strong")}};
}

OptionRange percent_slider(int low, int high) {
  return {low, high, 5, "{} %"};
}

template <auto kFeature>
int feature_in_force(const Quality& quality) {
  return Settings::kOff + static_cast<int>(quality.features.*kFeature);
}

const char* greyed_without_effects(const OptionCircumstances& now) {
  return now.quality.effects && now.quality.light_per_pixel
             ? nullptr
             : tr_later("It needs Balanced or High quality.");
}

const char* greyed_at_full_size(const OptionCircumstances& now) {
  if (now.quality.features.antialiasing == Antialiasing::kTaa) {
    return tr_later("TAA does its own upscaling.");
  }
  return now.quality.render_scale < 1 ? greyed_without_effects(now)
                                      : tr_later("The world is already drawn at full size.");
}

const char* greyed_by_volumetric_fog(const OptionCircumstances& now) {
  const char* reason = greyed_without_effects(now);
  return reason == nullptr && now.settings.volumetric_fog == Settings::kOn
             ? tr_later("Volumetric fog makes its own shafts.")
             : reason;
}

const char* greyed_without_a_grade(const OptionCircumstances& now) {
  return now.look.optics.grade ? nullptr : tr_later("This look has no colour grade.");
}

std::vector<Option> display_options() {
  return {
      {.key = "graphics.quality",
       .label = tr_later("Quality"),
       .tooltip = tr_later("How much work a picture may take. Low needs no graphics card."),
       .slot = setting_at<&Settings::quality>,
       .choices = {kAutoChoice,
                   {"low", tr_later("Low")},
                   {"balanced", tr_later("Balanced")},
                   {"high", tr_later("High")}},
       .in_force = [](const Quality& quality) { return quality.name == "low" ? 1 : 2; }},
      {.key = "graphics.look",
       .label = tr_later("Look"),
       .tooltip = tr_later(
           "A painted picture book, or a misty morning in a real wood. Mods can add more."),
       .slot = setting_at<&Settings::look>,
       .choices = {{"storybook", tr_later("Storybook")}, {"natural", tr_later("Natural")}},
       .of_mods = {"looks", &Settings::look_of_a_mod}},
      {.key = "graphics.window",
       .label = tr_later("Window mode"),
       .tooltip = tr_later("Borderless fills the screen, and is quick to switch away from."),
       .slot = setting_at<&Settings::window_mode>,
       .choices = {{"windowed", tr_later("Windowed")},
                   {"borderless", tr_later("Borderless")},
                   {"fullscreen", tr_later("Full screen")}}},
      {.key = "graphics.vsync",
       .label = tr_later("VSync"),
       .tooltip = tr_later("Waits for the screen, so that the picture never tears."),
       .slot = setting_at<&Settings::vsync>},
      {.key = "graphics.frame_cap",
       .label = tr_later("Frame cap"),
       .tooltip = tr_later("Fewer frames keep the computer cool and quiet."),
       .slot = setting_at<&Settings::frame_cap>,
       .range = {10,
                 500,
                 0,
                 tr_later("{} a second"),
                 tr_later("No cap"),
                 {0, 20, 30, 40, 60, 90, 120, 144, 240}}},
      {.key = "graphics.render_scale",
       .label = tr_later("Render scale"),
       .tooltip = tr_later("The world is drawn this large and then enlarged. Less is faster."),
       .slot = setting_at<&Settings::render_scale_percent>,
       .range = {25, 100, 0, "{} %", tr_later("Auto"), {0, 35, 50, 60, 70, 85, 100}},
       .in_force =
           [](const Quality& quality) {
             return static_cast<int>(std::lround(100 * quality.render_scale));
           }},
      {.key = "graphics.upscaling",
       .label = tr_later("Upscaling"),
       .tooltip = tr_later("How the world is enlarged. Sharp keeps edges crisp."),
       .slot = setting_at<&Settings::upscaling>,
       .choices = {kAutoChoice, {"smooth", tr_later("Smooth")}, {"sharp", tr_later("Sharp")}},
       .greyed = greyed_at_full_size,
       .in_force = feature_in_force<&LookFeatures::edge_upscaler>},
      {.key = "graphics.antialiasing",
       .label = tr_later("Anti-aliasing"),
       .tooltip = tr_later("Smooths jagged edges. FXAA is the fastest, and TAA the calmest."),
       .slot = setting_at<&Settings::antialiasing>,
       .choices = {kAutoChoice, kOffChoice, {"msaa", "MSAA"}, {"fxaa", "FXAA"}, {"taa", "TAA"}},
       .greyed = greyed_without_effects,
       .in_force =
           [](const Quality& quality) {
             const bool is_one_sample =
                 quality.features.antialiasing == Antialiasing::kMsaa && quality.samples == 1;
             return is_one_sample ? Settings::kOff
                                  : feature_in_force<&LookFeatures::antialiasing>(quality);
           }},
      {.key = "graphics.fov_degrees",
       .label = tr_later("Field of view"),
       .tooltip = tr_later("From the top of the picture to the bottom, while you plan."),
       .slot = setting_at<&Settings::fov_degrees>,
       .range = {30, 70, 1, "{}°"}},
      {.key = "walk.fov_degrees",
       .label = tr_later("Field of view on foot"),
       .tooltip = tr_later("From one side of the picture to the other."),
       .slot = setting_at<&Settings::walk_fov_degrees>,
       .range = {60, 110, 1, "{}°"}},
  };
}

std::vector<Option> shadow_options() {
  return {
      {.key = "graphics.shadows",
       .label = tr_later("Shadows"),
       .tooltip = tr_later("How sharp shadows are, and how far off they are drawn."),
       .slot = setting_at<&Settings::shadows>,
       .choices = {kAutoChoice,
                   {"low", tr_later("Low")},
                   {"medium", tr_later("Medium")},
                   {"high", tr_later("High")}}},
      {.key = "graphics.soft_shadows",
       .label = tr_later("Soft shadows"),
       .tooltip = tr_later("A shadow blurs with its distance from what casts it."),
       .slot = setting_at<&Settings::soft_shadows>,
       .choices = auto_off_or_on(),
       .greyed = greyed_without_effects,
       .in_force = feature_in_force<&LookFeatures::penumbrae>},
      {.key = "graphics.contact_shadows",
       .label = tr_later("Contact shadows"),
       .tooltip = tr_later("Small shadows under feet, stones and leaves."),
       .slot = setting_at<&Settings::contact_shadows>,
       .choices = auto_off_or_on(),
       .greyed = greyed_without_effects,
       .in_force = feature_in_force<&LookFeatures::contact_shadows>},
      {.key = "graphics.occlusion",
       .label = tr_later("Ambient occlusion"),
       .tooltip = tr_later("Darkens corners that the sky hardly reaches."),
       .slot = setting_at<&Settings::occlusion>,
       .choices = auto_off_or_on(),
       .greyed = greyed_without_effects,
       .in_force = feature_in_force<&LookFeatures::ambient_occlusion>},
  };
}

std::vector<Option> air_options() {
  return {
      {.key = "graphics.haze",
       .label = tr_later("Haze"),
       .tooltip = tr_later("How much the air hides the distance."),
       .slot = setting_at<&Settings::haze_percent>,
       .range = percent_slider(25, 300)},
      {.key = "graphics.mist",
       .label = tr_later("Ground mist"),
       .tooltip = tr_later("A layer of mist that lies in the valley."),
       .slot = setting_at<&Settings::mist>,
       .choices = auto_off_or_on(),
       .in_force = feature_in_force<&LookFeatures::height_fog>},
      {.key = "graphics.volumetric_fog",
       .label = tr_later("Volumetric fog"),
       .tooltip = tr_later("Drifting fog that the trees cast shadows through. It is costly."),
       .slot = setting_at<&Settings::volumetric_fog>,
       .choices = auto_off_or_on(),
       .greyed = greyed_without_effects,
       .in_force =
           [](const Quality& quality) {
             return quality.features.shafts == Shafts::kVolumetric ? Settings::kOn : Settings::kOff;
           }},
      {.key = "graphics.shafts",
       .label = tr_later("Shafts of light"),
       .tooltip = tr_later("Sunbeams between the trunks."),
       .slot = setting_at<&Settings::shafts>,
       .choices = auto_off_or_on(),
       .greyed = greyed_by_volumetric_fog,
       .in_force =
           [](const Quality& quality) {
             return quality.features.shafts == Shafts::kNone ? Settings::kOff : Settings::kOn;
           }},
      {.key = "graphics.wind",
       .label = tr_later("Wind"),
       .tooltip =
           tr_later("How far it moves crowns, grass and smoke. The folk feel no difference."),
       .slot = setting_at<&Settings::wind_percent>,
       .range = percent_slider(0, 200)},
      {.key = "graphics.sun_height",
       .label = tr_later("Height of the sun"),
       .tooltip = tr_later("How high it climbs. A low sun casts long shadows."),
       .slot = setting_at<&Settings::sun_height_percent>,
       .range = percent_slider(30, 200)},
      {.key = "graphics.sun_direction",
       .label = tr_later("Direction of the sun"),
       .tooltip = tr_later("Turns its whole course round the valley."),
       .slot = setting_at<&Settings::sun_turn_degrees>,
       .range = {-180, 180, 5, "{}°"}},
  };
}

std::vector<Option> colour_options() {
  return {
      {.key = "graphics.tone_map",
       .label = tr_later("Tone mapping"),
       .tooltip = tr_later("How bright light is fitted to the screen."),
       .slot = setting_at<&Settings::tone_map>,
       .choices = {kAutoChoice,
                   kOffChoice,
                   {"agx", "AgX"},
                   {"aces", "ACES"},
                   {"filmic", tr_later("Filmic")},
                   {"reinhard", "Reinhard"}},
       .in_force = feature_in_force<&LookFeatures::tone_map>},
      {.key = "graphics.exposure",
       .label = tr_later("Exposure"),
       .tooltip = tr_later("Makes the whole picture darker or brighter."),
       .slot = setting_at<&Settings::exposure_percent>,
       .range = percent_slider(40, 250)},
      {.key = "graphics.glow",
       .label = tr_later("Glow"),
       .tooltip = tr_later("The halo round fires, windows and the sun."),
       .slot = setting_at<&Settings::glow_percent>,
       .range = percent_slider(0, 300),
       .greyed = greyed_without_effects},
      {.key = "graphics.grade",
       .label = tr_later("Colour grade"),
       .tooltip = tr_later("The look's last touch to its colours."),
       .slot = setting_at<&Settings::grade>,
       .greyed = greyed_without_a_grade},
      {.key = "graphics.saturation",
       .label = tr_later("Saturation"),
       .tooltip = tr_later("How vivid the colours are."),
       .slot = setting_at<&Settings::saturation_percent>,
       .range = percent_slider(0, 200),
       .greyed = greyed_without_effects},
      {.key = "graphics.vignette",
       .label = tr_later("Vignette"),
       .tooltip = tr_later("Darkens the corners, as a lens does."),
       .slot = setting_at<&Settings::vignette>,
       .choices = auto_or_a_strength(),
       .greyed = greyed_without_effects},
      {.key = "graphics.grain",
       .label = tr_later("Film grain"),
       .tooltip = tr_later("A fine speckle over the picture."),
       .slot = setting_at<&Settings::grain>,
       .choices = auto_or_a_strength(),
       .greyed = greyed_without_effects},
      {.key = "graphics.aberration",
       .label = tr_later("Colour fringes"),
       .tooltip = tr_later("Colours part towards the edges, as through a simple lens."),
       .slot = setting_at<&Settings::aberration>,
       .choices = auto_or_a_strength(),
       .greyed = greyed_without_effects},
  };
}

std::vector<Option> cover_options() {
  return {
      {.key = "graphics.cover_density",
       .label = tr_later("Density"),
       .tooltip = tr_later("How thickly grass, ferns and flowers grow. Less is faster."),
       .slot = setting_at<&Settings::cover_density_percent>,
       .range = {0, 250, 0, "{} %", nullptr, {0, 25, 50, 75, 100, 150, 200, 250}}},
      {.key = "graphics.cover_distance",
       .label = tr_later("Distance"),
       .tooltip = tr_later("How far off grass, ferns and flowers are drawn. Less is faster."),
       .slot = setting_at<&Settings::cover_distance_percent>,
       .range = {25, 200, 0, "{} %", nullptr, {25, 50, 75, 100, 125, 150, 200}},
       .greyed =
           [](const OptionCircumstances& now) {
             return now.settings.cover_density_percent > 0
                        ? nullptr
                        : tr_later("There is no ground cover to draw.");
           }},
  };
}

}  // namespace

std::vector<OptionSection> graphics_sections() {
  return {{MenuPage::kGraphics, tr_later("Display"), display_options()},
          {MenuPage::kGraphics, tr_later("Shadows and occlusion"), shadow_options()},
          {MenuPage::kGraphics, tr_later("Air and sun"), air_options()},
          {MenuPage::kGraphics, tr_later("Colour and lens"), colour_options()},
          {MenuPage::kGraphics, tr_later("Ground cover"), cover_options()}};
}

}  // namespace inglewold
