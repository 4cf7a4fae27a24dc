#include "save/resuming.hpp"

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "save/blocks.hpp"
#include "save/shelf.hpp"

namespace inglewold {
namespace {

std::unique_ptr<RecordingWriter> write_and_open(const RecordingPlace& place, const TownName& town,
                                                std::string_view bytes) {
  const std::filesystem::path path =
      place.file ? *place.file
                 : untaken_path(place.folder.value_or("") / file_stem_of(town), ".replay");
  if (RecordingWriter::is_in_use(path)) {
    throw InputError(path, tr("is being written by another game"));
  }
  // A folder that is missing from a path that was typed is more likely a slip than a wish.
  if (place.file) {
    write_file_atomically(path, bytes);
  } else {
    write_file_in_folder(path, bytes);
  }
  auto writer = RecordingWriter::open(path, bytes.size());
  if (!writer) {
    throw InputError(path, tr("cannot be added to"));
  }
  return writer;
}

/// A recording that is missing or damaged costs a town its past, and never its save.
std::optional<DecodedRecording> recording_that_fits(const std::filesystem::path& path,
                                                    const World& world, const Rules& rules) {
  try {
    DecodedRecording found = read_recording(path);
    if (found.has_todays_shape && found.recording.head().rules == rules &&
        found.recording.has_room_to_fork() && found.recording.has_sound_news(*world.content)) {
      return found;
    }
  } catch (const InputError&) {
    return std::nullopt;
  }
  return std::nullopt;
}

/// The file itself if it is in the right place and free, or else a copy.
std::unique_ptr<RecordingWriter> writer_for(const std::filesystem::path& found_at,
                                            const DecodedRecording& found,
                                            const RecordingPlace& place) {
  std::error_code ignored;
  const bool is_in_place =
      place.file
          ? std::filesystem::equivalent(found_at, *place.file, ignored)
          : std::filesystem::equivalent(found_at.parent_path(), place.folder.value_or(""), ignored);
  if (auto writer = is_in_place ? RecordingWriter::open(found_at, found.whole_bytes) : nullptr) {
    return writer;
  }
  return write_and_open(place, found.recording.head().town,
                        read_file_start(found_at, found.whole_bytes));
}

std::vector<std::filesystem::path> places_to_look(const SaveHeader& header,
                                                  const RecordingPlace& place) {
  std::vector<std::filesystem::path> paths;
  if (place.file) {
    paths.push_back(*place.file);
  }
  if (place.folder && !header.recording.empty()) {
    paths.push_back(*place.folder / std::filesystem::path(header.recording).filename());
  }
  if (!paths.empty() && !header.recording.empty()) {
    paths.emplace_back(header.recording);
  }
  return paths;
}

std::optional<std::filesystem::path> set_file_aside(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored) || RecordingWriter::is_in_use(file)) {
    return std::nullopt;
  }
  std::filesystem::path stem = std::filesystem::path(file).replace_extension();
  std::filesystem::path aside = untaken_path(stem += "-earlier", file.extension().string());
  std::filesystem::rename(file, aside);
  return aside;
}

}  // namespace

ResumedHistory history_up_to(const World& world, const SaveHeader& header,
                             std::optional<System> fault, const RecordingPlace& place) {
  const Rules rules = Rules::of(*world.content, fault);
  std::optional<std::filesystem::path> aside;
  for (const std::filesystem::path& path : places_to_look(header, place)) {
    std::optional<DecodedRecording> found = recording_that_fits(path, world, rules);
    if (const auto branch =
            found ? found->recording.branch_through(header.moment, header.branch) : std::nullopt;
        found && branch) {
      auto writer = writer_for(path, *found, place);
      History history(std::move(found->recording), std::move(writer));
      history.go_to(*branch, header.moment);
      history.take_over(world);
      return {std::move(history), std::move(aside)};
    }
    if (!aside && path == place.file && header.moment.tick > 0) {
      aside = set_file_aside(path);
    }
  }
  Recording recording = History::begun_with(world, header.town, fault);
  auto writer = place.file || place.folder
                    ? write_and_open(place, header.town, encode_recording_start(recording))
                    : nullptr;
  History history(std::move(recording), std::move(writer));
  history.take_over(world);
  return {std::move(history), std::move(aside)};
}

}  // namespace inglewold
