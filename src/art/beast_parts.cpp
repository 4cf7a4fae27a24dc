#include "art/beast_parts.hpp"

#include "art/shapes.hpp"

namespace inglewold {
namespace {

constexpr glm::vec3 kBeastLeft{1, 0, 0};
constexpr glm::vec3 kBeastAhead{0, 0, 1};

struct FleshRing {
  glm::vec3 centre;
  glm::vec2 radii;  ///< Across, and from front to back.
  Colour colour;
  Binding binding;
};

/// A smooth tube whose rings are widest or narrowest along `wide`. Nothing is left underground.
void add_flesh_tube(Mesh& mesh, const std::vector<FleshRing>& rings, const glm::vec3& wide,
                    int sides) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (std::size_t index = 0; index < rings.size(); ++index) {
    const FleshRing& ring = rings[index];
    const FleshRing& before = rings[std::max<std::size_t>(index, 1) - 1];
    const FleshRing& after = rings[std::min(index + 1, rings.size() - 1)];
    const glm::vec3 along = glm::normalize(after.centre - before.centre);
    const glm::vec3 deep = glm::normalize(glm::cross(along, wide));
    const glm::vec3 right = glm::cross(deep, along);
    const float taper =
        (before.radii.x - after.radii.x) / glm::distance(after.centre, before.centre);
    for (int side = 0; side < sides; ++side) {
      glm::vec3 at = ring.centre + spoke({right * ring.radii.x, deep * ring.radii.y}, side, sides);
      at.y = std::max(at.y, 0.0F);
      mesh.add_vertex(at, spoke({right, deep}, side, sides) + along * taper, {ring.colour});
      mesh.bindings.push_back(ring.binding);
    }
  }
  join_rings(mesh, first, sides, static_cast<int>(rings.size()));
}

/// The rings of a foot, below the ankle.
std::vector<FleshRing> foot_rings(const BeastLegJoints& joints, const BeastForm& form, float girth,
                                  Binding foot) {
  if (form.hoofed) {
    const Colour horn = rgb(0x352d2b);
    const glm::vec3 sole = joints.toe - kBeastAhead * 1.3F * girth;
    const glm::vec3 coronet = glm::mix(sole, joints.ankle, 0.5F);
    return {{coronet, glm::vec2(0.9F * girth), glm::mix(rgb(form.leg_colour), horn, 0.8F), foot},
            {sole + kUp * 0.002F, glm::vec2(1.1F, 1.3F) * girth, horn, foot},
            {sole, glm::vec2(0), horn, foot}};
  }
  const Colour fur = rgb(form.leg_colour);
  const glm::vec3 toes = joints.toe + kUp * 0.65F * girth;
  return {{glm::mix(joints.ankle, toes, 0.5F) - kUp * 0.25F * girth, glm::vec2(1.3F, 1) * girth,
           fur, foot},
          {toes - kBeastAhead * 0.45F * girth, glm::vec2(1.2F, 0.75F) * girth, fur, foot},
          {toes, glm::vec2(0), fur, foot}};
}

/// A spindle along a line: each station is a share of the way, and a share of `radii`.
std::vector<FleshRing> spindle_rings(const glm::vec3& from, const glm::vec3& to, glm::vec2 radii,
                                     std::span<const glm::vec2> stations, unsigned colour,
                                     BeastBone bone) {
  std::vector<FleshRing> rings;
  rings.reserve(stations.size());
  for (const glm::vec2 station : stations) {
    rings.push_back(
        {glm::mix(from, to, station.x), radii * station.y, rgb(colour), bound_to(bone)});
  }
  return rings;
}

std::span<const glm::vec2> leaf_stations(int level) {
  static constexpr std::array<glm::vec2, 5> kFine{
      {{-0.1F, 0.5F}, {0.15F, 0.9F}, {0.42F, 1}, {0.74F, 0.6F}, {1, 0}}};
  static constexpr std::array<glm::vec2, 3> kCoarse{{{-0.1F, 0.5F}, {0.5F, 1.1F}, {1, 0}}};
  return level == 0 ? std::span<const glm::vec2>(kFine) : kCoarse;
}

/// At the coarsest level an ear or a tail is one triangle, seen from both sides.
void add_flesh_blade(Mesh& mesh, const glm::vec3& root, const Appendage& part,
                     const glm::vec3& wide, BeastBone bone) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const glm::vec3& at : {root - wide * part.radius, root + wide * part.radius, part.tip}) {
    mesh.add_vertex(at, kUp, {rgb(part.colour)});
    mesh.bindings.push_back(bound_to(bone));
  }
  add_two_sided(mesh, first, first + 1, first + 2);
}

/// Presses in and colours those vertices from `first` on that face `way`.
void hollow_flesh(Mesh& mesh, std::size_t first, const glm::vec3& way, float depth_m,
                  unsigned colour) {
  for (Vertex& vertex : std::span(mesh.vertices).subspan(first)) {
    if (glm::dot(glm::vec3(vertex.normal_and_sway) / float{INT8_MAX}, way) > 0.75F) {
      vertex.position -= way * depth_m;
      vertex.colour_and_openness = to_bytes({rgb(colour), 1});
    }
  }
}

}  // namespace

void add_beast_leg(Mesh& mesh, const BeastRig& rig, const BeastForm& form, BeastLeg leg,
                   int level) {
  constexpr std::array kSides{7, 4, 3};
  const BeastLegJoints joints = rig.joints_of(leg);
  const LegGirths& girths = is_fore(leg) ? form.fore : form.hind;
  const BeastBone upper = bone_of(leg, BeastLegPart::kUpper);
  const BeastBone lower = bone_of(leg, BeastLegPart::kLower);
  const BeastBone cannon = bone_of(leg, BeastLegPart::kCannon);
  const BeastBone foot = bone_of(leg, BeastLegPart::kFoot);
  const auto ring = [&](const glm::vec3& at, float radius, Binding binding) {
    return FleshRing{at, glm::vec2(0.85F, 1.1F) * radius, rgb(form.leg_colour), binding};
  };
  const FleshRing thigh =
      ring(glm::mix(joints.hip, joints.knee, 0.4F), 0.85F * girths.knee, bound_to(upper));
  const FleshRing knee = ring(joints.knee, 0.85F * girths.knee, bound_to(upper, lower, 0.5F));
  const FleshRing hock = ring(joints.hock, girths.hock, bound_to(lower, cannon, 0.5F));
  const FleshRing ankle = ring(joints.ankle, 0.9F * girths.hock, bound_to(cannon, foot, 0.5F));
  const std::vector<FleshRing> of_foot = foot_rings(joints, form, girths.hock, bound_to(foot));
  std::vector<FleshRing> rings;
  if (level == 0) {
    rings = {thigh,
             knee,
             ring(glm::mix(joints.knee, joints.hock, 0.35F),
                  glm::mix(girths.knee, girths.hock, 0.45F), bound_to(lower)),
             ring(glm::mix(joints.knee, joints.hock, 0.8F), 0.95F * girths.hock, bound_to(lower)),
             hock,
             ring(glm::mix(joints.hock, joints.ankle, 0.3F), 0.72F * girths.hock, bound_to(cannon)),
             ankle};
    rings.insert(rings.end(), of_foot.begin(), of_foot.end());
  } else if (level == 1) {
    rings = {thigh, knee, hock, ankle, of_foot[1]};
  } else {
    rings = {ring(thigh.centre, 1.3F * girths.knee, thigh.binding),
             ring(hock.centre, 1.3F * girths.hock, hock.binding), of_foot[1]};
  }
  add_flesh_tube(mesh, rings, kBeastLeft, kSides.at(level));
}

void add_beast_ears(Mesh& mesh, const BeastRig& rig, const BeastForm& form, int level) {
  const glm::vec2 radii = glm::vec2(1, 0.5F) * form.ear.radius;
  for (const float side : {1.0F, -1.0F}) {
    const BeastBone bone = side > 0 ? BeastBone::kLeftEar : BeastBone::kRightEar;
    const glm::vec3 root = mirrored(rig.ear, side);
    const glm::vec3 tip = mirrored(form.ear.tip, side);
    const glm::vec3 wide = glm::normalize(glm::cross(tip - root, glm::vec3(0.35F * side, 0, 1)));
    const glm::vec3 opening = glm::normalize(glm::cross(wide, tip - root));
    if (level == 2) {
      add_flesh_blade(mesh, root, {tip, form.ear.radius, form.ear.colour}, wide, bone);
      continue;
    }
    const std::size_t first = mesh.vertices.size();
    add_flesh_tube(mesh,
                   spindle_rings(root, tip, radii, leaf_stations(level), form.ear.colour, bone),
                   wide, level == 0 ? 6 : 3);
    if (level == 0) {
      hollow_flesh(mesh, first, opening, 0.9F * radii.y, form.ear.lining);
    }
  }
}

void add_beast_tail(Mesh& mesh, const BeastRig& rig, const BeastForm& form, int level) {
  if (level == 2) {
    add_flesh_blade(mesh, glm::mix(rig.tail, rig.waist, 0.25F), form.tail, kUp, BeastBone::kTail);
    return;
  }
  std::vector<FleshRing> rings =
      spindle_rings(rig.tail, form.tail.tip, glm::vec2(form.tail.radius), leaf_stations(level),
                    form.tail.colour, BeastBone::kTail);
  const float length = glm::distance(rig.tail, form.tail.tip);
  for (FleshRing& ring : rings) {
    const float along = glm::distance(ring.centre, rings.front().centre) / (1.1F * length);
    ring.centre += (kUp - kBeastAhead) * (0.3F * length * along * (1 - along));
    ring.binding = bound_to(BeastBone::kHips, BeastBone::kTail, glm::smoothstep(0.0F, 0.4F, along));
  }
  add_flesh_tube(mesh, rings, kBeastLeft, level == 0 ? 7 : 4);
}

void add_beast_jaw(Mesh& mesh, const BeastRig& rig, const BeastForm& form, int level) {
  constexpr unsigned kTongue = 0xa8545a;
  constexpr std::array<glm::vec2, 4> kStations{
      {{-0.1F, 1.1F}, {0.45F, 0.9F}, {0.9F, 0.6F}, {1, 0}}};
  const glm::vec3 chin = rig.nose - glm::vec3(0, 0.95F, 0.35F) * form.jaw_radius;
  const std::size_t first = mesh.vertices.size();
  add_flesh_tube(mesh,
                 spindle_rings(rig.jaw - kUp * 0.3F * form.jaw_radius, chin,
                               glm::vec2(1, 0.65F) * form.jaw_radius, kStations, form.chin_colour,
                               BeastBone::kJaw),
                 kBeastLeft, level == 0 ? 8 : 4);
  hollow_flesh(mesh, first, kUp, 0, kTongue);
}

void add_beast_eye(Mesh& mesh, const glm::vec3& at, const glm::vec3& out, const BeastForm& form) {
  constexpr int kSides = 8;
  const Colour black = rgb(0x1c1718);
  const float radius = form.eye_radius;
  const glm::vec3 slant = across(out).right + kUp * std::copysign(0.5F * form.glare, out.x);
  const auto ring = [&](float height, float share, const Colour& colour) {
    return FleshRing{at + out * height * radius,
                     glm::vec2(1, 1 - 0.4F * form.glare) * share * radius, colour,
                     bound_to(BeastBone::kHead)};
  };
  add_flesh_tube(mesh,
                 {ring(-0.25F, 1.2F, black), ring(0.22F, 0.82F, rgb(form.iris_colour)),
                  ring(0.4F, 0.52F, black), ring(0.5F, 0, black)},
                 slant, kSides);
  const glm::vec3 glint = at + (0.42F * out + 0.28F * kUp + 0.12F * kBeastAhead) * radius;
  add_shaped_ball(mesh, 0, [&](const glm::vec3& way) {
    return SurfacePoint{glint + way * 0.26F * radius, out + kUp, {}};
  });
  bind_new_vertices_to(mesh, BeastBone::kHead);
}

void add_beast_antlers(Mesh& mesh, const BeastRig& rig, int level) {
  /// From the head's joint: the beam from the skull up, and the tip of a tine from each bend of it.
  constexpr std::array<glm::vec3, 5> kBeam{{{0.035F, 0.09F, 0.03F},
                                            {0.065F, 0.18F, 0},
                                            {0.14F, 0.28F, -0.06F},
                                            {0.175F, 0.4F, -0.08F},
                                            {0.14F, 0.54F, -0.04F}}};
  constexpr std::array<glm::vec3, 3> kTines{
      {{0.085F, 0.26F, 0.13F}, {0.16F, 0.38F, 0.07F}, {0.21F, 0.5F, -0.17F}}};
  constexpr float kRootRadius = 0.019F;
  const int sides = level == 0 ? 5 : 3;
  for (const float side : {1.0F, -1.0F}) {
    const auto ring = [&](const glm::vec3& at, float share) {
      return TubeRing{rig.head + mirrored(at, side),
                      share * kRootRadius,
                      {glm::mix(rgb(0xf1e6c8), rgb(0xa08660), share * share)}};
    };
    add_tube(mesh,
             std::array{ring(kBeam[0], 1), ring(kBeam[1], 0.85F), ring(kBeam[2], 0.75F),
                        ring(kBeam[3], 0.62F), ring(kBeam[4], 0.1F)},
             sides);
    for (std::size_t bend = 1; const glm::vec3& tip : kTines) {
      const TubeRing root = ring(kBeam.at(bend), 0.65F);
      const TubeRing elbow = ring(glm::mix(kBeam.at(bend++), tip, 0.6F) - kUp * 0.018F, 0.5F);
      if (level == 0) {
        add_tube(mesh, std::array{root, elbow, ring(tip, 0.1F)}, 4);
      } else {
        add_tube(mesh, std::array{root, ring(tip, 0.1F)}, 3);
      }
    }
  }
  bind_new_vertices_to(mesh, BeastBone::kHead);
}

void add_beast_fangs(Mesh& mesh, const BeastRig& rig) {
  constexpr glm::vec3 kFromNose{0.026F, -0.036F, -0.035F};
  constexpr float kLengthM = 0.032F;
  const Paint ivory{rgb(0xfbf6e8)};
  for (const float side : {1.0F, -1.0F}) {
    const glm::vec3 root = rig.nose + mirrored(kFromNose, side);
    add_tube(
        mesh,
        std::array{TubeRing{root, 0.008F, ivory}, TubeRing{root - kUp * kLengthM, 0.001F, ivory}},
        3);
  }
  bind_new_vertices_to(mesh, BeastBone::kHead);
}

}  // namespace inglewold
