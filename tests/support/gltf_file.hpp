#pragma once

#include <nlohmann/json.hpp>

#include <array>
#include <cstring>
#include <string>
#include <vector>

namespace inglewold {

/// Writes glTF for tests. It starts as a scene of one node, whose mesh has one empty primitive.
struct GltfFile {
  static constexpr int kShort = 5122;
  static constexpr int kUnsignedByte = 5121;
  static constexpr int kUnsignedShort = 5123;
  static constexpr int kFloat = 5126;

  nlohmann::json json = nlohmann::json::parse(R"({
    "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {}}]}]})");
  std::string binary;

  /// From the origin to 1,0,0 and 0,1,0, facing +Z.
  static GltfFile triangle() {
    GltfFile file;
    file.set("POSITION", {0, 0, 0, 1, 0, 0, 0, 1, 0});
    return file;
  }

  /// With a corner at the origin, and no normals.
  static GltfFile box(float x, float y, float z) {
    GltfFile file;
    file.set("POSITION", {0, 0, 0, x, 0, 0, 0, y, 0, x, y, 0, 0, 0, z, x, 0, z, 0, y, z, x, y, z});
    file.set("TEXCOORD_0", {0, 1, 1, 1, 0, 0, 1, 0, 0, 1, 1, 1, 0, 0, 1, 0}, 2);
    file.set_indices({4, 5, 7, 4, 7, 6, 1, 0, 2, 1, 2, 3, 5, 1, 3, 5, 3, 7,
                      0, 4, 6, 0, 6, 2, 6, 7, 3, 6, 3, 2, 0, 1, 5, 0, 5, 4});
    return file;
  }

  nlohmann::json& primitive() { return json["meshes"][0]["primitives"][0]; }

  int add_view(std::string_view bytes) {
    json["bufferViews"].push_back(
        {{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes.size()}});
    binary += bytes;
    binary.resize((binary.size() + 3) / 4 * 4);
    json["buffers"][0]["byteLength"] = binary.size();
    return static_cast<int>(json["bufferViews"].size()) - 1;
  }

  template <class Number>
  int add_accessor(const std::vector<Number>& numbers, int component_type, int components) {
    const int view =
        add_view({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)});
    json["accessors"].push_back(
        {{"bufferView", view},
         {"componentType", component_type},
         {"count", numbers.size() / components},
         {"type", components == 1 ? "SCALAR" : "VEC" + std::to_string(components)}});
    return static_cast<int>(json["accessors"].size()) - 1;
  }

  void set(const char* attribute, const std::vector<float>& numbers, int components = 3) {
    primitive()["attributes"][attribute] = add_accessor(numbers, kFloat, components);
  }

  void set_indices(const std::vector<std::uint16_t>& indices) {
    primitive()["indices"] = add_accessor(indices, kUnsignedShort, 1);
  }

  nlohmann::json& material() {
    primitive()["material"] = 0;
    return json["materials"][0];
  }

  void set_texture(std::string_view image) {
    const int view = add_view(image);
    json["images"][0] = {{"bufferView", view}};
    json["textures"][0] = {{"source", 0}};
    material()["pbrMetallicRoughness"]["baseColorTexture"] = {{"index", 0}};
  }

  void add_entrance(std::array<float, 3> place) {
    json["scenes"][0]["nodes"].push_back(json["nodes"].size());
    json["nodes"].push_back({{"name", "entrance"}, {"translation", place}});
  }

  [[nodiscard]] std::string glb() const {
    const auto word = [](std::size_t number) {
      std::string bytes(4, '\0');
      std::memcpy(bytes.data(), &number, bytes.size());
      return bytes;
    };
    std::string text = json.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const std::string chunks =
        word(text.size()) + "JSON" + text + word(binary.size()) + "BIN" + '\0' + binary;
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
  }
};

}  // namespace inglewold
