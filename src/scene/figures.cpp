#include "scene/figures.hpp"

#include "art/folk.hpp"
#include "scene/footing.hpp"
#include "scene/heaps.hpp"
#include "scene/stances.hpp"

namespace inglewold {
namespace {

constexpr std::array<unsigned, 8> kTunics{0x4f7fa8, 0xb5483c, 0xd9a441, 0x5f8f7f,
                                          0x8a5f9e, 0x3f6f8f, 0xc9743f, 0xb85f7f};

/// What is somebody's own, the same in every frame.
struct Manner {
  float tempo;
  float stature;
};

Manner manner_of(const Figure& figure, const Content& content) {
  constexpr float kInfantStature = 0.5F;
  Random dice = Random{figure.name.given}.at(static_cast<int>(figure.id.index), figure.name.family);
  const float grown = std::min(1.0F, static_cast<float>(figure.age) /
                                         static_cast<float>(std::max(1, content.life.adult_age)));
  // Short legs take quick steps.
  return {dice.uniform(0.93F, 1.07F) * glm::mix(1.3F, 1.0F, grown),
          dice.uniform(0.95F, 1.07F) * glm::mix(kInfantStature, 1.0F, grown)};
}

void add_load(const Setting& setting, const Good& good, const Goods& load, const Placing& bearer,
              Sight& sight) {
  using Armful = std::array<glm::vec4, 3>;  // A place, and how far the piece is turned.
  constexpr Armful kInTheArms{{{0, 0.56F, 0.36F, 0}, {0, 0.6F, 0.54F, 0}, {0, 0.73F, 0.44F, 0}}};
  // Long things are held low and askew, or they would hide whoever bears them.
  constexpr Armful kAcrossTheArms{
      {{0.03F, 0.58F, 0.33F, 0.05F}, {-0.05F, 0.45F, 0.38F, -0.12F}, {0.04F, 0.55F, 0.49F, 0.16F}}};
  const Model& model = setting.models[load.good];
  const Armful& armful = is_long(model) ? kAcrossTheArms : kInTheArms;
  const float scale = (is_long(model) ? 0.6F : 0.75F) * bearer.scale;
  const int pieces =
      std::min(static_cast<int>(armful.size()), pieces_for(model, good, load.amount));
  for (int piece = 0; piece < pieces; ++piece) {
    const glm::vec3 position =
        bearer.position + turned(armful[piece], bearer.heading) * bearer.scale;
    sight.add(make_prop(
        model, piece,
        {.position = position, .heading = bearer.heading + armful[piece].w, .scale = scale}));
  }
}

/// Returns the level of detail that the body got.
int add_figure(const Setting& setting, const Content& content, const Figure& figure,
               const Pose& pose, Placing placing, Sight& sight) {
  constexpr float kMiddleOfTheBodyM = 0.7F;
  constexpr float kLyingDown = 1;
  placing.dye = rgb(kTunics[figure.id.index % kTunics.size()]);
  if (pose.roll > kLyingDown) {
    sight.add(make_prop(setting.stock.blanket, 0, placing));
  }
  placing.pitch = pose.lean;
  placing.limb_angles = pose.limb_angles;
  placing.roll = pose.roll;
  // Lying down, the middle of the body takes the place of the feet.
  placing.position +=
      turned({-kMiddleOfTheBodyM * std::sin(pose.roll), pose.lift_m, 0}, placing.heading) *
          placing.scale +
      kUp * pose.seat_m;
  const int level = sight.add(make_prop(setting.stock.villager, figure.id.index, placing));
  if (pose.held != nullptr) {
    Prop held = make_prop(*pose.held, 0, placing);
    held.radius_m = std::max(1.0F, held.radius_m);  // It swings well outside its resting shape.
    sight.add(held);
  }
  if (figure.load.amount > 0) {
    add_load(setting, content.goods[figure.load.good], figure.load, placing, sight);
  }
  return level;
}

}  // namespace

const Figures::Shown& Figures::follow(const Setting& setting, const WorldView& view,
                                      const Figure& figure, const Stance& stance, double moment,
                                      float seconds) {
  constexpr float kPosingTicks = 0.5F;
  shown_.resize(std::max<std::size_t>(shown_.size(), figure.id.index + 1));
  Shown& shown = shown_[figure.id.index];
  float share = 1;
  if (std::exchange(shown.id, figure.id) == figure.id) {
    share = share_settled(shown.bearing.follow(stance, figure.path, moment), kPosingTicks);
  } else {
    shown.bearing = Bearing::settled(stance, figure.path, moment);
  }
  const float own_seconds = seconds + static_cast<float>(figure.id.index % 97) * 1.37F;
  shown.pose = shown.pose.towards(
      pose_of(setting, view, figure, own_seconds, shown.bearing.stepping), share);
  return shown;
}

glm::vec2 Figures::place_of_figure(const Figure& figure) const {
  const bool drawn = figure.id.index < shown_.size() && shown_[figure.id.index].id == figure.id;
  const glm::vec2 tile = centre_of(figure.tile);
  const bool lately =
      drawn && glm::distance(shown_[figure.id.index].bearing.place, tile) < 2 * kTileSizeM;
  return lately ? shown_[figure.id.index].bearing.place : tile;
}

void Figures::describe(const Setting& setting, const WorldView& view, double moment,
                       float distance_m, Sight& sight, Frame& frame) {
  constexpr float kShadowRadiusM = 0.62F;
  for (const Tile chunk : chunks_around(sight.eye(), distance_m).clipped(view.chunks.bounds())) {
    const std::span<const Figure> figures = view.figures_in(chunk);
    if (figures.empty() ||
        !sight.sees(middle_of_chunk(setting.landscape, chunk), kChunkBallRadiusM)) {
      continue;
    }
    Stances stances(view, moment);
    for (const Figure& figure : figures) {
      const Manner manner = manner_of(figure, *view.content);
      const Shown& shown =
          follow(setting, view, figure, stances.of(figure), moment, frame.seconds * manner.tempo);
      if (figure.activity.indoors) {
        continue;
      }
      const Placing placing{.position = floor_at(setting, view, shown.bearing.place),
                            .heading = shown.bearing.heading,
                            .scale = manner.stature};
      const int level = add_figure(setting, *view.content, figure, shown.pose, placing, sight);
      if (level >= 0) {
        add_contact_shadow(setting.landscape, placing.position, kShadowRadiusM * placing.scale,
                           frame);
        ++frame.figures;
        frame.detailed_figures += level < kDetailedVillagerLevels ? 1 : 0;
      }
    }
  }
}

}  // namespace inglewold
