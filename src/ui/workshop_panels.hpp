#pragma once

#include "game/workshop.hpp"
#include "ui/canvas.hpp"

namespace inglewold {

/// All that is drawn over the workshop's picture, and its mouse and keys.
class WorkshopPanels {
 public:
  explicit WorkshopPanels(Workshop& workshop);

  void handle(const SDL_Event& event, Tile window_size);
  /// Acts on clicks, and draws on the surface that is bound.
  void draw(float seconds, Tile surface_size);
  /// Adds a button for that.
  void offer_the_title() { offers_the_title_ = true; }
  [[nodiscard]] bool goes_to_the_title() const { return goes_to_the_title_; }
  void transcribe_to(Transcript* transcript) { canvas_.transcribe_to(transcript); }

 private:
  void show_choices();
  void show_clips();
  void show_files();
  template <class Deed>
  void report_on(Deed deed);

  Workshop& workshop_;
  Canvas canvas_;
  std::vector<std::filesystem::path> files_;
  std::string news_;
  bool news_is_bad_ = false;
  bool is_turning_ = false;
  bool offers_the_title_ = false;
  bool goes_to_the_title_ = false;
};

}  // namespace inglewold
