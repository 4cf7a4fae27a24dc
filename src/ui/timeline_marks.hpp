#pragma once

#include <span>

#include "ui/timeline_track.hpp"

namespace inglewold {

/// The births, deaths, raids and milestones on a track, which is the item before it.
class NewsMarks {
 public:
  /// How far down the track they are, in ems.
  struct Rows {
    float town = 0;  ///< Raids and milestones.
    float lives = 0;
  };

  NewsMarks(std::span<const Happening> news, const TimeScale& scale, Rows rows, bool is_pointing);

  /// Where a click goes, if a mark is pointed at.
  [[nodiscard]] std::optional<Tick> goal() const;
  void draw() const;
  /// Above the panel: a title, and what is pointed at or else the time of a tick.
  void show_tip(Tick tick, std::string_view title, const WorldView& view) const;

 private:
  /// News of one sort that would crowd shares the mark of the earliest, so marks are bounded.
  struct Shared {
    const Happening* first = nullptr;
    int count = 0;
    Ems place;
  };

  void gather(const TimeScale& scale, Rows rows);
  void find_what_is_pointed_at();
  void list_news_of(const Shared& mark, const WorldView& view) const;

  Plate plate_;
  std::span<const Happening> news_;
  std::vector<Shared> marks_;
  std::optional<Shared> pointed_;
};

/// What each mark means, on one line that ends at the right of its room.
void show_track_key(float room_ems);

}  // namespace inglewold
