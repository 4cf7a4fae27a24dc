#include "app/printing.hpp"
#include "app/subcommands.hpp"
#include "art/exposure_figures.hpp"
#include "art/grade_fitting.hpp"
#include "art/image_decoding.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

constexpr std::size_t kMostShotsToGrade = 256;
constexpr std::size_t kMostShotBytes = std::size_t{256} << 20U;
constexpr int kLongestShotSide = 8192;

struct GradedShot {
  std::string file;
  ExposureFigures before;
  ExposureFigures after;
};

Image read_ungraded_shot(const std::string& path) {
  return decode_image(read_file(path, kMostShotBytes), kLongestShotSide, INT64_MAX, path);
}

Json exposure_json(const ExposureFigures& figures) {
  return {{"p5", figures.shadows},
          {"median", figures.median},
          {"p95", figures.highlights},
          {"below16", figures.crushed},
          {"saturation", figures.saturation},
          {"inRange", figures.is_in_range()}};
}

std::string exposure_words(const ExposureFigures& figures) {
  return say("luma {:5.1f} /{:6.1f} /{:6.1f}, {:5.2f} % below 16, saturation {:.3f}: {}",
             figures.shadows, figures.median, figures.highlights, 100 * figures.crushed,
             figures.saturation, figures.is_in_range() ? tr("in range") : tr("out of range"));
}

void print_grade_json(const FittedGrade& grade, std::span<const GradedShot> shots,
                      std::ptrdiff_t misses) {
  Json report{{"lift", grade.lift}, {"gamma", grade.gamma},           {"contrast", grade.contrast},
              {"gain", grade.gain}, {"saturation", grade.saturation}, {"misses", misses}};
  for (const GradedShot& shot : shots) {
    report["shots"].push_back({{"file", shot.file},
                               {"before", exposure_json(shot.before)},
                               {"after", exposure_json(shot.after)}});
  }
  print_json(report);
}

void print_grade_words(const FittedGrade& grade, std::span<const GradedShot> shots,
                       std::ptrdiff_t misses) {
  for (const GradedShot& shot : shots) {
    print_line(shot.file);
    print_line(say("  before  {}", exposure_words(shot.before)));
    print_line(say("  after   {}", exposure_words(shot.after)));
  }
  print_line(say("Lift {:.3f}, gamma {:.3f}, contrast {:.3f}, gain {:.3f}, saturation {:.3f}.",
                 grade.lift, grade.gamma, grade.contrast, grade.gain, grade.saturation));
  print_line(say("Shots in range: {} of {}.", std::ssize(shots) - misses, shots.size()));
}

}  // namespace

ExitCode run_grade(const Options& options) {
  if (options.shots.size() > kMostShotsToGrade) {
    throw InputError("grade", say("there are {} shots; the limit is {}", options.shots.size(),
                                  kMostShotsToGrade));
  }
  // Each is read twice, so that only one is ever in memory.
  std::vector<ShotSample> samples;
  samples.reserve(options.shots.size());
  for (const std::string& path : options.shots) {
    samples.emplace_back(read_ungraded_shot(path));
  }
  const FittedGrade grade = fit_grade(samples);
  const ColourTable table = grade.table();
  std::vector<GradedShot> shots;
  for (const std::string& path : options.shots) {
    const Image picture = read_ungraded_shot(path);
    shots.push_back(
        {path, measure_exposure(picture), measure_exposure(graded_picture(picture, table))});
  }
  write_file_atomically(options.out, grade.cube_text());

  const std::ptrdiff_t misses = std::ranges::count_if(
      shots, [](const GradedShot& shot) { return !shot.after.is_in_range(); });
  (options.json ? print_grade_json : print_grade_words)(grade, shots, misses);
  return misses == 0 ? ExitCode::kDone : ExitCode::kCheckFailed;
}

}  // namespace inglewold
