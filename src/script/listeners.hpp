#pragma once

#include <string>
#include <vector>

#include "script/lookout.hpp"

struct lua_State;

namespace inglewold {

/// The functions that a script has asked to have called, with on, every, at and after.
class Listeners {
 public:
  /// The world is the same object for as long as this lives.
  explicit Listeners(const World& world) : world_(world), lookout_(world) {}
  Listeners(const Listeners&) = delete;
  Listeners& operator=(const Listeners&) = delete;

  /// What on() accepts.
  static std::vector<std::string> topics();

  /// After each tick: whether anything may have to be called.
  bool look();

  // These are for use within a Sandbox's turn.
  void define_globals(lua_State* lua);
  void call_for_the_start(lua_State* lua);
  void call_for_the_tick(lua_State* lua);

 private:
  struct Listener {
    std::int64_t handle = 0;
    int function = 0;   ///< In Lua's registry.
    std::string topic;  ///< Empty for a timer.
    Tick due = kNever;
    Tick period = 0;
    bool is_over = false;
  };

  static Listeners& of(lua_State* lua);
  static int on(lua_State* lua);
  static int every(lua_State* lua);
  static int at(lua_State* lua);
  static int after(lua_State* lua);
  static int cancel(lua_State* lua);
  int add(lua_State* lua, Listener listener);
  template <class Describe>
  void tell(lua_State* lua, std::string_view topic, Describe describe);
  void tell_the_time(lua_State* lua);
  void ring_timers(lua_State* lua);
  void sweep(lua_State* lua);

  const World& world_;
  Lookout lookout_;
  std::vector<Listener> listeners_;  ///< In the order that they were added, and are called in.
  std::int64_t last_handle_ = 0;
  Tick next_due_ = kNever;
};

}  // namespace inglewold
