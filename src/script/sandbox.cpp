#include "script/sandbox.hpp"

#include <lua.hpp>

#include <charconv>
#include <cstdlib>

#include "core/input_error.hpp"
#include "core/text.hpp"
#include "perf/memory.hpp"
#include "script/fence.hpp"

namespace inglewold {
namespace {

constexpr int kInstructionsPerCharge = 100;
/// Lua cuts a longer name short in its messages.
constexpr std::size_t kLongestChunkName = LUA_IDSIZE - 2;

void charge_instructions(lua_State* lua, lua_Debug* /*where*/) {
  Sandbox::of(lua).charge(lua, kInstructionsPerCharge);
}

/// Takes "name:12: " off the front of a message, and returns the line; 0 if it is not there.
int take_place(std::string_view& message, std::string_view name) {
  if (!message.starts_with(name) || message.substr(name.size(), 1) != ":") {
    return 0;
  }
  const char* const end = message.data() + message.size();
  int line = 0;
  const char* const after = std::from_chars(message.data() + name.size() + 1, end, line).ptr;
  if (line <= 0 || !std::string_view(after, end).starts_with(": ")) {
    return 0;
  }
  message = {after + 2, end};
  return line;
}

}  // namespace

Sandbox::Sandbox(std::filesystem::path file, Random dice)
    : file_(std::move(file)),
      chunk_name_("=" + file_.filename().string().substr(0, kLongestChunkName)),
      first_dice_(dice),
      dice_(dice),
      lua_(lua_newstate(allocate, this), lua_close) {
  if (!lua_) {
    throw std::bad_alloc();
  }
  lua_sethook(lua_.get(), charge_instructions, LUA_MASKCOUNT, kInstructionsPerCharge);
  runner_ = lua_newthread(lua_.get());
  take_turn(open_fenced_libraries);
}

Sandbox::~Sandbox() = default;

void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_bytes, std::size_t new_bytes) {
  std::size_t& bytes = static_cast<Sandbox*>(sandbox)->bytes_;
  const std::size_t others = bytes - (block == nullptr ? 0 : old_bytes);
  if (new_bytes == 0) {
    bytes = others;
    std::free(block);
    return nullptr;
  }
  void* const resized = new_bytes > kMostBytes - others ? nullptr : std::realloc(block, new_bytes);
  if (resized != nullptr) {
    bytes = others + new_bytes;
    count_allocation();
  }
  return resized;
}

Sandbox& Sandbox::of(lua_State* lua) {
  void* sandbox = nullptr;
  lua_getallocf(lua, &sandbox);
  return *static_cast<Sandbox*>(sandbox);
}

void Sandbox::charge(lua_State* lua, std::int64_t instructions) {
  // A longer gap is the computer's sleep, and not the script's fault.
  constexpr double kLongestGapMs = 2000;
  instructions_ += instructions;
  spent_ms_ += std::min(since_charged_.lap_ms(), kLongestGapMs);
  if (overrun_.empty()) {
    if (instructions_ <= kMostInstructions && spent_ms_ <= kLongestTurnS * 1000) {
      return;
    }
    overrun_ = instructions_ > kMostInstructions
                   ? say("it ran for more than {} instructions in one tick", kMostInstructions)
                   : say("it ran for more than {} seconds in one tick", kLongestTurnS);
    overrun_line_ = line_of_the_script(lua);
  }
  // From now on every instruction fails, so pcall cannot carry on.
  lua_sethook(lua, charge_instructions, LUA_MASKCOUNT, 1);
  lua_pushstring(lua, overrun_.c_str());
  lua_error(lua);
}

void Sandbox::run(void* work, ErasedWork call) {
  struct Job {
    void* work;
    ErasedWork call;
  } job{work, call};
  instructions_ = 0;
  spent_ms_ = 0;
  since_charged_ = {};
  const lua_CFunction do_the_job = [](lua_State* lua) {
    const Job given = *static_cast<Job*>(lua_touserdata(lua, 1));
    lua_pop(lua, 1);
    return as_lua_errors(lua, [&] {
      given.call(given.work, lua);
      return 0;
    });
  };
  lua_pushcfunction(runner_, do_the_job);
  lua_pushlightuserdata(runner_, &job);
  int results = 0;
  if (const int status = lua_resume(runner_, nullptr, 1, &results);
      status != LUA_OK || !overrun_.empty()) {
    fail(status);
  }
}

void Sandbox::run_source(lua_State* lua, std::string_view source) const {
  if (source.starts_with(LUA_SIGNATURE)) {
    throw InputError(tr("bytecode"), tr("a script must be Lua's source text"));
  }
  if (source.starts_with("#!")) {
    source.remove_prefix(std::min(source.find('\n'), source.size()));
  }
  load_lua_text(lua, source, chunk_name_);
  lua_call(lua, 0, 0);
}

int Sandbox::line_of_the_script(lua_State* thread) const {
  constexpr int kDeepestLevel = 200;
  lua_Debug frame{};
  for (int level = 0; level < kDeepestLevel && lua_getstack(thread, level, &frame) != 0; ++level) {
    lua_getinfo(thread, "Sl", &frame);
    if (frame.currentline > 0 && frame.source == chunk_name_) {
      return frame.currentline;
    }
  }
  return 0;
}

void Sandbox::fail(int status) const {
  constexpr std::size_t kLongestMessageBytes = 600;
  int line = overrun_line_ > 0 ? overrun_line_ : line_of_the_script(runner_);
  std::string cause = overrun_;
  if (cause.empty() && status == LUA_ERRMEM) {
    cause = say("it needs more than {} MiB of memory", kMostBytes >> 20U);
  } else if (cause.empty() && lua_type(runner_, -1) != LUA_TSTRING) {
    cause = say("it raised an error that is a {}, and not text", luaL_typename(runner_, -1));
  } else if (cause.empty()) {
    std::string_view message = lua_tostring(runner_, -1);
    // Each coroutine that an error leaves adds its own place. The last is where it happened.
    for (std::size_t before = 0; std::exchange(before, message.size()) != message.size();) {
      take_place(message, kFenceName);
      const int named = take_place(message, std::string_view(chunk_name_).substr(1));
      line = named > 0 ? named : line;
    }
    cause = printable(message.substr(0, kLongestMessageBytes));
  }
  throw InputError(line > 0 ? fmt::format("{}:{}", file_.string(), line) : file_.string(), cause);
}

}  // namespace inglewold
