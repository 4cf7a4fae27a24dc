#include "save/recording_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "core/files.hpp"
#include "core/text.hpp"
#include "save/blocks.hpp"
#include "save/codec.hpp"
#include "save/damage.hpp"

namespace inglewold {
namespace {

std::string todays_entry_shape() {
  std::string bytes;
  shape_of<RecordingEntry>().write(bytes);
  return bytes;
}

RecordingHead read_head(ByteReader& reader, int version) {
  auto head = read_document<RecordingHead>(reader, version);
  if (head.town.name.size() > TownName::kLongestBytes || head.rules.fault < -1 ||
      head.rules.fault >= std::ssize(kSystemNames)) {
    reader.fail("its head has an impossible value");
  }
  head.town.name = printable(head.town.name);
  return head;
}

int open_locked(const std::filesystem::path& path) {
  const int file = ::open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NONBLOCK);
  if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(file);
    errno = EWOULDBLOCK;
    return -1;
  }
  return file;
}

}  // namespace

std::string encode_recording_start(const Recording& recording) {
  std::string head;
  put_document(recording.head(), head);
  std::string file = preamble_of(FileKind::kRecording);
  put_block(head + todays_entry_shape(), file);
  put_block(recording.start(), file);
  return file;
}

DecodedRecording decode_recording(std::string_view file) {
  BlockReader blocks(file, FileKind::kRecording);
  const std::string first_block = blocks.next(kLargestNoteBytes);
  ByteReader reader(first_block);
  RecordingHead head = read_head(reader, blocks.version());
  const Shape entry_shape = read_shape_of<RecordingEntry>(reader, blocks.version());
  Recording recording(std::move(head), blocks.next(kLargestWorldBytes), blocks.version());
  while (blocks.has_whole_block()) {
    const std::string contents = blocks.next(kLargestNoteBytes);
    ByteReader bytes(contents);
    RecordingEntry entry;
    ValueReader(bytes).read(entry, entry_shape);
    recording.add(entry);
  }
  return {std::move(recording), blocks.offset(), !blocks.at_end(),
          blocks.version() == kFormatVersion && first_block.ends_with(todays_entry_shape())};
}

DecodedRecording read_recording(const std::filesystem::path& path) {
  return naming_the_file(
      path, [&] { return decode_recording(read_stored_file(path, FileKind::kRecording)); });
}

RecordingHead read_recording_head(const std::filesystem::path& path) {
  return naming_the_file(path, [&] {
    const std::string start = read_file_start(path, kLargestNoteBytes);
    BlockReader blocks(start, FileKind::kRecording);
    const std::string first_block = blocks.next(kLargestNoteBytes);
    ByteReader reader(first_block);
    return read_head(reader, blocks.version());
  });
}

std::unique_ptr<RecordingWriter> RecordingWriter::open(const std::filesystem::path& path,
                                                       std::size_t whole_bytes) {
  const int file = open_locked(path);
  if (file < 0) {
    return nullptr;
  }
  auto writer = std::make_unique<RecordingWriter>(path, file, whole_bytes);
  // A device, such as /dev/null, has no length to cut.
  const bool is_cut_back = ftruncate(file, static_cast<off_t>(whole_bytes)) == 0 || errno == EINVAL;
  return is_cut_back ? std::move(writer) : nullptr;
}

bool RecordingWriter::is_in_use(const std::filesystem::path& path) {
  const int file = open_locked(path);
  if (file < 0) {
    return errno == EWOULDBLOCK;
  }
  close(file);
  return false;
}

RecordingWriter::~RecordingWriter() {
  fsync(file_);
  close(file_);
}

void RecordingWriter::append(const RecordingEntry& entry) {
  std::string contents;
  put_value(entry, contents);
  put_block(contents, unwritten_);
  failure_.reset();
  while (!unwritten_.empty() && !failure_) {
    const ssize_t written =
        pwrite(file_, unwritten_.data(), unwritten_.size(), static_cast<off_t>(size_));
    if (written > 0) {
      unwritten_.erase(0, written);
      size_ += written;
    } else if (errno != EINTR) {
      failure_ = say("cannot be written: {}", std::generic_category().message(errno));
    }
  }
}

}  // namespace inglewold
