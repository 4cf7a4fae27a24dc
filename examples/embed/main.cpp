// Uses each part of the library. With an argument, it keeps its recording in that file.

#include <inglewold/recorder.hpp>
#include <inglewold/relief.hpp>
#include <inglewold/routing.hpp>
#include <inglewold/village.hpp>

#include <chrono>
#include <exception>
#include <iomanip>
#include <iostream>

namespace {

namespace iw = inglewold::v1;

constexpr int kSide = 64;

void route_round_a_wall() {
  iw::Router router(kSide, kSide, std::vector<std::uint8_t>(kSide * kSide, 1));
  const std::size_t straight = router.find({0, 0}, {kSide - 1, 0}).size();
  for (int y = 0; y < kSide - 1; ++y) {
    router.set_cost({kSide / 2, y}, iw::Router::kBlocked);
  }
  std::cout << "A route of " << straight << " tiles takes "
            << router.find({0, 0}, {kSide - 1, 0}).size() << " once a wall is built.\n";
}

void light_a_slope() {
  iw::Heights slope{.width = kSide, .height = kSide};
  for (int sample = 0; sample < kSide * kSide; ++sample) {
    slope.metres.push_back(0.5F * static_cast<float>(sample % kSide));
  }
  const std::size_t middle = kSide * kSide / 2 + kSide / 2;
  std::cout << "A slope that faces west has " << iw::hillshade(slope, 270)[middle]
            << " of the evening's light, and " << iw::hillshade(slope, 90)[middle]
            << " of the morning's.\n";
}

void give_orders() {
  iw::Village village({.data = INGLEWOLD_DATA, .tiles = kSide});
  if (village.set_target("wood", 200)) {
    std::cout << "The camp will gather 200 wood.\n";
  }
  if (const iw::Outcome outcome = village.place_building("hut", village.camp()); !outcome) {
    std::cout << "A hut in its middle is refused as " << outcome.refusal.code << ". "
              << outcome.refusal.words << ".\n";
  }
}

/// Each game minute is recorded as a frame.
void run_a_camp(const char* recording) {
  using Clock = std::chrono::steady_clock;
  constexpr int kTicksInAMinute = 10;
  iw::Village village({.data = INGLEWOLD_DATA, .steward = true, .seed = 7});
  iw::Recorder recorder(recording, {.project = "embed"});
  recorder.begin_scene("first-day");
  while (village.tick() < iw::Village::kTicksInADay) {
    const Clock::time_point start = Clock::now();
    village.run(kTicksInAMinute);
    const double ms = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    recorder.add({.wall_ms = ms, .update_ms = ms});
  }
  recorder.finish();
  std::cout << "After a day " << village.people() << " people have " << village.buildings()
            << " buildings and " << village.stock("wood") << " wood; checksum " << std::hex
            << std::setfill('0') << std::setw(16) << village.checksum() << ".\n";
}

}  // namespace

int main(int count, char** arguments) try {
  route_round_a_wall();
  light_a_slope();
  give_orders();
  run_a_camp(count > 1 ? arguments[1] : "/dev/null");
} catch (const std::exception& error) {
  std::cerr << "embed: " << error.what() << '\n';
  return 1;
}
