#include "art/gltf_document.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

#include "art/gltf.hpp"
#include "art/gltf_json.hpp"
#include "core/files.hpp"

namespace inglewold::imported {
namespace {

constexpr std::string_view kGlbMagic = "glTF";
constexpr std::size_t kGlbHeaderBytes = 12;
constexpr std::size_t kChunkHeaderBytes = 8;

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t word = 0;
  std::memcpy(&word, bytes.data() + offset, sizeof word);
  return word;
}

/// Tools on Windows also write backslashes between folders.
std::string path_of_uri(std::string_view uri) {
  std::string path;
  while (!uri.empty()) {
    std::uint8_t byte = 0;
    const bool escaped = uri.size() >= 3 && uri[0] == '%' &&
                         std::from_chars(&uri[1], uri.data() + 3, byte, 16).ptr == uri.data() + 3;
    path += escaped ? static_cast<char>(byte) : uri[0];
    uri.remove_prefix(escaped ? 3 : 1);
  }
  std::ranges::replace(path, '\\', '/');
  return path;
}

std::optional<std::string> bytes_of_data_uri(std::string_view uri) {
  constexpr std::string_view kEncoding = ";base64,";
  const std::size_t start = uri.find(kEncoding);
  std::vector<unsigned char> bytes;
  std::string type;
  // tinygltf knows only a few media types, and the bytes tell what they are anyway.
  if (start == std::string_view::npos ||
      !tinygltf::DecodeDataURI(&bytes, type,
                               "data:application/octet-stream" + std::string(uri.substr(start)), 0,
                               false)) {
    return std::nullopt;
  }
  return std::string(bytes.begin(), bytes.end());
}

std::vector<Document::Source> take_sources(nlohmann::json& json, const char* list) {
  std::vector<Document::Source> sources;
  for (const nlohmann::json& source : json[list]) {
    sources.push_back({source.value("uri", ""), source.value("bufferView", -1),
                       source.value("byteLength", std::size_t{0})});
  }
  json.erase(list);
  return sources;
}

}  // namespace

std::string part_name(const char* list, int index) {
  return fmt::format("{}[{}]", list, index);
}

const tinygltf::Value& member(const tinygltf::Value& object, const char* key) {
  static const tinygltf::Value kNothing;
  return object.Has(key) ? object.Get(key) : kNothing;
}

const tinygltf::Value& member(const tinygltf::ExtensionMap& extensions, const char* key) {
  static const tinygltf::Value kNothing;
  const auto found = extensions.find(key);
  return found == extensions.end() ? kNothing : found->second;
}

Document::Document(std::filesystem::path path) : path_(std::move(path)) {
  std::string file = read_file(path_, kMostBytes);
  bytes_read_ = file.size();
  if (file.starts_with("version https://git-lfs")) {
    fail("", say("is a Git LFS pointer, not the model itself"));
  }
  parse(as_utf8(file.starts_with(kGlbMagic) ? json_of_glb(file) : std::move(file)));
}

std::string Document::place(std::string_view part) const {
  return part.empty() ? path_.string() : fmt::format("{}: {}", path_.string(), part);
}

void Document::fail(std::string_view part, const std::string& cause) const {
  throw InputError(place(part), cause);
}

std::string Document::json_of_glb(std::string_view file) {
  if (file.size() < kGlbHeaderBytes) {
    fail("", say("is cut short within its header"));
  }
  if (word_at(file, 4) != 2) {
    fail("", say("is a GLB of version {}, and only version 2 can be read", word_at(file, 4)));
  }
  const std::size_t length = word_at(file, 8);
  if (length > file.size()) {
    fail("", say("is cut short: it has {} of its {} bytes", file.size(), length));
  }
  std::optional<std::string> json;
  for (std::size_t at = kGlbHeaderBytes; at + kChunkHeaderBytes <= length;) {
    const std::size_t size = word_at(file, at);
    const std::string_view type = file.substr(at + 4, 4);
    if (size > length - at - kChunkHeaderBytes) {
      fail(say("byte {}", at), say("a chunk of {} bytes runs past the end of the file", size));
    }
    const std::string_view chunk = file.substr(at + kChunkHeaderBytes, size);
    if (type == "JSON" && !json) {
      json = chunk;
    } else if (type.starts_with("BIN") && !binary_chunk_) {
      binary_chunk_ = chunk;
    }
    at += kChunkHeaderBytes + size;
  }
  if (!json) {
    fail("", say("is a GLB with no JSON chunk"));
  }
  return *json;
}

void Document::parse(const std::string& text) {
  nlohmann::json json = checked_gltf_json(text, path_);
  buffers_ = take_sources(json, "buffers");
  images_ = take_sources(json, "images");
  const std::string rest = json.dump();
  std::string error;
  std::string warning;
  if (!tinygltf::TinyGLTF().LoadASCIIFromString(&parts_, &error, &warning, rest.data(),
                                                static_cast<unsigned>(rest.size()), "")) {
    fail("", say("is not valid glTF: {}", printable(error.substr(0, error.find('\n')))));
  }
}

std::string Document::read_neighbour(const std::string& uri, const std::string& part) {
  constexpr std::size_t kLongestNameShown = 200;
  const std::string name = path_of_uri(uri);
  const std::string shown = printable(name.substr(0, kLongestNameShown));
  std::error_code trouble;
  // Canonical paths, so that a link does not lead out of the folder either.
  const auto folder =
      std::filesystem::weakly_canonical(std::filesystem::absolute(path_).parent_path(), trouble);
  const auto file = std::filesystem::weakly_canonical(folder / name, trouble);
  if (trouble || name.empty() || name.find('\0') != std::string::npos) {
    fail(part, say("\"{}\" is not the name of a file", shown));
  }
  const bool has_a_scheme = name.find(":/") != std::string::npos;
  if (has_a_scheme || std::ranges::mismatch(folder, file).in1 != folder.end()) {
    fail(part, say("\"{}\" lies outside the model's folder", shown));
  }
  try {
    std::string bytes = read_file(file, kMostBytes - bytes_read_);
    bytes_read_ += bytes.size();
    return bytes;
  } catch (const InputError& error) {
    fail(part, printable(error.what()));
  }
}

const std::string& Document::fetch(const std::string& uri, const std::string& part) {
  if (const auto found = fetched_.find(part); found != fetched_.end()) {
    return found->second;
  }
  std::optional<std::string> bytes =
      uri.starts_with("data:") ? bytes_of_data_uri(uri) : read_neighbour(uri, part);
  if (!bytes) {
    fail(part, say("its data is not base64"));
  }
  return fetched_[part] = std::move(*bytes);
}

std::string_view Document::bytes_of_buffer(int index, std::string_view from) {
  const Source& buffer = pick(buffers_, "buffers", index, from);
  const std::string part = part_name("buffers", index);
  std::string_view bytes;
  if (!buffer.uri.empty()) {
    bytes = fetch(buffer.uri, part);
  } else if (index == 0 && binary_chunk_) {
    bytes = *binary_chunk_;
  } else {
    fail(part, say("has no \"uri\", and is not a GLB's binary chunk"));
  }
  if (bytes.size() < buffer.length) {
    fail(part, say("is cut short: it has {} of its {} bytes", bytes.size(), buffer.length));
  }
  return bytes.substr(0, buffer.length);
}

std::string_view Document::bytes_of_view(int index, std::string_view from) {
  const tinygltf::BufferView& view = pick(parts_.bufferViews, "bufferViews", index, from);
  const std::string part = part_name("bufferViews", index);
  const std::string_view buffer = bytes_of_buffer(view.buffer, part);
  if (view.byteOffset + view.byteLength > buffer.size()) {
    fail(part, say("ends at byte {} of a buffer of {}", view.byteOffset + view.byteLength,
                   buffer.size()));
  }
  return buffer.substr(view.byteOffset, view.byteLength);
}

std::string_view Document::bytes_of_image(int index, std::string_view from) {
  const Source& image = pick(images_, "images", index, from);
  const std::string part = part_name("images", index);
  return image.view >= 0 ? bytes_of_view(image.view, part) : fetch(image.uri, part);
}

}  // namespace inglewold::imported
