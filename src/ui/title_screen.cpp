#include "ui/title_screen.hpp"

#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/problem_report.hpp"
#include "game/words.hpp"
#include "ui/credits_page.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kTitleColumnEms = 15;

bool title_entry(const char* label, const char* tip, bool is_foremost = false) {
  constexpr float kTall = 2.05F;
  const bool clicked = blank_button(label, {kTitleColumnEms, kTall}, is_foremost);
  Plate().write(label, {0.4F, kTall / 2}, kTitleColumnEms - 0.8F,
                {.align = 0.5F, .face = Face::kTitle});
  tooltip(tip);
  return clicked;
}

bool continue_entry(const SaveHeader& newest) {
  constexpr float kRoom = kTitleColumnEms - 0.8F;
  const bool clicked = blank_button(tr("Continue"), {kTitleColumnEms, 4.3F}, true);
  const Plate plate;
  plate.write(tr("Continue"), {0.4F, 1.05F}, kRoom, {.align = 0.5F, .face = Face::kTitle});
  plate.write(newest.town.name, {0.4F, 2.35F}, kRoom, {.align = 0.5F});
  plate.write(date_of(newest.moment.tick), {0.4F, 3.4F}, kRoom, {.align = 0.5F});
  tooltip(tr("Plays on from your newest save."));
  return clicked;
}

}  // namespace

TitleScreen::TitleScreen(Game& backdrop, std::string trouble)
    : backdrop_(backdrop),
      founding_(shelves_.newest_save() == nullptr),
      crash_(find_crash(user_folder_path("logs"))),
      trouble_(std::move(trouble)) {}

void TitleScreen::take_dropped_file(const std::filesystem::path& file) {
  const std::string ending = ascii_lower_case(file.extension().string());
  if (ending == ".save" || ending == ".replay") {
    choice_ = {ending == ".save" ? TitleChoice::Kind::kLoad : TitleChoice::Kind::kReplay, file};
    return;
  }
  founding_.take_heightmap(file);
  page_ = Page::kNewGame;
  trouble_.clear();
  backdrop_.set_menu_open(false);
}

void TitleScreen::show_first_page() {
  begin_panel("title", {0.07F, 0.5F});
  masthead_.show(kTitleColumnEms, 7);
  const ShelvedSave* newest = shelves_.newest_save();
  if (newest != nullptr && newest->header && continue_entry(*newest->header)) {
    choice_ = {TitleChoice::Kind::kContinue};
  }
  if (title_entry(tr("New game"), tr("Founds a village in a new valley, or on real land."),
                  newest == nullptr)) {
    page_ = Page::kNewGame;
  }
  if (title_entry(tr("Load"), tr("Lists the saves of all your villages."))) {
    page_ = Page::kSaves;
  }
  if (title_entry(tr("Replays"), tr("Every game is recorded, and can be watched again."))) {
    page_ = Page::kReplays;
  }
  if (title_entry(tr("Workshop"), tr("Make a villager of your own."))) {
    choice_ = {TitleChoice::Kind::kWorkshop};
  }
  if (title_entry(tr("Mods"), tr("Switches mods on and off."))) {
    mods_ = {};
    page_ = Page::kMods;
  }
  if (title_entry(tr("Benchmark"), tr("Measures this computer with a tour of a few minutes, at "
                                      "your settings. Escape stops it."))) {
    choice_ = {TitleChoice::Kind::kBenchmark};
  }
  if (title_entry(tr("Settings"), tr("Graphics, sound, controls and more."))) {
    backdrop_.set_menu_open(true);
  }
  if (title_entry(tr("Credits"), tr("What the game is made with."))) {
    page_ = Page::kCredits;
  }
  if (title_entry(tr("Quit"), tr("Closes the game."))) {
    backdrop_.quit();
  }
  end_panel();
}

void TitleScreen::show_founding() {
  const FoundingPage::Outcome outcome = founding_.show(backdrop_.content());
  if (outcome == FoundingPage::Outcome::kBegin) {
    choice_ = {TitleChoice::Kind::kNewGame, {}, founding_.choice()};
  } else if (outcome == FoundingPage::Outcome::kBack) {
    step_back();
  }
}

void TitleScreen::show_mods() {
  const ModsPage::Click click = mods_.show();
  founding_.take_scenario(click.scenario);
  if (click.scenario) {
    page_ = Page::kNewGame;
  } else if (click.is_closed) {
    step_back();
  }
}

void TitleScreen::show_crash(const Crash& crash) {
  constexpr Ems kWhole{kDialogEms, kButtonEms};
  begin_panel("crash", {0.5F, kDialogDownTheScreen});
  bool is_answered = heading(tr("Inglewold closed unexpectedly"), kDialogEms);
  tooltip(tr("Goes on to the title screen."));
  wrapped_text(tr("A report holds its replay, its log and your settings in one file, from which "
                  "the fault can be found. Nothing is sent anywhere."),
               kDialogEms);
  if (button(tr("Write a report"), kWhole)) {
    try {
      report_news_ = say("The report is in {}. Send that file with a word on what went wrong.",
                         printable(report_a_crash(crash).string()));
    } catch (const InputError& error) {
      report_news_ = say("No report was written. {}", printable(error.what()));
    }
  }
  tooltip(tr("Writes it into your game folder."));
  if (!report_news_.empty()) {
    wrapped_text(report_news_, kDialogEms, ink::kLink);
  }
  const ShelvedSave* save =
      crash.town_stem.empty() ? nullptr : shelves_.newest_save(crash.town_stem);
  if (save != nullptr && save->header) {
    section(say("{}, {}", save->header->town.name, date_and_time(save->header->moment.tick)));
    if (button(
            save->kind == SaveKind::kAuto ? tr("Load the last autosave") : tr("Load the last save"),
            kWhole, true)) {
      choice_ = {TitleChoice::Kind::kLoad, save->path};
    }
    tooltip(tr("Plays on from the newest save of that village."));
  }
  is_answered = button(tr("Go to the title screen"), kWhole) || is_answered;
  tooltip(tr("You will not be asked about this again."));
  end_panel();
  if (is_answered || choice_) {
    forget_crashes(user_folder_path("logs"));
    crash_.reset();
  }
}

void TitleScreen::show_trouble() {
  begin_panel("trouble", {0.5F, kDialogDownTheScreen});
  bool is_read = heading(tr("That could not be opened"), kDialogEms);
  tooltip(tr("Goes on to the title screen."));
  wrapped_text(printable(trouble_), kDialogEms, ink::kWarning);
  is_read = button(tr("Go to the title screen"), {kDialogEms, kButtonEms}) || is_read;
  tooltip(tr("Nothing has been changed or lost."));
  end_panel();
  if (is_read) {
    trouble_.clear();
  }
}

void TitleScreen::follow(const ShelfClick& click, TitleChoice::Kind kind) {
  if (click.file) {
    choice_ = {kind, *click.file};
  } else if (click.is_closed) {
    step_back();
  }
}

void TitleScreen::show() {
  if (!trouble_.empty()) {
    show_trouble();
  } else if (page_ == Page::kNewGame) {
    show_founding();
  } else if (crash_) {
    show_crash(*crash_);
  } else if (page_ == Page::kSaves) {
    follow(shelves_.show_saves(), TitleChoice::Kind::kLoad);
  } else if (page_ == Page::kReplays) {
    follow(shelves_.show_replays(), TitleChoice::Kind::kReplay);
  } else if (page_ == Page::kMods) {
    show_mods();
  } else if (page_ == Page::kCredits) {
    page_ = show_credits() ? Page::kFirst : page_;
  } else {
    show_first_page();
  }
}

}  // namespace inglewold
