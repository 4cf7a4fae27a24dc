#pragma once

#include <functional>
#include <iosfwd>

#include "script/json_form.hpp"

namespace inglewold {

struct ToolResult {
  Json data;        ///< An object.
  std::string png;  ///< Empty unless there is a picture.
};

struct McpTool {
  std::string name;
  std::string purpose;
  Json arguments;  ///< A schema. Clients see its properties, and give them, by mcp_key.
  bool only_reads = false;
  /// Whatever it throws is told to the client as the tool's error.
  std::function<ToolResult(const JsonReader& arguments)> call;
};

/// The Model Context Protocol's tools, over JSON-RPC messages of one line each.
class McpServer {
 public:
  static constexpr std::size_t kLongestMessageBytes = std::size_t{1} << 20U;

  /// `guidance` tells an agent how the tools go together.
  McpServer(std::string version, std::string guidance, std::vector<McpTool> tools,
            const Content& content);

  /// Answers each line until the input ends. reply(line) says whether the client still listens.
  void serve(std::istream& input, const std::function<bool(const std::string&)>& reply) const;

 private:
  /// Null for a message that takes no reply.
  [[nodiscard]] Json answer_line(const std::string& line) const;
  [[nodiscard]] Json answer_message(const Json& message) const;
  [[nodiscard]] Json result_of(const std::string& method, const Json& parameters) const;
  [[nodiscard]] Json introduction(const Json& parameters) const;
  [[nodiscard]] Json list_of_tools() const;
  [[nodiscard]] Json call_tool(const Json& parameters) const;

  std::string version_;
  std::string guidance_;
  std::vector<McpTool> tools_;
  const Content& content_;
};

}  // namespace inglewold
