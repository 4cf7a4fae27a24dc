#include "save/replay.hpp"

#include "core/text.hpp"
#include "save/damage.hpp"

namespace inglewold {
namespace {

std::string words_for_other_rules(const Rules& recorded) {
  return recorded.version == kRulesVersion
             ? tr("It was recorded with other content, so it is rerun: its commands are played, "
                  "and its checksums are not compared.")
             : say("It was recorded under rules of version {}, and these are version {}, so it is "
                   "rerun: its commands are played, and its checksums are not compared.",
                   recorded.version, kRulesVersion);
}

}  // namespace

std::optional<System> Replay::fault() const {
  return recording.head().rules.system();
}

Replay prepare_replay(DecodedRecording decoded, const std::shared_ptr<const Content>& content,
                      bool rerun) {
  Recording& recording = decoded.recording;
  require_named_mods(recording.head().mods, content->folders.mods);
  StoredWorld stored = recording.first_world(*content);
  const Translation translation(stored.names, *content);
  if (stored.state.tick != recording.head().began_at) {
    throw Damage(tr("is damaged: its head and its world are of different times"));
  }
  auto [world, notes] = revive(std::move(stored), content);
  const Rules recorded = recording.head().rules;
  const Rules today{.content = content->fingerprint, .fault = recorded.fault};
  if (recorded != today) {
    notes.push_back(words_for_other_rules(recorded));
  }
  if (decoded.is_cut) {
    notes.emplace_back(
        tr("Its last entry was cut short, as by a crash, so it ends just before that."));
  }
  rerun = rerun || recorded != today;
  if (!rerun && !recording.has_sound_news(*content)) {
    throw Damage(tr("is damaged: its news is of things that do not exist"));
  }
  // A fault that was injected is the bug that a rerun is without.
  if (const int lost = rerun ? recording.rerun_under(Rules::of(*content, {}), translation) : 0;
      lost > 0) {
    notes.push_back(
        say("Commands that are left out, as they name what the game no longer has: {}.", lost));
  }
  return {std::move(recording), std::move(world), rerun, decoded.is_cut, std::move(notes)};
}

Replay open_replay(const std::filesystem::path& path, const std::shared_ptr<const Content>& content,
                   bool rerun) {
  return naming_the_file(path,
                         [&] { return prepare_replay(read_recording(path), content, rerun); });
}

}  // namespace inglewold
