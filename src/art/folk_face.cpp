#include "art/folk_head.hpp"

namespace inglewold {
namespace {

constexpr unsigned kEyeInk = 0x261e20;
constexpr glm::vec3 kLeftEyeWay{0.46F, 0.18F, 0.87F};

/// A shallow dome, with an iris that is brightest below the pupil.
void add_eye(Mesh& mesh, const Clay& skull, const Features& features, float side, Cut cut) {
  const glm::vec3 out = glm::normalize(mirrored(kLeftEyeWay, side));
  const glm::vec3 centre = skull.surface_from(kSkullCentre, out);
  const CrossSection plane = across(out);
  const auto add_dome = [&](glm::vec2 middle, glm::vec2 radii, glm::vec2 rim_and_top_m,
                            std::span<const float> rings, int sides, const auto& colour_at) {
    add_smooth_sheet(mesh, {static_cast<int>(rings.size()), sides, true}, [&](int row, int index) {
      const float angle = kTurn * index_share(index, sides);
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
    add_dome({}, kRadii * 1.1F, {0.001F, 0.014F}, kFlat, cut == kMiddlingCut ? 8 : 5,
             plain(kEyeInk));
  } else {
    add_dome({0.005F * side, -0.001F}, kRadii + 0.002F, {-0.003F, 0.009F},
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

/// It rests on the top of the eye, which would otherwise stare, and is the line of a shut one.
void add_eyelash(Mesh& mesh, const Clay& skull, float side) {
  const glm::vec3 out = glm::normalize(mirrored(kLeftEyeWay, side));
  const glm::vec3 centre = skull.surface_from(kSkullCentre, out) + out * 0.002F;
  const CrossSection plane = across(out);
  const auto ring = [&](float outwards, float up, float radius) {
    return TubeRing{centre + plane.right * outwards * side + plane.up * up, radius, {rgb(kEyeInk)}};
  };
  add_cord(mesh,
           {ring(-0.038F, 0.008F, 0), ring(-0.028F, 0.034F, 0.004F), ring(-0.008F, 0.047F, 0.006F),
            ring(0.016F, 0.046F, 0.007F), ring(0.037F, 0.031F, 0.007F), ring(0.054F, 0.006F, 0)},
           4);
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
                {{0.3F, 0.53F, 0.8F}, {0.42F, 0.575F, 0.71F}, {0.56F, 0.52F, 0.65F}}, side, 0.008F,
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
          lip(0.7F, {0.9F, -0.42F, 0.65F}), lip(1, {0.9F, -0.02F, 0.7F})};
}

/// The chin is a bowl that hangs from the lip. Between the two is a dark band, the mouth, which has
/// no height until the jaw drops.
class FolkMouth {
 public:
  FolkMouth(const Clay& skull, const Features& features, Cut cut)
      : lip_(rings_for_cut(left_lip(skull, features), cut)),
        throat_(skull.surface_from(kSkullCentre, glm::normalize(glm::vec3(0, -0.78F, 0.62F)))),
        half_(static_cast<int>(lip_.size()) - 1) {}

  void add_chin(Mesh& mesh, int rows) const {
    add_smooth_sheet(mesh, {rows, 2 * half_ + 1}, [&](int row, int column) {
      return SheetPoint{on_chin(index_share(row, rows - 1), column), kCoatMarkings};
    });
    bind_new_vertices(mesh, [&](const glm::vec3& at) {
      const float clear_of_throat = glm::smoothstep(-0.03F, 0.05F, at.z - throat_.z);
      return bound_to(Bone::kHead, Bone::kJaw, opening(at) * clear_of_throat);
    });
  }

  void add_inside(Mesh& mesh) const {
    const Colour dark = rgb(0x5e2429);
    add_smooth_sheet(mesh, {2, 2 * half_ + 1}, [&](int row, int column) {
      const float tongue = glm::smoothstep(0.04F, 0.0F, std::abs(on_lip(column).x));
      return row == 0 ? SheetPoint{on_lip(column), {dark}}
                      : SheetPoint{on_chin(0, column), {glm::mix(dark, rgb(0xd9666c), tongue)}};
    });
    // A sheet's vertices run down each column, so every other one is on the chin.
    bool on_the_chin = true;
    bind_new_vertices(mesh, [&](const glm::vec3& at) {
      on_the_chin = !on_the_chin;
      return bound_to(Bone::kHead, Bone::kJaw, on_the_chin ? opening(at) : 0);
    });
  }

  /// The line of the smile, up to the nose.
  void add_lip(Mesh& mesh, const glm::vec3& under_the_nose, bool with_teeth) const {
    const TubeRing& middle = lip_.front();
    Mesh left;
    add_cord(left, lip_, 4);
    add_cord(left, {middle, {under_the_nose, middle.radius, middle.paint}}, 4);
    if (with_teeth) {
      add_box(left, middle.centre + glm::vec3(0.001F, -0.024F, -0.004F),
              middle.centre + glm::vec3(0.013F, -0.003F, 0.003F), {});
    }
    bind_new_vertices_to(left, Bone::kHead);
    add_left_and_right(mesh, left);
  }

 private:
  [[nodiscard]] glm::vec3 on_lip(int column) const {
    return mirrored(lip_[std::abs(column - half_)].centre, column < half_ ? -1 : 1);
  }

  /// The corners of the mouth stay shut.
  [[nodiscard]] float opening(const glm::vec3& at) const {
    return glm::smoothstep(1.0F, 0.45F, std::abs(at.x) / lip_.back().centre.x);
  }

  [[nodiscard]] glm::vec3 on_chin(float down, int column) const {
    const glm::vec3 rim = on_lip(column) - kUp * 0.003F;
    const float fullness = 0.03F * std::sin(kPi * down) * (0.3F + 0.7F * opening(rim));
    const glm::vec3 root = throat_ + glm::vec3(0.5F * rim.x, 0.012F, -0.02F);
    return glm::mix(rim, root, down) + glm::vec3(0, -1, 0.5F) * fullness;
  }

  Rings lip_;
  glm::vec3 throat_;
  int half_;
};

}  // namespace

void add_folk_face(Mesh& mesh, const Clay& skull, Kin kin, Cut cut) {
  const Features& features = features_of(kin);
  add_nose(mesh, skull, features, cut);
  for (const float side : {-1.0F, 1.0F}) {
    if (cut == kNearCut) {
      add_brow_and_whiskers(mesh, skull, kin, side);
    }
    bind_new_vertices_to(mesh, Bone::kHead);
    add_eye(mesh, skull, features, side, cut);
    if (cut == kNearCut) {
      add_eyelash(mesh, skull, side);
    }
    bind_new_vertices_to(mesh, Bone::kEyes);
  }
  if (cut <= kMiddlingCut) {
    const FolkMouth mouth(skull, features, cut);
    mouth.add_chin(mesh, cut == kNearCut ? 6 : 3);
    mouth.add_inside(mesh);
    if (cut == kNearCut) {
      mouth.add_lip(mesh, skull.surface_from(muzzle_tip(features), {0, 0, 1}), features.gnaws);
    }
  }
}

}  // namespace inglewold
