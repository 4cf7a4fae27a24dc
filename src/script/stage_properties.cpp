// The calls of `stage` that put things into the picture.

#include "core/text.hpp"
#include "scene/cast.hpp"
#include "scene/footing.hpp"
#include "script/stage_call.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kMostStagedThings = 65'536;
/// The town's own folk and animals need palettes too.
constexpr std::size_t kMostStagedActors = kMostPalettes - 100;
constexpr int kMostStagedLevel = 1'000'000;
constexpr StageRange kStagedSize{0.01F, 100};

template <class Thing>
void put_on_stage(const StageCall& call, std::vector<Thing>& things, const Thing& thing,
                  std::size_t most = kMostStagedThings) {
  if (things.size() >= most) {
    call.fail(say("a scene has room for at most {} of these", most));
  }
  things.push_back(thing);
}

/// Its height is given over the ground.
glm::vec3 point_on_stage(StageCall& call, const TourStage& stage) {
  const glm::vec3 at = call.triple("at");
  return stage.facts.setting.landscape.point_at(place_of(at)) + kUp * at.y;
}

int level_it_shows_from(StageCall& call) {
  return call.whole_or("from", 0, 0, kMostStagedLevel);
}

const Model& model_on_stage(StageCall& call, const TourStage& stage) {
  const ModelLibrary& library = stage.facts.library;
  const std::string_view name = call.text("model");
  const Model* model = library.find(name);
  if (model == nullptr) {
    call.refuse_name(tr("model"), name, library.names());
  }
  if (!library.meshes()[model->variants[0][0]].bindings.empty()) {
    call.fail(say("\"{}\" needs a skeleton to move it", name));
  }
  return *model;
}

void stage_light(StageCall& call, TourStage& stage) {
  call.by_keys({"at", "reach", "colour", "halo", "from"});
  put_on_stage(call, stage.cues.pageant.lights,
               {{point_on_stage(call, stage), call.number("reach", kStagedSize),
                 glm::max(call.triple("colour"), 0.0F)},
                call.number_or("halo", 0, {0, kStagedSize.high}),
                level_it_shows_from(call)});
}

void stage_particles(StageCall& call, TourStage& stage) {
  constexpr auto kKinds = std::to_array<std::string_view>({"sparks", "fireflies", "flames"});
  constexpr int kMostOfOneEmitter = 1000;
  call.by_keys({"kind", "at", "radius", "height", "colour", "count", "from"});
  put_on_stage(call, stage.cues.pageant.emitters,
               {static_cast<Pageant::Emitter::Kind>(call.choice("kind", kKinds)),
                point_on_stage(call, stage),
                {call.number("radius", kStagedSize), call.number("height", kStagedSize)},
                glm::max(call.triple("colour"), 0.0F),
                call.whole_or("count", 1, 1, kMostOfOneEmitter),
                level_it_shows_from(call)},
               kMostStagedThings / 16);
}

void stage_instance(StageCall& call, TourStage& stage) {
  call.by_keys({"model", "at", "heading", "size", "variant", "detail", "dye", "glow", "from"});
  const Model& model = model_on_stage(call, stage);
  const Placing placing{.position = point_on_stage(call, stage),
                        .heading = call.number_or("heading", 0),
                        .scale = call.number_or("size", 1, kStagedSize),
                        .dye = glm::clamp(call.triple("dye", Colour(1)), 0.0F, 2.0F)};
  Prop prop = make_prop(model, call.whole_or("variant", 0, 0, kMostStagedLevel), placing);
  prop.instance.half_dye_and_lit.a = to_bytes(glm::vec4(call.number_or("glow", 0, kStageShare))).a;
  if (model.height_m < model.radius_m) {
    prop = on_slope(prop, slope_at(stage.facts.setting.landscape, place_of(placing.position),
                                   prop.radius_m / 2));
  }
  // Not every quality can draw the levels that have cards.
  const auto levels =
      std::span(model.variants[prop.variant]).subspan(model.first_level_without_cards);
  const int detail = call.whole_or("detail", 0, 1, static_cast<int>(levels.size()));
  put_on_stage(call, stage.cues.pageant.copies,
               {prop, detail > 0 ? std::optional(levels[detail - 1]) : std::nullopt,
                level_it_shows_from(call)});
}

Performer playing_on_stage(StageCall& call, const TourStage& stage, const Likeness& likeness) {
  return performer_of(stage.facts.setting, stage.facts.library, likeness,
                      static_cast<Clip>(call.choice("clip", kClipNames)));
}

void stage_actor(StageCall& call, TourStage& stage) {
  call.by_keys({"seed", "age", "clip", "at", "heading", "ahead", "from"});
  const LifeRules& life = stage.view->content->life;
  const int seed = call.whole_or("seed", 0, 0, kMostStagedLevel);
  Performer performer =
      playing_on_stage(call, stage,
                       at_age(inborn_appearance(Random{}.at(seed, 0).state),
                              call.whole_or("age", life.marriage_age, 1, life.longest_life), life));
  performer.placing.position = point_on_stage(call, stage);
  performer.placing.heading = call.number_or("heading", 0);
  std::vector<Pageant::Actor>& actors = stage.cues.pageant.actors;
  put_on_stage(call, actors,
               {.performer = performer,
                .ahead_s = call.number_or("ahead", 0, {0, kAnyStageNumber.high}),
                .from = level_it_shows_from(call)},
               kMostStagedActors);
  call.give({static_cast<float>(actors.size())});
}

Pageant::Actor& actor_on_stage(StageCall& call, TourStage& stage) {
  std::vector<Pageant::Actor>& actors = stage.cues.pageant.actors;
  return actors[static_cast<std::size_t>(
      call.number("actor", {1, static_cast<float>(actors.size())}) - 1)];
}

void stage_play(StageCall& call, TourStage& stage) {
  Pageant::Actor& actor = actor_on_stage(call, stage);
  const Performer& now = actor.performer;
  Performer next =
      playing_on_stage(call, stage, {now.appearance, now.placing.scale, now.cue.stoop});
  const float fade_s = call.number_or("fade", 0, {0, kStagedSize.high});
  if (next.cue.clip != now.cue.clip) {
    next.placing = now.placing;
    actor.fading_from = std::exchange(actor.performer, next);
    actor.fade_begins_s = stage.cues.pageant.seconds;
    actor.fade_s = fade_s;
  }
}

void stage_move(StageCall& call, TourStage& stage) {
  Placing& placing = actor_on_stage(call, stage).performer.placing;
  const float x = call.number("x");
  placing.position = stage.facts.setting.landscape.point_at({x, call.number("z")});
  placing.heading = call.number("heading");
}

void stage_body(StageCall& call, TourStage& stage) {
  call.by_keys(
      {"model", "variant", "at", "heading", "pitch", "size", "mass", "velocity", "spin", "after"});
  const Tumbler tumbler{.model = &model_on_stage(call, stage),
                        .variant = call.whole_or("variant", 0, 0, kMostStagedLevel),
                        .placing = {.position = point_on_stage(call, stage),
                                    .heading = call.number_or("heading", 0),
                                    .scale = call.number_or("size", 1, kStagedSize),
                                    .pitch = call.number_or("pitch", 0)},
                        .velocity = call.triple("velocity", glm::vec3(0)),
                        .spin = call.triple("spin", glm::vec3(0)),
                        .mass_kg = call.number("mass", {0.01F, kAnyStageNumber.high}),
                        .after_s = call.number_or("after", 0)};
  std::unique_ptr<Tumble>& tumble = stage.cues.pageant.tumble;
  if (!tumble) {
    tumble =
        std::make_unique<Tumble>(stage.facts.setting.landscape, place_of(tumbler.placing.position));
  }
  tumble->add(tumbler, stage.facts.library);
}

constexpr auto kStageProperties = std::to_array<StageVerb>({{"light", stage_light},
                                                            {"particles", stage_particles},
                                                            {"instance", stage_instance},
                                                            {"actor", stage_actor},
                                                            {"play", stage_play},
                                                            {"move", stage_move},
                                                            {"body", stage_body}});

}  // namespace

std::span<const StageVerb> stage_properties() {
  return kStageProperties;
}

}  // namespace inglewold
