#include "art/hand_tools.hpp"

#include "art/folk.hpp"
#include "art/joinery.hpp"

namespace inglewold::kit {
namespace {

void add_shaft(Work& work, float behind, float ahead) {
  add_log(work.mesh, {0, 0, -behind}, {0, 0, ahead}, 0.024F, {rgb(palette::kCutWood) * 0.85F}, 5);
}

/// A rod through points given as (y, z, radius).
void add_bent_rod(Work& work, std::initializer_list<glm::vec3> points, unsigned colour) {
  std::vector<TubeRing> rings;
  rings.reserve(points.size());
  for (const glm::vec3& point : points) {
    rings.push_back({{0, point.x, point.y}, point.z, {rgb(colour)}});
  }
  add_tube(work.mesh, rings, 4);
}

void add_strung_bow(Work& work) {
  constexpr float kString = 0.17F;
  constexpr float kHalf = 0.5F;
  add_bent_rod(work,
               {{kString, -kHalf, 0.012F},
                {0.04F, -0.28F, 0.022F},
                {0, 0, 0.03F},
                {0.04F, 0.28F, 0.022F},
                {kString, kHalf, 0.012F}},
               0x9c6a3c);
  add_pole(work, {0, kString, -kHalf}, {0, kString, kHalf}, 0.007F, palette::kLinen);
}

}  // namespace

void add_in_hand(Work& work, const Part& tool) {
  const std::size_t first = work.mesh.vertices.size();
  place(work, {.at = kRightHand, .pitch = kToolDroop}, tool);
  for (Vertex& vertex : std::span(work.mesh.vertices).subspan(first)) {
    join_to_limb(vertex, Limb::kRightArm, kShoulderHeight);
  }
}

void add_hoe(Work& work) {
  add_shaft(work, 0.15F, 0.85F);
  add_beam(work.mesh, {0, 0.03F, 0.83F}, {0, -0.2F, 0.77F}, {0.17F, 0.025F},
           {rgb(palette::kSteel)});
}

void add_sickle(Work& work) {
  add_shaft(work, 0.08F, 0.16F);
  add_bent_rod(work,
               {{0, 0.15F, 0.015F},
                {0.09F, 0.25F, 0.028F},
                {0.1F, 0.38F, 0.032F},
                {0.01F, 0.48F, 0.03F},
                {-0.11F, 0.49F, 0.022F},
                {-0.22F, 0.41F, 0.004F}},
               palette::kSteel);
}

void add_pickaxe(Work& work) {
  add_shaft(work, 0.08F, 0.64F);
  add_bent_rod(work,
               {{0.26F, 0.52F, 0.006F},
                {0.13F, 0.58F, 0.032F},
                {0, 0.6F, 0.045F},
                {-0.14F, 0.58F, 0.032F},
                {-0.3F, 0.5F, 0.006F}},
               palette::kSteel);
}

void add_hand_saw(Work& work) {
  constexpr int kTeeth = 6;
  const Paint steel{rgb(palette::kSteel)};
  add_beam(work.mesh, {0, 0, -0.06F}, {0, 0, 0.12F}, {0.045F, 0.16F}, {rgb(palette::kPlank)});
  add_beam(work.mesh, {0, 0.01F, 0.1F}, {0, -0.01F, 0.66F}, {0.014F, 0.11F}, steel);
  for (const float z : evenly(0.18F, 0.61F, kTeeth)) {
    add_panel(work, {{{0, 0, z}, {0, -0.05F, z - 0.045F}, {0, -0.11F, z}, {0, -0.05F, z + 0.045F}}},
              steel);
  }
}

/// The line hangs plumb when the arm is raised by about a radian.
void add_fishing_rod(Work& work) {
  const glm::vec3 tip(0, -0.12F, 1.55F);
  const glm::vec3 bob = tip + glm::vec3(0, -0.88F, -0.48F) * 1.2F;
  add_bent_rod(
      work,
      {{0, -0.15F, 0.024F}, {0, 0.6F, 0.02F}, {-0.04F, 1.15F, 0.015F}, {tip.y, tip.z, 0.009F}},
      palette::kWicker);
  add_pole(work, tip, bob, 0.007F, palette::kLinen);
  add_ellipsoid(work.mesh, bob, glm::vec3(0.05F), 0, {rgb(0xd9483c)});
}

/// It is square to the arm, and so upright when the arm is level.
void add_bow(Work& work) {
  place(work, {.pitch = -kToolDroop}, add_strung_bow);
}

void add_spear(Work& work) {
  add_shaft(work, 0.45F, 1);
  add_bent_rod(work, {{0, 0.9F, 0.036F}, {0, 0.98F, 0.036F}}, 0xb5483c);
  add_bent_rod(work, {{0, 0.98F, 0.02F}, {0, 1.07F, 0.06F}, {0, 1.28F, 0.003F}}, palette::kSteel);
}

/// It is upright when the arm is level.
void add_mug(Work& work) {
  place(work, {{0.05F, -0.08F, -0.06F}, 0, 1, kQuarterTurn - kToolDroop}, [](Work& mug) {
    add_turned(mug, {},
               {{0, 0, 0x9c7448},
                {0.08F, 0},
                {0.075F, 0.13F},
                {0.075F, 0.16F, palette::kIron},
                {0.085F, 0.19F, palette::kLinen},
                {0, 0.23F}},
               7);
  });
}

}  // namespace inglewold::kit
