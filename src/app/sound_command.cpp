#include "app/printing.hpp"
#include "app/subcommands.hpp"
#include "audio/sound_scenes.hpp"
#include "core/files.hpp"
#include "core/folders.hpp"
#include "core/text.hpp"

namespace inglewold {

ExitCode run_sound(const Options& options) {
  const auto dbfs = [](float gain) { return 20 * std::log10(std::max(gain, 1e-6F)); };
  const std::vector<float> samples =
      render_sound_scene(options.sound.scene, options.sound.seconds,
                         load_sound_levels(data_folder() / "sounds.toml"), kSeedOfTheSounds);
  write_file_atomically(options.out, as_wav_file(samples));
  const float rms = dbfs(synth::rms_of(samples));
  const float peak = dbfs(synth::peak_of(samples));
  if (options.json) {
    print_json({{"out", options.out},
                {"seconds", options.sound.seconds},
                {"rmsDbfs", rms},
                {"peakDbfs", peak}});
  } else {
    print_line(say("{}: {:g} s at {:.1f} dBFS RMS, with a peak of {:.1f}.", options.out,
                   options.sound.seconds, rms, peak));
  }
  return ExitCode::kDone;
}

}  // namespace inglewold
