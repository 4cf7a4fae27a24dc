#include "core/text.hpp"
#include "game/viewpoint_choice.hpp"
#include "game/words.hpp"
#include "ui/inspectors.hpp"
#include "ui/parts.hpp"
#include "ui/placing_parts.hpp"
#include "ui/renaming.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kPageEms = kInspectorEms - kScrollbarEms;
constexpr float kTallestPageEms = 10.5F;
constexpr Ems kPersonOrderEms{5.55F, kButtonEms};
constexpr float kPercent = 100;

void show_order_button(Game& game, Tool tool, const char* label, Ems size) {
  const bool in_hand = game.planner().tool() == tool;
  if (button(label, size, in_hand)) {
    game.planner().take_tool(in_hand ? Tool{} : tool);
  }
}

void show_orders(Game& game, const PersonReport& report) {
  const PersonId id = report.figure.id;
  show_order_button(game, {.kind = Tool::Kind::kSend, .person = id}, tr("Go to…"), kPersonOrderEms);
  tooltip(tr("Then click a place. They walk there and wait a while."));
  ImGui::SameLine();
  show_order_button(game, {.kind = Tool::Kind::kSetToWork, .person = id}, tr("Work at…"),
                    kPersonOrderEms);
  tooltip(tr("Then click a workplace to keep them there, or a site, tree, bush, rock or pile."));
  ImGui::SameLine();
  const bool under_orders = report.pinned_to || report.figure.activity.ordered;
  if (button_unless(!under_orders, tr("Release"), kPersonOrderEms)) {
    game.submit(ReleasePerson{id});
  }
  tooltip(tr("Call off your orders, so that work is given to them as to anyone."));
}

void show_page_buttons(Desk& desk) {
  const std::array<const char*, 5> labels{tr("Now"), tr("Kin"), tr("Skills"), tr("Story"),
                                          tr("Dress")};
  const std::array<const char*, 5> tips{
      tr("Their needs, their home and their mood."), tr("Their family and their friends."),
      tr("The trades that they have practised."), tr("What has happened in their life."),
      tr("Choose how they look.")};
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (i > 0) {
      ImGui::SameLine(0, ems(0.2F));
    }
    if (button(labels[i], {3.28F, kRowEms}, desk.page == static_cast<PersonPage>(i))) {
      desk.page = static_cast<PersonPage>(i);
      desk.appearances = all_appearances();
    }
    tooltip(tips[i]);
  }
}

void show_level(const char* label, int percent) {
  constexpr int kLowPercent = 25;
  meter(label, static_cast<float>(percent) / kPercent, kPageEms,
        percent < kLowPercent ? ink::kWarning : ink::kLeaf);
}

void show_place(Game& game, const PlaceMention& place, const std::string& words) {
  if (building_link(game, place.kind, words, kPageEms)) {
    game.visit(place.id);
  }
  tooltip(tr("Go to that building."));
}

void show_condition(Game& game, const PersonReport& report) {
  const Content& content = game.content();
  for (const NeedId need : content.needs.ids()) {
    show_level(translated(content.needs[need].label), report.need_percent[need.index]);
    if (begin_tooltip()) {
      text(say("{} % of this need is met.", report.need_percent[need.index]));
      ImGui::EndTooltip();
    }
  }
  show_level(say("Contentment: {}", report.contentment).c_str(), report.contentment);
  tooltip(tr("It comes of met needs, a varied diet, a home, friends, clothes and beer."));
  if (const auto& home = report.home) {
    show_place(game, *home, say("Lives in a {}", noun(content.buildings[home->kind].label)));
  } else {
    text(tr("Has no bed"), ink::kWarning);
  }
  if (const auto& post = report.pinned_to) {
    show_place(game, *post, say("Kept at the {}", noun(content.buildings[post->kind].label)));
  }
  text(report.clothed ? tr("Warmly clothed") : tr("In rags, and feels the cold"),
       report.clothed ? ink::kText : ink::kWarning);
  if (report.wounds > 0) {
    text(say("Wounded: heals in {} h", (report.wounds + kTicksPerHour - 1) / kTicksPerHour),
         ink::kWarning);
  }
  if (report.mood) {
    wrapped_text(words_for(*report.mood), kPageEms);
  }
}

void show_kin(Game& game, const PersonReport& report) {
  const auto show_one = [&](const char* label, const std::optional<Mention>& one) {
    if (one) {
      show_names(game, label, {&*one, 1}, kPageEms);
    }
  };
  show_one(tr("Partner:"), report.partner);
  show_names(game, tr("Parents:"), report.parents, kPageEms);
  show_names(game, tr("Children:"), report.children, kPageEms);
  show_names(game, tr("Friends:"), report.friends, kPageEms);
  if (!report.partner && report.parents.empty() && report.children.empty() &&
      report.friends.empty()) {
    wrapped_text(tr("No kin or friends here yet. Friendships grow at the fire."), kPageEms,
                 ink::kFaint);
  }
  show_one(tr("Talking to:"), report.talking_to);
}

void show_skills(const Content& content, const PersonReport& report) {
  if (report.skills.empty()) {
    wrapped_text(tr("No skills yet. They grow with practice."), kPageEms, ink::kFaint);
  }
  for (const Skill& skill : report.skills) {
    meter(say("{}: {} %", translated(content.trades[skill.trade].label), skill.percent),
          static_cast<float>(skill.percent) / kPercent, kPageEms, ink::kGold);
  }
}

void show_appearances(Game& game, const Desk& desk, const Individual& person) {
  if (link(tr("Their own look"), kPageEms,
           game.figures().given_to(person) ? ink::kLink : ink::kFaint)) {
    game.give_appearance(person, std::nullopt);
  }
  tooltip(tr("Give them back the look that they were born with."));
  for (const std::filesystem::path& file : desk.appearances) {
    if (link(file.stem().string(), kPageEms)) {
      game.give_appearance(person, file);
    }
    tooltip(tr("Give them this look."));
  }
  wrapped_text(tr("Make more in the workshop, from the title screen."), kPageEms, ink::kFaint);
}

void show_page(Game& game, const Desk& desk, const PersonReport& report) {
  switch (desk.page) {
    case PersonPage::kDress:
      show_appearances(game, desk, individual_of(report.figure));
      break;
    case PersonPage::kNow:
      show_condition(game, report);
      break;
    case PersonPage::kKin:
      show_kin(game, report);
      break;
    case PersonPage::kSkills:
      show_skills(game.content(), report);
      break;
    case PersonPage::kStory:
      for (const Happening& line : report.story) {
        show_happening(line, game.view(), kPageEms);
      }
      break;
  }
}

std::string age_and_calling(const PersonReport& report, const Content& content) {
  const int age = report.figure.age;
  if (!report.work) {
    return age < content.life.adult_age ? say("A child of {}", age) : say("Aged {}", age);
  }
  return say("Aged {} · {}", age, words_for(*report.work, content));
}

void show_who_they_are(Game& game, Renaming& renaming, const PersonReport& report) {
  constexpr Ems kSmallButtonEms{3.9F, kRowEms};
  constexpr float kAgeEms = kInspectorEms - 2 * (kSmallButtonEms.x + 0.34F);
  const Figure& figure = report.figure;
  if (renaming.person == figure.id) {
    show_name_field(game, renaming, figure);
  } else {
    renaming = {};
    if (heading(full_name(figure.name, game.view()), kInspectorEms)) {
      game.planner().select({});
    }
    tooltip(tr("Close this panel."));
  }
  Plate({kAgeEms, kRowEms})
      .write(age_and_calling(report, game.content()), {0, kRowEms / 2}, kAgeEms,
             {.colour = ink::kFaint});
  tooltip(tr("Their age and their last work. Folk age faster than the calendar."));
  ImGui::SameLine();
  show_rename_button(game, renaming, figure, kSmallButtonEms);
  ImGui::SameLine();
  if (button(tr("Follow"), kSmallButtonEms)) {
    choose_camera(game, CameraMode::kFollowing);
  }
  tooltip(tr("Have the camera go with them."));
  Plate({kInspectorEms, 1})
      .write(words_for(figure.activity, game.content()), {0, 0.5F}, kInspectorEms);
}

}  // namespace

void show_person(Game& game, Desk& desk, const PersonReport& report) {
  show_who_they_are(game, desk.renaming, report);
  if (desk.renaming.person) {
    show_name_choices(game, desk.renaming, report.figure, kPersonOrderEms);
  } else if (report.figure.guest == GuestRole::kNone && !game.stay()) {
    show_orders(game, report);
  }
  ImGui::Separator();
  show_page_buttons(desk);
  ImGui::PushID(static_cast<int>(desk.page));
  begin_scroll("page", kInspectorEms, kTallestPageEms);
  show_page(game, desk, report);
  end_scroll();
  ImGui::PopID();
  show_why(game, desk, tr("Nothing is holding them up."), kInspectorEms);
}

}  // namespace inglewold
