#include "art/folk_parts.hpp"
#include "art/hatter.hpp"
#include "art/tailor.hpp"

namespace inglewold {
namespace {

void block_straw_hat(Hatter& hatter) {
  const Paint straw{rgb(0xe6c676)};
  const auto narrow = [&](glm::vec3 point, float /*heading*/) {
    return hatter.between_ears(point);
  };
  const auto floppy = [](glm::vec3 point, float heading) {
    const float out = glm::smoothstep(0.17F, 0.35F, std::hypot(point.x, point.z));
    return point + kUp * out * (0.012F * std::cos(3 * heading) + 0.008F * std::sin(5 * heading));
  };
  hatter.tilt(0.24F, 0);
  hatter.set_ribbing(0.12F);
  hatter.turn({{0, 0.305F}, {0.12F, 0.29F}, {0.155F, 0.24F}, {0.175F, 0.15F}}, straw, narrow);
  hatter.turn({{0.16F, 0.162F}, {0.26F, 0.148F}, {0.345F, 0.125F}}, straw, floppy);
  hatter.turn({{0.345F, 0.125F}, {0.16F, 0.14F}}, straw.shaded(0.85F), floppy);
  if (hatter.cut() <= kMiddlingCut) {
    hatter.turn({{0.17F, 0.21F}, {0.184F, 0.158F}}, kTintedCloth, narrow);
  }
  hatter.bind_ear_holes(straw.shaded(0.8F));
}

void block_cap(Hatter& hatter) {
  hatter.tilt(0.1F, 0.06F);
  const auto slouch = [&](glm::vec3 point, float /*heading*/) {
    return hatter.between_ears(point) + glm::vec3(0, 0, 0.4F * (point.y - 0.15F));
  };
  hatter.turn({{0, 0.295F}, {0.13F, 0.28F}, {0.2F, 0.225F}, {0.178F, 0.17F}, {0.18F, 0.145F}},
              kTintedCloth, slouch);
  hatter.bind_ear_holes(kTrimCloth);
  // The peak is a brim that is drawn in everywhere but at the front.
  const auto peak = [](glm::vec3 point, float heading) {
    const float front = glm::smoothstep(0.2F, 0.95F, std::cos(heading));
    return glm::mix(heading_vector(heading) * 0.183F + kUp * point.y, point, front);
  };
  hatter.turn({{0.17F, 0.175F}, {0.28F, 0.14F}}, kTrimCloth, peak);
  if (hatter.cut() <= kMiddlingCut) {
    hatter.turn({{0.28F, 0.14F}, {0.16F, 0.135F}}, kTrimCloth.shaded(0.8F), peak);
    add_ellipsoid(hatter.mesh(), hatter.worn({0, 0.3F, 0.055F}), {0.022F, 0.014F, 0.022F},
                  hatter.is_near() ? 1 : 0, kTrimCloth);
  }
}

void block_feathered_hat(Hatter& hatter) {
  hatter.tilt(0.12F, -0.05F);
  const auto swept = [&](glm::vec3 point, float /*heading*/) {
    return hatter.between_ears(point) - glm::vec3(0, 0, 0.45F * (point.y - 0.15F));
  };
  hatter.turn({{0, 0.39F}, {0.075F, 0.335F}, {0.145F, 0.24F}, {0.178F, 0.145F}}, kTintedCloth,
              swept);
  // The brim is turned up behind, and comes to a beak in front.
  const auto beaked = [](glm::vec3 point, float heading) {
    const float beak = std::pow(std::max(0.0F, std::cos(heading)), 5.0F) *
                       glm::smoothstep(0.17F, 0.21F, std::hypot(point.x, point.z));
    // It lies close to the crown where the ears are.
    const float pressed = glm::smoothstep(0.75F, 0.95F, std::abs(std::sin(heading)));
    const glm::vec3 band = heading_vector(heading) * 0.178F + kUp * 0.145F;
    return glm::mix(point, band, 0.85F * pressed) + glm::vec3(0, -0.055F, 0.11F) * beak;
  };
  const Paint brim = kTintedCloth.shaded(0.78F);
  hatter.turn({{0.16F, 0.17F}, {0.212F, 0.205F}}, brim, beaked);
  hatter.turn({{0.212F, 0.205F}, {0.178F, 0.13F}}, brim, beaked);
  hatter.bind_ear_holes(kTrimCloth);
  const auto quill = [&](float along) {
    return glm::vec3(0.085F + 0.02F * along, 0.19F + 0.42F * along - 0.13F * along * along,
                     0.13F - 0.24F * along * along);
  };
  const int barbs = CountByCut{7, 2, 1, 1}[hatter.cut()];
  for (int barb = 0; barb < barbs; ++barb) {
    const float along = 0.7F * index_share(barb, barbs);
    add_lappet(hatter.mesh(), hatter.worn(quill(along)),
               hatter.worn(quill(along + (hatter.is_near() ? 0.45F : 0.8F))),
               {0.032F, 0.006F, 0.022F}, kTrimCloth.shaded(0.85F + 0.25F * along));
  }
}

void add_kerchief_spots(Hatter& hatter) {
  constexpr int kSpotsOnASphere = 44;
  constexpr int kSpots = 13;
  constexpr int kSides = 6;
  for (int spot = 0; spot < kSpots; ++spot) {
    const glm::vec3 way = spiral_direction(spot, kSpotsOnASphere);
    const CrossSection plane = across(way);
    add_smooth_sheet(hatter.mesh(), {2, kSides, true}, [&](int row, int column) {
      const glm::vec3 out = row == 0 ? glm::vec3(0) : spoke(plane, column, kSides) * 0.018F;
      return SheetPoint{hatter.worn(way * glm::vec3(0.254F, 0.242F, 0.254F) + out), kTrimCloth};
    });
  }
}

void block_kerchief(Hatter& hatter) {
  hatter.tilt(0.5F, 0);
  hatter.turn({{0, 0.24F}, {0.11F, 0.214F}, {0.195F, 0.15F}, {0.243F, 0.05F}}, kTintedCloth);
  if (hatter.cut() <= kMiddlingCut) {
    hatter.turn({{0.232F, 0.09F}, {0.249F, 0.055F}, {0.225F, 0.035F}}, kTrimCloth);
  }
  const glm::vec3 knot = hatter.worn({0, 0.06F, -0.255F});
  for (const float side : {-1.0F, 1.0F}) {
    add_lappet(hatter.mesh(), knot, knot + glm::vec3(0.1F * side, -0.11F, -0.06F),
               {0.032F, 0.026F * side, 0}, kTintedCloth);
  }
  if (hatter.is_near()) {
    add_ellipsoid(hatter.mesh(), knot, glm::vec3(0.034F), 1, kTintedCloth);
    add_kerchief_spots(hatter);
  }
  hatter.bind_ear_holes(kTintedCloth.shaded(0.85F));
}

void block_toque(Hatter& hatter) {
  hatter.tilt(0.02F, 0.05F);
  const auto narrow = [&](glm::vec3 point, float /*heading*/) {
    return hatter.between_ears(point) + glm::vec3(0, 0, 0.03F);
  };
  const auto pleated = [&](glm::vec3 point, float heading) {
    const float pleat = hatter.is_near() ? 1 + 0.07F * std::cos(10 * heading) : 1;
    return narrow(point * glm::vec3(pleat, 1, pleat), heading) +
           glm::vec3(0, 0, 0.3F * (point.y - 0.27F));
  };
  const Paint white{rgb(0xfbf6ea)};
  hatter.turn({{0, 0.445F}, {0.13F, 0.43F}, {0.19F, 0.37F}, {0.17F, 0.31F}, {0.125F, 0.27F}}, white,
              pleated);
  hatter.turn({{0.14F, 0.285F}, {0.155F, 0.15F}}, white.shaded(0.95F), narrow);
  if (hatter.cut() <= kMiddlingCut) {
    hatter.turn({{0.162F, 0.225F}, {0.163F, 0.195F}}, kTintedCloth, narrow);
  }
  hatter.bind_ear_holes(kTintedCloth);
}

void block_helmet(Hatter& hatter) {
  const Paint steel{rgb(palette::kSteel)};
  hatter.tilt(0.24F, 0);
  hatter.turn({{0, 0.3F}, {0.09F, 0.25F}, {0.18F, 0.18F}, {0.228F, 0.09F}}, steel);
  hatter.turn({{0.215F, 0.115F}, {0.285F, 0.07F}}, steel.shaded(0.85F));
  if (hatter.cut() <= kMiddlingCut) {
    hatter.turn({{0.285F, 0.07F}, {0.2F, 0.08F}}, steel.shaded(0.6F));
    hatter.turn({{0.21F, 0.145F}, {0.23F, 0.105F}}, kTanLeather);
  }
  const auto plume = [&](float up, float back, float radius) {
    return TubeRing{hatter.worn({0, up, -back}), radius, kTintedCloth};
  };
  add_cord(hatter.mesh(),
           rings_for_cut({plume(0.28F, 0, 0.012F), plume(0.37F, 0.01F, 0.04F),
                          plume(0.4F, 0.1F, 0.052F), plume(0.33F, 0.2F, 0)},
                         hatter.cut()),
           hatter.is_near() ? 6 : 3);
  if (hatter.is_near()) {
    constexpr int kRivets = 10;
    for (int rivet = 0; rivet < kRivets; ++rivet) {
      add_ellipsoid(
          hatter.mesh(),
          hatter.worn(heading_vector(kTurn * index_share(rivet, kRivets)) * 0.223F + kUp * 0.127F),
          glm::vec3(0.011F), 0, kBrassFitting);
    }
  }
  hatter.bind_ear_holes(kTanLeather);
}

void add_wreath_flower(Hatter& hatter, const glm::vec3& centre, const glm::vec3& out,
                       const Paint& petals) {
  const CrossSection plane = across(out);
  const int sides = CountByCut{15, 5, 4, 4}[hatter.cut()];
  add_smooth_sheet(hatter.mesh(), {2, sides, true}, [&](int row, int column) {
    const float radius = hatter.is_near() && column % 3 == 0 ? 0.02F : 0.046F;
    return SheetPoint{
        row == 0 ? centre : centre + spoke(plane, column, sides) * radius + out * 0.008F, petals};
  });
  if (hatter.is_near()) {
    add_ellipsoid(hatter.mesh(), centre + out * 0.004F, glm::vec3(0.016F), 0, kBrassFitting);
  }
}

void block_wreath(Hatter& hatter) {
  hatter.tilt(0.22F, 0);
  const Paint green{rgb(0x5f8c45)};
  const auto under_the_ears = [](glm::vec3 point, float heading) {
    const float dip = glm::smoothstep(0.4F, 1.0F, std::abs(std::sin(heading)));
    return glm::angleAxis(0.42F * dip, heading_vector(heading + kPi / 2)) * point *
           (1 + 0.03F * dip);
  };
  const auto on_wreath = [&](float heading, float radius, float height) {
    return hatter.worn(under_the_ears(heading_vector(heading) * radius + kUp * height, heading));
  };
  hatter.turn({{0.185F, 0.145F}, {0.22F, 0.105F}}, green.shaded(0.75F), under_the_ears);
  const int leaves = CountByCut{36, 12, 0, 0}[hatter.cut()];
  for (int leaf = 0; leaf < leaves; ++leaf) {
    const float heading = kTurn * index_share(leaf, leaves);
    const bool upper = leaf % 2 == 0;
    add_lappet(hatter.mesh(), on_wreath(heading, 0.21F, 0.125F),
               on_wreath(heading + 0.36F, upper ? 0.205F : 0.25F, upper ? 0.19F : 0.1F),
               kUp * 0.018F - heading_vector(heading) * 0.014F, green.shaded(upper ? 1.2F : 1));
  }
  const std::array<Paint, 3> petals{kTrimCloth, {rgb(0xfff8ec)}, kTintedCloth};
  for (std::size_t flower = 0;
       const float heading : {0.0F, 0.48F, -0.48F, 0.95F, kPi, -0.95F, 2.4F, -2.4F}) {
    add_wreath_flower(hatter, on_wreath(heading, 0.228F, 0.145F),
                      glm::normalize(heading_vector(heading) + kUp * 0.6F),
                      petals.at(flower++ % petals.size()));
  }
}

}  // namespace

Mesh make_hat(Hat hat, Kin kin, Cut cut) {
  constexpr std::array kBlocks{block_straw_hat, block_cap,    block_feathered_hat, block_kerchief,
                               block_toque,     block_helmet, block_wreath};
  Hatter hatter(kin, cut);
  kBlocks.at(static_cast<std::size_t>(hat) - 1)(hatter);
  bind_new_vertices_to(hatter.mesh(), Bone::kHead);
  return std::move(hatter.mesh());
}

}  // namespace inglewold
