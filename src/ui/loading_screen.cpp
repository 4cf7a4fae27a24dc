#include "ui/loading_screen.hpp"

#include <cmath>

#include "core/easing.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

void draw_row_of_pines(ImDrawList& list, ImVec2 screen, int row, ImU32 colour) {
  Random dice = Random{}.at(row, 0);
  const auto nearness = static_cast<float>(row);
  const float ground = screen.y * (0.8F + 0.09F * nearness);
  const float usual = screen.y * (0.13F + 0.06F * nearness);
  const auto pines = static_cast<int>(screen.x / (0.3F * usual)) + 2;
  for (int pine = 0; pine < pines; ++pine) {
    const float x = (static_cast<float>(pine) + dice.uniform(-0.4F, 0.4F)) * 0.3F * usual;
    const float height = usual * dice.uniform(0.6F, 1.0F) * (0.8F + std::abs(2 * x / screen.x - 1));
    for (const ImVec2 tier :
         {ImVec2(1, 0.68F), ImVec2(0.84F, 0.42F), ImVec2(0.66F, 0.16F), ImVec2(0.46F, -0.05F)}) {
      const float half = 0.36F * height * (tier.x - tier.y) + 0.08F * height * (1 - tier.x);
      list.AddTriangleFilled({x, ground - height * tier.x}, {x + half, ground - height * tier.y},
                             {x - half, ground - height * tier.y}, colour);
    }
  }
  list.AddRectFilled({0, ground}, screen, colour);
}

void draw_rising_sparks(ImDrawList& list, ImVec2 screen, float seconds) {
  constexpr int kSparks = 46;
  for (int spark = 0; spark < kSparks; ++spark) {
    Random dice = Random{}.at(spark, 1);
    const float start = dice.uniform(0.0F, 1.0F);
    const float life = std::fmod(start + seconds * dice.uniform(0.06F, 0.15F), 1.0F);
    const float spread = dice.uniform(-0.5F, 0.5F) * (0.35F + 0.65F * life);
    const float sway = 0.012F * std::sin(9 * life + 40 * start);
    list.AddCircleFilled({screen.x * (0.5F + spread + sway), screen.y * (1 - 0.9F * life)},
                         ems(1) * dice.uniform(0.07F, 0.16F),
                         IM_COL32(0xff, 0xb2, 0x57, static_cast<int>(255 * (1 - life))));
  }
}

void draw_woods_at_dusk(float seconds) {
  constexpr ImU32 kNight = IM_COL32(0x1f, 0x33, 0x4d, 0xff);
  constexpr ImU32 kAfterglow = IM_COL32(0xb5, 0x86, 0x6c, 0xff);
  constexpr std::array kRows{IM_COL32(0x4c, 0x66, 0x62, 0xff), IM_COL32(0x2f, 0x54, 0x46, 0xff),
                             IM_COL32(0x19, 0x30, 0x2a, 0xff)};
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  list.AddRectFilledMultiColor({0, 0}, {screen.x, 0.81F * screen.y}, kNight, kNight, kAfterglow,
                               kAfterglow);
  for (int row = 0; const ImU32 colour : kRows) {
    draw_row_of_pines(list, screen, row++, colour);
  }
  draw_rising_sparks(list, screen, seconds);
}

}  // namespace

void LoadingScreen::draw(const LoadProgress& progress, float seconds, const Surface& surface) {
  constexpr float kWidthEms = 20;
  constexpr float kPercentEms = 3;
  constexpr float kEasesInS = 0.12F;
  age_s_ += seconds;
  share_ += std::max(0.0F, progress.share() - share_) * share_eased(seconds, kEasesInS);
  surface.bind();
  canvas_.begin_frame(seconds, surface.size);
  draw_woods_at_dusk(age_s_);
  begin_panel("loading", {0.5F, 0.38F});
  masthead_.show(kWidthEms, 8);
  const Plate plate({kWidthEms, 2.6F});
  plate.gauge(share_, {0, 0.5F}, kWidthEms, ink::kLeaf);
  plate.write(words_for(progress.stage()), {0, 1.7F}, kWidthEms - kPercentEms);
  plate.write(say("{} %", static_cast<int>(100 * share_)), {kWidthEms - kPercentEms, 1.7F},
              kPercentEms, {.colour = ink::kFaint, .align = 1});
  end_panel();
  Canvas::end_frame();
}

}  // namespace inglewold
