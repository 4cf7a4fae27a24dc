#include "ui/camera_cards.hpp"

#include "art/image_decoding.hpp"
#include "core/files.hpp"
#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/language.hpp"
#include "core/text.hpp"
#include "game/viewpoint_choice.hpp"
#include "ui/key_hints.hpp"
#include "ui/option_rows.hpp"
#include "ui/panel_texture.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr int kCameraCardsInARow = 4;
constexpr float kCameraCardGapEms = 0.3F;
constexpr float kCameraCardEms =
    (kMenuPageEms + kCameraCardGapEms) / kCameraCardsInARow - kCameraCardGapEms;
constexpr float kCameraTroubleShownS = 5;

struct CameraCard {
  const char* name;  ///< Of its picture, and of its view if it is one.
  const char* label;
  const char* tooltip;
  CameraMode mode = CameraMode::kViews;
};

constexpr auto kCameraCards = std::to_array<CameraCard>({
    {"flyover", tr_later("Fly over"), tr_later("A slow flight along the valley."),
     CameraMode::kFlyOver},
    {"free", tr_later("Free camera"), tr_later("Fly wherever you like."), CameraMode::kFree},
    {"follow", tr_later("Follow a villager"), tr_later("Whoever is selected, or else the nearest."),
     CameraMode::kFollowing},
    {"evening", tr_later("Evening at the fire"), tr_later("Circle the fire as the sun sets."),
     CameraMode::kEvening},
    {"glade", tr_later("Glade"), tr_later("A clearing in the wood.")},
    {"fall", tr_later("Waterfall"), tr_later("The fall, from downstream.")},
    {"bridge", tr_later("Bridge"), tr_later("Where the path crosses the brook.")},
    {"pond", tr_later("Pond"), tr_later("Still water and its banks.")},
    {"ferns", tr_later("Ferns"), tr_later("Low down on the forest's floor.")},
    {"pines", tr_later("Pines"), tr_later("Among the conifers.")},
    {"fall-close", tr_later("Under the fall"), tr_later("The fall, from its foot.")},
    {"woodland", tr_later("Woodland"), tr_later("Deep among the broadleaves.")},
});

bool is_looking_through(const Game& game, const CameraCard& card) {
  return game.viewpoint().mode() == card.mode &&
         (card.mode != CameraMode::kViews || game.viewpoint().view_name() == card.name);
}

void look_through(Game& game, CameraMode mode) {
  if (game.viewpoint().mode() != mode || game.viewpoint().photo()) {
    choose_camera(game, mode);
  }
  game.set_menu_open(false);
}

void show_camera_card(Game& game, const CameraCard& card, const std::optional<Texture>& picture) {
  constexpr float kInsetEms = 0.22F;
  constexpr float kWideEms = kCameraCardEms - 2 * kInsetEms;
  constexpr float kBottomEms = kInsetEms + kWideEms * 9 / 16;
  const bool clicked = blank_button(tr(card.label), {kCameraCardEms, kBottomEms + kButtonEms},
                                    is_looking_through(game, card));
  const Plate plate;
  if (picture) {
    draw_framed_picture(*picture, plate.at({kInsetEms, kInsetEms}),
                        plate.at({kInsetEms + kWideEms, kBottomEms}));
  }
  plate.write(tr(card.label), {kInsetEms, kBottomEms + kButtonEms / 2}, kWideEms, {.align = 0.5F});
  tooltip(tr(card.tooltip));
  if (clicked) {
    look_through(game, card.mode);
    if (card.mode == CameraMode::kViews && !game.viewpoint().show_view_named(card.name)) {
      game.notify(tr("This land has no such place, so here is the next view."),
                  kCameraTroubleShownS);
    }
  }
}

void show_ways_to_play(Game& game) {
  constexpr Ems kThirdEms{(kMenuPageEms - 2 * kCameraCardGapEms) / 3, kButtonEms};
  for (const CameraMode mode : {CameraMode::kPlanning, CameraMode::kWalking}) {
    if (button(words_for(mode), kThirdEms, game.viewpoint().mode() == mode)) {
      look_through(game, mode);
    }
    key_tooltip(game, tr("Plan from above, or walk among the folk."), KeyAction::kWalk);
    ImGui::SameLine(0, ems(kCameraCardGapEms));
  }
  if (button(tr("Photo mode"), kThirdEms)) {
    game.viewpoint().set_photo_mode(true, game.pose());
    game.set_menu_open(false);
  }
  key_tooltip(game, tr("Stops the clock, and gives you the lens and the light."),
              KeyAction::kPhotoMode);
}

}  // namespace

std::string_view label_of_view(std::string_view name) {
  const auto* const card = std::ranges::find(kCameraCards, name, &CameraCard::name);
  return card == kCameraCards.end() ? name : tr(card->label);
}

void CameraCards::load_pictures(Game& game) {
  constexpr std::size_t kLargestBytes = 1U << 22U;
  constexpr int kLongestSide = 1024;
  for (const CameraCard& card : kCameraCards) {
    const std::filesystem::path path = data_folder() / "cards" / (std::string(card.name) + ".png");
    std::optional<Texture>& picture = pictures_.emplace_back();
    try {
      const Image image = decode_image(read_file(path, kLargestBytes), kLongestSide,
                                       kLongestSide * kLongestSide, path.string());
      picture = make_texture(TextureUnit::kInterface, image.size(),
                             {GL_RGB8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR}, image.cells().data());
      add_mipmaps();
    } catch (const InputError& error) {
      game.notify(error.what(), kCameraTroubleShownS);
    }
  }
}

void CameraCards::show(Game& game) {
  if (pictures_.empty()) {
    load_pictures(game);
  }
  show_ways_to_play(game);
  for (std::size_t place = 0; place < kCameraCards.size(); ++place) {
    if (place % kCameraCardsInARow != 0) {
      ImGui::SameLine(0, ems(kCameraCardGapEms));
    } else if (place <= kCameraCardsInARow) {
      section(place == 0 ? tr("Moving cameras") : tr("Views of the valley"));
    }
    show_camera_card(game, kCameraCards[place], pictures_[place]);
  }
}

}  // namespace inglewold
