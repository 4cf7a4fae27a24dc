#pragma once

#include "game/game.hpp"
#include "game/run_log.hpp"
#include "ui/founding_page.hpp"
#include "ui/masthead.hpp"
#include "ui/mods_page.hpp"
#include "ui/title_shelves.hpp"

namespace inglewold {

/// Where the player goes from the title screen.
struct TitleChoice {
  enum class Kind : std::uint8_t { kContinue, kNewGame, kLoad, kReplay, kWorkshop, kBenchmark };

  Kind kind = Kind::kContinue;
  std::filesystem::path file;  ///< To load or to watch.
  FoundingChoice founding;
};

/// The pages of the title screen, over a game that is only there to be looked at.
class TitleScreen {
 public:
  /// `trouble` is why the last choice came to nothing, if it did.
  explicit TitleScreen(Game& backdrop, std::string trouble = {});

  /// For an Interface to show instead of a game's panels.
  void show();
  /// A save, a replay, or else a heightmap.
  void take_dropped_file(const std::filesystem::path& file);
  void step_back() { page_ = founding_.close_the_chooser() ? page_ : Page::kFirst; }

  [[nodiscard]] const std::optional<TitleChoice>& choice() const { return choice_; }

 private:
  enum class Page : std::uint8_t { kFirst, kNewGame, kSaves, kReplays, kMods, kCredits };

  void show_first_page();
  void show_founding();
  void show_mods();
  void show_crash(const Crash& crash);
  void show_trouble();
  void follow(const ShelfClick& click, TitleChoice::Kind kind);

  Game& backdrop_;
  Masthead masthead_;
  TitleShelves shelves_;
  FoundingPage founding_;
  ModsPage mods_;
  Page page_ = Page::kFirst;
  std::optional<Crash> crash_;
  std::string report_news_;
  std::string trouble_;
  std::optional<TitleChoice> choice_;
};

}  // namespace inglewold
