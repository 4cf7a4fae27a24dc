#include <array>

#include "art/mesh.hpp"
#include "ui/pen.hpp"

namespace inglewold {
namespace {

void draw_cloud(const Pen& pen) {
  pen.disc({-0.1F, -0.42F}, 0.46F, paint::kIron);
  pen.oval({0, -0.1F}, {0.9F, 0.36F}, paint::kIron);
  pen.blot({-0.1F, -0.4F}, 0.38F, paint::kIron);
}

void draw_road(const Pen& pen) {
  pen.shape({{-0.9F, -0.75F}, {0.9F, -0.75F}, {0.9F, 0.8F}, {-0.9F, 0.8F}}, palette::kMeadow);
  pen.shape({{0.05F, -0.75F}, {0.42F, -0.75F}, {0.45F, 0.8F}, {-0.62F, 0.8F}}, palette::kCutWood);
}

void draw_felling(const Pen& pen) {
  pen.line({{-0.65F, 0.88F}, {0.3F, -0.8F}}, 0.2F, paint::kRed);
  pen.shape({{0.05F, -0.72F}, {0.92F, -0.55F}, {0.8F, -0.12F}, {0.48F, 0.2F}, {-0.12F, -0.38F}},
            paint::kIron);
}

void draw_spade(const Pen& pen) {
  pen.shape({{-0.95F, 0.85F}, {-0.55F, 0.3F}, {0.1F, 0.2F}, {0.9F, 0.85F}}, palette::kSoil);
  pen.line({{0.1F, -0.05F}, {0.55F, -0.8F}}, 0.18F, palette::kBark);
  pen.line({{0.33F, -0.92F}, {0.77F, -0.66F}}, 0.16F, palette::kBark);
  pen.shape({{-0.14F, -0.26F}, {0.42F, 0.06F}, {0.1F, 0.55F}, {-0.28F, 0.6F}, {-0.42F, 0.24F}},
            paint::kIron);
}

void draw_blueprint_sign(const Pen& pen) {
  pen.box({-0.9F, -0.75F}, {0.9F, 0.8F}, 0x35628a);
  pen.line({{-0.4F, -0.05F}, {-0.4F, 0.48F}, {0.4F, 0.48F}, {0.4F, -0.05F}}, 0.12F, paint::kWhite);
  pen.line({{-0.6F, 0.08F}, {0, -0.48F}, {0.6F, 0.08F}}, 0.12F, paint::kWhite);
}

void draw_tree(const Pen& pen) {
  pen.line({{0, 0.2F}, {0, 0.9F}}, 0.26F, palette::kBark);
  for (const ImVec2 clump : {ImVec2{0, -0.45F}, ImVec2{-0.38F, 0}, ImVec2{0.38F, 0}}) {
    pen.disc(clump, 0.46F, palette::kMeadow);
  }
}

void draw_cross(const Pen& pen) {
  pen.line({{-0.6F, -0.6F}, {0.6F, 0.6F}}, 0.32F, paint::kRed);
  pen.line({{-0.6F, 0.6F}, {0.6F, -0.6F}}, 0.32F, paint::kRed);
}

void draw_lens(const Pen& pen) {
  pen.line({{0.2F, 0.2F}, {0.8F, 0.8F}}, 0.26F, palette::kBark);
  pen.disc({-0.18F, -0.18F}, 0.58F, 0xc4e2e4);
}

void draw_fox(const Pen& pen) {
  constexpr unsigned kFur = 0xd9763a;
  pen.shape({{-0.75F, -0.85F}, {-0.1F, -0.35F}, {-0.72F, 0}}, kFur);
  pen.shape({{0.75F, -0.85F}, {0.72F, 0}, {0.1F, -0.35F}}, kFur);
  pen.shape({{-0.5F, -0.42F}, {0.5F, -0.42F}, {0.85F, 0.18F}, {0, 0.85F}, {-0.85F, 0.18F}}, kFur);
  for (const ImVec2 dot : {ImVec2{-0.3F, 0.05F}, ImVec2{0.3F, 0.05F}, ImVec2{0, 0.66F}}) {
    pen.disc(dot, 0.07F, palette::kTimber);
  }
}

void draw_sun(const Pen& pen) {
  for (int ray = 0; ray < 8; ++ray) {
    const glm::vec3 way = heading_vector(kTurn * static_cast<float>(ray) / 8);
    pen.line({{0.62F * way.x, 0.62F * way.z}, {0.95F * way.x, 0.95F * way.z}}, 0.14F, 0xd9962e);
  }
  pen.disc({}, 0.48F, 0xf6c94e);
}

void draw_moon(const Pen& pen) {
  pen.disc({}, 0.85F, 0x34457a);
  pen.blot({-0.05F, 0}, 0.6F, 0xf4f0d8);
  pen.blot({0.22F, -0.14F}, 0.48F, 0x34457a);
}

void draw_pause(const Pen& pen) {
  pen.line({{-0.35F, -0.65F}, {-0.35F, 0.65F}}, 0.38F, palette::kTimber);
  pen.line({{0.35F, -0.65F}, {0.35F, 0.65F}}, 0.38F, palette::kTimber);
}

void draw_rain(const Pen& pen) {
  for (const float x : {-0.45F, 0.05F, 0.55F}) {
    pen.line({{x, 0.35F}, {x - 0.18F, 0.9F}}, 0.15F, paint::kBlue);
  }
  draw_cloud(pen);
}

void draw_snow(const Pen& pen) {
  for (const ImVec2 flake : {ImVec2{-0.55F, 0.55F}, ImVec2{0, 0.75F}, ImVec2{0.55F, 0.55F}}) {
    pen.disc(flake, 0.18F, 0xffffff);
  }
  draw_cloud(pen);
}

void draw_bowl(const Pen& pen) {
  pen.oval({0, -0.12F}, {0.7F, 0.45F}, paint::kFlame);
  pen.shape({{-0.92F, -0.05F},
             {0.92F, -0.05F},
             {0.7F, 0.45F},
             {0.35F, 0.75F},
             {-0.35F, 0.75F},
             {-0.7F, 0.45F}},
            paint::kDoor);
}

void draw_smile(const Pen& pen) {
  pen.disc({}, 0.85F, paint::kCorn);
  pen.blot({-0.3F, -0.22F}, 0.11F, palette::kTimber);
  pen.blot({0.3F, -0.22F}, 0.11F, palette::kTimber);
  pen.line({{-0.42F, 0.2F}, {-0.18F, 0.45F}, {0.18F, 0.45F}, {0.42F, 0.2F}}, 0.12F,
           palette::kTimber);
}

void draw_hourglass(const Pen& pen) {
  pen.shape({{-0.55F, -0.75F}, {0.55F, -0.75F}, {0.08F, 0}, {-0.08F, 0}}, paint::kWhite);
  pen.shape({{-0.08F, 0}, {0.08F, 0}, {0.55F, 0.75F}, {-0.55F, 0.75F}}, paint::kCorn);
  pen.box({-0.7F, -0.92F}, {0.7F, -0.72F}, paint::kCrust);
  pen.box({-0.7F, 0.72F}, {0.7F, 0.92F}, paint::kCrust);
}

void draw_pennant(const Pen& pen) {
  pen.line({{-0.5F, -0.9F}, {-0.5F, 0.9F}}, 0.18F, palette::kTimber);
  pen.shape({{-0.42F, -0.85F}, {0.85F, -0.35F}, {-0.42F, 0.15F}}, paint::kRed);
}

void draw_rising(const Pen& pen) {
  pen.shape({{0, -0.6F}, {0.7F, 0.5F}, {-0.7F, 0.5F}}, palette::kMeadow);
}

void draw_falling(const Pen& pen) {
  pen.shape({{-0.7F, -0.5F}, {0.7F, -0.5F}, {0, 0.6F}}, paint::kRed);
}

void draw_lock(const Pen& pen) {
  pen.line({{-0.38F, 0}, {-0.38F, -0.55F}, {0, -0.8F}, {0.38F, -0.55F}, {0.38F, 0}}, 0.2F,
           palette::kTimber);
  pen.box({-0.65F, -0.1F}, {0.65F, 0.85F}, paint::kCorn);
  pen.blot({0, 0.35F}, 0.16F, palette::kTimber);
}

void draw_alarm(const Pen& pen) {
  pen.disc({}, 0.9F, paint::kRed);
  pen.line({{0, -0.58F}, {0, 0.18F}}, 0.26F, paint::kWhite);
  pen.blot({0, 0.5F}, 0.16F, paint::kWhite);
}

void draw_bubble(const Pen& pen) {
  pen.shape({{-0.35F, 0.7F}, {0.35F, 0.7F}, {0, 1.3F}}, paint::kRed);
  pen.disc({}, 1, paint::kRed);
  pen.blot({}, 0.82F, paint::kWhite);
}

}  // namespace

std::span<const Drawing> drawings_of_signs() {
  static constexpr auto kDrawings = std::to_array<Drawing>({
      {"road", draw_road},     {"fell", draw_felling},
      {"tree", draw_tree},     {"cross", draw_cross},
      {"lens", draw_lens},     {"folk", draw_fox},
      {"sun", draw_sun},       {"moon", draw_moon},
      {"pause", draw_pause},   {"rain", draw_rain},
      {"snow", draw_snow},     {"food", draw_bowl},
      {"content", draw_smile}, {"home", draw_pennant},
      {"rising", draw_rising}, {"falling", draw_falling},
      {"lock", draw_lock},     {"alarm", draw_alarm},
      {"bubble", draw_bubble}, {"hourglass", draw_hourglass},
      {"spade", draw_spade},   {"blueprint", draw_blueprint_sign},
  });
  return kDrawings;
}

}  // namespace inglewold
