#include "art/beasts.hpp"

#include "art/beast_parts.hpp"
#include "art/shapes.hpp"

namespace inglewold {
namespace {

/// How far along a line the nearest point on it is, and how far off.
struct BesideLine {
  float share;
  float distance;
};

BesideLine beside_line(const glm::vec3& point, const glm::vec3& from, const glm::vec3& to) {
  const glm::vec3 line = to - from;
  const float share = glm::dot(point - from, line) / (glm::dot(line, line) + 1e-9F);
  return {share, glm::distance(point, from + line * glm::clamp(share, 0.0F, 1.0F))};
}

std::vector<Lump> with_right_flank(const std::vector<Lump>& left) {
  std::vector<Lump> lumps;
  for (Lump lump : left) {
    lumps.push_back(lump);
    if (lump.from.x > 0 || lump.to.x > 0) {
      lump.from.x *= -1;
      lump.to.x *= -1;
      lumps.push_back(lump);
    }
  }
  return lumps;
}

Clay beast_body_clay(const BeastRig& rig, const BeastForm& form) {
  constexpr glm::vec3 kFlatMuscle{0.78F, 1, 1};
  constexpr float kWithinTheLeg = 0.78F;
  const Paint fur = form.body.front().paint;
  std::vector<Lump> lumps = form.body;
  lumps.push_back({rig.fore.hip, form.fore.hip, rig.fore.knee, kWithinTheLeg * form.fore.knee, fur,
                   false, kFlatMuscle});
  lumps.push_back({rig.hind.hip, form.hind.hip, rig.hind.knee, kWithinTheLeg * form.hind.knee, fur,
                   false, kFlatMuscle});
  return {with_right_flank(lumps), form.blend_m, form.cell_m};
}

/// The spine carries the body, but for what is near the neck, a shoulder or a thigh.
Binding beast_body_binding(const BeastRig& rig, const BeastForm& form, const glm::vec3& at) {
  const bool in_front = at.z > rig.waist.z;
  const BeastLeg leg = kBeastLegs.at((in_front ? 0 : 2) + (at.x > 0 ? 0 : 1));
  const BeastLegJoints joints = rig.joints_of(leg);
  const LegGirths& girths = in_front ? form.fore : form.hind;
  const BesideLine thigh = beside_line(at, joints.hip, joints.knee);
  const float girth = glm::mix(girths.hip, girths.knee, glm::clamp(thigh.share, 0.0F, 1.0F));
  const float of_leg = glm::smoothstep(-0.1F, 0.9F, thigh.share) *
                       (1 - glm::smoothstep(1.1F * girth, 2.1F * girth, thigh.distance)) *
                       glm::smoothstep(0.0F, 0.6F * rig.fore.knee.x, std::abs(at.x));
  const float up_neck = beside_line(at, rig.neck, rig.head).share;
  const float of_neck = glm::smoothstep(-0.15F, 0.6F, up_neck);
  if (up_neck > 0.7F) {
    return bound_to(BeastBone::kNeck, BeastBone::kHead,
                    0.7F * glm::smoothstep(0.7F, 1.2F, up_neck));
  }
  if (in_front && of_neck > of_leg) {
    return bound_to(BeastBone::kChest, BeastBone::kNeck, of_neck);
  }
  if (of_leg > 0.05F) {
    return bound_to(in_front ? BeastBone::kChest : BeastBone::kHips,
                    bone_of(leg, BeastLegPart::kUpper), of_leg);
  }
  const float supple_m = 0.3F * (rig.fore.hip.z - rig.hind.hip.z);
  return bound_to(BeastBone::kHips, BeastBone::kChest,
                  glm::smoothstep(-supple_m, supple_m, at.z - rig.waist.z));
}

/// Painted by place alone, so that no seam shows where one part goes into another.
void paint_beast_coat(Mesh& mesh, const BeastForm& form) {
  for (Vertex& vertex : mesh.vertices) {
    const glm::vec3 at(std::abs(vertex.position.x), vertex.position.y, vertex.position.z);
    glm::vec4 own = from_bytes(vertex.colour_and_openness);
    for (const CoatPatch& patch : form.patches) {
      const float distance = beside_line(at, patch.from, patch.to).distance / patch.radius;
      own = glm::mix(glm::vec4(rgb(patch.colour), own.a), own,
                     glm::smoothstep(0.55F, 1.35F, distance));
    }
    vertex.colour_and_openness = to_bytes(own);
  }
}

/// A low dome that is paler at its crown. Clay would need far more triangles to look as round.
void add_wool_lock(Mesh& mesh, const glm::vec3& at, const glm::vec3& out, float radius,
                   const Paint& wool) {
  constexpr int kSides = 6;
  const CrossSection section = across(out);
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (int side = 0; side < kSides; ++side) {
    const glm::vec3 way = spoke(section, 2 * side, 2 * kSides);
    mesh.add_vertex(at + (way - 0.36F * out) * radius, way + 0.7F * out,
                    {wool.colour * rgb(0xece4d4)});
  }
  for (int side = 0; side < kSides; ++side) {
    const glm::vec3 way = spoke(section, 2 * side + 1, 2 * kSides);
    mesh.add_vertex(at + (0.66F * way + 0.24F * out) * radius, 0.5F * way + out, wool);
  }
  const std::uint32_t crown = mesh.add_vertex(at + 0.44F * out * radius, out, wool);
  for (int side = 0; side < kSides; ++side) {
    const std::uint32_t next = first + (side + 1) % kSides;
    mesh.add_quad(first + side + kSides, first + side, next, next + kSides);
    mesh.add_triangle(first + side + kSides, next + kSides, crown);
  }
}

/// Locks over all of the body but the belly, and a collar of them.
void add_sheep_fleece(Mesh& mesh, const Clay& body, const BeastRig& rig, const Paint& wool) {
  constexpr int kPlaces = 42;
  constexpr int kAboveTheBelly = 38;
  constexpr int kInTheCollar = 7;
  Random random = Random::stream(0, "fleece");
  const auto add_lock = [&](const glm::vec3& within, const glm::vec3& out, float radius) {
    const Paint paint = wool.shaded(random.uniform(0.96F, 1.03F));
    add_wool_lock(mesh, body.surface_from(within, out), out, radius * random.uniform(0.92F, 1.1F),
                  paint);
  };
  for (int lock = 0; lock < kAboveTheBelly; ++lock) {
    const glm::vec3 out = spiral_direction(lock, kPlaces);
    add_lock(rig.waist + glm::vec3(0, 0, 0.19F * out.z),
             glm::normalize(out * glm::vec3(1, 1, 0.7F)), 0.135F);
  }
  for (int lock = 0; lock < kInTheCollar; ++lock) {
    add_lock(glm::mix(rig.neck, rig.head, 0.68F),
             spoke(across(rig.head - rig.neck), lock, kInTheCollar), 0.078F);
  }
}

/// Staggered rows of spots along each side of the back.
void add_deer_dapples(Mesh& mesh, const Clay& body, const BeastRig& rig) {
  constexpr int kRows = 3;
  constexpr int kInARow = 6;
  constexpr int kCorners = 5;
  constexpr float kProudM = 0.004F;
  Random random = Random::stream(0, "dapples");
  for (int spot = 0; spot < 2 * kRows * kInARow; ++spot) {
    const int row = spot / 2 / kInARow;
    const int column = spot / 2 % kInARow;
    const float along = index_share(2 * column + row % 2, 2 * kInARow);
    const glm::vec3 spine(0, rig.waist.y,
                          glm::mix(rig.hind.hip.z - 0.03F, rig.fore.hip.z - 0.08F, along));
    const float from_top = 0.6F + index_share(row, kRows) + random.uniform(-0.08F, 0.08F);
    const glm::vec3 out =
        mirrored({std::sin(from_top), std::cos(from_top), 0}, spot % 2 == 0 ? 1 : -1);
    const float radius = random.uniform(0.012F, 0.019F);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (int corner = 0; corner < kCorners; ++corner) {
      const glm::vec3 within = spine + spoke(across(out), corner, kCorners) * radius;
      mesh.add_vertex(body.surface_from(within, out) + out * kProudM, out, {rgb(0xf5e6c8)});
    }
    mesh.add_quad(first, first + 1, first + 2, first + 3);
    mesh.add_triangle(first, first + 3, first + 4);
  }
}

/// A saddle cloth, a pannier on each flank, and a roll across the top.
void add_mule_pack(Mesh& mesh, const BeastRig& rig, int detail) {
  const glm::vec3 back = rig.waist + glm::vec3(0, 0.02F, 0.03F);
  add_ellipsoid(mesh, back + kUp * 0.04F, {0.245F, 0.17F, 0.25F}, detail, {rgb(0xa8422f)});
  for (const float side : {1.0F, -1.0F}) {
    add_ellipsoid(mesh, back + mirrored({0.3F, -0.04F, 0}, side), {0.125F, 0.19F, 0.2F}, detail,
                  {rgb(palette::kWicker)});
    add_ellipsoid(mesh, back + mirrored({0.3F, 0.13F, 0}, side), {0.105F, 0.09F, 0.16F}, detail,
                  {rgb(palette::kLinen)});
  }
  add_ellipsoid(mesh, back + kUp * 0.27F, {0.3F, 0.095F, 0.11F}, detail, {rgb(0x4f7f86)});
  bind_new_vertices(
      mesh, [](const glm::vec3&) { return bound_to(BeastBone::kHips, BeastBone::kChest, 0.5F); });
}

void add_beast_nose(Mesh& mesh, const BeastRig& rig, const BeastForm& form, int detail) {
  add_ellipsoid(mesh, rig.nose, glm::vec3(1.15F, 0.85F, 0.8F) * form.nose_radius, detail,
                {rgb(form.nose_colour)});
  bind_new_vertices_to(mesh, BeastBone::kHead);
}

void add_beast_eyes(Mesh& mesh, const Clay& head, const BeastForm& form) {
  for (const float side : {1.0F, -1.0F}) {
    const glm::vec3 out = glm::normalize(mirrored(form.eye, side));
    add_beast_eye(mesh, head.surface_from(form.head.front().from, out), out, form);
  }
}

}  // namespace

std::vector<Mesh> make_beast(Beast beast) {
  constexpr std::array kHeadTriangles{340, 56, 14};
  const BeastRig& rig = rig_of(beast);
  const BeastForm form = form_of(beast);
  const auto on_body = [&](const glm::vec3& at) { return beast_body_binding(rig, form, at); };
  const Clay body = beast_body_clay(rig, form);
  const Clay head(with_right_flank(form.head), form.blend_m / 2, form.cell_m / 2);
  std::vector<Mesh> levels(kHeadTriangles.size());
  body.add_to(levels, form.body_triangles);

  for (Mesh& mesh : levels) {
    bind_new_vertices(mesh, on_body);
  }
  head.add_to(levels, kHeadTriangles);
  for (int level = 0; Mesh & mesh : levels) {
    bind_new_vertices_to(mesh, BeastBone::kHead);
    for (const BeastLeg leg : kBeastLegs) {
      add_beast_leg(mesh, rig, form, leg, level);
    }
    add_beast_ears(mesh, rig, form, level);
    add_beast_tail(mesh, rig, form, level++);
    paint_beast_coat(mesh, form);
  }
  add_beast_jaw(levels[0], rig, form, 0);
  add_beast_eyes(levels[0], head, form);
  add_beast_nose(levels[0], rig, form, 1);
  add_beast_nose(levels[1], rig, form, 0);
  if (beast == Beast::kDeer) {
    add_beast_antlers(levels[0], rig, 0);
    add_beast_antlers(levels[1], rig, 1);
    add_deer_dapples(levels[0], body, rig);
    bind_new_vertices(levels[0], on_body);
  } else if (beast == Beast::kSheep) {
    add_sheep_fleece(levels[0], body, rig, form.body.front().paint);
    bind_new_vertices(levels[0], on_body);
  } else if (beast == Beast::kWolf) {
    add_beast_jaw(levels[1], rig, form, 1);
    add_beast_fangs(levels[0], rig);
  } else if (beast == Beast::kMule) {
    add_mule_pack(levels[0], rig, 1);
    add_mule_pack(levels[1], rig, 0);
  }
  return levels;
}

}  // namespace inglewold
