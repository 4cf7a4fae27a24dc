#include "ui/credits_page.hpp"

#include <array>
#include <span>

#include "core/text.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

struct Credit {
  const char* name;
  const char* licence;
};

// packaging/copyright has the same list, and a test compares them.
constexpr auto kLibraryCredits = std::to_array<Credit>({
    {"Bullet", "Zlib"},
    {"CLI11", "BSD-3-Clause"},
    {"Dear ImGui", "MIT"},
    {"Embree", "Apache-2.0"},
    {"{fmt}", "MIT"},
    {"Fontconfig", "HPND-sell-variant"},
    {"FreeType", "FTL"},
    {"FriBidi", "LGPL-2.1-or-later"},
    {"GLM", "MIT"},
    {"GNU libintl", "LGPL-2.1-or-later"},
    {"HarfBuzz", "MIT-Modern-Variant"},
    {"JSON for Modern C++", "MIT"},
    {"libepoxy", "MIT"},
    {"libpng", "libpng-2.0"},
    {"LibTIFF", "libtiff"},
    {"Lua", "MIT"},
    {"Mesa", "MIT"},
    {"meshoptimizer", "MIT"},
    {"oneTBB", "Apache-2.0"},
    {"OpenAL Soft", "LGPL-2.0-or-later"},
    {"Raqm", "MIT"},
    {"SDL", "Zlib"},
    {"stb", "MIT"},
    {"tinygltf", "MIT"},
    {"toml++", "MIT"},
    {"xxHash", "BSD-2-Clause"},
    {"Zstandard", "BSD-3-Clause"},
});
constexpr auto kFontCredits = std::to_array<Credit>({
    {"Lato", "OFL-1.1"},
    {"Noto", "OFL-1.1"},
    {"Vollkorn", "OFL-1.1"},
    {"WenQuanYi Micro Hei", "Apache-2.0"},
});

/// In two columns.
void show_credit_list(std::span<const Credit> credits, float width) {
  constexpr float kNameEms = 9.5F;
  const std::size_t rows = (credits.size() + 1) / 2;
  const Plate plate({width, kRowEms * static_cast<float>(rows)});
  for (std::size_t i = 0; i < credits.size(); ++i) {
    const Ems at{i < rows ? 0 : width / 2,
                 kRowEms * (static_cast<float>(i < rows ? i : i - rows) + 0.5F)};
    plate.write(credits[i].name, at, kNameEms);
    plate.write(credits[i].licence, {at.x + kNameEms, at.y}, width / 2 - kNameEms,
                {.colour = ink::kFaint});
  }
}

}  // namespace

bool show_credits() {
  constexpr float kWidth = 39;
  begin_panel("credits", {0.5F, kDialogDownTheScreen});
  const bool closed = heading(tr("Credits"), kWidth);
  tooltip(tr("Goes back."));
  wrapped_text(tr("Inglewold is free software under the MIT licence. Its models, textures, sounds "
                  "and music are all made by its own code, which was written by AI models, as were "
                  "its translations."),
               kWidth);
  section(tr("It is built on these free libraries and fonts, with thanks to their makers."));
  show_credit_list(kLibraryCredits, kWidth);
  section(tr("Fonts"));
  show_credit_list(kFontCredits, kWidth);
  end_panel();
  return closed;
}

}  // namespace inglewold
