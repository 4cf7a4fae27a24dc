#include "scene/puppets.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_access.hpp>

#include "scene/heaps.hpp"

namespace inglewold {
namespace {

/// Something that is placed within its bearer's own frame, and has as much detail as its size calls
/// for.
Prop carried_prop(const Model& model, int variant, const Placing& bearer, const glm::mat4& within) {
  Prop prop =
      make_prop(model, variant,
                {.position = bearer.position, .heading = bearer.heading, .scale = bearer.scale});
  for (glm::vec4& row : prop.instance.placement) {
    row = row * within;
  }
  prop.centre = bearer.position + kUp * bearer.scale;
  prop.radius_m = std::max(0.6F, prop.radius_m);
  return prop;
}

}  // namespace

float add_palette(const BonePalette& palette, Frame& frame) {
  if (frame.palettes.size() < kMostPalettes) {
    PaletteRows& rows = frame.palettes.emplace_back();
    for (std::size_t row = 0; row < rows.size(); ++row) {
      rows[row] = glm::row(palette[row / 3], static_cast<int>(row % 3));
    }
  }
  return static_cast<float>(frame.palettes.size() - 1);
}

void add_puppet(const StockModels& stock, const Puppet& puppet, Sight& sight, Frame& frame) {
  const Appearance& appearance = puppet.appearance;
  const BonePalette palette = palette_of(puppet.pose, appearance.build);
  const float palette_number = add_palette(palette, frame);
  const Prop whole = make_prop(stock.villager, 0, puppet.placing);
  const int level = sight.level_of_a_puppet(whole);
  for (int slot = 0; slot < kSlots; ++slot) {
    const bool is_taken_off = puppet.has_blanket && static_cast<Slot>(slot) == Slot::kHat;
    if (const Model* part = stock.parts[slot][appearance.parts[slot]];
        part != nullptr && !is_taken_off) {
      const auto [tint, trim] = dyes_of(appearance, static_cast<Slot>(slot));
      Placing placing = puppet.placing;
      placing.dye = tint;
      placing.limb_angles = {palette_number, trim};
      frame.models[part->variants[appearance[Slot::kHead] % part->variants.size()][level]]
          .push_back(instance_of(placing));
    }
  }
  if (puppet.held != nullptr) {
    sight.add(carried_prop(*puppet.held, 0, puppet.placing, frame_of_the_tool(palette)));
  }
  if (puppet.load != nullptr) {
    add_armful(*puppet.load, puppet.pieces_of_load, puppet.placing, frame_of_the_load(palette),
               sight);
  }
  if (puppet.has_blanket) {
    Placing placing = puppet.placing;
    placing.dye = appearance.trim;
    sight.add(make_prop(stock.blanket, 0, placing));
  }
}

void add_armful(const Model& piece, int pieces, const Placing& bearer, const glm::mat4& arms,
                Sight& sight) {
  using Armful = std::array<glm::vec4, 3>;  // A place, and how far the piece is turned.
  constexpr Armful kHeaped{{{0, 0, 0.18F, 0}, {0, 0.02F, 0.38F, 0}, {0, 0.16F, 0.3F, 0}}};
  constexpr Armful kCrosswise{
      {{0.03F, 0, 0.1F, 0.03F}, {-0.05F, -0.01F, 0.26F, -0.08F}, {0.04F, 0.12F, 0.2F, 0.06F}}};
  const Armful& armful = is_long(piece) ? kCrosswise : kHeaped;
  const glm::vec3 scale(is_long(piece) ? 0.6F : 0.7F);
  for (int number = 0; number < std::min(pieces, static_cast<int>(armful.size())); ++number) {
    const glm::mat4 within =
        glm::rotate(glm::translate(arms, glm::vec3(armful[number])), armful[number].w, kUp);
    sight.add(carried_prop(piece, number, bearer, glm::scale(within, scale)));
  }
}

}  // namespace inglewold
