#include "art/folk_parts.hpp"
#include "art/tailor.hpp"

namespace inglewold {
namespace {

constexpr float kNecklineM = 0.93F;
constexpr float kBeltTopM = 0.54F;

/// The layer next to the fur, which every outfit has at every cut.
void sew_shirt(Tailor& tailor, const Hemline& hem, const Paint& paint) {
  tailor.add(
      {.top = kNecklineM, .bottom = hem, .paint = paint, .coarsest = kSpeckCut, .lined = true});
}

void sew_belt(Tailor& tailor, float layer) {
  tailor.add_band(kBeltTopM, 0.05F, layer, kDarkLeather, kMiddlingCut);
  tailor.add_buckle({0, kBeltTopM - 0.025F}, layer);
}

/// Two rounded flaps that part at the throat.
void sew_collar(Tailor& tailor, float layer, const Paint& paint) {
  tailor.add(
      {kNecklineM,
       {{0, 0.89F}, {0.22F, 0.815F}, {0.45F, 0.8F}, {0.9F, 0.84F}, {1.5F, 0.875F}, {kPi, 0.83F}},
       layer,
       paint});
}

void sew_lacing(Tailor& tailor, glm::vec2 top_and_bottom, float half_width, float layer,
                const Paint& paint) {
  constexpr int kCrossings = 3;
  for (const float side : {-1.0F, 1.0F}) {
    std::vector<glm::vec2> lace;
    for (int hole = 0; hole <= kCrossings; ++hole) {
      lace.emplace_back(
          half_width * (hole % 2 == 0 ? side : -side),
          glm::mix(top_and_bottom.x, top_and_bottom.y, index_share(hole, kCrossings)));
    }
    tailor.add_thread(lace, layer, 0.0055F, paint);
  }
}

void sew_pocket(Tailor& tailor, glm::vec2 headings, glm::vec2 top_and_bottom, float layer,
                const Paint& paint) {
  tailor.add({top_and_bottom.x, top_and_bottom.y, layer, paint, headings, kNearCut});
}

void sew_tunic(Tailor& tailor) {
  sew_shirt(tailor, 0.31F, kTintedCloth);
  tailor.add_band(0.345F, 0.04F, 0.6F, kTrimCloth, kMiddlingCut);
  tailor.add({.top = kNecklineM,
              .bottom = {{0, 0.7F}, {0.22F, 0.73F}, {0.45F, 0.82F}, {1.4F, 0.865F}, {kPi, 0.84F}},
              .layer = 0.7F,
              .paint = kTrimCloth,
              .coarsest = kNearCut});
  sew_lacing(tailor, {0.84F, 0.745F}, 0.11F, 1, kDarkLeather);
  sew_belt(tailor, 1.3F);
  tailor.add_sleeves({kTintedCloth, kTrimCloth, 1.55F});
}

void sew_jerkin(Tailor& tailor) {
  sew_shirt(tailor, 0.33F, kTintedCloth);
  const Hemline tabs([](float heading) { return 0.425F - 0.014F * std::cos(7 * heading + kPi); });
  const Hemline neck{{0.2F, 0.74F}, {0.67F, 0.9F}};
  tailor.add({neck, tabs, 1.4F, kTanLeather, {0.2F, kTurn - 0.2F}, kFarCut});
  sew_lacing(tailor, {0.73F, 0.57F}, 0.27F, 1.8F, kTrimCloth);
  sew_collar(tailor, 2.4F, kTrimCloth);
  sew_belt(tailor, 2.5F);
  tailor.add_sleeves({kTintedCloth, kTanLeather, 1.62F, 0.07F, 0.056F});
}

void sew_dress(Tailor& tailor) {
  sew_shirt(tailor, 0.19F, kTintedCloth);
  const Hemline frill([](float heading) { return 0.155F + 0.008F * std::cos(14 * heading); });
  tailor.add({0.2F, frill, -0.4F, kLinenCloth});
  tailor.add_band(0.255F, 0.025F, 0.4F, kTrimCloth);
  tailor.add({.top = {{0, 0.69F}, {0.5F, 0.73F}, {1.5F, 0.68F}, {kPi, 0.72F}},
              .bottom = {{0, 0.46F}, {0.7F, 0.51F}},
              .layer = 1.2F,
              .paint = kTrimCloth,
              .coarsest = kFarCut});
  sew_lacing(tailor, {0.68F, 0.52F}, 0.17F, 1.5F, kDarkLeather);
  sew_collar(tailor, 1.2F, kLinenCloth);
  tailor.add_sleeves({kTintedCloth, kLinenCloth, 0.85F, 0.08F, 0.054F});
}

void sew_waistcoat(Tailor& tailor) {
  sew_shirt(tailor, 0.44F, kLinenCloth);
  const Hemline neck{{0, 0.68F}, {0.67F, 0.9F}};
  tailor.add({.top = neck,
              .bottom = {{0, 0.48F}, {0.22F, 0.41F}, {0.9F, 0.45F}, {kPi, 0.42F}},
              .layer = 1.3F,
              .paint = kTintedCloth,
              .coarsest = kFarCut});
  for (const float height : {0.65F, 0.585F, 0.52F}) {
    tailor.add_button({0, height}, 1.5F, 0.014F, kBrassFitting);
  }
  sew_pocket(tailor, {0.45F, 0.9F}, {0.567F, 0.54F}, 2, kTrimCloth);
  sew_pocket(tailor, {-0.9F, -0.45F}, {0.567F, 0.54F}, 2, kTrimCloth);
  tailor.add({0.9F, {{0, 0.72F}, {0.24F, 0.79F}}, 0.9F, kTrimCloth, {-0.24F, 0.24F}});
  sew_collar(tailor, 2.3F, kLinenCloth);
  tailor.add_sleeves({kLinenCloth, kLinenCloth, 1.62F, 0.076F, 0.053F});
}

void sew_apron(Tailor& tailor) {
  sew_shirt(tailor, 0.3F, kTintedCloth);
  tailor.add({0.77F, 0.53F, 1.2F, kTrimCloth, {-0.55F, 0.55F}, kFarCut});
  tailor.add(
      {0.53F, {{0.8F, 0.25F}, {1.12F, 0.29F}}, 1.2F, kTrimCloth, {-1.12F, 1.12F}, kFarCut, true});
  for (const float side : {-1.0F, 1.0F}) {
    const float middle = 0.4F * side;
    tailor.add({kNecklineM, 0.76F, 1.1F, kTrimCloth, {middle - 0.1F, middle + 0.1F}});
    tailor.add_button({middle, 0.745F}, 1.5F, 0.013F, kBrassFitting);
    if (tailor.cut() == kNearCut) {
      const glm::vec3 knot = tailor.on_trunk(kPi, 0.53F, 2.8F);
      add_lappet(tailor.mesh(), knot, knot + glm::vec3(0.1F * side, 0.02F, 0.012F), kUp * 0.03F,
                 kTrimCloth);
    }
  }
  tailor.add_band(0.545F, 0.03F, 2, kTrimCloth.shaded(0.85F), kMiddlingCut);
  sew_pocket(tailor, {-0.3F, 0.3F}, {0.69F, 0.6F}, 2, kTrimCloth.shaded(0.88F));
  tailor.add_sleeves({kTintedCloth, kLinenCloth, 1.08F, 0.068F, 0.066F});
}

void sew_smock(Tailor& tailor) {
  sew_shirt(tailor, 0.25F, kTintedCloth);
  // It hangs loose from a gathered yoke, with no waist.
  const Hemline yoke{{0, 0.7F}, {0.9F, 0.73F}, {1.5F, 0.8F}, {2.2F, 0.73F}};
  tailor.add({.top = kNecklineM,
              .bottom = yoke,
              .layer = 1,
              .paint = kTintedCloth.shaded(0.8F),
              .coarsest = kMiddlingCut});
  for (const float height : {0.735F, 0.77F}) {
    std::vector<glm::vec2> stitches;
    for (int stitch = -5; stitch <= 5; ++stitch) {
      stitches.emplace_back(0.15F * static_cast<float>(stitch),
                            height + (stitch % 2 == 0 ? 0.012F : -0.012F));
    }
    tailor.add_thread(stitches, 1.2F, 0.005F, kTrimCloth);
  }
  sew_collar(tailor, 2, kTrimCloth);
  sew_pocket(tailor, {0.35F, 0.9F}, {0.52F, 0.42F}, 0.8F, kTrimCloth);
  sew_pocket(tailor, {-0.9F, -0.35F}, {0.52F, 0.42F}, 0.8F, kTrimCloth);
  tailor.add_sleeves({kTintedCloth, kTintedCloth.shaded(0.8F), 1.55F, 0.074F, 0.072F});
}

void sew_cloak(Tailor& tailor) {
  sew_shirt(tailor, 0.36F, kTrimCloth);
  tailor.add({kBeltTopM, kBeltTopM - 0.05F, 1, kDarkLeather, {-0.9F, 0.9F}});
  tailor.add_buckle({0, kBeltTopM - 0.025F}, 1);
  tailor.add({.top = {{0.6F, 0.85F}, {1, 0.88F}},
              .bottom = {{0.75F, 0.26F}, {1.3F, 0.19F}, {kPi, 0.15F}},
              .layer = 2,
              .paint = kTintedCloth,
              .headings = {0.75F, kTurn - 0.75F},
              .coarsest = kFarCut,
              .lined = true,
              .flare = 3});
  tailor.add({.top = kNecklineM,
              .bottom = {{0, 0.83F}, {0.45F, 0.71F}, {1.5F, 0.74F}, {kPi, 0.66F}},
              .layer = 3,
              .paint = kTintedCloth.shaded(0.9F)});
  tailor.add_button({0, 0.84F}, 2.2F, 0.018F, kBrassFitting);
  if (tailor.cut() <= kMiddlingCut) {
    const auto hood = [&](float height, float layer, float radius) {
      return TubeRing{tailor.on_trunk(kPi, height, layer), radius, kTintedCloth};
    };
    add_cord(tailor.mesh(),
             rings_for_cut({hood(0.93F, 5, 0.07F), hood(0.84F, 2, 0.095F), hood(0.74F, 3, 0.06F),
                            hood(0.63F, 7, 0)},
                           tailor.cut()),
             tailor.cut() == kNearCut ? 8 : 4);
  }
  tailor.add_sleeves({kTintedCloth.shaded(0.9F), kTrimCloth, 1.3F, 0.072F, 0.074F});
}

}  // namespace

Mesh make_outfit(Outfit outfit, Cut cut) {
  constexpr std::array kSewers{sew_tunic, sew_jerkin, sew_dress, sew_waistcoat,
                               sew_apron, sew_smock,  sew_cloak};
  Tailor tailor(cut);
  kSewers.at(static_cast<std::size_t>(outfit))(tailor);
  return tailor.finish();
}

}  // namespace inglewold
