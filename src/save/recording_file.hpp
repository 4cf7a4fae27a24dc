#pragma once

#include <filesystem>
#include <memory>

#include "save/recording.hpp"

namespace inglewold {

/// The bytes of a recording that has no entries yet.
std::string encode_recording_start(const Recording& recording);

struct DecodedRecording {
  Recording recording;
  /// Less than the file's size if a crash cut its last entry short.
  std::size_t whole_bytes = 0;
  bool is_cut = false;
  /// Whether today's entries can be added to it.
  bool has_todays_shape = false;
};

/// Throws Damage.
DecodedRecording decode_recording(std::string_view file);
// These throw an InputError.
DecodedRecording read_recording(const std::filesystem::path& path);
RecordingHead read_recording_head(const std::filesystem::path& path);

/// Adds entries to a recording's file. Each is handed to the system at once, so it outlives a crash
/// of the game.
class RecordingWriter {
 public:
  /// Null if the file cannot be written, or another game is writing it.
  static std::unique_ptr<RecordingWriter> open(const std::filesystem::path& path,
                                               std::size_t whole_bytes);
  static bool is_in_use(const std::filesystem::path& path);

  RecordingWriter(std::filesystem::path path, int file, std::size_t size)
      : path_(std::move(path)), file_(file), size_(size) {}
  RecordingWriter(const RecordingWriter&) = delete;
  RecordingWriter& operator=(const RecordingWriter&) = delete;
  ~RecordingWriter();

  /// What cannot be written is kept, and tried again with the next entry.
  void append(const RecordingEntry& entry);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Why the file is behind, while it is.
  [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }

 private:
  std::filesystem::path path_;
  int file_;
  std::size_t size_;
  std::string unwritten_;
  std::optional<std::string> failure_;
};

}  // namespace inglewold
