#pragma once

#include <chrono>

#include "app/bench_run.hpp"
#include "app/frame_step.hpp"
#include "app/frames_csv.hpp"
#include "app/set_up.hpp"
#include "script/ramp.hpp"
#include "script/tour_plan.hpp"
#include "script/tour_script.hpp"
#include "ui/tour_panels.hpp"

namespace inglewold {

/// Where the tour is drawn, and who may stop it.
struct TourHost {
  Screen& screen;
  BenchWatcher watcher;
  /// Each scene then lasts its own time, and a fast computer waits, unmeasured, between frames.
  bool is_watched = false;
};

/// Plays scenes and records them. It needs a current OpenGL context, and makes an Interface of its
/// own. A mistake is an InputError.
class Tour {
 public:
  /// It makes the models, unless it is given them.
  Tour(BenchOptions options, const ViewOptions& view, Settings settings,
       std::shared_ptr<const ModelLibrary>& models);

  /// The slow start of `play`, which can be done before it and on another thread.
  void load_the_first_world() { enter_world_of(scenes_.front()); }
  /// False if it was stopped. The recording is then marked as aborted when the tour is destroyed.
  bool play(const TourHost& host);
  /// After `play`: shows its last frame until the watcher has had enough.
  void linger(const TourHost& host);

  [[nodiscard]] const std::filesystem::path& recording() const { return recording_; }

 private:
  /// The game that scenes of one scenario share.
  struct Place {
    Place(const WorldOptions& world, Tick begins_at);

    std::string scenario;
    NewGame played;
    std::unique_ptr<Game> game;
    std::unique_ptr<Interface> interface;
  };

  Game& game() { return *place_->game; }
  void enter_world_of(const TourScene& scene);
  void set_the_look_of(const TourScene& scene);
  void set_the_scene(const TourScene& scene, const TourHost& host);
  [[nodiscard]] int frames_of(const TourScene& scene, const TourHost& host) const;
  bool wipe(float from, float to, int frames, const TourHost& host);
  bool record(const TourScene& scene, const TourHost& host);
  void direct(float share);
  void follow_the_interfaces_cues();
  void show_own_panels() const;
  void keep_picture(const TourScene& scene, int frame, int frames, const Surface& surface);
  bool may_go_on(const TourHost& host);

  BenchOptions options_;
  const ViewOptions& view_;
  Settings settings_;
  std::shared_ptr<const ModelLibrary>& models_;
  TourPlan plan_;
  std::vector<TourScene> scenes_;
  Look look_;
  Quality quality_;
  std::filesystem::path recording_;
  std::optional<FramesCsv> csv_;
  BenchmarkRecorder recorder_;  ///< Between games. Each holds it while it lasts.
  Director director_;

  std::unique_ptr<Place> place_;
  bool has_the_plain_look_ = true;
  std::unique_ptr<TourScript> script_;
  std::unique_ptr<Ramp> ramp_;
  std::optional<ResultsCard> results_;
  std::vector<std::string> labels_;  ///< Of the scenes so far.
  int panel_ = -1;
  int language_ = settings_.language;
  std::optional<float> wipe_;
  bool has_a_camera_ = false;
  double scenes_done_ = 0;
  std::chrono::steady_clock::time_point next_frame_at_;
};

}  // namespace inglewold
