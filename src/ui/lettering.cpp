#include "ui/lettering.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>

namespace inglewold {
namespace {

using CodePoints = std::vector<std::uint32_t>;

constexpr std::uint32_t kFirstPrivateUse = 0xe000;
constexpr std::uint32_t kLastPrivateUse = 0xf8ff;
constexpr std::uint32_t kFirstStandIn = 0xfdd0;
constexpr std::size_t kStandIns = 32;
constexpr std::uint32_t kWidestImGuiLetter = 0xffff;
/// Beyond these, what is kept is forgotten, and what is still shown is asked for again.
constexpr std::size_t kMostKeptGlyphs = 3000;
constexpr std::size_t kMostKeptLines = 2000;

struct LetteredFont {
  TypeSetter::Style style;
  std::map<std::uint32_t, TypeSetter::Sort> glyphs;  ///< By their code points in the atlas.
  std::map<TypeSetter::Sort, std::uint32_t> private_uses;
  std::map<std::string, std::string, std::less<>> lines;
};

struct Lettering {
  std::optional<TypeSetter> setter;  ///< Until it is needed, no other font is opened.
  std::vector<LetteredFont> fonts;
  bool has_new_glyphs = false;
  std::array<std::uint32_t, kStandIns> stood_for{};
  std::size_t stand_ins_given = 0;

  TypeSetter& type_setter() { return setter ? *setter : setter.emplace(); }
};

/// There is one, as there is of Dear ImGui's context.
Lettering& the_lettering() {
  static Lettering lettering;
  return lettering;
}

LetteredFont& lettering_of(const ImFont* font) {
  const ImVector<ImFont*>& all = ImGui::GetIO().Fonts->Fonts;
  return the_lettering().fonts[std::ranges::find(all, font) - all.begin()];
}

/// A byte that is not UTF-8 is a question mark.
std::uint32_t take_code_point(std::string_view& words) {
  const auto lead = static_cast<std::uint8_t>(words.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > words.size()) {
    words.remove_prefix(1);
    return length == 0 ? lead : '?';
  }
  std::uint32_t point = lead & (0x7fU >> length);
  for (const char byte : words.substr(1, length - 1)) {
    point = point << 6U | (static_cast<std::uint8_t>(byte) & 0x3fU);
  }
  words.remove_prefix(length);
  return point;
}

void put_code_point(std::uint32_t point, std::string& words) {
  constexpr std::array kFirstOfLength{0x80U, 0x800U, 0x10000U};
  constexpr std::array kLeads{0U, 0xc0U, 0xe0U, 0xf0U};
  auto more = static_cast<unsigned>(
      std::ranges::count_if(kFirstOfLength, [&](unsigned first) { return point >= first; }));
  words += static_cast<char>(kLeads[more] | point >> (6 * more));
  while (more-- > 0) {
    words += static_cast<char>(0x80U | (point >> (6 * more) & 0x3fU));
  }
}

bool is_in_the_atlas(std::uint32_t point, const ImFont* font) {
  return point <= kWidestImGuiLetter &&
         font->FindGlyphNoFallback(static_cast<ImWchar>(point)) != nullptr;
}

bool needs_shaping(std::uint32_t point, const ImFont* font) {
  return point > '~' &&
         (!is_in_the_atlas(point, font) || lettering_of(font).glyphs.contains(point));
}

void put_shaped(std::span<const std::uint32_t> run, LetteredFont& font, std::string& line) {
  TypeSetter& setter = the_lettering().type_setter();
  for (const TypeSetter::Sort& sort : setter.set(run, font.style)) {
    const auto next = static_cast<std::uint32_t>(kFirstPrivateUse + font.private_uses.size());
    if (setter.is_a_space(sort) || next > kLastPrivateUse) {
      line += ' ';
      continue;
    }
    const auto [entry, is_new] = font.private_uses.try_emplace(sort, next);
    if (is_new) {
      font.glyphs[next] = sort;
      the_lettering().has_new_glyphs = true;
    }
    put_code_point(entry->second, line);
  }
}

/// A run goes on over spaces, so that the words of a name from right to left are in their order.
std::string shaped_line(std::string_view words, const ImFont* font) {
  std::string line;
  CodePoints run;
  const auto end_run = [&] {
    std::size_t spaces = 0;
    for (; !run.empty() && run.back() == ' '; run.pop_back()) {
      ++spaces;
    }
    if (!run.empty()) {
      put_shaped(std::exchange(run, {}), lettering_of(font), line);
    }
    line.append(spaces, ' ');
  };
  while (!words.empty()) {
    const std::uint32_t point = take_code_point(words);
    if (needs_shaping(point, font) || (point == ' ' && !run.empty())) {
      run.push_back(point);
    } else {
      end_run();
      put_code_point(point, line);
    }
  }
  end_run();
  return line;
}

std::uint32_t letter_behind(std::uint32_t point) {
  const std::uint32_t place = point - kFirstStandIn;
  return place < kStandIns && the_lettering().stood_for[place] != 0
             ? the_lettering().stood_for[place]
             : point;
}

std::uint32_t stand_in_for(std::uint32_t letter) {
  Lettering& all = the_lettering();
  auto place =
      static_cast<std::size_t>(std::ranges::find(all.stood_for, letter) - all.stood_for.begin());
  if (place == kStandIns) {
    place = all.stand_ins_given++ % kStandIns;
    all.stood_for[place] = letter;
    for (LetteredFont& font : all.fonts) {
      font.glyphs.erase(static_cast<std::uint32_t>(kFirstStandIn + place));
    }
  }
  return static_cast<std::uint32_t>(kFirstStandIn + place);
}

struct PrintedGlyph {
  int rectangle = 0;
  Grid<std::uint8_t> ink;
};

void reserve_glyphs(const LetteredFont& lettered_font, ImFont* font,
                    std::vector<PrintedGlyph>& printed) {
  for (const auto& [point, sort] : lettered_font.glyphs) {
    TypeSetter& setter = the_lettering().type_setter();
    auto [ink, corner] = setter.print(sort, lettered_font.style);
    const int rectangle = ImGui::GetIO().Fonts->AddCustomRectFontGlyph(
        font, static_cast<ImWchar>(point), ink.size().x + 1, ink.size().y + 1,
        static_cast<float>(sort.advance),
        {static_cast<float>(corner.x),
         static_cast<float>(corner.y) + setter.ascent(lettered_font.style)});
    printed.push_back({rectangle, std::move(ink)});
  }
}

}  // namespace

std::string_view lettered(std::string_view words, const ImFont* font) {
  bool is_plain = true;
  for (std::string_view rest = words; is_plain && !rest.empty();) {
    is_plain = !needs_shaping(take_code_point(rest), font);
  }
  if (is_plain) {
    return words;
  }
  auto& lines = lettering_of(font).lines;
  if (const auto known = lines.find(words); known != lines.end()) {
    return known->second;
  }
  if (lines.size() > kMostKeptLines) {
    lines.clear();
  }
  return lines.emplace(words, shaped_line(words, font)).first->second;
}

void want_letters_of(std::string_view words, const ImFont* font) {
  while (!words.empty()) {
    const std::uint32_t point = take_code_point(words);
    const bool is_ours = point >= kFirstPrivateUse && point <= kLastPrivateUse;
    if (point > kWidestImGuiLetter || is_ours || !needs_shaping(point, font) ||
        lettering_of(font).glyphs.contains(point)) {
      continue;
    }
    LetteredFont& wanting = lettering_of(font);
    const auto sorts =
        the_lettering().type_setter().set(std::array{letter_behind(point)}, wanting.style);
    wanting.glyphs[point] = sorts.empty() ? TypeSetter::Sort{} : sorts.back();
    the_lettering().has_new_glyphs = true;
  }
}

bool has_new_glyphs() {
  return the_lettering().has_new_glyphs;
}

void build_atlas_with_glyphs(std::span<const TypeSetter::Style> styles) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  Lettering& all = the_lettering();
  all.has_new_glyphs = false;
  all.fonts.resize(styles.size());
  std::vector<PrintedGlyph> printed;
  for (int index = 0; LetteredFont & font : all.fonts) {
    if (font.style.line_pixels != styles[index].line_pixels ||
        font.glyphs.size() > kMostKeptGlyphs) {
      font = {styles[index]};
    }
    reserve_glyphs(font, atlas.Fonts[index++], printed);
  }
  unsigned char* pixels = nullptr;
  int width = 0;
  atlas.GetTexDataAsAlpha8(&pixels, &width, nullptr);
  for (const auto& [rectangle, ink] : printed) {
    const ImFontAtlasCustomRect& place = *atlas.GetCustomRectByIndex(rectangle);
    for (const Tile at : ink.bounds()) {
      pixels[(place.Y + at.y) * width + place.X + at.x] = ink[at];
    }
  }
}

std::string with_stand_ins(std::string_view words) {
  std::string narrow;
  while (!words.empty()) {
    const std::uint32_t point = take_code_point(words);
    put_code_point(point > kWidestImGuiLetter ? stand_in_for(point) : point, narrow);
  }
  return narrow;
}

std::string without_stand_ins(std::string_view words, std::size_t most_bytes) {
  std::string whole;
  while (!words.empty()) {
    const std::size_t before = whole.size();
    put_code_point(letter_behind(take_code_point(words)), whole);
    if (whole.size() > most_bytes) {
      return whole.substr(0, before);
    }
  }
  return whole;
}

}  // namespace inglewold
