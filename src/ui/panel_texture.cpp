#include "ui/panel_texture.hpp"

#include <bit>
#include <utility>

#include "perf/memory.hpp"
#include "ui/theme.hpp"

namespace inglewold {

Texture texture_of_image(const Image& image) {
  Texture texture =
      make_texture(TextureUnit::kInterface, image.size(),
                   {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR}, image.cells().data());
  add_mipmaps();
  return texture;
}

void* id_of_texture(const Texture& texture) {
  return std::bit_cast<void*>(std::uintptr_t{texture.name()});
}

void draw_framed_picture(const Texture& texture, ImVec2 low, ImVec2 high) {
  ImGui::GetWindowDrawList()->AddImage(id_of_texture(texture), low, high);
  ImGui::GetWindowDrawList()->AddRect(low, high, ink::kWood);
}

void PanelTexture::upload(const Image& image, int first_row, int rows) {
  const UncountedAllocations drivers_own;
  if (std::exchange(size_, image.size()) != image.size()) {
    texture_ = make_texture(TextureUnit::kInterface, size_,
                            {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR}, image.cells().data());
    return;
  }
  select_texture(texture_, TextureUnit::kInterface);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first_row, size_.x, rows, GL_RGBA, GL_UNSIGNED_BYTE,
                  &image[{0, first_row}]);
}

}  // namespace inglewold
