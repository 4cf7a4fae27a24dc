#include "art/beast_forms.hpp"

namespace inglewold {
namespace {

constexpr unsigned kBellyCream = 0xf5ebd8;
constexpr unsigned kSootyFur = 0x3d3432;
constexpr glm::vec3 kSlabSided{0.86F, 1, 1};

Lump ball_of_flesh(const glm::vec3& centre, float radius, const Paint& paint) {
  return {centre, radius, centre, radius, paint};
}

/// A fallow buck in its summer coat.
BeastForm deer_form() {
  constexpr unsigned kTan = 0xbd8856;
  const Paint fur{rgb(kTan)};
  const glm::vec3 chest(0, 0.745F, 0.17F);
  const glm::vec3 flank(0, 0.77F, -0.1F);
  const glm::vec3 rump(0, 0.8F, -0.33F);
  const glm::vec3 throat(0, 0.99F, 0.43F);
  const glm::vec3 skull(0, 1.185F, 0.54F);
  return {.body = {{chest, 0.19F, flank, 0.175F, fur, false, kSlabSided},
                   {flank, 0.15F, rump, 0.135F, fur, false, kSlabSided},
                   {{0, 0.79F, 0.27F}, 0.135F, throat, 0.085F, fur, false, kSlabSided},
                   {throat, 0.07F, {0, 1.15F, 0.505F}, 0.066F, fur}},
          .head = {ball_of_flesh(skull, 0.09F, fur),
                   {{0, 1.17F, 0.6F}, 0.064F, {0, 1.125F, 0.73F}, 0.04F, fur},
                   ball_of_flesh({0.025F, 1.145F, 0.555F}, 0.052F, fur)},
          .patches = {{{0, 0.99F, 0.2F}, {0, 0.97F, -0.42F}, 0.085F, 0x8a5630},
                      {{0, 0.53F, 0.05F}, {0, 0.58F, -0.14F}, 0.11F, kBellyCream},
                      {{0, 0.76F, -0.5F}, {0.02F, 0.66F, -0.44F}, 0.1F, kBellyCream},
                      {{0, 0.8F, 0.46F}, {0, 1.06F, 0.57F}, 0.07F, kBellyCream},
                      {{0.03F, 1.095F, 0.68F}, {0.02F, 1.105F, 0.76F}, 0.03F, kBellyCream},
                      {{0, 1.28F, 0.56F}, {0, 1.18F, 0.73F}, 0.035F, 0x8a5630},
                      {{0.08F, 0.2F, 0.2F}, {0.08F, 0.2F, -0.4F}, 0.1F, 0xa9774a}},
          .fore = {0.075F, 0.052F, 0.027F},
          .hind = {0.115F, 0.068F, 0.029F},
          .leg_colour = kTan,
          .chin_colour = kBellyCream,
          .iris_colour = 0x3a2418,
          .ear = {{0.2F, 1.33F, 0.47F}, 0.043F, kTan},
          .tail = {{0, 0.73F, -0.57F}, 0.04F, 0x6a4428},
          .eye = {0.8F, 0.2F, 0.62F},
          .eye_radius = 0.025F,
          .glare = 0.4F,
          .nose_radius = 0.023F,
          .jaw_radius = 0.036F,
          .cell_m = 0.026F,
          .blend_m = 0.06F,
          .body_triangles = {720, 130, 26},
          .hoofed = true};
}

BeastForm hare_form() {
  constexpr unsigned kTawny = 0xbb9463;
  const Paint fur{rgb(kTawny)};
  const glm::vec3 skull(0, 0.335F, 0.17F);
  return {
      .body = {{{0, 0.195F, 0.06F}, 0.078F, {0, 0.168F, -0.105F}, 0.122F, fur, false, kSlabSided},
               {{0, 0.21F, 0.085F}, 0.062F, {0, 0.305F, 0.135F}, 0.046F, fur}},
      .head = {ball_of_flesh(skull, 0.06F, fur),
               {{0, 0.33F, 0.2F}, 0.045F, {0, 0.31F, 0.248F}, 0.028F, fur},
               ball_of_flesh({0.022F, 0.308F, 0.175F}, 0.038F, fur),
               ball_of_flesh({0.013F, 0.297F, 0.253F}, 0.017F, fur)},
      .patches = {{{0, 0.31F, 0.02F}, {0, 0.3F, -0.15F}, 0.07F, 0x86643f},
                  {{0, 0.22F, 0.175F}, {0, 0.13F, 0.12F}, 0.045F, kBellyCream},
                  {{0, 0.1F, 0.05F}, {0, 0.06F, -0.1F}, 0.045F, kBellyCream},
                  {{0.03F, 0.275F, 0.2F}, {0.018F, 0.29F, 0.265F}, 0.024F, kBellyCream},
                  {{0.042F, 0.01F, 0.14F}, {0.092F, 0.01F, 0}, 0.035F, 0xe6d3b0},
                  {{0.075F, 0.59F, 0.07F}, {0.075F, 0.59F, 0.07F}, 0.06F, kSootyFur}},
      .fore = {0.034F, 0.024F, 0.015F},
      .hind = {0.08F, 0.05F, 0.022F},
      .leg_colour = kTawny,
      .chin_colour = kBellyCream,
      .iris_colour = 0xa8691f,
      .nose_colour = 0x9a625a,
      .ear = {{0.075F, 0.585F, 0.07F}, 0.034F, kTawny},
      .tail = {{0, 0.21F, -0.29F}, 0.04F, kBellyCream},
      .eye = {0.82F, 0.22F, 0.55F},
      .eye_radius = 0.018F,
      .nose_radius = 0.011F,
      .jaw_radius = 0.024F,
      .cell_m = 0.014F,
      .blend_m = 0.03F,
      .body_triangles = {760, 150, 26}};
}

BeastForm sheep_form() {
  constexpr unsigned kFace = 0x5c4e49;
  constexpr unsigned kWool = 0xf4ecd8;
  const Paint wool{rgb(kWool)};
  const Paint skin{rgb(kFace)};
  return {.body = {{{0, 0.54F, 0.08F}, 0.225F, {0, 0.54F, -0.2F}, 0.225F, wool},
                   {{0, 0.55F, 0.2F}, 0.16F, {0, 0.715F, 0.39F}, 0.105F, wool}},
          .head = {ball_of_flesh({0, 0.755F, 0.485F}, 0.088F, skin),
                   {{0, 0.735F, 0.53F}, 0.066F, {0, 0.695F, 0.595F}, 0.053F, skin},
                   ball_of_flesh({0, 0.845F, 0.5F}, 0.045F, wool),
                   ball_of_flesh({0.042F, 0.835F, 0.455F}, 0.047F, wool),
                   ball_of_flesh({0, 0.81F, 0.41F}, 0.06F, wool)},
          .patches = {{{0, 0.28F, 0.05F}, {0, 0.28F, -0.15F}, 0.08F, 0xcdbf9f},
                      {{0, 0.675F, 0.64F}, {0, 0.675F, 0.64F}, 0.05F, 0x85736b}},
          .fore = {0.08F, 0.05F, 0.028F},
          .hind = {0.1F, 0.058F, 0.029F},
          .leg_colour = kFace,
          .chin_colour = 0x85736b,
          .iris_colour = 0xc9a765,
          .ear = {{0.215F, 0.745F, 0.47F}, 0.035F, kFace, 0xb08a80},
          .tail = {{0, 0.44F, -0.54F}, 0.055F, kWool},
          .eye = {0.72F, 0.12F, 0.68F},
          .eye_radius = 0.022F,
          .glare = 0.3F,
          .nose_radius = 0.018F,
          .jaw_radius = 0.04F,
          .cell_m = 0.024F,
          .blend_m = 0.034F,
          .body_triangles = {210, 170, 26},
          .hoofed = true};
}

BeastForm wolf_form() {
  constexpr unsigned kGrey = 0x9c9da3;
  constexpr unsigned kSaddle = 0x525663;
  constexpr unsigned kPale = 0xe6e0d2;
  const Paint fur{rgb(kGrey)};
  const glm::vec3 loin(0, 0.6F, -0.14F);
  const glm::vec3 ruff(0, 0.66F, 0.32F);
  return {.body = {{{0, 0.55F, 0.14F}, 0.185F, loin, 0.14F, fur, false, kSlabSided},
                   {loin, 0.115F, {0, 0.595F, -0.31F}, 0.12F, fur},
                   {{0, 0.62F, 0.21F}, 0.17F, {0, 0.725F, 0.41F}, 0.125F, fur},
                   {ruff, 0.12F, {0, 0.48F, 0.33F}, 0.05F, fur},
                   {ruff, 0.12F, {0.11F, 0.64F, 0.25F}, 0.06F, fur}},
          .head = {ball_of_flesh({0, 0.775F, 0.51F}, 0.115F, fur),
                   {{0, 0.755F, 0.6F}, 0.058F, {0, 0.742F, 0.715F}, 0.043F, fur},
                   {{0.05F, 0.735F, 0.52F}, 0.075F, {0.175F, 0.69F, 0.45F}, 0.016F, fur},
                   {{0.025F, 0.822F, 0.598F}, 0.018F, {0.068F, 0.846F, 0.56F}, 0.018F, fur}},
          .patches = {{{0, 0.82F, 0.25F}, {0, 0.74F, -0.42F}, 0.17F, kSaddle},
                      {{0.085F, 0.25F, 0.19F}, {0.085F, 0.28F, -0.38F}, 0.1F, 0xb3a189},
                      {{0, 0.38F, 0.22F}, {0, 0.47F, -0.18F}, 0.085F, kPale},
                      {{0, 0.47F, 0.36F}, {0, 0.6F, 0.5F}, 0.13F, kPale},
                      {{0.14F, 0.69F, 0.5F}, {0.04F, 0.7F, 0.72F}, 0.06F, kPale},
                      {{0, 0.91F, 0.52F}, {0, 0.8F, 0.7F}, 0.05F, kSaddle},
                      {{0.08F, 0, 0.22F}, {0.08F, 0, -0.38F}, 0.12F, kPale},
                      {{0, 0.3F, -0.74F}, {0, 0.3F, -0.74F}, 0.11F, 0x3c3b41}},
          .fore = {0.075F, 0.054F, 0.035F},
          .hind = {0.11F, 0.066F, 0.035F},
          .leg_colour = kGrey,
          .chin_colour = kPale,
          .iris_colour = 0xe9b23c,
          .ear = {{0.125F, 1, 0.49F}, 0.055F, kSaddle, kPale},
          .tail = {{0, 0.3F, -0.74F}, 0.08F, 0x83848c},
          .eye = {0.52F, 0.25F, 0.85F},
          .eye_radius = 0.025F,
          .glare = 1,
          .nose_radius = 0.026F,
          .jaw_radius = 0.044F,
          .cell_m = 0.022F,
          .blend_m = 0.045F,
          .body_triangles = {900, 150, 26}};
}

/// Dun and stocky, with a mealy muzzle and a dark mane.
BeastForm mule_form() {
  constexpr unsigned kDun = 0x8d7a68;
  const Paint fur{rgb(kDun)};
  const glm::vec3 flank(0, 0.75F, -0.08F);
  return {.body = {{{0, 0.76F, 0.18F}, 0.21F, flank, 0.23F, fur},
                   {flank, 0.2F, {0, 0.79F, -0.32F}, 0.185F, fur},
                   {{0, 0.82F, 0.28F}, 0.16F, {0, 1.05F, 0.54F}, 0.1F, fur, false, kSlabSided}},
          .head = {ball_of_flesh({0, 1.075F, 0.6F}, 0.108F, fur),
                   {{0, 1.04F, 0.66F}, 0.088F, {0, 0.94F, 0.81F}, 0.068F, fur}},
          .patches = {{{0, 1.0F, 0.2F}, {0, 1.19F, 0.52F}, 0.06F, kSootyFur},
                      {{0, 0.5F, 0.08F}, {0, 0.52F, -0.16F}, 0.12F, 0xd8ccb8},
                      {{0, 0.92F, 0.85F}, {0, 0.92F, 0.87F}, 0.085F, kBellyCream},
                      {{0.08F, 0.1F, 0.2F}, {0.08F, 0.1F, -0.4F}, 0.16F, 0x55483f}},
          .fore = {0.095F, 0.066F, 0.038F},
          .hind = {0.135F, 0.082F, 0.04F},
          .leg_colour = kDun,
          .chin_colour = kBellyCream,
          .iris_colour = 0x2e2018,
          .ear = {{0.13F, 1.42F, 0.5F}, 0.046F, 0x6f5e50},
          .tail = {{0, 0.5F, -0.6F}, 0.04F, kSootyFur},
          .eye = {0.85F, 0.25F, 0.5F},
          .eye_radius = 0.025F,
          .glare = 0.3F,
          .nose_radius = 0.018F,
          .jaw_radius = 0.05F,
          .cell_m = 0.028F,
          .blend_m = 0.06F,
          .body_triangles = {720, 130, 26},
          .hoofed = true};
}

}  // namespace

BeastForm form_of(Beast beast) {
  constexpr std::array kForms{deer_form, hare_form, sheep_form, wolf_form, mule_form};
  return kForms.at(static_cast<std::size_t>(beast))();
}

}  // namespace inglewold
