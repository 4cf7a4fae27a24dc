#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "core/random.hpp"
#include "perf/timings.hpp"

struct lua_State;
struct lua_Debug;

namespace inglewold {

/// A Lua state that can reach nothing outside itself, and that always comes back.
class Sandbox {
 public:
  static constexpr std::int64_t kMostInstructions = 20'000'000;  ///< In one turn.
  static constexpr std::size_t kMostBytes = std::size_t{64} << 20U;
  /// For work that instructions do not measure, such as copying long text.
  static constexpr int kLongestTurnS = 10;

  /// Errors will name `file`. math.random draws from `dice`.
  Sandbox(std::filesystem::path file, Random dice);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  /// Calls work(lua) within the limits. Any error is an InputError that names the file and the
  /// line, and after one the sandbox cannot be used.
  template <class Work>
  void take_turn(Work work) {
    run(static_cast<void*>(&work),
        [](void* erased, lua_State* lua) { (*static_cast<Work*>(erased))(lua); });
  }

  /// Within a turn.
  void run_source(lua_State* lua, std::string_view source) const;

  /// The sandbox that a Lua function is called in.
  static Sandbox& of(lua_State* lua);
  /// Raises a Lua error if the turn has gone past a limit.
  void charge(lua_State* lua, std::int64_t instructions);

  Random& dice() { return dice_; }
  [[nodiscard]] Random first_dice() const { return first_dice_; }

 private:
  using ErasedWork = void (*)(void* work, lua_State* lua);

  static void* allocate(void* sandbox, void* block, std::size_t old_bytes, std::size_t new_bytes);
  void run(void* work, ErasedWork call);
  [[nodiscard]] int line_of_the_script(lua_State* thread) const;
  [[noreturn]] void fail(int status) const;

  std::filesystem::path file_;
  std::string chunk_name_;
  Random first_dice_;
  Random dice_;

  std::size_t bytes_ = 0;
  std::int64_t instructions_ = 0;
  double spent_ms_ = 0;
  Stopwatch since_charged_;
  std::string overrun_;  ///< Which limit was passed, if one was.
  int overrun_line_ = 0;

  std::unique_ptr<lua_State, void (*)(lua_State*)> lua_;
  /// Turns run on a thread of their own, whose stack still shows the line after any error.
  lua_State* runner_ = nullptr;
};

}  // namespace inglewold
