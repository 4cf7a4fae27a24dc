#include "game/bookkeeper.hpp"

#include "sim/halts.hpp"
#include "sim/places.hpp"

namespace inglewold {
namespace {

void report_on_workplaces(const World& world, VillageId village,
                          std::vector<WorkplaceReport>& reports) {
  reports.clear();
  for (const auto& entry : world.holdings(village).workplaces) {
    const Building& building = world.buildings[entry.id];
    const Reason halt = halt_of(world, entry.id);
    reports.push_back({entry.id, building.kind,
                       static_cast<int>(world.links(entry.id).workers.size()), building.workers,
                       building.priority, halt, is_trouble(world, halt)});
  }
}

/// The door of the building that is selected, or else the middle of the village.
Tile origin_of_walks(const World& world, VillageId village, const Subject& subject) {
  const auto* building = std::get_if<BuildingId>(&subject);
  const bool is_here = building != nullptr && world.buildings.contains(*building) &&
                       overlay_area_of(world, village).contains(world.door_of(*building));
  return is_here ? world.door_of(*building) : foothold_of(world, village);
}

}  // namespace

bool Bookkeeper::Stamp::is_outdated_by(const Stamp& now, bool is_paused) const {
  constexpr double kKeepsForMs = 1500;
  const bool has_moved = tick != now.tick || commands != now.commands;
  return jumps != now.jumps || village != now.village ||
         (has_moved && (is_paused || age.elapsed_ms() > kKeepsForMs));
}

void Bookkeeper::note() {
  const History* history = playthrough_.history();
  const Tick tick = playthrough_.world().tick;
  if (tick - std::exchange(noted_at_, tick) > kTicksPerMinute) {
    traffic_.forget();  // A load or a rewind has jumped ahead.
  }
  annals_.note(playthrough_.world(), history == nullptr ? 0 : history->branch());
  traffic_.note(playthrough_.world(), village_);
}

void Bookkeeper::answer(const BookQuery& query, const Curiosity& curiosity,
                        const Timeline& timeline, int jumps, bool is_paused, BookPages& pages) {
  const World& world = playthrough_.world();
  village_ = world.village_at(curiosity.near);
  annals_.follow(timeline, world.tick);
  note();
  const Stamp now{world.tick, playthrough_.simulation().commands().size(), jumps, village_};
  pages.query = query;
  if (query.wants_folk) {
    list_folk(query, now, is_paused, pages.folk);
  } else {
    search_.reset();
  }
  if (query.wants_workplaces) {
    report_on_workplaces(world, village_, pages.workplaces);
  }
  if (query.wants_region) {
    pages.region = world.region;
  }
  if (query.charted && world.content->goods.contains(*query.charted)) {
    annals_.chart(world, village_, *query.charted, pages.chart);
  }
  if (query.overlay != OverlayKind::kNone) {
    const bool has_origin = query.overlay == OverlayKind::kTravelTime;
    chart_overlay(query.overlay,
                  has_origin ? origin_of_walks(world, village_, curiosity.subject) : Tile{}, now,
                  is_paused);
    if (pages.field.revision != field_.revision) {
      pages.field = field_;
    }
  }
}

void Bookkeeper::list_folk(const BookQuery& query, const Stamp& now, bool is_paused,
                           FolkPage& page) {
  const World& world = playthrough_.world();
  const bool is_held = query.holds_the_rows && roll_stamp_.jumps == now.jumps;
  const bool is_due = !search_ || (!is_held && roll_stamp_.is_outdated_by(now, is_paused));
  if (is_due) {
    roll_.call(world);
    roll_stamp_ = now;
  }
  if (is_due || search_ != query.search) {
    search_ = query.search;
    roll_.search(*world.content, query.search, village_);
  }
  roll_.read(world, query.first_row, page);
}

void Bookkeeper::chart_overlay(OverlayKind kind, Tile origin, const Stamp& now, bool is_paused) {
  if (kind == field_.kind && origin == field_.origin &&
      !field_stamp_.is_outdated_by(now, is_paused)) {
    return;
  }
  const World& world = playthrough_.world();
  field_stamp_ = now;
  OverlayField field{kind, field_.revision, overlay_area_of(world, village_)};
  field.values.assign(static_cast<std::size_t>(field.area.width()) * field.area.height(),
                      OverlayField::kNothing);
  if (kind == OverlayKind::kTraffic) {
    traffic_.chart(field);
  } else if (kind == OverlayKind::kTravelTime) {
    chart_travel_time(world, origin, field);
  } else {
    chart_warmth(world, village_, field);
  }
  if (field != field_) {
    field_ = std::move(field);
    ++field_.revision;
  }
}

}  // namespace inglewold
