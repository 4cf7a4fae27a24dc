#include "ui/save_row.hpp"

#include <array>

#include "core/text.hpp"
#include "save/thumbnail.hpp"
#include "ui/panel_texture.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

const char* words_for_save(SaveKind kind) {
  const std::array<const char*, 3> words{tr("Quick save"), tr("Autosave"), tr("Manual save")};
  return words[static_cast<int>(kind)];
}

}  // namespace

bool show_save_row(const ShelvedSave& save, std::optional<Texture>& thumbnail,
                   DescribeSave describe, float width) {
  constexpr Ems kPicture{7.1F, 4};
  constexpr float kLeft = kPicture.x + 0.8F;
  if (!save.header) {
    wrapped_text(printable(save.refusal), width, ink::kWarning);
    return false;
  }
  const SaveHeader& header = *save.header;
  const SaveWords words = describe(header, save.written_at);
  const bool clicked = clickable_row(words.title, {width, kPicture.y + 0.4F});
  if (!ImGui::IsItemVisible()) {
    return false;
  }
  if (!thumbnail) {
    thumbnail =
        make_texture(TextureUnit::kInterface, kThumbnailSize,
                     {GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE, GL_LINEAR}, header.thumbnail.data());
  }
  const Plate plate;
  draw_framed_picture(*thumbnail, plate.at({0.2F, 0.2F}),
                      plate.at({0.2F + kPicture.x, 0.2F + kPicture.y}));
  plate.write(words.title, {kLeft, 1}, width - kLeft, {.face = Face::kTitle});
  plate.write(words.details, {kLeft, 2.25F}, width - kLeft);
  plate.write(say("{}, {}", words_for_save(save.kind), words.written), {kLeft, 3.4F}, width - kLeft,
              {.colour = ink::kFaint});
  tooltip(tr("Plays on from this save."));
  return clicked;
}

}  // namespace inglewold
