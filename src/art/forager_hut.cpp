#include "art/casements.hpp"
#include "art/garden_plants.hpp"
#include "art/openings.hpp"
#include "art/roofs.hpp"
#include "art/wild_trades.hpp"
#include "art/workshop.hpp"
#include "art/yard_props.hpp"

namespace inglewold::kit {
namespace {

constexpr float kDryingHeight = 1.45F;
constexpr float kDoorBay = 0.45F;  ///< The angle from the middle of the door to each post.

/// Rails and braces between the posts, leaving out the door's bay.
void add_round_hut_rails(Work& work, float radius, float top) {
  const std::vector<float> posts = evenly(kDoorBay, kTurn - kDoorBay, 13);
  const auto at = [&](std::size_t post, float height) {
    return heading_vector(posts[post]) * (radius + 0.01F) + kUp * height;
  };
  for (std::size_t post = 1; post < posts.size(); ++post) {
    for (const float height : {0.5F, top - 0.35F}) {
      add_timber(work, at(post - 1, height), at(post, height), 0.1F);
    }
    const bool rising = post % 2 == 1;
    add_timber(work, at(post - 1, rising ? 0.5F : 1), at(post, rising ? 1 : 0.5F), 0.08F);
  }
}

void add_round_hut(Work& work) {
  const auto livery = work.one_of<Livery>({{Roofing::kThatched, 0xb0a05c, 0xdcc79c, 0x9c4a5c},
                                           {Roofing::kThatched, 0xd0ae64, 0xf0e2c4, 0x5d7a45},
                                           {Roofing::kThatched, 0x9a8a62, 0xe0b48c, 0x5f6aa0}});
  constexpr float kRadius = 1.35F;
  constexpr float kTop = 2.55F;
  constexpr float kSill = 0.4F;
  const int sides = work.count(12, 8, 6);
  add_cladding(work, round_sheet({kRadius + 0.06F, kSill}, {kRadius + 0.12F, kBuried}), {sides, 1},
               kMasonry, rgb(palette::kRock));
  if (!work.finished()) {
    add_turned(work, {}, {{kRadius + 0.06F, kSill, palette::kPath}, {0, kSill}}, sides);
  }
  for (const float angle : evenly(kDoorBay, kTurn - kDoorBay, work.count(7, 4, 0))) {
    const glm::vec3 foot = heading_vector(angle) * kRadius;
    add_timber(work, foot + kUp * 0.2F, foot + kUp * kTop);
  }
  if (work.walled()) {
    add_turned(work, {},
               {{kRadius, kSill, livery.walls},
                {kRadius, kTop},
                {kRadius - 0.15F, kTop},
                {kRadius - 0.15F, kSill}},
               sides);
  }
  if (work.lavish) {
    add_round_hut_rails(work, kRadius, kTop);
  }
  const Colour trim = rgb(livery.trim);
  add_plank_door(work, {{0, 0, 1}, 0.5F, kRadius - 0.02F}, 0, trim);
  for (const float side : kBothSides) {
    add_shuttered_window(work, {heading_vector(1.8F * side), 0.5F, kRadius - 0.06F}, 0, trim);
  }
  if (work.walled()) {
    add_cone_roof(work, {1.78F, 2.4F, 4.3F, 0.16F, livery.roofing, rgb(livery.roof)});
  }
  if (work.lavish && work.finished()) {
    for (const float heading : {-1.0F, 0.95F, 2.6F, 3.7F}) {
      add_hollyhock(work, heading_vector(heading) * (kRadius + 0.22F),
                    heading < 0 ? 0xe8709a : 0xb088d8);
    }
  }
  if (work.finished() && !work.distant()) {
    add_turned(work, kUp * 4.1F,
               {{0.36F, 0, palette::kThatch}, {0.1F, 0.4F}, {0.2F, 0.68F}, {0, 0.62F}},
               work.count(7, 4, 0));
  }
}

void add_herb_sprigs(Work& work, const glm::vec3& knot, unsigned colour) {
  constexpr int kSprigs = 10;
  const Paint stalk{rgb(0x7d8c4c)};
  for (int sprig = 0; sprig < kSprigs; ++sprig) {
    const glm::vec3 tip = knot - kUp * 0.55F + jitter(work.random, 0.13F);
    const Paint head = work.shade_of(colour, 0.18F);
    add_tube(work.mesh,
             std::array<TubeRing, 3>{{{knot, 0.01F, stalk},
                                      {glm::mix(knot, tip, 0.72F), 0.045F, head},
                                      {tip, 0.005F, head}}},
             3);
  }
}

void add_herb_rack(Work& work) {
  constexpr std::array<unsigned, 4> kHerbs{0x6f9448, 0x9a7fc4, 0xd9b44a, 0xc2524d};
  add_rack(work, 0.9F, kDryingHeight);
  auto bunch = static_cast<std::size_t>(work.variant);
  for (const float x : evenly(-0.65F, 0.65F, work.count(5, 3, 0))) {
    const unsigned herb = kHerbs[bunch++ % kHerbs.size()];
    if (work.lavish) {
      add_herb_sprigs(work, {x, kDryingHeight, 0}, herb);
    } else {
      add_turned(work, {x, kDryingHeight, 0}, {{0, -0.62F, herb}, {0.16F, -0.48F}, {0.02F, 0}},
                 work.count(5, 3, 3));
    }
  }
}

void add_skep(Work& work) {
  add_turned(work, {},
             {{0.3F, -0.4F, palette::kBark},
              {0.26F, 0.3F},
              {0.36F, 0.31F, palette::kWheat},
              {0.35F, 0.52F},
              {0.29F, 0.7F, palette::kThatch},
              {0.16F, 0.86F, palette::kWheat},
              {0, 0.9F}},
             work.count(8, 4, 3));
  add_ellipsoid(work.mesh, {0, 0.4F, 0.32F}, glm::vec3(0.07F), 0, {rgb(palette::kSoot)});
}

void add_berry_table(Work& work) {
  add_table(work);
  float x = -0.48F;
  for (const unsigned fruit : {palette::kBerry, 0x55508fU, 0xd9a441U}) {
    add_turned(work, {x, kTableTop, 0},
               {{0.15F, 0, palette::kWicker}, {0.23F, 0.14F}, {0, 0.26F, fruit}},
               work.count(7, 4, 3));
    for (int berry = 0; berry < (work.lavish ? 12 : 0); ++berry) {
      add_ellipsoid(work.mesh,
                    glm::vec3(x, kTableTop + 0.14F, 0) +
                        spiral_direction(berry, 24) * glm::vec3(0.18F, 0.11F, 0.18F),
                    glm::vec3(0.06F), 0, work.shade_of(fruit, 0.2F));
    }
    x += 0.48F;
  }
}

}  // namespace

void add_forager_hut(Work& work) {
  place(work, {{0, 0, -0.25F}}, add_round_hut);
  add_yard(work, {{add_herb_rack, {{-2.25F, 0, 0.6F}, 0.95F}, Lod::kCoarse},
                  {add_berry_table, {{2.05F, 0, 1.25F}, -0.35F}, Lod::kCoarse},
                  {add_skep, {{2.45F, 0, -0.3F}, 0.5F}, Lod::kCoarse},
                  {add_skep, {{2.2F, 0, -1.25F}, 0.9F, 0.9F}},
                  {add_flower_bed, {{-2.25F, 0, -1.25F}, 0, 1.3F}}});
}

}  // namespace inglewold::kit
