#include "scene/walker_lap.hpp"

#include "perf/memory.hpp"

namespace inglewold {
namespace {

constexpr double kLapFrameS = 1.0 / WalkerController::kStepsPerSecond;

class LapPilot {
 public:
  LapPilot(const Land& land, WalkerController& walker) : walker_(walker) {
    constexpr float kApartM = 0.5F;
    for (std::size_t index = 0; index < land.loop.size(); ++index) {
      const glm::vec2 from = place_of(point_of(land.loop[index]));
      const glm::vec2 to = place_of(point_of(land.loop[(index + 1) % land.loop.size()]));
      const auto pieces = static_cast<int>(std::ceil(glm::distance(from, to) / kApartM));
      for (int piece = 0; piece < pieces; ++piece) {
        marks_.push_back(glm::mix(from, to, index_share(piece, pieces)));
      }
    }
  }

  [[nodiscard]] bool has_finished() const { return passed_ >= marks_.size(); }
  [[nodiscard]] bool is_stuck() const { return held_up_s_ > kGivesUpAfterS; }

  WalkerInput next_input() {
    constexpr std::size_t kMarksAhead = 4;
    constexpr std::size_t kMarksInAStretch = 120;
    constexpr std::size_t kMarksForAJump = 900;
    const glm::vec2 place = place_of(walker_.body().capsule.feet);
    keep_track(place);
    const glm::vec2 to_go = mark(passed_ + kMarksAhead) - place;
    const float heading = std::atan2(to_go.x, to_go.y);
    const float swerve = swerve_from(heading);
    const std::size_t jumps = std::max<std::size_t>(1, marks_.size() / kMarksForAJump);
    const bool jump_is_due = passed_ * jumps * 2 > marks_.size() * (2 * jumped_ + 1);
    const bool is_clear = swerve == 0 && walker_.body().floor;
    jumped_ += jump_is_due && is_clear ? 1 : 0;
    return {.way = place_of(heading_vector(heading + swerve)),
            .sprints = is_clear && passed_ / kMarksInAStretch % 3 == 1,
            .jumps = jump_is_due && is_clear};
  }

 private:
  static constexpr double kGivesUpAfterS = 60;

  [[nodiscard]] glm::vec2 mark(std::size_t index) const { return marks_[index % marks_.size()]; }

  /// The nearest of the next marks is the one that has been reached, even from beside the way.
  void keep_track(glm::vec2 place) {
    constexpr std::size_t kMarksInSight = 24;
    const std::size_t before = passed_;
    for (std::size_t index = before + 1; index <= before + kMarksInSight; ++index) {
      const bool is_nearer =
          glm::distance(mark(index), place) < glm::distance(mark(passed_), place);
      passed_ = is_nearer ? index : passed_;
    }
    held_up_s_ = passed_ > before ? 0 : held_up_s_ + kLapFrameS;
  }

  /// Whether nothing higher than a step is in the way for a stride or two.
  [[nodiscard]] bool is_open_towards(float heading) const {
    constexpr float kFeelsM = 1.1F;
    const WalkerTuning& tuning = walker_.tuning();
    const Capsule& body = walker_.body().capsule;
    const Landscape& landscape = walker_.surroundings().landscape();
    const Capsule above_the_knees{body.feet + kUp * tuning.step_m, body.radius_m,
                                  body.height_m - tuning.step_m};
    glm::vec3 move = heading_vector(heading) * kFeelsM;
    move.y = std::max(0.0F, landscape.height_at(place_of(body.feet + move)) - body.feet.y);
    return move.y < kFeelsM * std::tan(tuning.steepest_floor) &&
           !walker_.surroundings().sweep_solids(above_the_knees, move);
  }

  /// It keeps to one side of an obstacle, and tries the other if that leads nowhere.
  float swerve_from(float heading) {
    constexpr int kSwerves = 9;
    constexpr float kSwerve = 0.3F;
    constexpr double kPatienceS = 1.5;
    constexpr double kTriesASideForS = 12;
    const bool is_held_up = held_up_s_ > kPatienceS;
    const float kept = static_cast<int>(held_up_s_ / kTriesASideForS) % 2 == 0 ? side_ : -side_;
    // What holds it up may be too low or too gentle to feel, so it then swerves regardless.
    const int least = is_held_up ? static_cast<int>(held_up_s_) % 5 : 0;
    for (int swerves = least; swerves <= kSwerves; ++swerves) {
      for (const float side : {kept, -kept}) {
        const float swerve = side * kSwerve * static_cast<float>(swerves);
        const bool may_change = !is_swerving_ && !is_held_up;
        if ((side == kept || may_change) && is_open_towards(heading + swerve)) {
          side_ = may_change ? side : side_;
          is_swerving_ = swerves > 0;
          return swerve;
        }
      }
    }
    is_swerving_ = false;
    return 0;
  }

  WalkerController& walker_;
  std::vector<glm::vec2> marks_;
  std::size_t passed_ = 0;
  std::size_t jumped_ = 0;
  double held_up_s_ = 0;
  float side_ = 1;
  bool is_swerving_ = false;
};

}  // namespace

LapReport walk_a_lap(const WorldView& view, WalkerController& walker) {
  LapPilot pilot(view.land, walker);
  walker.put_down(view, place_of(point_of(view.land.loop.front())));
  const WalkerController::Tally before = walker.tally();
  const std::uint64_t allocations = allocation_count();
  LapReport report;
  while (!pilot.has_finished() && !pilot.is_stuck()) {
    const WalkerInput input = pilot.next_input();
    walker.advance(view, input, kLapFrameS);
    report.jumps += input.jumps ? 1 : 0;
    report.footsteps += static_cast<int>(walker.footsteps().size());
  }
  const auto steps = static_cast<double>(walker.tally().steps - before.steps);
  report.finished = pilot.has_finished();
  report.metres = walker.tally().walked_m - before.walked_m;
  report.seconds = steps * kLapFrameS;
  report.on_floor = static_cast<double>(walker.tally().steps_on_floor - before.steps_on_floor) /
                    std::max(1.0, steps);
  report.allocations = allocation_count() - allocations;
  report.ended_at = place_of(walker.body().capsule.feet);
  return report;
}

}  // namespace inglewold
