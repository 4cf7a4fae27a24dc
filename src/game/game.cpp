#include "game/game.hpp"

#include "art/appearance_file.hpp"
#include "core/easing.hpp"
#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "game/picture_tuning.hpp"
#include "scene/named_views.hpp"
#include "scene/sight_lines.hpp"

namespace inglewold {
namespace {

constexpr float kCameraSettlesInS = 0.09F;
constexpr float kRefusalShownS = 4;
constexpr float kOrdersKnock = 0.7F;

}  // namespace

Game::Game(Playthrough& playthrough, Look look, const Quality& quality, const Settings& settings,
           std::shared_ptr<const ModelLibrary> models)
    : town_(playthrough.town()),
      shelf_(playthrough.shelf()),
      thread_(playthrough, pace_),
      snapshot_(&thread_.latest()),
      models_(models ? std::move(models)
                     : std::make_shared<const ModelLibrary>(model_files_of(*view().content))),
      profile_(quality),
      plain_look_(std::move(look)),
      scene_(view(), library_, tuned_look(plain_look_, settings), quality),
      renderer_(std::make_unique<Renderer>(
          library_, with_features(tuned_quality(quality, settings), scene_.look().features))) {
  take_up(settings);
  scene_.set_quality(renderer_->quality());
  jump_to(home_view());
  std::vector<std::string> mistakes;
  for (const auto& [person, appearance] : GivenAppearances(town_).read_all(mistakes)) {
    scene_.give(person, appearance);
  }
  for (std::string& mistake : mistakes) {
    notify(std::move(mistake), kMistakeShownS);
  }
}

void Game::give_appearance(const Individual& person,
                           const std::optional<std::filesystem::path>& file) {
  try {
    const std::optional<Appearance> appearance =
        file ? std::optional(read_appearance(*file)) : std::nullopt;
    GivenAppearances(town_).keep(person, appearance);
    scene_.give(person, appearance);
  } catch (const InputError& error) {
    notify(error.what(), kMistakeShownS);
  }
}

void Game::update(float seconds, Tile picture_size) {
  Pace in_force = pace_;
  in_force.paused = pace_.paused || menu_is_open_ || viewpoint_.photo() || ticks_a_frame_;
  thread_.set_pace(in_force);
  if (ticks_a_frame_) {
    thread_.wait_for_answers();
  }
  snapshot_ = &thread_.latest();
  follow_selection();

  const float aspect = static_cast<float>(picture_size.x) / static_cast<float>(picture_size.y);
  viewpoint_.update(*snapshot_, menu_is_open_ ? 0 : seconds, aspect);
  orbit_goal_.focus = viewpoint_.place().value_or(orbit_goal_.focus);
  orbit_ = orbit_.towards(orbit_goal_,
                          settings().reduces_motion ? 1 : share_eased(seconds, kCameraSettlesInS));
  camera_ = Camera(tuned_pose(pose(), settings()), aspect);
  // The world moves under a pointer that is still.
  point_at(pointer_);
  thread_.set_trial(planner_.intent(view()));
  thread_.set_layout(planner_.layout(view()));
  announce_undoing();
  thread_.set_curiosity({tile_under(orbit_goal_.focus),
                         viewpoint_.person() ? viewpoint_.person() : planner_.selection()});
  thread_.set_outlook(outlook());
  if (ticks_a_frame_) {
    thread_.submit(PassTicks{*ticks_a_frame_});
  }
  update_notices(seconds);
  update_sound(seconds);
  count_down_to_autosave(seconds);
  follow_the_look(seconds);
  renderer_->pass_time(seconds);
}

/// A snapshot comes a frame or so late, so it reaches a little further than the scene does.
Outlook Game::outlook() const {
  const auto* person = std::get_if<PersonId>(&planner_.selection());
  return {scene_.chunks_in_sight(camera_).grown(1),
          person == nullptr ? viewpoint_.person() : *person};
}

bool Game::is_refused_as_a_guest() {
  if (stay_) {
    notify(tr("You are only a guest here"), kRefusalShownS);
  }
  return stay_.has_value();
}

void Game::submit(const Command& command) {
  if (is_refused_as_a_guest()) {
    return;
  }
  if (const auto* order = std::get_if<DemolishBuilding>(&command)) {
    if (const auto loss = lost_with(view(), village().village.centre, order->building)) {
      doubt_ = {*order, *loss};
      return;
    }
  }
  thread_.submit(command);
}

void Game::settle_doubt(bool go_ahead) {
  if (doubt_ && go_ahead) {
    thread_.submit(doubt_->order);
  }
  doubt_.reset();
}

void Game::set_menu_open(bool open) {
  menu_is_open_ = open;
  if (!open && !wants_to_quit()) {
    leaving_ = {};
    forget_the_title();
  }
}

void Game::use_tool() {
  if (use_wide_tool()) {
    return;
  }
  const std::optional<Command> command = planner_.release(view());
  if (!command) {
    return;
  }
  submit(*command);
  play_sound(Sound::kClick, {.pitch = kOrdersKnock});
  // One order is all that a person takes, but after a miss the player will want another try.
  const bool missed = snapshot_->trial == command && snapshot_->verdict.refusal;
  if (planner_.tool().person && !missed) {
    planner_.take_tool({});
  }
}

void Game::visit(const Subject& subject) {
  planner_.select(subject);
  visiting_ = subject;
}

void Game::follow_selection() {
  if (planner_.tool().person && planner_.selection() != Subject{planner_.tool().person}) {
    planner_.take_tool({});
  }
  const Inspection& inspection = snapshot_->inspection;
  if (inspection.subject != planner_.selection() ||
      std::holds_alternative<GoodId>(inspection.subject)) {
    return;
  }
  Orbit there = orbit_goal_;
  if (inspection.person) {
    there.focus = place_of(inspection.person->figure);
  } else if (inspection.building) {
    there.focus = centre_of(inspection.building->view.footprint.tiles);
  } else {
    planner_.select({});
  }
  if (std::exchange(visiting_, {}) == inspection.subject) {
    glide_to(there);
  }
}

void Game::show_next_readout() {
  constexpr std::array kAfter{Readout::kFrameRate, Readout::kDetails, Readout::kFigures,
                              Readout::kNone};
  readout_ = kAfter[static_cast<std::size_t>(readout_)];
}

void Game::point_at(std::optional<glm::vec2> on_picture) {
  pointer_ = on_picture;
  planner_.point_at(
      on_picture ? pick(scene_.setting(), view(), scene_.figures(), camera_, *on_picture) : Pick{});
}

Orbit Game::home_view() const {
  Orbit home = past_the_trees(named_view("--camera", "camp", view().land, setting()),
                              scene_.setting(), view());
  home.heading = orbit_goal_.heading + std::remainder(home.heading - orbit_goal_.heading, kTurn);
  return home;
}

void Game::go_home() {
  fixed_pose_.reset();
  glide_to(home_view());
}

void Game::glide_to(const Orbit& orbit) {
  orbit_goal_ = orbit.limited(landscape());
}

void Game::jump_to(const Orbit& orbit) {
  glide_to(orbit);
  orbit_ = orbit_goal_;
}

void Game::notify(std::string text, float seconds) {
  log_line(text);
  notices_.add(Notice{.text = std::move(text), .seconds_left = seconds});
}

void Game::update_notices(float seconds) {
  notices_.pass(seconds);
  if (std::exchange(jumps_, snapshot_->jumps) != snapshot_->jumps) {
    scene_.cut();
    notices_.forget_news();
  }
  notices_.follow(village());
  for (Tiding& tiding : thread_.take_tidings()) {
    if (!tiding.words.empty()) {
      log_line(tiding.words);
    }
    if (tiding.kind == Tiding::Kind::kLoaded) {
      recorder_.change_level("load");
    }
    if (tiding.kind == Tiding::Kind::kQuitting) {
      leaving_.hear(tiding.words);
    } else {
      notices_.add(std::move(tiding));
    }
  }
  for (const Reason refusal : thread_.take_refusals()) {
    notices_.add(Notice{.refusal = refusal, .seconds_left = kRefusalShownS});
  }
}

}  // namespace inglewold
