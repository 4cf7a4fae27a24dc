#pragma once

#include "script/json_form.hpp"

namespace inglewold {

// Fields are declared in snake_case, which Lua keeps. MCP's keys are in camelCase, as in the
// command line's JSON. The names of goods, verbs and codes are data, and the same in both.

/// "hours_of_food" becomes "hoursOfFood".
std::string mcp_key(std::string_view field);

/// A schema with its properties so named.
Json mcp_schema(Json schema);

/// A value with its fields so named. Its schema tells those from keys that are data.
Json with_mcp_keys(const Json& value, const Json& schema);

template <class T>
Json mcp_json_of(const T& value, const Content& content) {
  return with_mcp_keys(json_of(value, content), schema_of<T>(content));
}

}  // namespace inglewold
