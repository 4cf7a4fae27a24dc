#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace inglewold {

// Saves and recordings are a preamble, and then blocks that are each compressed and checksummed.
// docs/formats.md gives the bytes.

enum class FileKind : std::uint8_t { kSave, kRecording };

inline constexpr std::size_t kPreambleBytes = 16;
inline constexpr std::size_t kLargestStoredFileBytes = std::size_t{1} << 30U;
inline constexpr std::size_t kLargestWorldBytes = std::size_t{1} << 30U;
/// Of any block but a world's.
inline constexpr std::size_t kLargestNoteBytes = std::size_t{1} << 17U;

std::string preamble_of(FileKind kind);
void put_block(std::string_view contents, std::string& file);

/// A whole file. One that is too large, or whose preamble is wrong, is refused unread.
std::string read_stored_file(const std::filesystem::path& path, FileKind kind);

/// From its first bytes.
std::optional<FileKind> kind_of_file(std::string_view file);

/// Whatever is wrong with a file is thrown as Damage.
class BlockReader {
 public:
  BlockReader(std::string_view file, FileKind kind);

  [[nodiscard]] int version() const { return version_; }
  /// Where the next block begins.
  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[nodiscard]] bool at_end() const { return offset_ == file_.size(); }
  /// False if the file ends before another block does, as when a crash interrupted its writing.
  [[nodiscard]] bool has_whole_block() const;

  std::string next(std::size_t most_bytes);

 private:
  [[noreturn]] void fail(const std::string& cause) const;

  std::string_view file_;
  std::size_t written_ = 0;
  std::size_t offset_ = kPreambleBytes;
  int version_ = 0;
};

}  // namespace inglewold
