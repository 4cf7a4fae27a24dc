// What must hold on every screen, tried on a tour of them all.

#include <fmt/format.h>
#include <imgui_internal.h>

#include <map>
#include <set>

#include "core/text.hpp"
#include "menu_player.hpp"
#include "sim/affairs.hpp"
#include "sim/region_founding.hpp"
#include "support/mods.hpp"
#include "ui/title_screen.hpp"

namespace inglewold {
namespace {

World town_with_every_letter() {
  World world = new_town(1);
  found_region(world, {5, 20, 2000, 50000}, 1);
  for (const SituationId situation : world.content->situations.ids()) {
    raise_situation(world, situation, 1);
  }
  return world;
}

/// Calls `look` on each screen in turn, in whatever language the game is in.
class ScreenTour {
 public:
  ScreenTour(MenuPlayer& player, std::function<void()> look)
      : player_(player), look_(std::move(look)) {}

  void run() {
    see();
    open_each({"Goods", "Work", "Folk", "Charts", "Chains", "Troubles", "Chronicle"});
    open_each({"Region", "Market", "People", "Orders", "Send", "Letters", "Region"});
    open_each({"Village", "Food", "Materials", "Crafts", "Defence", "Shape", "Blueprint", "Look"});
    see_the_inspectors();
    player_.game.save(SaveKind::kKept);
    open_each({"Menu", "Graphics", "Audio", "Controls", "Game", "Cameras", "Load…"});
    player_.game.set_menu_open(false);
    player_.game.viewpoint().set_photo_mode(true, player_.game.pose());
    see();
    player_.game.viewpoint().set_photo_mode(false, player_.game.pose());
    ASSERT_TRUE(player_.soon([&] { return !player_.game.snapshot().timeline.branches.empty(); }));
    open_each({"Timeline"});
    see_the_title();
  }

 private:
  void see() {
    player_.settle();
    player_.settle();
    look_();
  }

  void open_each(std::initializer_list<const char*> controls) {
    for (const char* control : controls) {
      SCOPED_TRACE(control);
      player_.press(tr(control));
      see();
    }
  }

  void see_the_inspectors() {
    Game& game = player_.game;
    game.planner().select(game.view().figures.at(0).id);
    open_each({"Now", "Kin", "Skills", "Story", "Dress", "Rename"});
    std::map<int, BuildingId> one_of_each_kind;
    for_each_building_touching(
        game.view(), game.view().land.tiles.bounds(),
        [&](const BuildingView& one) { one_of_each_kind[one.building.kind.index] = one.id; });
    for (const auto& [kind, building] : one_of_each_kind) {
      game.planner().select(building);
      see();
    }
    game.planner().select(good("firewood"));
    see();
    game.planner().select({});
  }

  void see_the_title() {
    install_mod(player_.home, "bees", "");
    install_mod(player_.home, "mead", "needs = ['bees']");
    player_.home.write("mods.toml", "on = ['mead']");
    TitleScreen title(player_.game);
    player_.interface.show_instead([&] { title.show(); });
    for (const char* page : {"New game", "Load", "Replays", "Mods", "Credits"}) {
      see();
      open_each({page});
      title.step_back();
    }
    player_.interface.show_instead({});
  }

  MenuPlayer& player_;
  std::function<void()> look_;
};

TEST(EveryScreen, EachControlHasATooltip) {
  MenuPlayer player(town_with_every_letter());
  std::set<std::string> tried;
  ScreenTour(player, [&] {
    const Transcript captions = player.transcript;
    for (const Caption& caption : captions) {
      // Rows are alike, so one of each ending stands for the rest of its column.
      const std::string ending = caption.words.substr(caption.words.rfind(' ') + 1);
      if (caption.is_control && !caption.is_clipped &&
          tried.insert(fmt::format("{} {}", ending, caption.middle.x)).second) {
        player.move_to({static_cast<int>(caption.middle.x), static_cast<int>(caption.middle.y)});
        player.frame();
        const ImGuiWindow* tooltip = ImGui::FindWindowByName("##Tooltip_00");
        // A late answer from the simulation can move a control from under the pointer.
        const bool has_moved = std::ranges::none_of(player.transcript, [&](const Caption& now) {
          return now.words == caption.words && now.middle == caption.middle;
        });
        EXPECT_TRUE(has_moved || (tooltip != nullptr && tooltip->Active)) << caption.words;
      }
    }
  }).run();
  EXPECT_GT(tried.size(), 200U);
}

TEST(EveryScreen, TheWordsOfEachLanguageFitAndStayLegible) {
  constexpr float kSmallestShare = 0.7F;
  use_translations(data_folder() / "translations");
  MenuPlayer player(town_with_every_letter());
  player.density = 2;
  std::set<std::string> faults;
  for (const std::string language : {"en", "de", "es"}) {
    player.set("game.language=" + language);
    ScreenTour(player, [&] {
      for (const Caption& caption : player.transcript) {
        const float right = caption.middle.x + caption.size.x / 2;
        if (caption.shrunk_to < kSmallestShare || right > ImGui::GetIO().DisplaySize.x) {
          faults.insert(
              fmt::format("{}: {} at {:.2f}\n", language, caption.words, caption.shrunk_to));
        }
      }
    }).run();
    player.game.set_timeline_open(false);
  }
  EXPECT_TRUE(faults.empty()) << fmt::format("{}", fmt::join(faults, ""));
}

}  // namespace
}  // namespace inglewold
