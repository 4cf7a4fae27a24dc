#include "art/folk_head.hpp"

#include "art/clay.hpp"
#include "art/folk_parts.hpp"

namespace inglewold {
namespace {

constexpr unsigned kEyeInk = 0x261e20;
constexpr glm::vec3 kLeftEyeWay{0.46F, 0.18F, 0.87F};

glm::vec3 on_skull(const glm::vec3& place, float side = 1) {
  return kSkullCentre + mirrored(place, side);
}

glm::vec3 muzzle_tip(const Features& features) {
  return on_skull({0, -0.045F, features.muzzle_length - features.muzzle_tip_radius / 2});
}

Lump fur_marking(const glm::vec3& from, float from_radius, const glm::vec3& to, float to_radius,
                 const Paint& paint = kCoatMarkings) {
  return {from, from_radius, to, to_radius, paint, true};
}

/// A flat leaf of clay with a hollow pressed into its front.
void add_ear(std::vector<Lump>& lumps, const Features& features, float side) {
  const glm::vec3 root = on_skull(features.ear_root, side);
  const glm::vec3 tip = on_skull(features.ear_tip, side);
  const glm::vec2 radii = features.ear_radii;
  lumps.push_back({root, radii.x, tip, radii.y, kCoatFur, false, {1, 1, kEarFlatness}});
  const glm::vec3 beyond = tip + glm::normalize(tip - root) * (0.05F + radii.y / 2);
  lumps.push_back(fur_marking(beyond, 0.13F, beyond, 0.13F, features.ear_tips));
  const auto on_front = [&](float along) {
    return glm::mix(root, tip, along) + glm::vec3(0, 0, 0.62F * glm::mix(radii.x, radii.y, along));
  };
  const bool pointed = radii.y < radii.x;
  lumps.push_back({.from = on_front(0.36F),
                   .from_radius = 0.52F * glm::mix(radii.x, radii.y, 0.36F),
                   .to = on_front(pointed ? 0.72F : 1),
                   .to_radius = 0.6F * radii.y,
                   .paint = features.inner_ear,
                   .squash = {1, 1, 0.8F},
                   .hollow = true});
}

/// Two tufts that sweep out and back.
void add_cheek(std::vector<Lump>& lumps, const Features& features, float side) {
  lumps.push_back({on_skull({0.1F, -0.07F, 0.04F}, side), 0.13F,
                   on_skull({features.ruff, -0.07F, -0.01F}, side), 0.018F, kCoatFur});
  lumps.push_back({on_skull({0.1F, -0.11F, 0.03F}, side), 0.08F,
                   on_skull({0.86F * features.ruff, -0.16F, 0}, side), 0.016F, kCoatFur});
}

void add_face_markings(std::vector<Lump>& lumps, Kin kin, float side) {
  const Features& features = features_of(kin);
  const glm::vec3 tip = muzzle_tip(features);
  const float radius = features.muzzle_tip_radius;
  if (kin == Kin::kBear) {
    lumps.push_back(fur_marking(tip - kUp * 0.01F, 0.08F, on_skull({0, -0.11F, 0.17F}), 0.112F));
    return;
  }
  lumps.push_back(fur_marking(on_skull({0.06F, -0.16F, 0.14F}, side), 0.125F,
                              tip - kUp * 0.7F * radius, 1.15F * radius));
  lumps.push_back(fur_marking(on_skull({0.11F, -0.15F, 0.14F}, side), 0.12F,
                              on_skull({features.ruff, -0.13F, 0.02F}, side), 0.075F));
  if (kin == Kin::kRabbit) {
    lumps.push_back(fur_marking(tip, 0.04F, on_skull({0, 0.13F, 0.18F}), 0.006F));
  }
}

void add_badger_stripes(std::vector<Lump>& lumps, const Features& features) {
  const Paint stripe{.colour = rgb(0x625c64), .dye = 0.4F};
  lumps.push_back(fur_marking(muzzle_tip(features), 0.2F, on_skull({0, 0.06F, 0.07F}), 0.215F));
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec3 eye = on_skull({0.108F, 0.045F, 0.185F}, side);
    lumps.push_back(
        fur_marking(on_skull({0.055F, -0.02F, 0.27F}, side), 0.014F, eye, 0.058F, stripe));
    lumps.push_back(fur_marking(eye, 0.058F, on_skull({0.13F, 0.16F, 0.05F}, side), 0.06F, stripe));
  }
}

Clay skull_clay(Kin kin, float cell_m) {
  const Features& features = features_of(kin);
  std::vector<Lump> lumps{
      {kSkullCentre, kSkullRadius, kSkullCentre, kSkullRadius, kCoatFur, false, kSkullSquash},
      {on_skull({0, -0.055F, 0.12F}),
       0.1F,
       muzzle_tip(features),
       features.muzzle_tip_radius,
       kCoatFur,
       false,
       {1, 0.8F, 1}}};
  for (const auto add_pair : {add_cheek, add_ear}) {
    add_pair(lumps, features, -1);
    add_pair(lumps, features, 1);
  }
  add_face_markings(lumps, kin, -1);
  add_face_markings(lumps, kin, 1);
  if (kin == Kin::kBadger) {
    add_badger_stripes(lumps, features);
  }
  return {std::move(lumps), 0.045F, cell_m};
}

/// What stands clear of the upper skull is an ear.
Binding binding_on_the_skull(const glm::vec3& position) {
  const float clear_m = glm::length((position - kSkullCentre) / kSkullSquash) - kSkullRadius;
  const float share = glm::smoothstep(0.012F, 0.08F, clear_m) *
                      glm::smoothstep(0.03F, 0.08F, position.y - kSkullCentre.y);
  return bound_to(Bone::kHead, position.x > 0 ? Bone::kLeftEar : Bone::kRightEar, share);
}

/// A shallow dome, with an iris that is brightest below the pupil.
void add_eye(Mesh& mesh, const Clay& skull, const Features& features, float side, Cut cut) {
  const glm::vec3 out = glm::normalize(mirrored(kLeftEyeWay, side));
  const glm::vec3 centre = skull.surface_from(kSkullCentre, out);
  const CrossSection plane = across(out);
  const auto add_dome = [&](glm::vec2 middle, glm::vec2 radii, glm::vec2 rim_and_top_m,
                            std::span<const float> rings, int sides, const auto& colour_at) {
    add_sheet(mesh, {static_cast<int>(rings.size()), sides, true}, [&](int row, int column) {
      const float angle = kTurn * index_share(column, sides);
      const glm::vec2 on_disc = glm::vec2(std::cos(angle), std::sin(angle)) * rings[row];
      const glm::vec2 at = middle + on_disc * radii;
      const float lift = glm::mix(rim_and_top_m.y, rim_and_top_m.x, rings[row] * rings[row]);
      return SheetPoint{centre + plane.right * at.x + plane.up * at.y + out * lift,
                        {colour_at(row, on_disc)}};
    });
  };
  const auto plain = [](unsigned colour) {
    return [colour](int /*row*/, glm::vec2 /*on_disc*/) { return rgb(colour); };
  };
  constexpr std::array kFlat{0.0F, 1.0F};
  constexpr glm::vec2 kRadii{0.037F, 0.048F};
  if (cut != kNearCut) {
    add_dome({}, kRadii * 1.1F, {0.001F, 0.014F}, kFlat, cut == kMiddlingCut ? 8 : 4,
             plain(kEyeInk));
  } else {
    add_dome({0.006F * side, -0.001F}, kRadii + 0.004F, {-0.003F, 0.009F},
             std::array{0.0F, 0.7F, 1.0F}, 14, plain(0xfff8ec));
    add_dome({}, kRadii, {0, 0.014F}, std::array{0.0F, 0.56F, 0.62F, 0.86F, 1.0F}, 16,
             [&](int row, glm::vec2 on_disc) {
               const float glow =
                   row == 2 || row == 3 ? glm::smoothstep(0.5F, -0.7F, on_disc.y) : 0;
               return glm::mix(rgb(kEyeInk), rgb(features.iris), glow);
             });
  }
  if (cut <= kMiddlingCut) {
    add_dome({-0.011F, 0.018F}, {0.0115F, 0.0125F}, {0.0145F, 0.016F}, kFlat,
             cut == kNearCut ? 8 : 4, plain(0xffffff));
  }
}

/// A thin line that lies on the fur, through the places that these ways lead to.
void add_face_line(Mesh& mesh, const Clay& skull, const glm::vec3& from,
                   std::initializer_list<glm::vec3> ways, float side, float radius,
                   const Paint& paint) {
  Rings line;
  for (const glm::vec3& way : ways) {
    line.push_back({skull.surface_from(from, glm::normalize(mirrored(way, side))), radius, paint});
  }
  line.back().radius /= 3;
  add_cord(mesh, rings_for_cut(line, kNearCut), 4);
}

void add_brow_and_whiskers(Mesh& mesh, const Clay& skull, Kin kin, float side) {
  const Features& features = features_of(kin);
  add_face_line(mesh, skull, kSkullCentre,
                {{0.29F, 0.52F, 0.8F}, {0.42F, 0.55F, 0.73F}, {0.56F, 0.48F, 0.68F}}, side, 0.008F,
                kin == Kin::kBadger ? kCoatMarkings : kCoatFur.shaded(0.55F));
  if (!features.gnaws) {
    return;
  }
  const glm::vec3 root = muzzle_tip(features) + mirrored({0.04F, -0.005F, -0.02F}, side);
  for (const float rise : {0.012F, -0.03F}) {
    add_cord(mesh,
             {{root, 0.003F, kCoatMarkings},
              {root + mirrored({0.08F, rise, 0.005F}, side), 0.0025F, kCoatMarkings},
              {root + mirrored({0.16F, 1.4F * rise - 0.01F, -0.01F}, side), 0, kCoatMarkings}},
             3);
  }
}

void add_nose(Mesh& mesh, const Clay& skull, const Features& features, Cut cut) {
  const glm::vec3 centre =
      skull.surface_from(muzzle_tip(features), glm::normalize(glm::vec3(0, 0.4F, 1)));
  add_shaped_ball(mesh, cut == kNearCut ? 2 : 0, [&](const glm::vec3& way) {
    // It narrows downwards, and has a sheen on top.
    const glm::vec3 radii = glm::vec3(1 + 0.3F * way.y, 0.72F, 0.7F) * features.nose_radius;
    const float sheen = 0.25F * glm::smoothstep(0.6F, 1.0F, way.y);
    return SurfacePoint{centre + way * radii, way, {rgb(features.nose) + sheen}};
  });
}

/// The upper lip, from under the nose round to a corner that smiles.
Rings left_lip(const Clay& skull, const Features& features) {
  const glm::vec3 tip = muzzle_tip(features);
  const glm::vec3 back = on_skull({0, -0.055F, 0.14F});
  const auto lip = [&](float along, const glm::vec3& way) {
    return TubeRing{skull.surface_from(glm::mix(tip, back, along), glm::normalize(way)),
                    0.0042F,
                    {rgb(0x5a3c34)}};
  };
  return {lip(0, {0, -0.5F, 1}), lip(0, {0.55F, -0.7F, 0.7F}), lip(0.3F, {0.9F, -0.6F, 0.5F}),
          lip(0.7F, {0.9F, -0.45F, 0.65F}), lip(1, {0.9F, -0.18F, 0.72F})};
}

/// The chin is a bowl that hangs from the lip. Its rim is doubled, and the dark band between the
/// two rims is the mouth, which has no height until the jaw drops.
void add_mouth(Mesh& mesh, const Clay& skull, const Features& features, Cut cut) {
  const Rings lip = rings_for_cut(left_lip(skull, features), cut);
  const int half = static_cast<int>(lip.size()) - 1;
  const auto on_lip = [&](int column) {
    return mirrored(lip[std::abs(column - half)].centre, column < half ? -1 : 1);
  };
  const glm::vec3 throat =
      skull.surface_from(kSkullCentre, glm::normalize(glm::vec3(0, -0.78F, 0.62F)));
  const auto add_band = [&](int rows, const auto& point_at, const auto& jaw_share) {
    add_sheet(mesh, {rows, 2 * half + 1}, point_at);
    bind_new_vertices(mesh, [&](const glm::vec3& at) {
      return bound_to(Bone::kHead, Bone::kJaw, jaw_share(at));
    });
  };
  const float corner_x = lip.back().centre.x;
  const auto opening = [&](const glm::vec3& at) {
    return glm::smoothstep(corner_x, 0.45F * corner_x, std::abs(at.x));
  };
  const auto on_chin = [&](float down, int column) {
    const glm::vec3 rim = on_lip(column) - kUp * 0.003F;
    const float fullness = 0.03F * std::sin(kPi * down) * (0.3F + 0.7F * opening(rim));
    const glm::vec3 root = throat + glm::vec3(0.5F * rim.x, 0.012F, -0.02F);
    return glm::mix(rim, root, down) + glm::vec3(0, -1, 0.5F) * fullness;
  };
  const int chin_rows = cut == kNearCut ? 6 : 3;
  add_band(
      chin_rows,
      [&](int row, int column) {
        return SheetPoint{on_chin(index_share(row, chin_rows - 1), column), kCoatMarkings};
      },
      [&](const glm::vec3& at) {
        return opening(at) * glm::smoothstep(throat.z - 0.03F, throat.z + 0.05F, at.z);
      });
  const Paint dark{rgb(0x5e2429)};
  Mesh mouth;
  add_sheet(mouth, {2, 2 * half + 1}, [&](int row, int column) {
    return row == 0
               ? SheetPoint{on_lip(column) + glm::vec3(0, 0, 0.001F), dark}
               : SheetPoint{on_chin(0, column),
                            {glm::mix(dark.colour, rgb(0xd9666c),
                                      glm::smoothstep(0.04F, 0.0F, std::abs(on_lip(column).x)))}};
  });
  for (std::size_t index = 0; const Vertex& vertex : mouth.vertices) {
    mouth.bindings.push_back(
        bound_to(Bone::kHead, Bone::kJaw, index++ % 2 == 0 ? 0 : opening(vertex.position)));
  }
  add_whole_mesh(mesh, mouth);
  if (cut != kNearCut) {
    return;
  }
  Mesh line;
  add_cord(line, lip, 4);
  add_cord(line,
           {lip.front(),
            {skull.surface_from(muzzle_tip(features), {0, 0, 1}), lip.front().radius,
             lip.front().paint}},
           4);
  if (features.gnaws) {
    add_box(line, lip.front().centre + glm::vec3(0.001F, -0.026F, -0.004F),
            lip.front().centre + glm::vec3(0.014F, -0.003F, 0.003F), {});
  }
  bind_new_vertices_to(line, Bone::kHead);
  add_left_and_right(mesh, line);
}

void add_face(Mesh& mesh, const Clay& skull, Kin kin, Cut cut) {
  const Features& features = features_of(kin);
  add_nose(mesh, skull, features, cut);
  for (const float side : {-1.0F, 1.0F}) {
    if (cut == kNearCut) {
      add_brow_and_whiskers(mesh, skull, kin, side);
    }
    bind_new_vertices_to(mesh, Bone::kHead);
    add_eye(mesh, skull, features, side, cut);
    bind_new_vertices_to(mesh, Bone::kEyes);
  }
  if (cut <= kMiddlingCut) {
    add_mouth(mesh, skull, features, cut);
  }
}

}  // namespace

Cuts make_folk_head(Kin kin, Cut finest) {
  constexpr CountByCut kTriangles{2500, 480, 124, 40};
  const Clay skull = skull_clay(kin, finest == kNearCut ? 0.012F : 0.02F);
  Cuts cuts;
  if (finest == kNearCut) {
    skull.add_keeping_markings(cuts, kTriangles);
  } else {
    skull.add_to(std::span(cuts).subspan(finest), std::span(kTriangles).subspan(finest));
  }
  for (const Cut cut : std::span(kEveryCut).subspan(finest)) {
    bind_new_vertices(cuts[cut], binding_on_the_skull);
    if (cut != kSpeckCut) {
      add_face(cuts[cut], skull, kin, cut);
    }
  }
  return cuts;
}

}  // namespace inglewold
