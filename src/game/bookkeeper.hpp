#pragma once

#include "game/annals.hpp"
#include "game/folk_roll.hpp"
#include "game/overlay_fields.hpp"
#include "sim/inspection.hpp"

namespace inglewold {

/// Keeps the figures that the lists, charts and overlays need, and answers their queries. It lives
/// on the simulation's thread, and only reads the world.
class Bookkeeper {
 public:
  explicit Bookkeeper(const Playthrough& playthrough)
      : playthrough_(playthrough), annals_(playthrough.world()) {}

  /// After each tick, or each few.
  void note();
  /// `jumps` is as in a Snapshot. The pages may be those of any earlier answer.
  void answer(const BookQuery& query, const Curiosity& curiosity, const Timeline& timeline,
              int jumps, bool is_paused, BookPages& pages);

 private:
  /// What an answer that is costly was worked out from.
  struct Stamp {
    Tick tick = -1;
    std::size_t commands = 0;
    int jumps = 0;
    VillageId village = 0;
    Stopwatch age;

    /// Whether it is time to work it out again. While the clock runs, that is seldom.
    [[nodiscard]] bool is_outdated_by(const Stamp& now, bool is_paused) const;
  };

  void list_folk(const BookQuery& query, const Stamp& now, bool is_paused, FolkPage& page);
  void chart_overlay(OverlayKind kind, Tile origin, const Stamp& now, bool is_paused);

  const Playthrough& playthrough_;
  VillageId village_ = 0;
  Tick noted_at_ = 0;
  Annals annals_;
  TrafficCount traffic_;

  FolkRoll roll_;
  Stamp roll_stamp_;
  std::optional<FolkSearch> search_;

  OverlayField field_;
  Stamp field_stamp_;
};

}  // namespace inglewold
