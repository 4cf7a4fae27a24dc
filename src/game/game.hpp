#pragma once

#include <string>

#include "core/file_watch.hpp"
#include "game/census.hpp"
#include "game/hearing.hpp"
#include "game/leaving.hpp"
#include "game/notices.hpp"
#include "game/planner.hpp"
#include "game/simulation_thread.hpp"
#include "game/stay.hpp"
#include "game/viewpoint.hpp"
#include "game/wardrobe.hpp"
#include "perf/benchmark_recorder.hpp"
#include "perf/frame_meter.hpp"
#include "render/renderer.hpp"
#include "scene/orbit.hpp"
#include "scene/scene.hpp"

namespace inglewold {

struct Option;

/// A demolition that waits for the player to say that they mean it.
struct Doubt {
  DemolishBuilding order;
  Essential loss = Essential::kFire;
};

struct FrameReport {
  DrawCounts counts;
  int figures = 0;
  int detailed_figures = 0;
  int light_budget = 0;
};

/// What F3 shows. Each press goes on to the next.
enum class Readout : std::uint8_t { kNone, kFrameRate, kDetails, kFigures };

/// One running game: it joins the simulation's thread, the player's plans, the camera, the
/// picture and the sound. It needs a current OpenGL context for as long as it lives. It starts
/// paused.
class Game {
 public:
  /// It makes its own models, unless it is given those of its content.
  Game(Playthrough& playthrough, Look look, const Quality& quality, const Settings& settings = {},
       std::shared_ptr<const ModelLibrary> models = {});

  /// Takes the newest snapshot and moves the camera on, for a picture of a size.
  void update(float seconds, Tile picture_size);
  FrameReport draw(const Surface& surface);
  /// With the detail, the light, the exposure and the anti-aliasing all settled.
  FrameReport draw_still(const Surface& surface);
  /// Draws off the screen, for a photograph.
  Image photograph(Tile size);
  /// Once the picture has been shown: takes down what the frame cost, and begins to time the next.
  void end_frame(const FrameReport& report);

  FrameMeter& meter() { return meter_; }
  PassTimer& pass_timer() { return renderer_->timer(); }
  BenchmarkRecorder& recorder() { return recorder_; }
  [[nodiscard]] const FrameSample& last_frame() const { return last_frame_; }

  [[nodiscard]] const Snapshot& snapshot() const { return *snapshot_; }
  [[nodiscard]] const WorldView& view() const { return snapshot_->view; }
  [[nodiscard]] const Content& content() const { return *snapshot_->view.content; }
  /// The village that the camera is over.
  [[nodiscard]] const VillageReport& village() const { return snapshot_->inspection.village; }
  /// The answer comes in the pages of a later snapshot.
  void ask(const BookQuery& query) { thread_.set_book_query(query); }
  [[nodiscard]] const Landscape& landscape() const { return scene_.setting().landscape; }
  [[nodiscard]] const Setting& setting() const { return scene_.setting(); }
  [[nodiscard]] const Camera& camera() const { return camera_; }

  [[nodiscard]] const Quality& quality() const { return renderer_->quality(); }
  [[nodiscard]] const Look& look() const { return scene_.look(); }
  /// From the next frame on.
  void set_quality(Quality quality);
  /// A mistake in the file becomes a notice.
  void change_look(const std::filesystem::path& file);
  void set_look(Look plain);
  /// For a game of many frames: it readies every shader before the first, as after each change of
  /// quality, and reloads its look whenever that file is saved.
  void prepare_for_frames();

  /// Gives an order, unless it would demolish the only fire or store: that becomes the doubt.
  void submit(const Command& command);
  [[nodiscard]] const std::optional<Doubt>& doubt() const { return doubt_; }
  void settle_doubt(bool go_ahead);
  /// Undoes the latest order, or gives again the latest that was undone.
  void retrace(Retrace way) { thread_.submit(way); }

  [[nodiscard]] const TownName& town() const { return town_; }
  /// None if it cannot be saved.
  [[nodiscard]] const std::optional<Shelf>& shelf() const { return shelf_; }
  void save(SaveKind kind);
  /// Of real time; 0 for never.
  void autosave_every(float seconds) { autosave_every_s_ = until_autosave_s_ = seconds; }
  void load(const std::filesystem::path& path);
  void load_quick_save();

  /// Asks whoever holds the window to go to a neighbour, or home from one.
  void travel_to(SettlementId place) { journey_ = place; }
  [[nodiscard]] std::optional<SettlementId> journey() const { return journey_; }
  /// A guest gives no orders.
  void be_a_guest(Stay stay) { stay_ = std::move(stay); }
  [[nodiscard]] const std::optional<Stay>& stay() const { return stay_; }

  /// It is open throughout the past.
  [[nodiscard]] bool timeline_is_open() const {
    return !snapshot_->timeline.branches.empty() &&
           (timeline_is_open_ || snapshot_->timeline.is_in_the_past);
  }
  void set_timeline_open(bool open);
  /// Goes to a moment, and pauses there.
  void seek(int branch, Tick tick);
  void take_over();

  /// Ends a click or a drag in the world, and gives the order that it makes.
  void use_tool();
  /// Selects something, and takes the camera to it if it has a place.
  void visit(const Subject& subject);
  /// Where on the picture the pointer is, from 0,0 to 1,1; none while it is elsewhere.
  void point_at(std::optional<glm::vec2> on_picture);
  Planner& planner() { return planner_; }
  /// Where on the ground a figure is shown.
  [[nodiscard]] glm::vec2 place_of(const Figure& figure) const {
    return scene_.figures().place_of_figure(figure);
  }

  [[nodiscard]] const Figures& figures() const { return scene_.figures(); }
  [[nodiscard]] const Spotlight& spotlight() const { return scene_.spotlight(); }
  /// From a file, or with none their own again. A failure becomes a notice.
  void give_appearance(const Individual& person, const std::optional<std::filesystem::path>& file);

  Pace& pace() { return pace_; }
  /// For a paused game: each frame now moves it on by some ticks and waits for those of the frame
  /// before, so that the same frames show the same moments on any computer.
  void keep_in_step(double ticks_a_frame) { ticks_a_frame_ = ticks_a_frame; }
  /// The menu holds the clock without changing the pace that the player chose.
  [[nodiscard]] bool menu_is_open() const { return menu_is_open_; }
  /// Closing it calls off quitting.
  void set_menu_open(bool open);
  [[nodiscard]] MenuPage menu_page() const { return menu_page_; }
  void open_menu_at(MenuPage page) {
    menu_page_ = page;
    set_menu_open(true);
  }
  [[nodiscard]] Readout readout() const { return readout_; }
  void show_next_readout();
  [[nodiscard]] bool wants_to_quit() const { return leaving_.stage == Leaving::Stage::kGone; }
  [[nodiscard]] const Leaving& leaving() const { return leaving_; }
  /// Saves first. After a warning that it could not, it quits all the same.
  void quit();
  void save_and_quit();
  /// Leaves as quit does, but for the title screen.
  void quit_to_title() {
    quit();
    goes_to_the_title_ = true;
  }
  [[nodiscard]] bool goes_to_the_title() const { return goes_to_the_title_; }
  /// For when the window is closed while the game is on its way there.
  void forget_the_title() { goes_to_the_title_ = false; }

  /// Where the camera is heading.
  [[nodiscard]] const Orbit& orbit() const { return orbit_goal_; }
  /// The opening view, the short way round from where the camera is.
  [[nodiscard]] Orbit home_view() const;
  /// Glides there, out of any pose that the camera is held at.
  void go_home();
  void glide_to(const Orbit& orbit);
  void jump_to(const Orbit& orbit);
  /// Holds the camera at any pose, or lets it go.
  void fix_camera(const std::optional<CameraPose>& pose) { fixed_pose_ = pose; }
  [[nodiscard]] CameraPose pose() const {
    CameraPose planning = orbit_.pose(landscape());
    planning.fov_degrees = static_cast<float>(settings().fov_degrees);
    return fixed_pose_.value_or(viewpoint_.pose(planning));
  }
  Viewpoint& viewpoint() { return viewpoint_; }
  [[nodiscard]] const Viewpoint& viewpoint() const { return viewpoint_; }
  void present(const Pageant* pageant) { scene_.present(pageant); }
  void fix_light(std::optional<float> hour) { scene_.fix_light(hour); }
  [[nodiscard]] float hour_of_the_light() const {
    return scene_.hour_of_the_light(snapshot_->moment());
  }

  /// With null, as at first, it is silent.
  void hear_through(std::unique_ptr<Speakers> speakers);
  /// Null unless there is a sound device, and it is still plugged in.
  Mixer* mixer();
  void play_sound(Sound sound, const Emission& emission = {});
  void toggle_mute();

  [[nodiscard]] const Settings& settings() const { return viewpoint_.settings(); }
  /// They show from the next frame on.
  void change_settings(const Settings& chosen);
  /// Writes what some are set to into the settings file. A failure becomes a notice.
  void keep_settings(const std::vector<const Option*>& options);
  /// The key for an action, or its button while a gamepad is in use.
  [[nodiscard]] std::string key_for(KeyAction action) const {
    return settings().keys.label(action, is_on_a_gamepad_);
  }
  [[nodiscard]] bool is_on_a_gamepad() const { return is_on_a_gamepad_; }
  void set_on_a_gamepad(bool is) { is_on_a_gamepad_ = is; }

  void notify(std::string text, float seconds);
  [[nodiscard]] const std::deque<Notice>& notices() const { return notices_.shown(); }

 private:
  static constexpr float kMistakeShownS = 14;

  /// False unless the click or the drag copies an area or lays out several things.
  bool use_wide_tool();
  /// On a visit, and then it says so.
  bool is_refused_as_a_guest();
  void copy_area(const TileRect& area);
  void announce_undoing();
  void follow_selection();
  void follow_the_look(float seconds);
  void tune_the_look();
  /// Does what needs no new look or renderer, and returns the settings that there were.
  Settings take_up(const Settings& chosen);
  void ready_the_renderer(const Surface& surface);
  void count_down_to_autosave(float seconds);
  void update_notices(float seconds);
  void update_sound(float seconds);
  [[nodiscard]] Highlights highlights() const;
  [[nodiscard]] Outlook outlook() const;

  TownName town_;
  std::optional<Shelf> shelf_;
  Pace pace_{.paused = true};
  std::optional<double> ticks_a_frame_;
  SimulationThread thread_;
  const Snapshot* snapshot_;
  std::shared_ptr<const ModelLibrary> models_;
  const ModelLibrary& library_ = *models_;
  Quality profile_;  ///< Before the look has had its say.
  Look plain_look_;  ///< Before the settings have had theirs.
  Scene scene_;
  std::unique_ptr<Renderer> renderer_;
  std::optional<FileWatch> look_watch_;
  bool needs_a_new_renderer_ = false;
  bool needs_warming_up_ = false;
  GpuClock gpu_clock_ = best_gpu_clock();
  FrameMeter meter_;
  FrameSample last_frame_;
  BenchmarkRecorder recorder_;

  Orbit orbit_;
  Orbit orbit_goal_;
  std::optional<CameraPose> fixed_pose_;
  Viewpoint viewpoint_{thread_, scene_, library_, *snapshot_};
  Camera camera_;
  std::optional<glm::vec2> pointer_;
  Planner planner_;
  Subject visiting_;  ///< Until the simulation has said where it is.
  std::optional<Doubt> doubt_;
  std::optional<SettlementId> journey_;
  std::optional<Stay> stay_;
  Notices notices_;
  std::unique_ptr<Hearing> hearing_;
  int undo_receipts_ = 0;
  int alerts_heard_ = 0;
  int jumps_ = 0;
  float autosave_every_s_ = 0;
  float until_autosave_s_ = 0;
  bool timeline_is_open_ = false;
  bool menu_is_open_ = false;
  MenuPage menu_page_ = MenuPage::kGraphics;
  bool is_on_a_gamepad_ = false;
  Readout readout_ = Readout::kNone;
  bool goes_to_the_title_ = false;
  Leaving leaving_;
};

}  // namespace inglewold
