#include "save/scout.hpp"

namespace inglewold {

Scout::Scout(Recording recording, int branch, Keepsakes::Stretch stretch,
             std::shared_ptr<const Content> content)
    : history_(std::move(recording), nullptr),
      branch_(branch),
      stretch_(std::move(stretch)),
      content_(std::move(content)) {
  worker_.post(give_way_to_frames);  // A second time, to give way to the game's own ticks too.
  post_a_leg();
}

std::optional<Keepsake> Scout::take() {
  if (worker_.jobs_left() > 0 || !made_) {
    return std::nullopt;
  }
  std::optional<Keepsake> made = std::exchange(made_, {});
  post_a_leg();
  return made;
}

void Scout::post_a_leg() {
  worker_.post([this] {
    try {
      if (!simulation_) {
        simulation_.emplace(first_world(), false, 1, history_.recording().head().rules.system());
      }
      made_ = play_a_leg(*simulation_);
    } catch (const std::exception&) {
      return;  // It only spares work. A jump that meets the same trouble tells the player.
    }
  });
}

World Scout::first_world() {
  const Recording& recording = history_.recording();
  const std::optional<Keepsake> from = std::exchange(stretch_.from, {});
  history_.go_to(branch_, from ? from->moment : Instant{recording.head().began_at});
  return revive(
             from ? decode_save(*from->bytes, *content_).world : recording.first_world(*content_),
             content_)
      .world;
}

std::optional<Keepsake> Scout::play_a_leg(Simulation& simulation) {
  const World& world = simulation.world();
  const Tick goal = world.tick + Keepsakes::kUsualGap;
  if (goal >= stretch_.until) {
    return std::nullopt;
  }
  while (world.tick < goal) {
    history_.watch_until(simulation, std::min(goal, world.tick + kTicksPerMinute));
    if (is_called_off_ || history_.comparisons().divergence) {
      return std::nullopt;
    }
  }
  const SaveHeader header{history_.recording().head().town, history_.moment(world)};
  auto bytes = std::make_shared<std::string>(encode_save(header, world, *content_));
  bytes->shrink_to_fit();
  return Keepsake{header.moment, std::move(bytes)};
}

}  // namespace inglewold
