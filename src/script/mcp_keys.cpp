#include "script/mcp_keys.hpp"

namespace inglewold {
namespace {

/// Null if the schema does not have it.
const Json& part_of_schema(const Json& schema, const std::string& key) {
  static const Json kUnstated;
  const auto found = schema.find(key);
  return found == schema.end() ? kUnstated : *found;
}

}  // namespace

std::string mcp_key(std::string_view field) {
  std::string key;
  bool begins_a_word = false;
  for (const char letter : field) {
    if (letter != '_') {
      const bool is_raised = begins_a_word && letter >= 'a' && letter <= 'z';
      key += is_raised ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    begins_a_word = letter == '_';
  }
  return key;
}

Json mcp_schema(Json schema) {
  if (schema.contains("properties")) {
    Json properties = Json::object();
    for (const auto& property : schema["properties"].items()) {
      properties[mcp_key(property.key())] = mcp_schema(property.value());
    }
    schema["properties"] = std::move(properties);
  }
  if (schema.contains("required")) {
    for (Json& name : schema["required"]) {
      name = mcp_key(name.get<std::string>());
    }
  }
  if (schema.contains("anyOf")) {
    for (Json& choice : schema["anyOf"]) {
      choice = mcp_schema(choice);
    }
  }
  if (schema.contains("items")) {
    schema["items"] = mcp_schema(schema["items"]);
  }
  return schema;
}

Json with_mcp_keys(const Json& value, const Json& schema) {
  if (value.is_array()) {
    Json list = Json::array();
    for (const Json& item : value) {
      list.push_back(with_mcp_keys(item, part_of_schema(schema, "items")));
    }
    return list;
  }
  const bool has_data_for_keys = part_of_schema(schema, "additionalProperties").is_object();
  if (!value.is_object() || has_data_for_keys) {
    return value;
  }
  const Json& properties = part_of_schema(schema, "properties");
  Json object = Json::object();
  for (const auto& field : value.items()) {
    object[mcp_key(field.key())] =
        with_mcp_keys(field.value(), part_of_schema(properties, field.key()));
  }
  return object;
}

}  // namespace inglewold
