#include "script/listeners.hpp"

#include <ranges>

#include "core/input_error.hpp"
#include "core/text.hpp"
#include "script/fence.hpp"
#include "script/lua_values.hpp"
#include "script/queries.hpp"

namespace inglewold {
namespace {

Tick ticks_argument(lua_State* lua, Tick fewest) {
  const lua_Integer ticks = luaL_checkinteger(lua, 1);
  if (ticks < fewest || ticks > kLastTick) {
    luaL_argerror(lua, 1, say("give ticks from {} to {}", fewest, kLastTick).c_str());
  }
  return static_cast<Tick>(ticks);
}

Tick later_by(Tick tick, Tick ticks) {
  return ticks > kLastTick - tick ? kNever : tick + ticks;
}

}  // namespace

std::vector<std::string> Listeners::topics() {
  std::vector<std::string> topics{"start", "hour", "day", "season", "built", "news"};
  // The other events are only ever in life stories.
  for (const Event news :
       {Event::kArrived, Event::kBorn, Event::kCameOfAge, Event::kMarried, Event::kBitten,
        Event::kSlew, Event::kDied, Event::kMilestone, Event::kBeastsCame, Event::kLivestockTaken,
        Event::kCaravanCame, Event::kCaravanRobbed, Event::kEmigrated, Event::kWordCame,
        Event::kPromiseKept, Event::kPromiseBroken, Event::kRaided, Event::kRaidRepelled}) {
    topics.emplace_back(Vocabulary<Event>::kWords[static_cast<std::size_t>(news)]);
  }
  return topics;
}

void Listeners::define_globals(lua_State* lua) {
  constexpr std::array<luaL_Reg, 6> kFunctions{
      {{"on", on}, {"every", every}, {"at", at}, {"after", after}, {"cancel", cancel}, {}}};
  lua_pushglobaltable(lua);
  lua_pushlightuserdata(lua, this);
  luaL_setfuncs(lua, kFunctions.data(), 1);
  lua_pop(lua, 1);
}

Listeners& Listeners::of(lua_State* lua) {
  return *static_cast<Listeners*>(lua_touserdata(lua, lua_upvalueindex(1)));
}

int Listeners::on(lua_State* lua) {
  return as_lua_errors(lua, [lua] {
    const std::string topic = luaL_checkstring(lua, 1);
    if (const std::vector<std::string> known = topics(); std::ranges::count(known, topic) == 0) {
      throw InputError("on", unknown_name(tr("event"), topic, known));
    }
    return of(lua).add(lua, {.topic = topic});
  });
}

/// It rings on the multiples of its period, so that a loaded game keeps the same beat.
int Listeners::every(lua_State* lua) {
  const Tick period = ticks_argument(lua, 1);
  const Tick now = of(lua).world_.tick;
  return of(lua).add(lua, {.due = later_by(now - now % period, period), .period = period});
}

int Listeners::at(lua_State* lua) {
  const Tick tick = ticks_argument(lua, 1);
  return of(lua).add(lua, {.due = tick, .is_over = tick <= of(lua).world_.tick});
}

int Listeners::after(lua_State* lua) {
  return of(lua).add(lua, {.due = later_by(of(lua).world_.tick, ticks_argument(lua, 1))});
}

int Listeners::cancel(lua_State* lua) {
  std::vector<Listener>& listeners = of(lua).listeners_;
  const auto found = std::ranges::find(listeners, luaL_checkinteger(lua, 1), &Listener::handle);
  if (found != listeners.end()) {
    found->is_over = true;
  }
  return 0;
}

int Listeners::add(lua_State* lua, Listener listener) {
  constexpr std::size_t kMostListeners = 10'000;
  luaL_checktype(lua, 2, LUA_TFUNCTION);
  if (listeners_.size() == kMostListeners) {
    return luaL_error(lua, "%s",
                      say("there are over {} timers and handlers", kMostListeners).c_str());
  }
  lua_pushvalue(lua, 2);
  listener.function = luaL_ref(lua, LUA_REGISTRYINDEX);
  listener.handle = ++last_handle_;
  next_due_ = listener.is_over ? next_due_ : std::min(next_due_, listener.due);
  listeners_.push_back(std::move(listener));
  lua_pushinteger(lua, last_handle_);
  return 1;
}

bool Listeners::look() {
  lookout_.look(world_);
  return world_.tick >= next_due_ || time_of_day(world_.tick) % kTicksPerHour == 0 ||
         !lookout_.news().empty() || !lookout_.built().empty();
}

/// A listener may add others, which moves the list, and which hear only of what comes later.
template <class Describe>
void Listeners::tell(lua_State* lua, std::string_view topic, Describe describe) {
  for (const std::size_t place : std::views::iota(std::size_t{0}, listeners_.size())) {
    if (listeners_[place].topic == topic && !listeners_[place].is_over) {
      lua_rawgeti(lua, LUA_REGISTRYINDEX, listeners_[place].function);
      push_json(lua, describe());
      lua_call(lua, 1, 0);
    }
  }
}

void Listeners::call_for_the_start(lua_State* lua) {
  tell(lua, "start", [this] { return json_of(TimeQuery::ask(world_), *world_.content); });
}

void Listeners::tell_the_time(lua_State* lua) {
  const auto time = [this] { return json_of(TimeQuery::ask(world_), *world_.content); };
  if (season_at(world_.tick) != season_at(world_.tick - 1)) {
    tell(lua, "season", time);
  }
  if (time_of_day(world_.tick) == 0) {
    tell(lua, "day", time);
  }
  if (time_of_day(world_.tick) % kTicksPerHour == 0) {
    tell(lua, "hour", time);
  }
}

void Listeners::ring_timers(lua_State* lua) {
  for (const std::size_t place : std::views::iota(std::size_t{0}, listeners_.size())) {
    if (Listener& timer = listeners_[place]; timer.due <= world_.tick && !timer.is_over) {
      timer.due = later_by(timer.due, timer.period);
      timer.is_over = timer.period == 0;
      lua_rawgeti(lua, LUA_REGISTRYINDEX, timer.function);
      lua_call(lua, 0, 0);
    }
  }
}

void Listeners::sweep(lua_State* lua) {
  next_due_ = kNever;
  for (const Listener& listener : listeners_) {
    if (listener.is_over) {
      luaL_unref(lua, LUA_REGISTRYINDEX, listener.function);
    } else {
      next_due_ = std::min(next_due_, listener.due);
    }
  }
  std::erase_if(listeners_, [](const Listener& listener) { return listener.is_over; });
}

void Listeners::call_for_the_tick(lua_State* lua) {
  const Content& content = *world_.content;
  for (const Lookout::News& news : lookout_.news()) {
    const auto line = [&] {
      return json_of(answer_about(world_, news.village, news.happening), content);
    };
    tell(lua, Vocabulary<Event>::kWords[static_cast<std::size_t>(news.happening.event)], line);
    tell(lua, "news", line);
  }
  // An earlier handler may have placed a gate in the stead of a wall that has just been built.
  std::vector<Json> built;
  for (const BuildingId id : lookout_.built()) {
    if (world_.buildings.contains(id)) {
      built.push_back(json_of(answer_about(world_, id), content));
    }
  }
  for (const Json& building : built) {
    tell(lua, "built", [&] { return building; });
  }
  tell_the_time(lua);
  ring_timers(lua);
  sweep(lua);
}

}  // namespace inglewold
