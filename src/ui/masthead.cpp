#include "ui/masthead.hpp"

#include "ui/emblem.hpp"
#include "ui/widgets.hpp"

namespace inglewold {

Texture texture_of_image(const Image& image) {
  Texture texture =
      make_texture(TextureUnit::kInterface, image.size(),
                   {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR}, image.cells().data());
  add_mipmaps();
  return texture;
}

void* id_of_texture(const Texture& texture) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): Dear ImGui takes a texture's name as a pointer.
  return reinterpret_cast<void*>(std::uintptr_t{texture.name()});
}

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
