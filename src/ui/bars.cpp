#include "ui/bars.hpp"

#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/icons.hpp"
#include "ui/key_rows.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kIconEms = 1.45F;
constexpr float kMiddleEms = kButtonEms / 2;
constexpr std::size_t kKeyStocks = 4;

/// An icon and a figure in a fixed width, so that its neighbours stay put as it changes.
Pen show_reading(const Plate& plate, const std::string& figure, float width, bool is_low) {
  constexpr float kFigureAt = kIconEms + 0.3F;
  plate.write(figure, {kFigureAt, kMiddleEms}, width - kFigureAt,
              {.colour = is_low ? ink::kWarning : ink::kText, .face = Face::kFigures});
  return {plate.at({kIconEms / 2, kMiddleEms}), ems(kIconEms)};
}

void show_vital(std::string_view sign, const std::string& figure, float width, bool is_low,
                const std::string& explanation) {
  draw_sign(show_reading(Plate({width, kButtonEms}), figure, width, is_low), sign);
  tooltip(explanation);
  ImGui::SameLine();
}

void show_vitals(const VillageReport& report, const Content& content) {
  const float food_days = share_of(report.hours_of_food * kTicksPerHour, kTicksPerDay);
  show_vital("folk", say("{} / {}", report.people, report.beds), 5.8F, report.homeless > 0,
             say("Folk: {}, of whom children: {}.\nBeds: {}. Folk with no bed: {}.", report.people,
                 report.children, report.beds, report.homeless));
  show_vital("food", say("{:.1f} days", food_days), 6.3F, food_days < 1,
             say("How long the food in stock would feed everyone."));
  show_vital("content", std::to_string(report.village.contentment), 3.4F,
             report.village.contentment < content.life.newcomers_need_contentment,
             say("Contentment, of 100, as of this morning. It comes from needs met, a home, varied "
                 "food, friends, drink and clothes."));
}

/// Fuels, and then building materials.
std::vector<GoodId> key_stocks(const Content& content) {
  std::vector<GoodId> goods;
  const auto add = [&](GoodId good) {
    if (goods.size() < kKeyStocks && std::ranges::count(goods, good) == 0) {
      goods.push_back(good);
    }
  };
  for (const BuildingKindId id : content.buildings.ids()) {
    if (content.buildings[id].burns.holds > 0) {
      add(content.buildings[id].burns.good);
    }
  }
  for (const BuildingKindId id : content.buildings.ids()) {
    for (const Goods& cost : content.buildings[id].cost) {
      add(cost.good);
    }
  }
  std::ranges::sort(goods);
  return goods;
}

void show_key_stocks(Game& game) {
  constexpr float kWidth = 4.2F;
  const Content& content = game.content();
  for (const GoodId good : key_stocks(content)) {
    const char* label = translated(content.goods[good].label);
    if (clickable_row(say("Stock of {}", label), {kWidth, kButtonEms})) {
      game.visit(good);
    }
    const std::string stock = std::to_string(game.village().stock[good.index]);
    draw_icon(show_reading(Plate(), stock, kWidth, false), content, good);
    tooltip(say("{} in stock. Click for more.", label));
    ImGui::SameLine(0, ems(0.2F));
  }
  ImGui::NewLine();
}

void show_ledger_button(Desk& desk, LedgerKind ledger, const char* label, const char* explanation) {
  if (button(label, {6.5F, kButtonEms}, desk.ledger == ledger)) {
    desk.ledger = desk.ledger == ledger ? LedgerKind::kNone : ledger;
    desk.shelf.reset();
  }
  // It would lie over the ledger that is open.
  if (desk.ledger == LedgerKind::kNone) {
    tooltip(explanation);
  }
  ImGui::SameLine();
}

void show_ledger_buttons(const VillageReport& report, Desk& desk) {
  show_ledger_button(desk, LedgerKind::kGoods, tr("Goods"),
                     tr("Stocks, and how much to keep of each."));
  show_ledger_button(desk, LedgerKind::kWork, tr("Work"),
                     tr("Which chores come first, and who is idle."));
  show_ledger_button(desk, LedgerKind::kFolk, tr("Folk"),
                     tr("Everyone, with what they are doing."));
  show_ledger_button(desk, LedgerKind::kTroubles, tr("Troubles"),
                     tr("Buildings that have stopped, and advice."));
  if (!report.troubles.empty()) {
    Plate().write(std::to_string(report.troubles.size()), {4.9F, kMiddleEms}, 1.2F,
                  {.colour = ink::kWarning, .align = 0.5F});
  }
  show_ledger_button(desk, LedgerKind::kChronicle, tr("Chronicle"),
                     tr("What has happened lately."));
}

void show_milestone(const VillageReport& report, const Content& content) {
  constexpr float kWidth = 14.6F;
  constexpr float kNameWidth = 5.2F;
  const Plate plate({kWidth, 2 * kButtonEms + 0.25F});
  plate.write(translated(content.milestones[report.village.milestone].label), {0, kMiddleEms},
              kNameWidth, {.face = Face::kTitle});
  plate.write(words_for(report.deterrent, content), {0, 2.6F}, kWidth,
              {.colour = report.deterrent == Deterrent::kNone ? ink::kGood : ink::kFaint});
  const MilestoneId next{static_cast<std::uint8_t>(report.village.milestone.index + 1)};
  if (!content.milestones.contains(next)) {
    plate.gauge(1, {0, 1.75F}, kWidth, ink::kGold);
    tooltip(tr("Every building is unlocked."));
    return;
  }
  const Milestone& goal = content.milestones[next];
  plate.write(say("{} of {} folk for a {}", report.people, goal.people, noun(goal.label)),
              {kNameWidth, 0.9F}, kWidth - kNameWidth, {.align = 1});
  plate.gauge(share_of(report.people, goal.people), {0, 1.75F}, kWidth, ink::kLeaf);
  tooltip(say("With {} folk this will be a {}, which unlocks: {}.", goal.people, noun(goal.label),
              words_for_unlocks(next, content)));
}

bool sign_button(std::string_view name, std::string_view sign, bool chosen) {
  constexpr Ems kSize{1.8F, kButtonEms};
  const bool clicked = blank_button(name, kSize, chosen);
  draw_sign({Plate().at({kSize.x / 2, kMiddleEms}), ems(1)}, sign);
  return clicked;
}

void show_speeds(Game& game) {
  Pace& pace = game.pace();
  pace.paused = sign_button(tr("Pause"), "pause", pace.paused) != pace.paused;
  key_tooltip(game, tr("Pause. Orders can be given while paused."), KeyAction::kPause);
  const std::array<const char*, 4> labels{"×1", "×3", "×10", tr("Max")};
  for (std::size_t i = 0; i < labels.size(); ++i) {
    ImGui::SameLine(0, ems(0.2F));
    if (button(labels[i], {2.1F, kButtonEms},
               !pace.paused && pace.speed == static_cast<Speed>(i))) {
      pace.speed = static_cast<Speed>(i);
      pace.paused = false;
    }
    key_tooltip(game, tr("Speed"),
                static_cast<KeyAction>(static_cast<std::size_t>(KeyAction::kSpeed1) + i));
  }
}

std::string_view sign_of_the_sky(const WorldView& view) {
  const Weather weather = view.weather(view.tick);
  if (weather.rain + weather.snow > 0) {
    return weather.snow > 0 ? "snow" : "rain";
  }
  return luminary_at(static_cast<float>(time_of_day(view.tick)) / kTicksPerHour).is_the_moon
             ? "moon"
             : "sun";
}

void show_date(Game& game) {
  constexpr float kWidth = 16.5F;
  constexpr float kTimeWidth = 5.2F;
  const WorldView& view = game.view();
  const Plate plate({kWidth, kButtonEms});
  draw_sign(show_reading(plate, clock_time(view.tick), kTimeWidth, false), sign_of_the_sky(view));
  const bool held = game.pace().paused || game.menu_is_open();
  const char* state = held ? tr("Paused") : words_for(view.weather(view.tick));
  const bool is_past = game.snapshot().timeline.is_in_the_past;
  plate.write(say("{} · {}", date_of(view.tick), is_past ? tr("The past") : state),
              {kTimeWidth, kMiddleEms}, kWidth - kTimeWidth,
              {.colour = is_past ? ink::kWarning : ink::kText, .align = 1});
  const int to_winter = kDaysPerYear - kDaysPerSeason - (day_number(view.tick) - 1) % kDaysPerYear;
  const std::string now =
      say("{} · {}", words_for(view.period), words_for(view.weather(view.tick)));
  tooltip(to_winter > 0 ? say("{}\nDays until winter: {}", now, to_winter)
                        : say("{}\nDays until spring: {}", now, to_winter + kDaysPerSeason));
}

}  // namespace

void show_status(Game& game, Desk& desk) {
  begin_panel("status", {0, 0});
  ImGui::BeginGroup();
  show_vitals(game.village(), game.content());
  show_key_stocks(game);
  show_ledger_buttons(game.village(), desk);
  ImGui::EndGroup();
  ImGui::SameLine(0, ems(0.7F));
  show_milestone(game.village(), game.content());
  end_panel();
}

void show_clock(Game& game) {
  begin_panel("clock", {1, 0});
  show_date(game);
  show_speeds(game);
  ImGui::SameLine(0, ems(0.45F));
  if (sign_button(tr("Back to the camp"), "home", false)) {
    game.go_home();
  }
  key_tooltip(game, tr("Back to the camp"), KeyAction::kHome);
  ImGui::SameLine(0, ems(0.2F));
  if (button(tr("Menu"), {2.9F, kButtonEms})) {
    game.set_menu_open(true);
  }
  key_tooltip(game, tr("Settings, saving, loading, and leaving the game."), KeyAction::kMenu);
  end_panel();
}

}  // namespace inglewold
