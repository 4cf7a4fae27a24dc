#pragma once

#include "game/land_preview.hpp"
#include "render/gl_objects.hpp"
#include "ui/file_chooser.hpp"

namespace inglewold {

/// The title's page for a new game.
class FoundingPage {
 public:
  enum class Outcome : std::uint8_t { kNone, kBack, kBegin };

  /// With a seed drawn by chance.
  explicit FoundingPage(bool is_guided);

  Outcome show(const Content& content);
  void take_heightmap(const std::filesystem::path& file);
  /// A mod's. With none it lets go of any, as its mod may be switched off.
  void take_scenario(const std::optional<std::string>& name);
  /// Returns whether the list of files was open.
  bool close_the_chooser() { return std::exchange(is_choosing_a_file_, false); }
  [[nodiscard]] const FoundingChoice& choice() const { return choice_; }

 private:
  void roll_a_seed();
  void show_names(const Content& content);
  void show_choices();
  void show_land_choice();
  void show_preview();
  void show_chooser();

  FoundingChoice choice_;
  std::optional<std::string> scenario_of_a_mod_;
  std::string seed_words_;
  LandPreviewer previewer_;
  std::optional<Texture> relief_;
  HeightmapChooser chooser_;
  bool is_choosing_a_file_ = false;
};

}  // namespace inglewold
