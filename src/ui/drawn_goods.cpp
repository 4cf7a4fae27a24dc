#include <array>

#include "art/mesh.hpp"
#include "ui/pen.hpp"

namespace inglewold {
namespace {

void draw_crate(const Pen& pen) {
  pen.shape({{-0.72F, -0.62F}, {0.72F, -0.62F}, {0.72F, 0.75F}, {-0.72F, 0.75F}},
            palette::kCutWood);
  pen.shape({{-0.48F, -0.38F}, {0.48F, -0.38F}, {0.48F, 0.51F}, {-0.48F, 0.51F}}, palette::kPath);
  pen.line({{-0.48F, 0.51F}, {0.48F, -0.38F}}, 0.12F, palette::kTimber);
}

void draw_logs(const Pen& pen) {
  for (const ImVec2 end : {ImVec2{-0.44F, 0.4F}, ImVec2{0.44F, 0.4F}, ImVec2{0, -0.36F}}) {
    pen.disc(end, 0.44F, palette::kCutWood);
    pen.disc(end, 0.16F, palette::kThatch);
  }
}

void draw_berries(const Pen& pen) {
  pen.shape({{0, -0.3F}, {0.2F, -0.8F}, {0.8F, -0.85F}, {0.6F, -0.35F}}, palette::kMeadow);
  for (const ImVec2 berry : {ImVec2{-0.42F, -0.05F}, ImVec2{0.36F, 0.05F}, ImVec2{-0.08F, 0.52F}}) {
    pen.disc(berry, 0.4F, palette::kBerry);
  }
}

void draw_firewood(const Pen& pen) {
  pen.shape({{-0.5F, -0.02F}, {-0.05F, 0.8F}, {-0.95F, 0.8F}}, palette::kCutWood);
  pen.shape({{0.5F, -0.02F}, {0.95F, 0.8F}, {0.05F, 0.8F}}, palette::kCutWood);
  pen.shape({{-0.42F, 0}, {0.42F, 0}, {0, 0.76F}}, palette::kBark);
  pen.shape({{0, -0.9F}, {0.36F, -0.35F}, {0.2F, -0.08F}, {-0.2F, -0.08F}, {-0.36F, -0.35F}},
            paint::kFlame);
}

void draw_planks(const Pen& pen) {
  pen.box({-0.9F, 0.3F}, {0.7F, 0.7F}, palette::kCutWood);
  pen.box({-0.7F, -0.15F}, {0.9F, 0.25F}, palette::kThatch);
  pen.box({-0.85F, -0.6F}, {0.75F, -0.2F}, palette::kCutWood);
}

void draw_stone(const Pen& pen) {
  pen.box({-0.9F, 0.05F}, {-0.03F, 0.72F}, paint::kStone);
  pen.box({0.03F, 0.05F}, {0.9F, 0.72F}, paint::kStone);
  pen.box({-0.48F, -0.65F}, {0.48F, 0}, 0xc4c0b6);
}

void draw_fish(const Pen& pen) {
  pen.shape({{0.3F, 0}, {0.95F, -0.5F}, {0.95F, 0.5F}}, paint::kDoor);
  pen.oval({-0.2F, 0}, {0.74F, 0.44F}, paint::kBlue);
  pen.blot({-0.58F, -0.08F}, 0.1F, paint::kSoot);
}

void draw_haunch(const Pen& pen) {
  pen.line({{0.1F, 0.1F}, {0.7F, 0.7F}}, 0.34F, palette::kTimber);
  pen.line({{0.1F, 0.1F}, {0.7F, 0.7F}}, 0.2F, paint::kWhite);
  pen.disc({0.72F, 0.72F}, 0.2F, paint::kWhite);
  pen.disc({-0.22F, -0.22F}, 0.64F, paint::kTile);
  pen.blot({-0.4F, -0.4F}, 0.18F, 0xdc8f72);
}

void draw_sheaf(const Pen& pen) {
  for (const float lean : {-0.55F, 0.55F, 0.0F}) {
    pen.line({{-lean / 2, 0.92F}, {lean, -0.2F}}, 0.14F, paint::kCrust);
    pen.oval({lean, -0.42F}, {0.24F, 0.5F}, paint::kCorn);
  }
  pen.line({{-0.25F, 0.5F}, {0.25F, 0.5F}}, 0.16F, paint::kRed);
}

void draw_sack(const Pen& pen) {
  pen.shape({{-0.42F, -0.88F}, {0.42F, -0.88F}, {0, -0.2F}}, paint::kWhite);
  pen.oval({0, 0.25F}, {0.7F, 0.64F}, paint::kWhite);
  pen.line({{-0.28F, -0.42F}, {0.28F, -0.42F}}, 0.16F, paint::kRed);
  pen.oval({0, 0.28F}, {0.15F, 0.3F}, paint::kCorn);
}

void draw_loaf(const Pen& pen) {
  pen.oval({0, 0.05F}, {0.92F, 0.58F}, paint::kCrust);
  for (const float x : {-0.42F, 0.0F, 0.42F}) {
    pen.line({{x + 0.12F, -0.3F}, {x - 0.12F, 0.15F}}, 0.15F, paint::kWhite);
  }
}

void draw_bucket(const Pen& pen) {
  pen.line({{-0.62F, -0.3F}, {-0.4F, -0.85F}, {0.4F, -0.85F}, {0.62F, -0.3F}}, 0.1F,
           palette::kTimber);
  pen.shape({{-0.68F, -0.25F}, {0.68F, -0.25F}, {0.5F, 0.85F}, {-0.5F, 0.85F}}, palette::kPath);
  pen.oval({0, -0.22F}, {0.68F, 0.28F}, paint::kBlue);
}

void draw_mug(const Pen& pen) {
  pen.line({{0.3F, -0.2F}, {0.8F, -0.15F}, {0.8F, 0.45F}, {0.3F, 0.55F}}, 0.18F, palette::kTimber);
  pen.box({-0.68F, -0.45F}, {0.42F, 0.85F}, 0xe9a62f);
  pen.oval({-0.13F, -0.52F}, {0.68F, 0.32F}, paint::kWhite);
}

void draw_fleece(const Pen& pen) {
  for (const ImVec2 tuft : {ImVec2{-0.3F, -0.3F}, ImVec2{0.3F, -0.3F}, ImVec2{-0.5F, 0.2F},
                            ImVec2{0.5F, 0.2F}, ImVec2{0, 0.35F}}) {
    pen.disc(tuft, 0.42F, paint::kWhite);
  }
  pen.blot({}, 0.48F, paint::kWhite);
}

void draw_tunic(const Pen& pen) {
  constexpr unsigned kDye = 0xa9609c;
  pen.shape({{-0.45F, -0.75F},
             {0.45F, -0.75F},
             {0.95F, -0.2F},
             {0.65F, 0.1F},
             {-0.65F, 0.1F},
             {-0.95F, -0.2F}},
            kDye);
  pen.shape({{-0.42F, -0.75F}, {0.42F, -0.75F}, {0.55F, 0.85F}, {-0.55F, 0.85F}}, kDye);
  pen.shape({{-0.22F, -0.75F}, {0.22F, -0.75F}, {0, -0.35F}}, paint::kWhite);
  pen.line({{-0.5F, 0.3F}, {0.5F, 0.3F}}, 0.16F, paint::kCorn);
}

void draw_ore(const Pen& pen) {
  pen.shape(
      {{-0.4F, -0.7F}, {0.4F, -0.6F}, {0.9F, 0.2F}, {0.55F, 0.75F}, {-0.7F, 0.7F}, {-0.88F, 0}},
      0x77726e);
  for (const ImVec2 fleck : {ImVec2{-0.3F, -0.2F}, ImVec2{0.35F, 0.05F}, ImVec2{-0.15F, 0.38F}}) {
    pen.blot(fleck, 0.18F, paint::kFlame);
  }
}

void draw_charcoal(const Pen& pen) {
  for (const ImVec2 lump : {ImVec2{0, -0.3F}, ImVec2{-0.45F, 0.35F}, ImVec2{0.45F, 0.35F}}) {
    pen.inset(lump, 0.5F)
        .shape({{-0.4F, -0.9F}, {0.8F, -0.6F}, {0.9F, 0.7F}, {-0.9F, 0.8F}}, paint::kSoot);
    pen.blot(lump, 0.08F, paint::kStone);
  }
}

void draw_hammer(const Pen& pen) {
  pen.line({{-0.7F, 0.85F}, {0.3F, -0.4F}}, 0.22F, palette::kBark);
  pen.shape({{-0.05F, -0.95F}, {0.9F, -0.2F}, {0.55F, 0.22F}, {-0.4F, -0.52F}}, paint::kIron);
}

void draw_axe(const Pen& pen) {
  pen.line({{-0.65F, 0.88F}, {0.3F, -0.8F}}, 0.2F, palette::kBark);
  pen.shape({{0.05F, -0.72F}, {0.92F, -0.55F}, {0.8F, -0.12F}, {0.48F, 0.2F}, {-0.12F, -0.38F}},
            0xb8c0c6);
}

void draw_cheese(const Pen& pen) {
  pen.shape({{-0.9F, -0.05F}, {0.35F, -0.7F}, {0.9F, -0.05F}}, 0xf6dc8c);
  pen.box({-0.9F, -0.05F}, {0.9F, 0.65F}, paint::kCorn);
  pen.blot({-0.35F, 0.3F}, 0.15F, paint::kCrust);
  pen.blot({0.35F, 0.22F}, 0.11F, paint::kCrust);
}

void draw_jug(const Pen& pen) {
  pen.line({{0.15F, -0.6F}, {0.7F, -0.5F}, {0.55F, 0}}, 0.16F, palette::kTimber);
  pen.box({-0.22F, -0.9F}, {0.16F, -0.3F}, palette::kBark);
  pen.oval({-0.03F, 0.25F}, {0.6F, 0.66F}, palette::kLinen);
  pen.blot({-0.03F, 0.3F}, 0.24F, paint::kRed);
}

}  // namespace

std::span<const Drawing> drawings_of_goods() {
  static constexpr auto kDrawings = std::to_array<Drawing>({
      {"crate", draw_crate},       {"logs", draw_logs},         {"basket", draw_berries},
      {"firewood", draw_firewood}, {"planks", draw_planks},     {"stone", draw_stone},
      {"fish", draw_fish},         {"game", draw_haunch},       {"sheaf", draw_sheaf},
      {"flour_sack", draw_sack},   {"bread", draw_loaf},        {"bucket", draw_bucket},
      {"keg", draw_mug},           {"fleece", draw_fleece},     {"clothes", draw_tunic},
      {"ore", draw_ore},           {"charcoal", draw_charcoal}, {"tools", draw_hammer},
      {"axes", draw_axe},          {"cheese", draw_cheese},     {"jug", draw_jug},
  });
  return kDrawings;
}

}  // namespace inglewold
