#pragma once

#include <tiny_gltf.h>

#include <filesystem>
#include <map>
#include <optional>
#include <string_view>

#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold::imported {

/// The parts of a glTF file, and the bytes that they refer to.
///
/// tinygltf is given neither buffers nor images. Its own loading reads past the end of a buffer or
/// a GLB that lies about its lengths, looks for files outside the model's folder, and decodes
/// images that nothing shows.
class Document {
 public:
  explicit Document(std::filesystem::path path);

  [[nodiscard]] const tinygltf::Model& parts() const { return parts_; }
  /// The file and a part of it, for an error.
  [[nodiscard]] std::string place(std::string_view part) const;
  [[noreturn]] void fail(std::string_view part, const std::string& cause) const;

  /// An element of the file's list `name`, which the part `from` refers to.
  template <class Part>
  const Part& pick(const std::vector<Part>& list, const char* name, int index,
                   std::string_view from) const {
    if (index < 0 || index >= std::ssize(list)) {
      fail(from, say("refers to {}[{}], but the file has {} of them", name, index, list.size()));
    }
    return list[index];
  }

  /// These last as long as the document.
  std::string_view bytes_of_view(int index, std::string_view from);
  std::string_view bytes_of_image(int index, std::string_view from);

  /// Where a buffer or an image is.
  struct Source {
    std::string uri;
    int view = -1;           ///< Of an image.
    std::size_t length = 0;  ///< Of a buffer.
  };

 private:
  std::string json_of_glb(std::string_view file);
  void parse(const std::string& text);
  std::string_view bytes_of_buffer(int index, std::string_view from);
  const std::string& fetch(const std::string& uri, const std::string& part);
  std::string read_neighbour(const std::string& uri, const std::string& part);

  std::filesystem::path path_;
  std::size_t bytes_read_ = 0;
  std::optional<std::string> binary_chunk_;
  std::vector<Source> buffers_;
  std::vector<Source> images_;
  std::map<std::string, std::string> fetched_;  ///< By part.
  tinygltf::Model parts_;
};

/// Such as "nodes[3]".
std::string part_name(const char* list, int index);

/// What an object holds under a key, or a null value.
const tinygltf::Value& member(const tinygltf::Value& object, const char* key);
const tinygltf::Value& member(const tinygltf::ExtensionMap& extensions, const char* key);

}  // namespace inglewold::imported
