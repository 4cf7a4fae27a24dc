#include <array>

#include "art/mesh.hpp"
#include "ui/pen.hpp"

namespace inglewold {
namespace {

void draw_stake(const Pen& pen, float x) {
  pen.shape(
      {{x, -0.9F}, {x + 0.21F, -0.5F}, {x + 0.21F, 0.85F}, {x - 0.21F, 0.85F}, {x - 0.21F, -0.5F}},
      palette::kPath);
}

void draw_hut(const Pen& pen) {
  pen.shape({{-0.66F, 0}, {0.66F, 0}, {0.66F, 0.8F}, {-0.66F, 0.8F}}, 0xfff6e0);
  pen.shape({{-0.18F, 0.3F}, {0.18F, 0.3F}, {0.18F, 0.8F}, {-0.18F, 0.8F}}, 0x4f7f86);
  pen.shape({{-0.5F, -0.75F}, {0.5F, -0.75F}, {0.95F, 0.1F}, {-0.95F, 0.1F}}, palette::kThatch);
}

void draw_fire(const Pen& pen) {
  pen.line({{-0.8F, 0.5F}, {0.8F, 0.85F}}, 0.24F, palette::kBark);
  pen.line({{-0.8F, 0.85F}, {0.8F, 0.5F}}, 0.24F, palette::kTimber);
  pen.shape({{0.05F, -0.92F},
             {0.45F, -0.2F},
             {0.5F, 0.2F},
             {0.25F, 0.52F},
             {-0.25F, 0.52F},
             {-0.5F, 0.2F},
             {-0.42F, -0.25F}},
            0xf08a30);
  pen.line({{0, -0.1F}, {0, 0.42F}}, 0.28F, 0xffe08a);
}

void draw_shed(const Pen& pen) {
  pen.box({-0.75F, -0.15F}, {0.5F, 0.7F}, palette::kPath);
  pen.box({-0.55F, 0.15F}, {-0.2F, 0.7F}, palette::kTimber);
  pen.shape({{-0.6F, -0.85F}, {0.35F, -0.85F}, {0.75F, -0.1F}, {-1, -0.1F}}, 0x7d8f55);
}

void draw_cottage(const Pen& pen) {
  pen.box({0.4F, -0.95F}, {0.66F, -0.3F}, paint::kStone);
  pen.box({-0.8F, -0.1F}, {0.8F, 0.85F}, paint::kWhite);
  pen.box({-0.16F, 0.3F}, {0.16F, 0.85F}, paint::kDoor);
  pen.box({-0.62F, 0.2F}, {-0.34F, 0.5F}, paint::kCorn);
  pen.box({0.34F, 0.2F}, {0.62F, 0.5F}, paint::kCorn);
  pen.shape({{-0.65F, -0.7F}, {0.65F, -0.7F}, {1, 0}, {-1, 0}}, paint::kTile);
}

void draw_stockpile(const Pen& pen) {
  for (const ImVec2 crate : {ImVec2{-0.46F, 0.42F}, ImVec2{0.46F, 0.42F}, ImVec2{0, -0.4F}}) {
    const Pen small = pen.inset(crate, 0.42F);
    small.box({-1, -1}, {1, 1}, palette::kCutWood);
    small.line({{-1, 1}, {1, -1}}, 0.2F, palette::kTimber);
  }
}

void draw_granary(const Pen& pen) {
  for (const float x : {-0.45F, 0.45F}) {
    pen.box({x - 0.12F, 0.5F}, {x + 0.12F, 0.92F}, paint::kStone);
  }
  pen.box({-0.65F, -0.2F}, {0.65F, 0.55F}, palette::kCutWood);
  pen.box({-0.16F, 0.05F}, {0.16F, 0.55F}, palette::kTimber);
  pen.shape({{0, -0.95F}, {0.9F, -0.12F}, {-0.9F, -0.12F}}, palette::kThatch);
}

void draw_bridge(const Pen& pen) {
  pen.box({-0.95F, 0.3F}, {0.95F, 0.8F}, paint::kBlue);
  for (const float x : {-0.75F, -0.25F, 0.25F, 0.75F}) {
    pen.line({{x, -0.5F}, {x, 0.5F}}, 0.12F, palette::kTimber);
  }
  pen.line({{-0.95F, -0.3F}, {-0.3F, -0.5F}, {0.3F, -0.5F}, {0.95F, -0.3F}}, 0.12F, palette::kBark);
  pen.line({{-0.95F, 0.2F}, {-0.3F, 0}, {0.3F, 0}, {0.95F, 0.2F}}, 0.24F, paint::kCrust);
}

void draw_field(const Pen& pen) {
  pen.shape({{-0.7F, 0}, {0.7F, 0}, {0.98F, 0.8F}, {-0.98F, 0.8F}}, palette::kBark);
  for (const float x : {-0.5F, 0.0F, 0.5F}) {
    pen.line({{x, -0.2F}, {x, 0.55F}}, 0.1F, paint::kCorn);
    pen.oval({x, -0.4F}, {0.17F, 0.4F}, paint::kCorn);
  }
}

void draw_mill(const Pen& pen) {
  pen.shape({{-0.28F, -0.35F}, {0.28F, -0.35F}, {0.5F, 0.92F}, {-0.5F, 0.92F}}, paint::kWhite);
  pen.box({-0.12F, 0.55F}, {0.12F, 0.92F}, paint::kDoor);
  pen.shape({{-0.55F, -0.98F}, {0.75F, 0.22F}, {0.55F, 0.42F}, {-0.75F, -0.78F}},
            palette::kCutWood);
  pen.shape({{0.55F, -0.98F}, {0.75F, -0.78F}, {-0.55F, 0.42F}, {-0.75F, 0.22F}},
            palette::kCutWood);
  pen.blot({0, -0.28F}, 0.13F, palette::kTimber);
}

void draw_well(const Pen& pen) {
  pen.line({{-0.5F, 0.3F}, {-0.5F, -0.4F}, {0.5F, -0.4F}, {0.5F, 0.3F}}, 0.12F, palette::kTimber);
  pen.box({-0.62F, 0.3F}, {0.62F, 0.88F}, paint::kStone);
  pen.oval({0, 0.3F}, {0.62F, 0.18F}, paint::kBlue);
  pen.shape({{0, -0.95F}, {0.8F, -0.35F}, {-0.8F, -0.35F}}, paint::kTile);
}

void draw_bakery(const Pen& pen) {
  pen.box({0.25F, -0.92F}, {0.58F, -0.2F}, paint::kStone);
  pen.shape(
      {{-0.4F, -0.5F}, {0.4F, -0.5F}, {0.85F, 0}, {0.85F, 0.85F}, {-0.85F, 0.85F}, {-0.85F, 0}},
      paint::kTile);
  pen.oval({0, 0.28F}, {0.58F, 0.42F}, paint::kSoot);
  pen.oval({0, 0.38F}, {0.4F, 0.22F}, paint::kCorn);
}

void draw_stump(const Pen& pen) {
  pen.shape({{-0.55F, 0.15F}, {0.55F, 0.15F}, {0.8F, 0.88F}, {-0.8F, 0.88F}}, palette::kBark);
  pen.oval({0, 0.15F}, {0.56F, 0.22F}, palette::kCutWood);
  pen.line({{-0.1F, -0.32F}, {0.9F, -0.85F}}, 0.16F, palette::kTimber);
  pen.shape({{-0.3F, -0.45F}, {0.05F, -0.58F}, {0.35F, 0.1F}, {-0.25F, 0.2F}}, paint::kIron);
}

void draw_saw(const Pen& pen) {
  pen.box({-0.9F, 0.1F}, {0.7F, 0.7F}, palette::kBark);
  pen.disc({0.66F, 0.4F}, 0.31F, palette::kCutWood);
  pen.shape({{-0.1F, -0.7F}, {0.4F, -0.5F}, {-0.25F, 0.9F}, {-0.5F, 0.8F}}, paint::kIron);
  pen.line({{-0.2F, -0.85F}, {0.6F, -0.55F}}, 0.22F, palette::kTimber);
}

void draw_quarry(const Pen& pen) {
  pen.shape({{-0.7F, -0.75F}, {0.1F, -0.85F}, {0.5F, 0.8F}, {-0.95F, 0.8F}}, palette::kRock);
  pen.box({-0.2F, -0.15F}, {0.5F, 0.32F}, 0xc4c0b6);
  pen.box({-0.45F, 0.32F}, {0.22F, 0.8F}, paint::kStone);
  pen.box({0.25F, 0.32F}, {0.92F, 0.8F}, 0xc4c0b6);
}

void draw_mine(const Pen& pen) {
  pen.shape({{-0.4F, -0.8F}, {0.45F, -0.7F}, {0.98F, 0.8F}, {-0.98F, 0.8F}}, palette::kRock);
  pen.box({-0.38F, -0.05F}, {0.38F, 0.8F}, paint::kSoot);
  pen.line({{-0.42F, 0.8F}, {-0.38F, -0.08F}, {0.38F, -0.08F}, {0.42F, 0.8F}}, 0.17F,
           palette::kCutWood);
}

void draw_sheep(const Pen& pen) {
  for (const float x : {-0.45F, 0.25F}) {
    pen.line({{x, 0.2F}, {x, 0.8F}}, 0.15F, paint::kSoot);
  }
  pen.oval({-0.12F, 0}, {0.74F, 0.52F}, paint::kWhite);
  pen.oval({0.62F, -0.25F}, {0.3F, 0.25F}, paint::kSoot);
}

void draw_kiln(const Pen& pen) {
  pen.blot({0.1F, -0.5F}, 0.2F, paint::kStone);
  pen.blot({0.36F, -0.74F}, 0.25F, paint::kIron);
  pen.shape({{-0.3F, -0.3F},
             {0.3F, -0.3F},
             {0.72F, 0.15F},
             {0.92F, 0.8F},
             {-0.92F, 0.8F},
             {-0.72F, 0.15F}},
            palette::kBark);
  pen.box({-0.2F, 0.38F}, {0.2F, 0.8F}, paint::kFlame);
}

void draw_anvil(const Pen& pen) {
  pen.shape({{-0.1F, 0}, {0.35F, 0}, {0.7F, 0.8F}, {-0.45F, 0.8F}}, 0x6c7378);
  pen.shape({{-0.98F, -0.35F}, {0.85F, -0.35F}, {0.75F, 0.15F}, {-0.35F, 0.15F}}, paint::kIron);
  pen.line({{-0.2F, -0.48F}, {0.55F, -0.48F}}, 0.2F, paint::kFlame);
}

void draw_tower(const Pen& pen) {
  pen.line({{-0.55F, 0.95F}, {-0.35F, -0.5F}, {0.35F, -0.5F}, {0.55F, 0.95F}}, 0.13F,
           palette::kTimber);
  pen.line({{-0.5F, 0.8F}, {0.42F, 0.15F}}, 0.09F, palette::kTimber);
  pen.box({-0.55F, -0.18F}, {0.55F, 0.2F}, palette::kCutWood);
  pen.shape({{0, -0.98F}, {0.68F, -0.48F}, {-0.68F, -0.48F}}, palette::kThatch);
}

void draw_palisade(const Pen& pen) {
  for (const float x : {-0.66F, -0.22F, 0.22F, 0.66F}) {
    draw_stake(pen, x);
  }
  pen.line({{-0.92F, 0.35F}, {0.92F, 0.35F}}, 0.13F, palette::kTimber);
}

void draw_gate(const Pen& pen) {
  pen.box({-0.55F, -0.15F}, {0, 0.85F}, palette::kCutWood);
  pen.box({0, -0.15F}, {0.55F, 0.85F}, palette::kCutWood);
  draw_stake(pen, -0.72F);
  draw_stake(pen, 0.72F);
  pen.line({{-0.95F, -0.42F}, {0.95F, -0.42F}}, 0.18F, palette::kTimber);
}

}  // namespace

std::span<const Drawing> drawings_of_buildings() {
  static constexpr auto kDrawings = std::to_array<Drawing>({
      {"hut", draw_hut},          {"campfire", draw_fire},       {"shed", draw_shed},
      {"cottage", draw_cottage},  {"stockpile", draw_stockpile}, {"granary", draw_granary},
      {"bridge", draw_bridge},    {"field", draw_field},         {"mill", draw_mill},
      {"well", draw_well},        {"bakery", draw_bakery},       {"logging_camp", draw_stump},
      {"sawpit", draw_saw},       {"quarry", draw_quarry},       {"mine", draw_mine},
      {"pasture", draw_sheep},    {"kiln", draw_kiln},           {"smithy", draw_anvil},
      {"watch_post", draw_tower}, {"palisade", draw_palisade},   {"gate", draw_gate},
  });
  return kDrawings;
}

}  // namespace inglewold
