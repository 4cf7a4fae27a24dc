#include "script/mcp_server.hpp"

#include <istream>

#include "core/text.hpp"
#include "script/mcp_keys.hpp"

namespace inglewold {
namespace {

/// Newest first.
constexpr std::array kProtocolVersions{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};

enum class RpcCode : std::int16_t {
  kParseError = -32700,
  kInvalidRequest = -32600,
  kMethodNotFound = -32601,
  kInvalidParameters = -32602,
};

struct RpcError : std::runtime_error {
  RpcError(RpcCode kind, const std::string& words) : std::runtime_error(words), code(kind) {}
  RpcCode code;
};

Json error_reply(const Json& id, const RpcError& error) {
  return {{"jsonrpc", "2.0"},
          {"id", id},
          {"error", {{"code", static_cast<int>(error.code)}, {"message", error.what()}}}};
}

std::string line_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json text_content(const std::string& text) {
  return {{"type", "text"}, {"text", text}};
}

std::string base64_of(std::string_view bytes) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t start = 0; start < bytes.size(); start += 3) {
    const std::string_view group = bytes.substr(start, 3);
    std::uint32_t bits = 0;
    for (std::size_t byte = 0; byte < 3; ++byte) {
      bits = (bits << 8U) | (byte < group.size() ? static_cast<std::uint8_t>(group[byte]) : 0U);
    }
    for (std::size_t digit = 0; digit < 4; ++digit) {
      text += digit <= group.size() ? kDigits[(bits >> (18 - 6 * digit)) % 64] : '=';
    }
  }
  return text;
}

/// Of a line that is too long it keeps only enough to tell that. False at the end of the input.
bool read_message_line(std::streambuf& input, std::string& line) {
  line.clear();
  for (int letter = input.sbumpc(); letter != '\n'; letter = input.sbumpc()) {
    if (letter == std::streambuf::traits_type::eof()) {
      return !line.empty();
    }
    if (line.size() <= McpServer::kLongestMessageBytes) {
      line += static_cast<char>(letter);
    }
  }
  return true;
}

/// Copying a value recurses and finding a key scans, so their depth and number are limited.
Json parse_message(const std::string& line) {
  static constexpr int kDeepest = 32;
  static constexpr int kMostParts = 10'000;
  if (line.size() > McpServer::kLongestMessageBytes) {
    throw RpcError(RpcCode::kInvalidRequest,
                   say("the message is longer than {} bytes", McpServer::kLongestMessageBytes));
  }
  int parts = 0;
  try {
    return Json::parse(line, [&parts](int depth, Json::parse_event_t /*event*/, Json& /*part*/) {
      ++parts;
      if (depth > kDeepest || parts > kMostParts) {
        throw RpcError(
            RpcCode::kInvalidRequest,
            say("the message is over {} deep, or has over {} parts", kDeepest, kMostParts));
      }
      return true;
    });
  } catch (const Json::exception& error) {
    constexpr std::size_t kLongestQuoteBytes = 200;
    throw RpcError(RpcCode::kParseError,
                   printable(std::string_view(error.what()).substr(0, kLongestQuoteBytes)));
  }
}

}  // namespace

McpServer::McpServer(std::string version, std::string guidance, std::vector<McpTool> tools,
                     const Content& content)
    : version_(std::move(version)),
      guidance_(std::move(guidance)),
      tools_(std::move(tools)),
      content_(content) {}

void McpServer::serve(std::istream& input,
                      const std::function<bool(const std::string&)>& reply) const {
  for (std::string line; read_message_line(*input.rdbuf(), line);) {
    if (const Json answer = answer_line(line); !answer.is_null() && !reply(line_of(answer))) {
      return;
    }
  }
}

Json McpServer::answer_line(const std::string& line) const {
  if (line.size() <= kLongestMessageBytes && line.find_first_not_of(" \t\r") == std::string::npos) {
    return {};
  }
  try {
    const Json message = parse_message(line);
    if (!message.is_array() || message.empty()) {
      return answer_message(message);
    }
    Json answers;  // One version of the protocol has batches.
    for (const Json& one : message) {
      if (Json answer = answer_message(one); !answer.is_null()) {
        answers.push_back(std::move(answer));
      }
    }
    return answers;
  } catch (const RpcError& error) {
    return error_reply({}, error);
  }
}

Json McpServer::answer_message(const Json& message) const {
  const JsonReader parts{message, "", content_};
  const Json& id = parts.part("id").json;
  const Json& method = parts.part("method").json;
  const bool has_an_id = id.is_string() || id.is_number();
  if (method.is_null() && (message.contains("result") || message.contains("error"))) {
    return {};  // A reply, though this server asks nothing.
  }
  if (parts.part("jsonrpc").json != "2.0" || !method.is_string() ||
      has_an_id != message.contains("id")) {
    return error_reply(has_an_id ? id : Json(),
                       {RpcCode::kInvalidRequest, tr("that is not a JSON-RPC 2.0 request")});
  }
  if (!has_an_id) {
    return {};  // No notification needs anything done.
  }
  try {
    const Json result = result_of(method.get<std::string>(), parts.part("params").json);
    return {{"jsonrpc", "2.0"}, {"id", id}, {"result", result}};
  } catch (const RpcError& error) {
    return error_reply(id, error);
  }
}

Json McpServer::result_of(const std::string& method, const Json& parameters) const {
  if (method == "initialize") {
    return introduction(parameters);
  }
  if (method == "ping") {
    return Json::object();
  }
  if (method == "tools/list") {
    return list_of_tools();
  }
  if (method == "tools/call") {
    return call_tool(parameters);
  }
  const std::array<std::string, 4> methods{"initialize", "ping", "tools/list", "tools/call"};
  throw RpcError(RpcCode::kMethodNotFound, unknown_name(tr("method"), method, methods));
}

Json McpServer::introduction(const Json& parameters) const {
  const Json& wanted = JsonReader{parameters, "", content_}.part("protocolVersion").json;
  const bool is_known =
      std::ranges::any_of(kProtocolVersions, [&](const char* known) { return wanted == known; });
  return {{"protocolVersion", is_known ? wanted : Json(kProtocolVersions[0])},
          {"capabilities", {{"tools", Json::object()}}},
          {"serverInfo", {{"name", "inglewold"}, {"version", version_}}},
          {"instructions", guidance_}};
}

Json McpServer::list_of_tools() const {
  Json tools = Json::array();
  for (const McpTool& tool : tools_) {
    tools.push_back(
        {{"name", tool.name},
         {"description", tool.purpose},
         {"inputSchema", mcp_schema(tool.arguments)},
         {"annotations", {{"readOnlyHint", tool.only_reads}, {"openWorldHint", false}}}});
  }
  return {{"tools", tools}};
}

Json McpServer::call_tool(const Json& parameters) const {
  const JsonReader call{parameters, "", content_};
  const Json& given = call.part("name").json;
  const std::string name = given.is_string() ? given.get<std::string>() : "";
  const auto tool = std::ranges::find(tools_, name, &McpTool::name);
  if (tool == tools_.end()) {
    std::vector<std::string> names(tools_.size());
    std::ranges::transform(tools_, names.begin(), &McpTool::name);
    throw RpcError(RpcCode::kInvalidParameters, unknown_name(tr("tool"), name, names));
  }
  try {
    const ToolResult result = tool->call({call.part("arguments").json, name, content_, mcp_key});
    Json content = Json::array({text_content(line_of(result.data))});
    if (!result.png.empty()) {
      content.push_back(
          {{"type", "image"}, {"mimeType", "image/png"}, {"data", base64_of(result.png)}});
    }
    return {{"content", content}, {"structuredContent", result.data}};
  } catch (const std::exception& error) {
    return {{"content", Json::array({text_content(error.what())})}, {"isError", true}};
  }
}

}  // namespace inglewold
