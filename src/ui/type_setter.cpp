#include "ui/type_setter.hpp"

#include <fontconfig/fontconfig.h>
#include <raqm.h>

#include <algorithm>
#include <cmath>

#include "core/assert.hpp"

namespace inglewold {
namespace {

/// FreeType counts in these parts of a pixel.
constexpr float kPixelParts = 64;

int whole_pixels(int parts) {
  return static_cast<int>(std::lround(static_cast<float>(parts) / kPixelParts));
}

/// The file and the index in it of the plainest font that has a letter.
std::pair<std::string, int> installed_font_with(std::uint32_t letter, FcConfig* config) {
  using Pattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;
  const std::unique_ptr<FcCharSet, void (*)(FcCharSet*)> letters(FcCharSetCreate(),
                                                                 FcCharSetDestroy);
  FcCharSetAddChar(letters.get(), letter);
  const Pattern wanted(
      FcNameParse(reinterpret_cast<const FcChar8*>("sans\\-serif:scalable=true:color=false")),
      FcPatternDestroy);
  FcPatternAddCharSet(wanted.get(), FC_CHARSET, letters.get());
  FcConfigSubstitute(config, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result = FcResultNoMatch;
  const Pattern found(FcFontMatch(config, wanted.get(), &result), FcPatternDestroy);
  FcChar8* file = nullptr;
  int index = 0;
  if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch) {
    return {};
  }
  FcPatternGetInteger(found.get(), FC_INDEX, 0, &index);
  return {reinterpret_cast<const char*>(file), index};
}

}  // namespace

TypeSetter::TypeSetter() : library_(nullptr, FT_Done_FreeType) {
  FT_Library library = nullptr;
  FT_Init_FreeType(&library);
  library_.reset(library);
}

int TypeSetter::open(const std::string& file, int index) {
  const auto [entry, is_new] = by_file_.try_emplace({file, index}, -1);
  if (FT_Face face = nullptr;
      is_new && FT_New_Face(library_.get(), file.c_str(), index, &face) == 0) {
    Font font(face, FT_Done_Face);
    if (FT_IS_SCALABLE(face)) {
      entry->second = static_cast<int>(fonts_.size());
      fonts_.push_back(std::move(font));
    }
  }
  return entry->second;
}

int TypeSetter::font_with(std::uint32_t letter, int preferred) {
  const auto has_it = [&](const Font& font) { return FT_Get_Char_Index(font.get(), letter) != 0; };
  if (has_it(fonts_[preferred])) {
    return preferred;
  }
  const auto [entry, is_new] = by_letter_.try_emplace(letter, -1);
  if (is_new) {
    if (!installed_fonts_) {
      installed_fonts_.reset(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    }
    const auto [file, index] =
        installed_font_with(letter, static_cast<FcConfig*>(installed_fonts_.get()));
    entry->second = open(file, index);
  }
  return entry->second < 0 ? preferred : entry->second;
}

/// Every font is given the em of the style's own, so that their letters are of one size.
FT_Face TypeSetter::sized(int font, const Style& style) {
  const FT_FaceRec& own = *fonts_[open(style.file, 0)];
  const float em = style.line_pixels * static_cast<float>(own.units_per_EM) /
                   static_cast<float>(own.ascender - own.descender);
  FT_Set_Char_Size(fonts_[font].get(), 0, std::lround(em * kPixelParts), 0, 0);
  return fonts_[font].get();
}

float TypeSetter::ascent(const Style& style) {
  const FT_FaceRec& own = *fonts_[open(style.file, 0)];
  return std::floor(style.line_pixels * static_cast<float>(own.ascender) /
                        static_cast<float>(own.ascender - own.descender) +
                    1);
}

std::vector<TypeSetter::Sort> TypeSetter::set(std::span<const std::uint32_t> letters,
                                              const Style& style) {
  const std::unique_ptr<raqm_t, void (*)(raqm_t*)> line(raqm_create(), raqm_destroy);
  raqm_set_text(line.get(), letters.data(), letters.size());
  const int own = open(style.file, 0);
  INGLEWOLD_ASSERT(own >= 0);
  // A word stays in one font if it can, or its letters would not join.
  int font = own;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    font = font_with(letters[at], font == own || letters[at] != ' ' ? font : own);
    raqm_set_freetype_face_range(line.get(), sized(font, style), at, 1);
  }
  std::size_t count = 0;
  const raqm_glyph_t* glyphs =
      raqm_layout(line.get()) ? raqm_get_glyphs(line.get(), &count) : nullptr;
  std::vector<Sort> sorts;
  for (const raqm_glyph_t& glyph : std::span(glyphs, count)) {
    const auto in = std::ranges::find(fonts_, glyph.ftface, &Font::get);
    sorts.push_back({static_cast<int>(in - fonts_.begin()), glyph.index,
                     whole_pixels(glyph.x_offset), whole_pixels(glyph.y_offset),
                     whole_pixels(glyph.x_advance)});
  }
  return sorts;
}

bool TypeSetter::is_a_space(const Sort& sort) const {
  return sort.advance > 0 && sort.glyph == FT_Get_Char_Index(fonts_[sort.font].get(), ' ');
}

TypeSetter::Print TypeSetter::print(const Sort& sort, const Style& style) {
  FT_Face face = sized(sort.font, style);
  if (FT_Load_Glyph(face, sort.glyph, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) !=
      0) {
    return {};
  }
  const FT_Bitmap& bitmap = face->glyph->bitmap;
  Print print{Grid<std::uint8_t>({static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)}),
              {sort.right + face->glyph->bitmap_left, -sort.up - face->glyph->bitmap_top}};
  for (const Tile pixel : print.ink.bounds()) {
    print.ink[pixel] = bitmap.buffer[pixel.y * bitmap.pitch + pixel.x];
  }
  return print;
}

}  // namespace inglewold
