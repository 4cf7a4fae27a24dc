#pragma once

#include "script/fence.hpp"
#include "script/tour_script.hpp"

namespace inglewold {

/// Where Lua's registry holds the function that was given to stage.each_frame.
inline constexpr const char* kEachFrameKey = "stage.each_frame";

struct StageRange {
  float low = 0;
  float high = 0;
};

inline constexpr StageRange kAnyStageNumber{-20'000, 20'000};
inline constexpr StageRange kStageShare{0, 1};

/// One call of a function of `stage`. It reads the arguments in their order, or by their keys from
/// one table. A mistake is an InputError, and nothing else allocates.
class StageCall {
 public:
  StageCall(lua_State* lua, const char* verb) : lua_(lua), verb_(verb) {}

  float number(const char* name, StageRange range = kAnyStageNumber);
  float number_or(const char* name, float fallback, StageRange range = kAnyStageNumber);
  int whole_or(const char* name, int fallback, int low, int high);
  /// It lasts as long as the call.
  std::string_view text(const char* name);
  /// The place of the text among the names.
  template <class Names>
  int choice(const char* name, const Names& names) {
    const std::string_view given = text(name);
    const auto found = std::ranges::find(names, given);
    if (found == std::ranges::end(names)) {
      refuse_name(name, given, {std::ranges::begin(names), std::ranges::end(names)});
    }
    return static_cast<int>(found - std::ranges::begin(names));
  }
  /// A list of three numbers.
  glm::vec3 triple(const char* name, const std::optional<glm::vec3>& fallback = {});
  void keep_function(const char* registry_key);

  /// From now on the arguments are those of a table, which may have no other keys.
  void by_keys(std::initializer_list<std::string_view> keys);

  void give(std::initializer_list<float> numbers);
  void give_text(const char* words);
  [[nodiscard]] int results() const { return results_; }

  [[noreturn]] void fail(const std::string& cause) const;
  [[noreturn]] void refuse_name(const char* what, std::string_view given,
                                const std::vector<std::string>& known) const;

 private:
  /// Pushes the argument, and returns its type.
  int fetch(const char* name);
  float take_number(const char* name, StageRange range);

  lua_State* lua_;
  const char* verb_;
  int given_ = lua_gettop(lua_);
  int read_ = 0;
  bool is_by_keys_ = false;
  int results_ = 0;
};

struct StageVerb {
  const char* name;
  void (*act)(StageCall& call, TourStage& stage);
};

/// Those for the camera, the sky, the clock and the interface, and the questions.
std::span<const StageVerb> stage_directions();
/// Those that put things into the picture.
std::span<const StageVerb> stage_properties();

}  // namespace inglewold
