#include "perf/line_file.hpp"

#include <cerrno>
#include <system_error>

#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold {

LineFile::LineFile(std::filesystem::path path)
    : path_(std::move(path)),
      file_(std::fopen(path_.c_str(), "we"), std::fclose),
      error_(file_ ? 0 : errno) {
  require_whole();
}

void LineFile::add(std::string_view line) {
  if (error_ == 0 && (std::fwrite(line.data(), 1, line.size(), file_.get()) != line.size() ||
                      std::fputc('\n', file_.get()) == EOF || std::fflush(file_.get()) != 0)) {
    error_ = errno;
  }
}

void LineFile::require_whole() const {
  if (error_ != 0) {
    throw InputError(path_, say("cannot be written: {}", std::generic_category().message(error_)));
  }
}

}  // namespace inglewold
