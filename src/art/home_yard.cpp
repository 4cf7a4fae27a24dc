#include "art/home_yard.hpp"

#include "art/joinery.hpp"
#include "art/stonework.hpp"
#include "art/woodwork.hpp"

namespace inglewold::kit {
namespace {

constexpr unsigned kHazel = 0xb0946c;
constexpr unsigned kButtStaves = 0x947656;

int places_between(const glm::vec3& from, const glm::vec3& to, float spacing_m) {
  return 2 + static_cast<int>(glm::distance(from, to) / spacing_m);
}

}  // namespace

void add_woodpile(Work& work) {
  constexpr float kHalfLength = 0.44F;
  constexpr float kDepth = 0.45F;
  const int across_it = work.close() ? 4 : 3;
  const float radius = kHalfLength / static_cast<float>(across_it);
  for (int row = 0; row < (work.close() ? 6 : 3); ++row) {
    const int logs = across_it - row % 2;
    const float reach = radius * static_cast<float>(logs - 1);
    for (const float x : evenly(-reach, reach, logs)) {
      const glm::vec3 middle = glm::vec3(x, radius * (0.9F + 1.72F * static_cast<float>(row)), 0) +
                               jitter(work.random, 1) * glm::vec3(0.012F, 0.012F, 0.06F);
      const glm::vec3 half(0, 0, kDepth);
      const float girth = radius * work.random.uniform(0.85F, 1.1F);
      if (work.closest()) {
        add_barked_log(work.mesh, middle - half, middle + half, girth, 8, work.random);
      } else {
        add_log(work.mesh, middle - half, middle + half, girth, work.shade_of(palette::kBark),
                work.close() ? 5 : 4);
      }
    }
  }
  for (const float side : evenly(-1, 1, work.close() ? 2 : 0)) {
    const float x = side * (kHalfLength + 0.04F);
    add_hewn(work, {{x, kBuried, 0.1F}, {1.05F * x, 1.2F, 0.1F}, {0, 0, 1}, glm::vec2(0.07F)},
             work.shade_of(kHazel));
  }
}

void add_rain_barrel(Work& work) {
  if (!work.close()) {
    add_turned(work, {}, {{0.26F, -0.3F, kButtStaves}, {0.36F, 0.4F}, {0.3F, 0.82F}, {0, 0.8F}}, 5);
    return;
  }
  constexpr float kHeight = 0.84F;
  const auto radius_at = [](float y) { return 0.28F + 0.07F * std::sin(kPi * y / kHeight); };
  const int staves = work.closest() ? 14 : 8;
  const float width = kTurn / static_cast<float>(staves);
  for (int stave = 0; stave < staves; ++stave) {
    const Paint paint = work.shade_of(kButtStaves, 0.14F);
    const auto first = static_cast<std::uint32_t>(work.mesh.vertices.size());
    const std::vector<float> heights = evenly(kHeight, -0.2F, work.closest() ? 6 : 4);
    for (const float edge : {0.0F, 1.0F}) {
      const glm::vec3 out = heading_vector(width * (static_cast<float>(stave) + edge));
      work.mesh.add_vertex(out * 0.23F + kUp * (kHeight - 0.02F), kUp, paint.shaded(1.2F));
      for (const float y : heights) {
        work.mesh.add_vertex(out * radius_at(y) + kUp * y, out, paint.shaded(1.05F - 0.2F * edge));
      }
    }
    join_columns(work.mesh, first, static_cast<int>(heights.size()) + 1, 2);
  }
  for (const float y : {0.16F, 0.62F}) {
    add_turned(work, {},
               {{radius_at(y) + 0.016F, y, 0x45464c}, {radius_at(y + 0.06F) + 0.016F, y + 0.06F}},
               staves);
  }
  add_turned(work, {}, {{0.27F, kHeight - 0.04F, 0x4a7884}, {0, kHeight - 0.04F}}, staves);
}

void add_garden_bench(Work& work) {
  constexpr float kSeatM = 0.42F;
  const auto board = [&](const Hewn& piece) {
    add_hewn(work, piece, work.shade_of(palette::kPlank));
  };
  board({{-0.6F, kSeatM, 0}, {0.6F, kSeatM + 0.015F, 0}, kUp, {0.36F, 0.075F}, 0.015F});
  for (const float side : kBothSides) {
    if (!work.close()) {
      add_post(work, {0.45F * side, kSeatM, 0});
      continue;
    }
    for (const float fore : kBothSides) {
      board({{0.56F * side, -0.3F, 0.2F * fore},
             {0.42F * side, kSeatM, 0.08F * fore},
             {0, 0, 1},
             glm::vec2(0.065F)});
    }
  }
}

void add_wattle_fence(Work& work, const glm::vec3& from, const glm::vec3& to) {
  constexpr float kHeight = 0.5F;
  if (!work.close()) {
    add_panel(work,
              {from + kUp * kBuried, to + kUp * kBuried, to + kUp * kHeight, from + kUp * kHeight},
              work.shade_of(kHazel).shaded(0.9F));
    return;
  }
  const int stakes = places_between(from, to, 0.5F);
  const glm::vec3 aside = across(to - from).right;
  for (const float share : evenly(0, 1, stakes)) {
    const glm::vec3 foot = glm::mix(from, to, share);
    const glm::vec3 top = foot + kUp * (kHeight + 0.17F) + jitter(work.random, 0.045F);
    add_log(work.mesh, foot + kUp * kBuried, top, 0.032F, work.shade_of(palette::kBark), 5);
  }
  const int rods = work.lavish ? 10 : 6;
  const int bends = (stakes - 1) * (work.lavish ? 3 : 1) + 1;
  float weave = 0.05F;
  for (const float height : evenly(0.04F, kHeight, rods)) {
    weave = -weave;
    const Paint paint = work.shade_of(kHazel, 0.2F);
    const float phase = work.random.uniform(0.0F, kTurn);
    std::vector<TubeRing> rod;
    for (const float share : evenly(-0.03F, 1.03F, bends)) {
      const float passed = share * static_cast<float>(stakes - 1);
      rod.push_back({glm::mix(from, to, share) + aside * (weave * std::cos(kPi * passed)) +
                         kUp * (height + 0.016F * std::sin(1.7F * passed + phase)),
                     0.29F / static_cast<float>(rods), paint});
    }
    add_tube(work.mesh, rod, work.closest() ? 4 : 3);
  }
}

void add_garden_pales(Work& work, const glm::vec3& from, const glm::vec3& to) {
  if (!work.close()) {
    add_picket_fence(work, from, to);
    return;
  }
  const glm::vec3 along = glm::normalize(to - from);
  const glm::vec3 face = glm::cross(along, kUp);
  for (const float share : evenly(0.03F, 0.97F, places_between(from, to, 0.24F))) {
    const glm::vec3 foot = glm::mix(from, to, share) + face * 0.04F;
    const glm::vec3 top = foot + kUp * 0.6F + jitter(work.random, 0.035F);
    const Paint paint = work.shade_of(0xdcd2ba, 0.09F);
    const glm::vec3 half = along * 0.048F;
    add_beam(work.mesh, foot - kUp * 0.5F, top, {along, -face}, {0.096F, 0.022F}, paint);
    add_polygon(work.mesh, {top - half, top + half, top + kUp * 0.08F}, paint);
    add_polygon(work.mesh, {top + half, top - half, top + kUp * 0.08F}, paint);
  }
  for (const float height : {0.18F, 0.46F}) {
    add_hewn(work, {from + kUp * height, to + kUp * (height + 0.02F), face, {0.06F, 0.045F}, 0.02F},
             work.shade_of(0xb0a488));
  }
  for (const glm::vec3& foot : {from, to}) {
    const glm::vec3 top = foot + kUp * 0.82F + jitter(work.random, 0.03F);
    add_hewn(work, {foot + kUp * kBuried, top, face, glm::vec2(0.12F)},
             work.shade_of(palette::kBark));
  }
}

void add_stepping_stones(Work& work, const glm::vec3& from, const glm::vec3& to) {
  for (const float share : evenly(0, 1, work.close() ? places_between(from, to, 0.6F) : 0)) {
    const glm::vec3 place =
        glm::mix(from, to, share) + jitter(work.random, 1) * glm::vec3(0.14F, 0, 0.03F);
    add_cobble(work.mesh, place, {work.random.uniform(0.3F, 0.4F), 0.06F, 0.22F}, work.random);
  }
}

}  // namespace inglewold::kit
