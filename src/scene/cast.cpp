#include "scene/cast.hpp"

#include "art/beast_clips.hpp"
#include "art/camp_props.hpp"
#include "scene/diorama.hpp"
#include "scene/ground_shadows.hpp"
#include "scene/puppets.hpp"

namespace inglewold {
namespace {

constexpr std::array<std::pair<Clip, const char*>, 10> kToolsOfClips{{{Clip::kChop, "axe"},
                                                                      {Clip::kDig, "hoe"},
                                                                      {Clip::kReap, "sickle"},
                                                                      {Clip::kHammer, "mallet"},
                                                                      {Clip::kSaw, "saw"},
                                                                      {Clip::kFish, "rod"},
                                                                      {Clip::kShoot, "bow"},
                                                                      {Clip::kWatch, "spear"},
                                                                      {Clip::kFight, "spear"},
                                                                      {Clip::kDrink, "mug"}}};

float speed_of_clip(Clip clip) {
  switch (clip) {
    case Clip::kWalk:
    case Clip::kCarry:
      return 1.8F;
    case Clip::kRun:
      return 3.6F;
    case Clip::kStroll:
      return 1;
    default:
      return 0;
  }
}

void stand_on_the_stage(const Landscape& landscape, glm::vec2 offset, float heading,
                        Placing& placing) {
  placing.position = landscape.point_at(place_of(middle_of_the_stage(landscape)) + offset);
  placing.heading = heading;
}

}  // namespace

FolkPose pose_of_a_performer(const Performer& performer, float seconds) {
  constexpr float kLoopsAfterS = 3.5F;
  Cue cue = performer.cue;
  const bool has_an_end = cue.clip == Clip::kDie || cue.clip == Clip::kShakeHands;
  cue.seconds = has_an_end ? std::fmod(seconds, kLoopsAfterS) : seconds;
  cue.strides =
      seconds * cue.speed_m_per_s / stride_m(cue.speed_m_per_s, performer.appearance.build);
  return pose_for(cue, performer.appearance.build);
}

void add_performer(const StockModels& stock, const Performer& performer, const FolkPose& pose,
                   Sight& sight, Frame& frame) {
  add_puppet(stock,
             {performer.appearance, pose, performer.placing, performer.held, performer.load, 3,
              performer.cue.clip == Clip::kSleep},
             sight, frame);
  if (performer.seat != nullptr) {
    sight.add(make_prop(*performer.seat, 0,
                        {.position = performer.placing.position,
                         .heading = performer.placing.heading,
                         .scale = kSeatHeightM / performer.seat->height_m}));
  }
  ++frame.figures;
  ++frame.detailed_figures;
}

WorldView stage_cast(const WorldView& real) {
  WorldView view = stage_diorama(real);
  view.figures.clear();
  // The tree that shades the diorama's foreground would shade their faces.
  for (ChunkView& chunk : view.chunks.cells()) {
    std::erase_if(chunk.resources, [](const Resource& tree) {
      const glm::vec2 out = centre_of(tree.tile) - diorama_hilltop();
      return out.y > 10 && glm::length(out) < 30;
    });
  }
  return view;
}

glm::vec3 middle_of_the_stage(const Landscape& landscape) {
  constexpr glm::vec2 kFromTheHilltop{-5.7F, 9.5F};
  return landscape.point_at(diorama_hilltop() + kFromTheHilltop);
}

Performer performer_of(const Setting& setting, const ModelLibrary& library,
                       const Likeness& likeness, Clip clip) {
  Performer performer{
      .appearance = likeness.appearance,
      .cue = {.clip = clip, .speed_m_per_s = speed_of_clip(clip), .stoop = likeness.stoop},
      .placing = {.position = middle_of_the_stage(setting.landscape), .scale = likeness.scale}};
  for (const auto& [played, tool] : kToolsOfClips) {
    performer.held = played == clip ? &library[tool] : performer.held;
  }
  performer.cue.holds_something = performer.held != nullptr;
  performer.load = clip == Clip::kCarry ? &library["logs"] : nullptr;
  if (clip == Clip::kSit || clip == Clip::kListen) {
    performer.seat = &library["logs"];
    performer.cue.seat_m = kSeatHeightM / likeness.scale;
  }
  return performer;
}

Exhibits cast_exhibits(const Setting& setting, const ModelLibrary& library, const Content& content,
                       std::span<const Appearance> folk) {
  constexpr std::array kClips{Clip::kWatch, Clip::kTalk,  Clip::kIdle,
                              Clip::kCarry, Clip::kDrink, Clip::kIdle};
  constexpr float kApartM = 1.12F;
  const LifeRules& life = content.life;
  Exhibits exhibits;
  const auto add = [&](const Appearance& appearance, int age, Clip clip, glm::vec2 offset) {
    Performer performer = performer_of(setting, library, at_age(appearance, age, life), clip);
    stand_on_the_stage(setting.landscape, offset, -0.14F * offset.x, performer.placing);
    exhibits.performers.push_back(performer);
  };
  for (std::size_t index = 0; const Appearance& appearance : folk) {
    const float across = static_cast<float>(index) - static_cast<float>(folk.size() - 1) / 2;
    const bool is_the_elder = index + 1 == folk.size();
    add(appearance, is_the_elder ? life.longest_life : life.marriage_age,
        kClips[index % kClips.size()], {across * kApartM, 0.09F * across * across});
    ++index;
  }
  for (int child = 0; child < 3; ++child) {
    add(inborn_appearance(Random{}.at(child, 3).state), life.adult_age * (1 + child) / 5,
        child == 1 ? Clip::kEat : Clip::kIdle, {1.85F * static_cast<float>(child - 1), 1.25F});
  }
  for (const auto& [name, offset, heading] : {std::tuple("deer", glm::vec2(-4.2F, 0.3F), 1.0F),
                                              {"sheep", {4.2F, -0.2F}, -1.0F},
                                              {"hare", {-0.85F, 2.1F}, 0.9F},
                                              {"wolf", {3.45F, 2.3F}, -1.1F}}) {
    Performer beast{.beast = &library[name]};
    stand_on_the_stage(setting.landscape, offset, heading, beast.placing);
    exhibits.performers.push_back(beast);
  }
  return exhibits;
}

CameraPose cast_pose(const Landscape& landscape) {
  const glm::vec3 middle = middle_of_the_stage(landscape);
  return {middle + glm::vec3(0, 1.9F, 8.6F), middle + glm::vec3(0, 1.3F, 0), 35};
}

void describe_performers(const Setting& setting, Sight& sight, Frame& frame) {
  constexpr float kOutOfStepS = 1.37F;
  float seconds = frame.seconds;
  for (const Performer& performer : setting.exhibits.performers) {
    if (performer.beast != nullptr && performer.beast->beast) {
      Placing placing = performer.placing;
      placing.limb_angles = {
          add_palette(palette_of(*performer.beast->beast, {.seconds = seconds}), frame), Colour(1)};
      sight.add(make_prop(*performer.beast, 0, placing));
    } else {
      add_performer(setting.stock, performer, pose_of_a_performer(performer, seconds), sight,
                    frame);
    }
    add_contact_shadow(setting.landscape, performer.placing.position,
                       kFolkShadowRadiusM * performer.placing.scale, frame);
    seconds += kOutOfStepS;
  }
}

}  // namespace inglewold
