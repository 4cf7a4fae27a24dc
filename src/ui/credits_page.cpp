#include "ui/credits_page.hpp"

#include <array>

#include "core/text.hpp"
#include "ui/widgets.hpp"

namespace inglewold {

bool show_credits() {
  constexpr float kWidth = 36;
  constexpr float kLabelEms = 10;
  const auto debts = std::to_array<std::pair<const char*, const char*>>({
      {tr("Window and graphics"), "SDL, libepoxy, GLM, Mesa"},
      {tr("Interface"), "Dear ImGui, FreeType, Fontconfig, Raqm, HarfBuzz, FriBidi"},
      {tr("Fonts"), "Lato, Vollkorn, Noto, WenQuanYi Micro Hei"},
      {tr("Sound"), "OpenAL Soft"},
      {tr("Walking"), "Bullet"},
      {tr("Models and light"), "Embree, meshoptimizer, tinygltf"},
      {tr("Images"), "libpng, LibTIFF, stb"},
      {tr("Saves and data"), "Zstandard, xxHash, toml++, JSON for Modern C++"},
      {tr("Scripts"), "Lua"},
      {tr("Foundations"), "oneTBB, {fmt}, CLI11, GNU gettext"},
  });
  begin_panel("credits", {0.5F, kDialogDownTheScreen});
  const bool closed = heading(tr("Credits"), kWidth);
  tooltip(tr("Goes back."));
  wrapped_text(tr("Inglewold is free software under the MIT licence. Its models, textures, sounds "
                  "and music are all made by its own code, which was written by AI models, as were "
                  "its translations."),
               kWidth);
  section(tr("It is built on these free libraries and fonts, with thanks to their makers."));
  for (const auto& [use, names] : debts) {
    const Plate plate({kWidth, kRowEms});
    plate.write(use, {0, kRowEms / 2}, kLabelEms - 0.5F, {.colour = ink::kFaint});
    plate.write(names, {kLabelEms, kRowEms / 2}, kWidth - kLabelEms);
  }
  end_panel();
  return closed;
}

}  // namespace inglewold
