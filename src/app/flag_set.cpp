#include "app/flag_set.hpp"

#include "app/flag_values.hpp"
#include "core/input_error.hpp"
#include "core/whole_number.hpp"
#include "sim/state.hpp"

namespace inglewold {
namespace {

constexpr int kMostThreads = 256;

ImportOptions& heightmap_for(const std::string& flag, WorldOptions& world) {
  if (!world.heightmap) {
    throw InputError(flag, say("it describes a heightmap, so it needs --heightmap"));
  }
  return *world.heightmap;
}

}  // namespace

void FlagSet::add_view() {
  ViewOptions& view = options_.view;
  add_text("--quality", "NAME",
           tr("low, balanced or high (default: balanced, or low with no graphics card)"),
           view.quality);
  add_text("--look", "NAME|FILE", tr("The colours of light and sky (default: storybook)"),
           view.look);
  add("--size", "WxH", tr("In pixels (default: 1280x720)"),
      [&](Text flag, Text text) { view.size = read_size(flag, text); });
  add("--set", "KEY=VALUE", tr("A setting or a value of the look, for this run only"),
      [&](Text /*flag*/, Text text) { view.settings.push_back(text); })
      ->trigger_on_parse();
}

void FlagSet::add_mods() {
  add("--mod", "DIR", tr("The folder of a mod; there may be several, which load in order"),
      [&o = options_](Text /*flag*/, Text text) { o.world.mods.push_back(text); })
      ->trigger_on_parse();
}

CLI::Option* FlagSet::add_ticks() {
  return add(
      "--ticks", "N", tr("Run for this many ticks; a day has 14400"),
      [&o = options_](Text flag, Text text) { o.ticks = whole_number(flag, text, 0, kLastTick); });
}

void FlagSet::add_world() {
  WorldOptions& world = options_.world;
  add_text("--scenario", "NAME|FILE", tr("How the game begins: camp (the default), town or region"),
           world.scenario);
  add("--seed", "N", tr("Chooses the valley, the woods and the settlers (default: 1)"),
      [&](Text flag, Text text) {
        world.seed = whole_number<std::uint64_t>(flag, text, 0, UINT64_MAX);
      });
  add("--tiles", "N", tr("The map's longer side, in tiles of 2 m (default: 256)"),
      [&](Text flag, Text text) {
        world.tiles = whole_number(flag, text, kMinMapTiles, kMaxMapTiles);
      });
  add("--copies", "N", tr("This many of the scenario side by side, on gentle land of their own"),
      [&](Text flag, Text text) { world.copies = whole_number(flag, text, 1, kMaxVillages); });
  // Flags are read in the order that they are declared, so the file is known before the next two.
  add("--heightmap", "FILE", tr("Real land: a GeoTIFF, an ASCII grid, an SRTM .hgt file or a PNG"),
      [&](Text /*flag*/, Text text) { world.heightmap = ImportOptions{text}; });
  add_scale([&](Text flag) -> ImportOptions& { return heightmap_for(flag, world); });
  add("--name", "TEXT", tr("What the town is called"),
      [&](Text flag, Text text) { world.name = read_town_name(flag, text); });
  add_mods();
  add_text("--load", "SAVE", tr("Go on from a save"), world.load);
  command_.add_flag("--continue", world.continues, tr("Go on from your newest save"));
  command_.add_flag("--steward", world.steward, tr("Let an automatic player give the orders"));
  add("--script", "FILE.lua", tr("A Lua script that plays along; there may be several"),
      [&](Text /*flag*/, Text text) { world.scripts.push_back(text); })
      ->trigger_on_parse();
  add_threads();
  add("--inject-fault", "SYSTEM", tr("Make one system throw, to see the others go on"),
      [&](Text flag, Text text) { world.fault = read_system(flag, text); });
}

void FlagSet::add_scale(const std::function<ImportOptions&(Text flag)>& heightmap) {
  add("--cell-size", "METRES", tr("The ground that one sample of the heightmap covers"),
      [heightmap](Text flag, Text text) {
        heightmap(flag).cell_size_m = read_cell_size(flag, text);
      });
  add("--height-range", "LOW,HIGH", tr("The real heights of its lowest and highest samples"),
      [heightmap](Text flag, Text text) {
        heightmap(flag).height_range = read_height_range(flag, text);
      });
}

void FlagSet::add_picture_path() {
  add("--out", "FILE.png", tr("Where the picture goes"),
      [&o = options_](Text flag, Text text) { o.out = read_png_path(flag, text); });
}

void FlagSet::add_threads() {
  add("--threads", "N", tr("For planning routes (default: one for each core)"),
      [&o = options_](Text flag, Text text) {
        o.world.threads = whole_number(flag, text, 1, kMostThreads);
      });
}

void FlagSet::add_save() {
  add_text("--save", "FILE", tr("Save the world at the end"), options_.save);
}

void FlagSet::add_window() {
  add_view();
  add_text("--camera", "NAME", tr("follow, free, flyover, views, evening, or a view as for shot"),
           options_.view.camera);
  add_menu();
  add_frames();
}

void FlagSet::add_frames() {
  add("--frames", "N", tr("Quit after this many frames"),
      [&o = options_](Text flag, Text text) { o.frames = whole_number(flag, text, 1, INT32_MAX); });
}

void FlagSet::add_menu() {
  add("--menu", "PAGE", tr("Open the menu at graphics, audio, controls, game or cameras"),
      [&o = options_](Text flag, Text text) { o.view.menu = read_menu_page(flag, text); });
}

void FlagSet::add_comparing() {
  add_text("--baseline", "FILE", tr("A recording to compare with; exit 1 on a regression"),
           options_.report.baseline);
  add_text("--html", "FILE", tr("Write the report as a page with charts"), options_.report.html);
}

}  // namespace inglewold
