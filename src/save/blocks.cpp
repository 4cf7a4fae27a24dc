#include "save/blocks.hpp"

#include <zstd.h>

#include <array>
#include <cstring>

#include "core/files.hpp"
#include "core/hasher.hpp"
#include "core/text.hpp"
#include "save/damage.hpp"
#include "save/format.hpp"

namespace inglewold {
namespace {

constexpr std::array<std::string_view, 2> kMarks{"IngleSav", "IngleRec"};
constexpr std::size_t kMarkBytes = 8;
/// Higher levels save a tenth more, in three times as long.
constexpr int kCompressionLevel = 3;

/// The sizes have a check of their own, so that damage to them is not taken for a cut file.
struct BlockHead {
  std::uint64_t checksum = 0;  ///< Of the compressed bytes.
  std::uint32_t compressed_bytes = 0;
  std::uint32_t check = 0;
};

template <class T>
std::string_view bytes_of(const T& value) {
  return {reinterpret_cast<const char*>(&value), sizeof(value)};
}

template <class T>
T value_at(std::string_view bytes, std::size_t offset) {
  T value;
  std::memcpy(&value, bytes.data() + offset, sizeof(value));
  return value;
}

/// Of the twelve bytes before a check.
std::uint32_t check_of(std::string_view bytes) {
  return static_cast<std::uint32_t>(hash_of_text(bytes.substr(0, offsetof(BlockHead, check))));
}

const char* words_for_kind(FileKind kind) {
  return kind == FileKind::kSave ? tr("a save") : tr("a recording");
}

void require_kind(std::string_view file, FileKind kind) {
  const std::optional<FileKind> found = kind_of_file(file);
  if (file.empty()) {
    throw Damage(tr("is empty"));
  }
  if (found && found != kind) {
    throw Damage(say("is {}, not {}", words_for_kind(*found), words_for_kind(kind)));
  }
  if (!kMarks[static_cast<int>(kind)].starts_with(file.substr(0, kMarkBytes))) {
    throw Damage(say("is not {} of Inglewold's", words_for_kind(kind)));
  }
  if (file.size() < kPreambleBytes) {
    throw Damage(say("is cut short after {} bytes", file.size()));
  }
}

}  // namespace

std::string preamble_of(FileKind kind) {
  std::string preamble(kMarks[static_cast<int>(kind)]);
  preamble += bytes_of(std::uint32_t{kFormatVersion});
  preamble += bytes_of(check_of(preamble));
  return preamble;
}

void put_block(std::string_view contents, std::string& file) {
  std::string compressed(ZSTD_compressBound(contents.size()), '\0');
  const std::size_t size = ZSTD_compress(compressed.data(), compressed.size(), contents.data(),
                                         contents.size(), kCompressionLevel);
  // With room for the worst case, only memory can be lacking.
  if (ZSTD_isError(size) != 0) {
    throw std::bad_alloc();
  }
  compressed.resize(size);
  BlockHead head{hash_of_text(compressed), static_cast<std::uint32_t>(size)};
  head.check = check_of(bytes_of(head));
  file += bytes_of(head);
  file += compressed;
}

std::string read_stored_file(const std::filesystem::path& path, FileKind kind) {
  naming_the_file(
      path, [&] { return BlockReader(read_file_start(path, kPreambleBytes), kind).version(); });
  return read_file(path, kLargestStoredFileBytes);
}

std::optional<FileKind> kind_of_file(std::string_view file) {
  const auto* const mark = std::ranges::find(kMarks, file.substr(0, kMarkBytes));
  return mark == kMarks.end() ? std::nullopt
                              : std::optional(static_cast<FileKind>(mark - kMarks.begin()));
}

BlockReader::BlockReader(std::string_view file, FileKind kind) : file_(file) {
  require_kind(file, kind);
  const auto version = value_at<std::uint32_t>(file, kMarkBytes);
  const bool is_intact = value_at<std::uint32_t>(file, kMarkBytes + 4) == check_of(file);
  if (version > kFormatVersion) {
    throw Damage(say("has format {}, and this Inglewold reads up to {}: {}", version,
                     kFormatVersion,
                     is_intact ? tr("it is from a newer one") : tr("it is newer, or damaged")));
  }
  if (version == 0 || !is_intact) {
    throw Damage(say("is damaged in its first {} bytes", kPreambleBytes));
  }
  version_ = static_cast<int>(version);
  // A power cut can leave zeros in place of what was last written.
  constexpr std::size_t kZerosOfNoBlock = 16;
  const std::size_t before_zeros = file.find_last_not_of('\0') + 1;
  written_ = file.size() - before_zeros < kZerosOfNoBlock ? file.size() : before_zeros;
}

bool BlockReader::has_whole_block() const {
  const std::string_view rest = file_.substr(0, std::max(written_, offset_)).substr(offset_);
  if (rest.size() < sizeof(BlockHead)) {
    return false;
  }
  const auto head = value_at<BlockHead>(rest, 0);
  if (head.check != check_of(rest)) {
    fail(tr("its checksum does not match"));
  }
  // A whole block may itself end in a few zeros.
  const std::string_view compressed = file_.substr(offset_ + sizeof(head), head.compressed_bytes);
  return head.compressed_bytes <= rest.size() - sizeof(head) ||
         hash_of_text(compressed) == head.checksum;
}

std::string BlockReader::next(std::size_t most_bytes) {
  if (!has_whole_block()) {
    throw Damage(say("is cut short: the block at byte {} has no end", offset_));
  }
  const auto head = value_at<BlockHead>(file_, offset_);
  const std::string_view compressed = file_.substr(offset_ + sizeof(head), head.compressed_bytes);
  if (head.checksum != hash_of_text(compressed)) {
    fail(tr("its checksum does not match"));
  }
  // No four bytes of zstd's stand for more than this.
  const std::size_t most_it_could_hold = compressed.size() / 4 * ZSTD_BLOCKSIZE_MAX;
  const auto size = ZSTD_getFrameContentSize(compressed.data(), compressed.size());
  if (size > std::min(most_bytes, most_it_could_hold)) {
    fail(say("it claims more than the {} bytes that it may have",
             std::min(most_bytes, most_it_could_hold)));
  }
  std::string contents(size, '\0');
  if (ZSTD_decompress(contents.data(), size, compressed.data(), compressed.size()) != size) {
    fail(tr("it cannot be decompressed"));
  }
  offset_ += sizeof(head) + compressed.size();
  return contents;
}

void BlockReader::fail(const std::string& cause) const {
  throw Damage(say("is damaged in the block at byte {}: {}", offset_, cause));
}

}  // namespace inglewold
