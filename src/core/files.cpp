#include "core/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <csignal>
#include <fstream>
#include <system_error>

#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

std::string last_system_error() {
  return std::generic_category().message(errno);
}

bool write_all(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) {
      return false;
    }
    bytes.remove_prefix(std::max<ssize_t>(written, 0));
  }
  return true;
}

/// On failure, errno says why.
bool write_and_sync(const std::filesystem::path& path, std::string_view bytes) {
  constexpr mode_t kReadWriteForAll = 0666;
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, kReadWriteForAll);
  if (file < 0) {
    return false;
  }
  // A pipe or a device cannot be synced, and does not need it.
  const bool written = write_all(file, bytes) && (fsync(file) == 0 || errno == EINVAL);
  const int cause = errno;
  close(file);
  errno = cause;
  return written;
}

std::filesystem::path folder_of(const std::filesystem::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

/// Until this is done a power cut could undo a renaming. The file would then be as it was, so a
/// failure here loses nothing that was safe.
void sync_folder_of(const std::filesystem::path& path) {
  if (const int folder = open(folder_of(path).c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
    fsync(folder);
    close(folder);
  }
}

/// A process that is killed leaves its draft, NAME.PID.part, behind.
void remove_abandoned_drafts(const std::filesystem::path& path) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder_of(path), ignored)) {
    const std::filesystem::path numbered = entry.path().stem();
    if (entry.path().extension() == ".part" && numbered.stem() == path.filename()) {
      const std::string number =
          numbered.string().substr(path.filename().string().size()).erase(0, 1);
      pid_t writer = 0;
      std::from_chars(number.data(), number.data() + number.size(), writer);
      if (writer > 0 && kill(writer, 0) != 0 && errno == ESRCH) {
        std::filesystem::remove(entry.path(), ignored);
      }
    }
  }
}

/// Notepad's "Unicode" is UTF-16 behind a byte-order mark.
std::string utf16_to_utf8(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t i) {
    const unsigned first = static_cast<unsigned char>(bytes[i]);
    const unsigned second = static_cast<unsigned char>(bytes[i + 1]);
    return big_endian ? (first << 8U) | second : (second << 8U) | first;
  };
  std::string text;
  for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
    unsigned code = unit_at(i);
    if (code >= 0xd800 && code < 0xdc00 && i + 3 < bytes.size()) {
      i += 2;
      code = 0x10000 + ((code & 0x3ffU) << 10U) + (unit_at(i) & 0x3ffU);
    }
    const unsigned trailing =
        (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    const unsigned lead = trailing == 0 ? 0U : 0xff80U >> trailing;
    text += static_cast<char>(lead | (code >> (6 * trailing)));
    for (unsigned left = trailing; left > 0; --left) {
      text += static_cast<char>(0x80U | ((code >> (6 * (left - 1))) & 0x3fU));
    }
  }
  return text;
}

}  // namespace

void require_readable_file(const std::filesystem::path& path) {
  if (access(path.c_str(), R_OK) != 0) {
    throw InputError(path, say("cannot be read: {}", last_system_error()));
  }
  if (!std::filesystem::is_regular_file(path)) {
    throw InputError(path, say("is a folder or a device, not a file"));
  }
}

bool is_a_model_file(const std::filesystem::path& path) {
  const std::string extension = ascii_lower_case(path.extension().string());
  return extension == ".gltf" || extension == ".glb";
}

std::string read_file_start(const std::filesystem::path& path, std::size_t bytes) {
  require_readable_file(path);
  std::ifstream file(path, std::ios::binary);
  std::string start(std::min<std::size_t>(bytes, std::filesystem::file_size(path)), '\0');
  if (!file.read(start.data(), static_cast<std::streamsize>(start.size()))) {
    throw InputError(path, say("cannot be read: {}", last_system_error()));
  }
  return start;
}

std::string read_file(const std::filesystem::path& path, std::size_t limit_bytes) {
  require_readable_file(path);
  const std::size_t size = std::filesystem::file_size(path);
  if (size > limit_bytes) {
    throw InputError(path, say("is {} bytes long; the limit is {}", size, limit_bytes));
  }
  return read_file_start(path, size);
}

std::string as_utf8(std::string text) {
  constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
    text = utf16_to_utf8(text, text.starts_with('\xfe'));
  } else if (text.starts_with(kUtf8Mark)) {
    text.erase(0, kUtf8Mark.size());
  }
  return text;
}

std::string read_text_file(const std::filesystem::path& path, std::size_t limit_bytes) {
  return as_utf8(read_file(path, limit_bytes));
}

void write_file_atomically(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code ignored;
  // Renaming over a pipe or a device, such as /dev/null, would replace it.
  if (std::filesystem::is_other(path, ignored)) {
    if (!write_and_sync(path, bytes)) {
      throw InputError(path, say("cannot be written: {}", last_system_error()));
    }
    return;
  }
  remove_abandoned_drafts(path);
  const std::filesystem::path draft = fmt::format("{}.{}.part", path.string(), getpid());
  if (!write_and_sync(draft, bytes) || rename(draft.c_str(), path.c_str()) != 0) {
    const std::string cause = last_system_error();
    std::filesystem::remove(draft, ignored);
    throw InputError(path, say("cannot be written: {}", cause));
  }
  sync_folder_of(path);
}

void write_file_in_folder(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code ignored;  // Writing will say what is wrong.
  std::filesystem::create_directories(folder_of(path), ignored);
  write_file_atomically(path, bytes);
}

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    throw InputError(folder, say("cannot be made: {}", error.message()));
  }
}

std::filesystem::path untaken_path(const std::filesystem::path& stem, std::string_view extension) {
  std::filesystem::path path = fmt::format("{}{}", stem.string(), extension);
  std::error_code ignored;
  for (int number = 2; std::filesystem::exists(path, ignored); ++number) {
    path = fmt::format("{}-{}{}", stem.string(), number, extension);
  }
  return path;
}

}  // namespace inglewold
