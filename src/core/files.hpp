#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace inglewold {

/// Throws an InputError unless the path is a plain file that can be read.
void require_readable_file(const std::filesystem::path& path);

/// Whether its name ends in .gltf or .glb, in any letter case.
bool is_a_model_file(const std::filesystem::path& path);

/// The first bytes of a file, or all of them if it is shorter.
std::string read_file_start(const std::filesystem::path& path, std::size_t bytes);

/// A whole file. One that is larger than the limit is refused unread.
std::string read_file(const std::filesystem::path& path, std::size_t limit_bytes);

/// Text as it was saved, made UTF-8 with no byte-order mark.
std::string as_utf8(std::string text);

/// A whole file, as_utf8.
std::string read_text_file(const std::filesystem::path& path, std::size_t limit_bytes);

/// Replaces a file in one step: after a failure or a crash it is either as it was, or complete.
void write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

/// The same, after making its folder if that is not there.
void write_file_in_folder(const std::filesystem::path& path, std::string_view bytes);

/// With any that are missing above it. Throws an InputError if it cannot be made.
void make_folder(const std::filesystem::path& folder);

/// A path with an extension, and with a number before that if the path is taken.
std::filesystem::path untaken_path(const std::filesystem::path& stem, std::string_view extension);

}  // namespace inglewold
