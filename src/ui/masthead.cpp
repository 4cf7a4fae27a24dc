#include "ui/masthead.hpp"

#include "ui/emblem.hpp"
#include "ui/panel_texture.hpp"
#include "ui/widgets.hpp"

namespace inglewold {

Masthead::Masthead() : emblem_(texture_of_image(paint_emblem(320))) {}

void Masthead::show(float width, float emblem_ems) const {
  constexpr float kNameEms = 2.9F;
  const Plate plate({width, emblem_ems + kNameEms});
  ImGui::GetWindowDrawList()->AddImage(id_of_texture(emblem_),
                                       plate.at({(width - emblem_ems) / 2, 0.2F}),
                                       plate.at({(width + emblem_ems) / 2, 0.2F + emblem_ems}));
  plate.write("Inglewold", {0, emblem_ems + kNameEms / 2}, width,
              {.align = 0.5F, .face = Face::kMasthead});
}

}  // namespace inglewold
