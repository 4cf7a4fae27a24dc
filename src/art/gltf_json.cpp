#include "art/gltf_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "art/gltf.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"

namespace inglewold::imported {
namespace {

using GltfJson = nlohmann::json;

constexpr std::array<std::string_view, 7> kSupportedExtensions{
    "EXT_mesh_gpu_instancing", "KHR_lights_punctual",   "KHR_materials_emissive_strength",
    "KHR_materials_unlit",     "KHR_mesh_quantization", "KHR_materials_pbrSpecularGlossiness",
    "KHR_texture_transform"};

enum class Holds : std::uint8_t { kWhole, kNumber, kText, kFlag, kObject };

struct KeyRule {
  Holds holds;
  bool is_a_list = false;
  std::size_t length = 0;  ///< Of a list, if it is fixed.
};

/// By key, or by "parent.key" where a key means different things in different places.
const std::map<std::string, KeyRule>& key_rules() {
  static const std::map<std::string, KeyRule> kRules = [] {
    std::map<std::string, KeyRule> rules;
    const auto add = [&](KeyRule rule, std::initializer_list<const char*> keys) {
      for (const char* key : keys) {
        rules.emplace(key, rule);
      }
    };
    add({Holds::kWhole},
        {"scene",         "mesh",       "skin",        "material",   "mode",       "indices",
         "buffer",        "bufferView", "byteOffset",  "byteLength", "byteStride", "count",
         "componentType", "index",      "texCoord",    "source",     "sampler",    "wrapS",
         "wrapT",         "magFilter",  "attributes.*"});
    add({Holds::kWhole, true}, {"children", "scenes.nodes"});
    add({Holds::kNumber}, {"alphaCutoff", "emissiveStrength", "KHR_texture_transform.rotation"});
    add({Holds::kNumber, true, 2}, {"KHR_texture_transform.offset", "KHR_texture_transform.scale"});
    add({Holds::kNumber, true, 3}, {"nodes.translation", "nodes.scale", "emissiveFactor"});
    add({Holds::kNumber, true, 4}, {"nodes.rotation", "baseColorFactor", "diffuseFactor"});
    add({Holds::kNumber, true, 16}, {"matrix"});
    add({Holds::kText}, {"uri", "type", "alphaMode"});
    add({Holds::kFlag}, {"normalized", "doubleSided"});
    add({Holds::kObject},
        {"attributes", "sparse", "sparse.indices", "sparse.values", "extensions",
         "pbrMetallicRoughness", "baseColorTexture", "emissiveTexture", "diffuseTexture"});
    add({Holds::kObject, true},
        {"scenes", "nodes", "meshes", "primitives", "accessors", "bufferViews", "buffers", "images",
         "textures", "samplers", "materials"});
    return rules;
  }();
  return kRules;
}

bool is_supported(std::string_view extension) {
  return std::ranges::find(kSupportedExtensions, extension) != kSupportedExtensions.end();
}

/// Some exporters write a whole number as 3.0. It is made the 3 that tinygltf expects.
bool make_whole(GltfJson& value) {
  const double number = value.is_number() ? value.get<double>() : -1;
  if (number < 0 || number > INT32_MAX || number != std::floor(number)) {
    return false;
  }
  value = static_cast<unsigned>(number);
  return true;
}

void check_value(GltfJson& value, Holds holds, const std::string& place) {
  if (holds == Holds::kWhole && !make_whole(value)) {
    throw InputError(place, say("must be a whole number from 0 to {}", INT32_MAX));
  }
  if (holds == Holds::kNumber &&
      (!value.is_number() || std::abs(value.get<double>()) > kLargestCoordinate)) {
    throw InputError(place, say("must be a number from -{0} to {0}", kLargestCoordinate));
  }
  if (holds == Holds::kText && !value.is_string()) {
    throw InputError(place, say("must be text"));
  }
  if (holds == Holds::kFlag && !value.is_boolean()) {
    throw InputError(place, say("must be true or false"));
  }
  if (holds == Holds::kObject && !value.is_object()) {
    throw InputError(place, say("must be an object"));
  }
}

void check_object(GltfJson& object, const std::string& own_key, const std::string& prefix);

void check_key(GltfJson& value, const KeyRule& rule, const std::string& key,
               const std::string& place) {
  const auto check = [&](GltfJson& one, const std::string& its_place) {
    check_value(one, rule.holds, its_place);
    if (one.is_object()) {
      check_object(one, key, its_place + ".");
    }
  };
  if (!rule.is_a_list) {
    check(value, place);
    return;
  }
  if (!value.is_array() || (rule.length > 0 && value.size() != rule.length)) {
    throw InputError(place, rule.length > 0 ? say("must be a list of {} numbers", rule.length)
                                            : say("must be a list"));
  }
  int index = 0;
  for (GltfJson& element : value) {
    check(element, fmt::format("{}[{}]", place, index++));
  }
}

std::optional<KeyRule> rule_for(const std::string& parent, const std::string& key) {
  if (parent == "extensions") {
    return KeyRule{Holds::kObject};
  }
  for (const std::string& name : {fmt::format("{}.{}", parent, key), parent + ".*", key}) {
    if (const auto found = key_rules().find(name); found != key_rules().end()) {
      return found->second;
    }
  }
  return std::nullopt;
}

void check_object(GltfJson& object, const std::string& own_key, const std::string& prefix) {
  for (auto entry = object.begin(); entry != object.end();) {
    const std::string& key = entry.key();
    if (key == "extras" || (own_key == "extensions" && !is_supported(key))) {
      entry = object.erase(entry);
      continue;
    }
    if (const std::optional<KeyRule> rule = rule_for(own_key, key)) {
      check_key(entry.value(), *rule, key, prefix + printable(key));
    }
    ++entry;
  }
}

/// Before parsing, since a tree takes a hundred times its text, and is walked by recursion.
void check_extent(std::string_view text, const std::string& file) {
  int depth = 0;
  std::size_t values = 0;
  bool quoted = false;
  bool escaped = false;
  for (const char letter : text) {
    if (quoted || letter == '"') {
      quoted = escaped || (letter == '"') != quoted;
      escaped = !escaped && letter == '\\';
      continue;
    }
    const bool opens = letter == '[' || letter == '{';
    depth += (opens ? 1 : 0) - (letter == ']' || letter == '}' ? 1 : 0);
    values += opens || letter == ',' ? 1 : 0;
    if (depth > kDeepestJson) {
      throw InputError(file, say("its JSON is nested more than {} deep", kDeepestJson));
    }
    if (values > kMostJsonValues) {
      throw InputError(file, say("its JSON has more than {} values", kMostJsonValues));
    }
  }
}

GltfJson parse_gltf_json(const std::string& text, const std::string& file) {
  constexpr std::size_t kLongestMessage = 200;
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  if (start == std::string::npos || text[start] != '{') {
    throw InputError(file, text.empty() ? say("is empty") : say("is neither glTF nor GLB"));
  }
  check_extent(text, file);
  try {
    return GltfJson::parse(text);
  } catch (const GltfJson::exception& error) {
    const std::string_view message = error.what();
    throw InputError(file, say("is not valid JSON: {}",
                               printable(message.substr(message.find(' ') + 1, kLongestMessage))));
  }
}

void check_version(GltfJson& root, const std::string& file) {
  if (!root["asset"].is_object() || !root["asset"]["version"].is_string()) {
    throw InputError(file, say(R"(is not glTF: it has no "asset" with a "version")"));
  }
  const auto version = root["asset"]["version"].get<std::string>();
  if (version != "2" && !version.starts_with("2.")) {
    throw InputError(file, say("is glTF {}, and only 2.0 can be read", printable(version)));
  }
}

void check_extensions(const GltfJson& required, const std::string& file) {
  std::vector<std::string> lacking;
  for (const GltfJson& extension : required) {
    const std::string name =
        extension.is_string() ? extension.get<std::string>() : extension.dump();
    if (!is_supported(name)) {
      lacking.push_back(printable(name));
    }
  }
  if (!lacking.empty()) {
    throw InputError(
        file, say("needs an extension that is not supported: {}. Export the model without it.",
                  fmt::to_string(fmt::join(lacking, ", "))));
  }
}

}  // namespace

GltfJson checked_gltf_json(const std::string& text, const std::string& file) {
  GltfJson root = parse_gltf_json(text, file);
  check_version(root, file);
  check_extensions(root["extensionsRequired"], file);
  for (const char* unused : {"animations", "cameras", "skins", "extensions"}) {
    root.erase(unused);
  }
  if (const auto nodes = root.find("nodes"); nodes != root.end() && nodes->size() > kMostNodes) {
    throw InputError(file, say("has {} nodes; the limit is {}", nodes->size(), kMostNodes));
  }
  check_object(root, "", file + ": ");
  return root;
}

}  // namespace inglewold::imported
