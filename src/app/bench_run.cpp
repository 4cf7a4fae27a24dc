#include "app/bench_run.hpp"

#include "app/tour.hpp"
#include "app/view_choice.hpp"
#include "render/driver.hpp"
#include "render/offscreen_context.hpp"

namespace inglewold {

std::filesystem::path record_benchmark(const BenchOptions& options, const ViewOptions& view,
                                       const BenchWatcher& watcher) {
  const OffscreenContext context;
  std::shared_ptr<const ModelLibrary> models;
  const Target target(view.size);
  // With no swap to hold it back, a graphics card would be left ever further behind.
  Screen screen{.surface = target.surface(), .present = finish_drawing};
  Tour tour(options, view, flagged_settings(view), models);
  tour.play({screen, watcher});
  return tour.recording();
}

}  // namespace inglewold
