#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "inglewold/routing.hpp"

namespace inglewold::v1 {

struct Setup {
  std::filesystem::path data;  ///< The game's data; find_package gives it as Inglewold_DATA_DIR.
  std::vector<std::filesystem::path> mods;  ///< With all that they need. Their Lua is not run.
  bool steward = false;                     ///< An automatic player gives orders.
  int threads = 1;                          ///< For routes, up to 256; 0 is one a core.

  // These three are for a new game.
  std::string scenario = "camp";  ///< A name, or the path of a .toml file.
  std::uint64_t seed = 1;
  int tiles = 0;  ///< The map's side, from 64 to 4096; 0 leaves it to the scenario.
};

/// Why an order was refused.
struct Refusal {
  /// A stable name, such as "too_steep": the one that Lua and MCP give. More may be added.
  std::string code;
  /// The name of what is in the way, needed or too near, or of the milestone that would unlock the
  /// building. Empty for other codes.
  std::string subject;
  std::string words;  ///< For people, in English. The wording may change.
};

/// What became of an order. As a condition, it is whether that was accepted.
struct Outcome {
  bool accepted = false;
  Refusal refusal;  ///< All empty if it was accepted.

  explicit operator bool() const { return accepted; }
};

/// The game's simulation, with no window. The same setup and orders give the same checksum as in
/// the game, on any machine.
///
/// A new game has one village, and a save that was made with --copies has more. `village` is the
/// number of one, from 0, as in Lua and MCP.
///
/// One thread at a time may use it. A bad file throws a std::runtime_error that names the file, the
/// place and the cause, and an unknown name or a value out of range a std::invalid_argument.
/// Once moved from, it may only be assigned to or destroyed.
class Village {
 public:
  static constexpr int kTicksInADay = 14'400;

  explicit Village(const Setup& setup);
  /// Goes on from a save. The setup must have the mods that it names.
  Village(const Setup& setup, const std::filesystem::path& save);
  Village(Village&& other) noexcept;
  Village& operator=(Village&& other) noexcept;
  ~Village();

  /// A game lasts at most 100,000 days.
  void run(int ticks);
  /// Replaces the file in one step, or throws a std::runtime_error. The game can load it. It does
  /// not keep the Lua state of a save that this went on from.
  void save(const std::filesystem::path& file) const;

  // A refused order changes nothing. A place off the map or an amount out of range is refused, not
  // thrown. Names are those of buildings.toml and goods.toml.

  /// `corner` is the north-west tile of its footprint. It faces south.
  Outcome place_building(std::string_view kind, Point corner);
  /// A straight one, on those tiles of the line that can take it.
  Outcome lay_road(Point from, Point to);
  /// The grown ones, for felling, between two corners, both included. What lies off the map is left
  /// out. An area of one tile marks whatever is on it: a bush, a rock or a sapling too.
  Outcome mark_trees(Point from, Point to);
  /// The stock at which the village stops making a good, from 0 to 100,000.
  Outcome set_target(std::string_view good, int amount, int village = 0);

  /// A system that fails is skipped, and the rest go on. This gives each that has, with the cause.
  [[nodiscard]] std::vector<std::string> stalls() const;
  [[nodiscard]] int tick() const;
  [[nodiscard]] std::uint64_t checksum() const;
  [[nodiscard]] int villages() const;
  /// The names that `place_building` takes.
  [[nodiscard]] std::vector<std::string> building_kinds() const;
  /// The names that `stock` and `set_target` take.
  [[nodiscard]] std::vector<std::string> goods() const;

  /// The tile that the village was founded round.
  [[nodiscard]] Point camp(int village = 0) const;
  /// Its living folk, without guests.
  [[nodiscard]] int people(int village = 0) const;
  /// Its finished ones.
  [[nodiscard]] int buildings(int village = 0) const;
  /// What is in its stores or lying loose.
  [[nodiscard]] int stock(std::string_view good, int village = 0) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace inglewold::v1
