#include "art/folk_head.hpp"
#include "art/folk_parts.hpp"
#include "art/tailor.hpp"

namespace inglewold {
namespace {

/// A soft, squarish bag that hangs outside every outfit.
void hang_pouch(Tailor& tailor, float heading, float height, const glm::vec3& radii,
                const Paint& paint, const Paint& flap) {
  const glm::vec3 out = heading_vector(heading);
  const glm::vec3 right = heading_vector(heading + kPi / 2);
  const glm::vec3 centre = tailor.on_trunk(heading, height, kAccessoryLayer - 1) + out * radii.z;
  const int sides = CountByCut{12, 4, 4, 4}[tailor.cut()];
  const auto add_box_of = [&](const std::vector<glm::vec2>& heights_and_sizes, const Paint& cloth) {
    add_smooth_sheet(
        tailor.mesh(), {static_cast<int>(heights_and_sizes.size()), sides, true},
        [&](int row, int index) {
          const glm::vec3 way =
              glm::clamp(heading_vector(kTurn * (index_share(index, sides) + 0.125F)) * 1.2F, -1.0F,
                         1.0F) *
              heights_and_sizes[row].y;
          const float up = heights_and_sizes[row].x * radii.y;
          return SheetPoint{
              centre + right * way.x * radii.x + out * (way.z * radii.z - 0.2F * up) + kUp * up,
              cloth};
        });
  };
  if (tailor.cut() != kNearCut) {
    add_box_of({{1, 0}, {0.95F, 1.1F}, {-1, 1.1F}}, paint);
    return;
  }
  add_box_of({{0.3F, 0.95F}, {-0.6F, 1}, {-0.95F, 0.8F}, {-1, 0}}, paint);
  add_box_of({{1, 0}, {0.95F, 0.85F}, {0.65F, 1.06F}, {0, 1.1F}}, flap);
  add_ellipsoid(tailor.mesh(), centre + out * radii.z * 1.1F, glm::vec3(0.013F), 1, kBrassFitting);
}

void sew_scarf(Tailor& tailor) {
  const Cut cut = tailor.cut();
  if (cut != kNearCut) {
    tailor.add({.top = 0.93F,
                .bottom = {{0, 0.8F}, {1.5F, 0.85F}},
                .layer = kAccessoryLayer + 0.5F,
                .paint = kTintedCloth,
                .coarsest = cut});
    tailor.add({0.83F, 0.65F, kAccessoryLayer, kTintedCloth.shaded(0.9F), {-0.85F, -0.4F}});
    return;
  }
  add_loop(tailor.mesh(), 20, 7, [&](float heading) {
    // The roll rests on the shoulders at this height.
    const float height = 0.852F - 0.016F * std::cos(heading);
    const float twist = std::sin(5 * heading);
    return TubeRing{tailor.on_trunk(heading, height, kAccessoryLayer - 1.2F) + kUp * 0.033F,
                    0.039F + 0.003F * twist, kTintedCloth.shaded(0.95F + 0.05F * twist)};
  });
  tailor.add({0.85F, 0.62F, kAccessoryLayer + 0.6F, kTintedCloth, {-0.66F, -0.28F}});
  tailor.add(
      {0.85F, 0.69F, kAccessoryLayer, kTintedCloth.shaded(0.85F), {-0.95F, -0.6F}, kNearCut});
  for (const float height : {0.655F, 0.695F}) {
    tailor.add({height,
                height - 0.018F,
                kAccessoryLayer + 0.85F,
                kTrimCloth,
                {-0.665F, -0.275F},
                kNearCut});
  }
  tailor.add_button({-0.52F, 0.835F}, kAccessoryLayer + 2, 0.04F, kTintedCloth);
}

void sew_satchel(Tailor& tailor) {
  // From the right shoulder to the left hip. The bag hangs in front, clear of the paw.
  const Hemline strap(
      [](float heading) { return 0.735F - 0.195F * std::sin(heading + 0.3F * std::cos(heading)); });
  // So few sides cut the corner of the shoulder, unless the strap stands further off.
  const float layer = kAccessoryLayer + (tailor.cut() >= kFarCut ? 2.0F : 0.0F);
  tailor.add_band(strap, 0.045F, layer, kTanLeather.shaded(1.25F), kFarCut);
  hang_pouch(tailor, 0.68F, 0.5F, {0.088F, 0.08F, 0.032F}, kTanLeather, kTintedCloth);
}

void sew_necklace(Tailor& tailor) {
  const auto height_at = [](float heading) {
    return 0.895F - 0.13F * std::pow(std::max(0.0F, std::cos(heading * 0.9F)), 2.0F);
  };
  if (tailor.cut() == kNearCut) {
    constexpr int kBeads = 22;
    for (int bead = 0; bead < kBeads; ++bead) {
      const float turn = 2 * index_share(bead, kBeads) - 1;
      const float heading = kPi * turn * (0.5F + 0.5F * turn * turn);
      tailor.add_button({heading, height_at(heading)}, kAccessoryLayer, 0.018F,
                        bead % 2 == 0 ? kTintedCloth : kBrassFitting);
    }
  } else {
    tailor.add({Hemline(height_at).raised(0.012F),
                Hemline(height_at).raised(-0.012F),
                kAccessoryLayer,
                kTintedCloth,
                {-1.6F, 1.6F}});
  }
  add_ellipsoid(tailor.mesh(), tailor.on_trunk(0, 0.72F, kAccessoryLayer), {0.028F, 0.036F, 0.018F},
                tailor.cut() == kNearCut ? 2 : 0, kBrassFitting);
}

void sew_toolbelt(Tailor& tailor) {
  const Hemline slung([](float heading) { return 0.535F + 0.018F * std::sin(heading); });
  tailor.add_band(slung, 0.062F, kAccessoryLayer, kTanLeather, kFarCut);
  tailor.add_buckle({0, 0.504F}, kAccessoryLayer);
  if (tailor.cut() >= kFarCut) {
    return;
  }
  hang_pouch(tailor, 0.8F, 0.475F, {0.052F, 0.055F, 0.028F}, kDarkLeather.shaded(1.3F),
             kTintedCloth);
  const auto at = [&](float heading, float height) {
    return tailor.on_trunk(heading, height, kAccessoryLayer + 1.6F);
  };
  add_log(tailor.mesh(), at(-0.75F, 0.56F), at(-0.8F, 0.4F), 0.012F, {rgb(palette::kCutWood)},
          tailor.cut() == kNearCut ? 6 : 3);
  add_beam(tailor.mesh(), at(-0.55F, 0.56F), at(-0.95F, 0.56F), {0.034F, 0.036F},
           {rgb(palette::kSteel)});
  if (tailor.cut() == kNearCut) {
    add_log(tailor.mesh(), at(-2.3F, 0.58F), at(-2.3F, 0.49F), 0.014F, kTintedCloth, 6);
    add_beam(tailor.mesh(), at(-2.3F, 0.49F), at(-2.3F, 0.4F), {0.02F, 0.008F},
             {rgb(palette::kSteel)});
  }
}

void sew_shawl(Tailor& tailor) {
  const Hemline edge{{0, 0.7F},      {0.45F, 0.68F}, {1.12F, 0.78F},
                     {1.57F, 0.81F}, {2, 0.77F},     {kPi, 0.56F}};
  tailor.add({.top = {{0, 0.77F}, {0.67F, 0.93F}},
              .bottom = edge,
              .layer = kAccessoryLayer,
              .paint = kTintedCloth,
              .coarsest = kFarCut});
  tailor.add_band(edge.raised(0.045F), 0.018F, kAccessoryLayer + 0.4F, kTrimCloth);
  tailor.add_button({0, 0.735F}, kAccessoryLayer + 1, 0.03F, kTintedCloth);
  if (tailor.cut() <= kMiddlingCut) {
    for (const float side : {-1.0F, 1.0F}) {
      add_lappet(tailor.mesh(), tailor.on_trunk(0, 0.73F, kAccessoryLayer + 1),
                 tailor.on_trunk(0.25F * side, 0.59F, kAccessoryLayer + 0.5F), {0.03F, 0, 0},
                 kTintedCloth);
    }
  }
}

Mesh make_spectacles(Cut cut) {
  constexpr float kLensM = 0.058F;
  constexpr float kTurnedOut = 0.36F;
  const glm::vec3 centre = kSkullCentre + glm::vec3(0.106F, 0.042F, 0.224F);
  const glm::vec3 outwards = heading_vector(kPi / 2 + kTurnedOut) * kLensM;
  const Paint wire = kBrassFitting.shaded(0.85F);
  const float radius = cut == kNearCut ? 0.0055F : 0.008F;
  Mesh left;
  add_loop(left, CountByCut{18, 7, 3, 3}[cut], cut == kNearCut ? 5 : 3, [&](float angle) {
    return TubeRing{centre + outwards * std::cos(angle) + kUp * kLensM * std::sin(angle), radius,
                    wire};
  });
  if (cut <= kMiddlingCut) {
    add_cord(left,
             {{centre - outwards, radius, wire},
              {{0, centre.y + 0.016F, centre.z + 0.024F}, radius, wire}},
             3);
    add_cord(left,
             {{centre + outwards, radius, wire},
              {kSkullCentre + glm::vec3(0.222F, 0.055F, 0.1F), radius, wire},
              {kSkullCentre + glm::vec3(0.225F, 0.07F, -0.01F), radius, wire}},
             3);
  }
  bind_new_vertices_to(left, Bone::kHead);
  Mesh mesh;
  add_left_and_right(mesh, left);
  return mesh;
}

}  // namespace

Mesh make_accessory(Accessory accessory, Cut cut) {
  Tailor tailor(cut);
  switch (accessory) {
    case Accessory::kScarf:
      sew_scarf(tailor);
      break;
    case Accessory::kSatchel:
      sew_satchel(tailor);
      break;
    case Accessory::kNecklace:
      sew_necklace(tailor);
      break;
    case Accessory::kToolbelt:
      sew_toolbelt(tailor);
      break;
    case Accessory::kSpectacles:
      return make_spectacles(cut);
    case Accessory::kShawl:
      sew_shawl(tailor);
      break;
  }
  return tailor.finish();
}

}  // namespace inglewold
