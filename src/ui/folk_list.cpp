#include "core/text.hpp"
#include "game/words.hpp"
#include "ui/book_ledgers.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kFolkRowEms = kFolkListEms - kScrollbarEms;
// Where each column begins.
constexpr float kFolkAgeAt = 9;
constexpr float kFolkJobAt = 12.4F;
constexpr float kFolkDoingAt = 19;

void show_folk_filters(const Game& game, FolkSearch& search) {
  constexpr std::size_t kLongestSearchBytes = 64;
  constexpr Ems kFilterEms{4, kRowEms};
  const bool has_villages = game.view().villages > 1;
  text_field(tr("Search by name or job"), search.words, has_villages ? 10.4F : 15.2F,
             kLongestSearchBytes);
  tooltip(tr("Type any part of a name or of a job."));
  ImGui::SameLine(0, ems(0.15F));
  if (blank_button(tr("Clear the search"), {kRowEms, kRowEms})) {
    search.words.clear();
  }
  Plate().write("×", {0, kRowEms / 2}, kRowEms, {.align = 0.5F});
  tooltip(tr("Clear the search"));
  const auto filter = [&](FolkFilter which, const char* label, const char* explanation) {
    ImGui::SameLine(0, ems(which == FolkFilter::kAll ? 0.6F : 0.2F));
    if (button(label, kFilterEms, search.filter == which)) {
      search.filter = which;
    }
    tooltip(explanation);
  };
  filter(FolkFilter::kAll, tr("Everyone"), tr("Folk of every sort."));
  filter(FolkFilter::kIdle, tr("Idle"), tr("Those for whom no work was found."));
  filter(FolkFilter::kHomeless, tr("No bed"), tr("Those who have no home."));
  filter(FolkFilter::kChildren, tr("Children"), tr("Those who are too young to work."));
  if (has_villages) {
    ImGui::SameLine(0, ems(0.6F));
    if (button(tr("Only here"), {4.2F, kRowEms}, !search.is_everywhere)) {
      search.is_everywhere = !search.is_everywhere;
    }
    tooltip(tr("Only the folk of the village in view."));
  }
}

void show_folk_heads(const FolkPage& page, FolkSearch& search) {
  const auto head = [&](FolkOrder order, const char* label, float width) {
    if (clickable_row(label, {width, kRowEms})) {
      search.is_reversed = search.order == order && !search.is_reversed;
      search.order = order;
    }
    const Plate plate;
    plate.write(label, {0, kRowEms / 2}, width - 1, {.colour = ink::kFaint});
    if (search.order == order) {
      const float after = std::min(ImGui::CalcTextSize(label).x / ems(1), width - 1) + 0.55F;
      const float way = search.is_reversed ? -0.2F : 0.2F;
      ImGui::GetWindowDrawList()->AddTriangleFilled(
          plate.at({after, 0.68F - way}), plate.at({after + 1.4F * way, 0.68F + way}),
          plate.at({after - 1.4F * way, 0.68F + way}), ink::kFaint);
    }
    tooltip(tr("Click to sort by this, and again to turn the list round."));
    ImGui::SameLine(0, 0);
  };
  head(FolkOrder::kName, tr("Name"), kFolkAgeAt);
  head(FolkOrder::kAge, tr("Age"), kFolkJobAt - kFolkAgeAt);
  head(FolkOrder::kJob, tr("Job"), kFolkDoingAt - kFolkJobAt);
  constexpr float kHalfOfTheRest = (kFolkRowEms - kFolkDoingAt) / 2;
  const Plate rest({2 * kHalfOfTheRest, kRowEms});
  rest.write(tr("Doing"), {0, kRowEms / 2}, kHalfOfTheRest, {.colour = ink::kFaint});
  rest.write(say("{} of {}", page.found, page.searched), {kHalfOfTheRest, kRowEms / 2},
             kHalfOfTheRest, {.colour = ink::kFaint, .align = 1});
  tooltip(tr("How many were found, of all who were searched."));
}

void show_folk_row(Game& game, const FolkRow& row) {
  const Figure& figure = row.figure;
  const std::string name = full_name(figure.name, game.view());
  if (clickable_row(name, {kFolkRowEms, 1}, game.planner().selection() == Subject{figure.id})) {
    game.visit(figure.id);
  }
  const Plate plate;
  plate.write(name, {0, 0.5F}, kFolkAgeAt - 0.3F, {.colour = ink::kLink});
  plate.write(std::to_string(figure.age), {kFolkAgeAt, 0.5F}, 1.5F,
              {.colour = ink::kFaint, .align = 1});
  plate.write(words_for(row.post, game.content()), {kFolkJobAt, 0.5F},
              kFolkDoingAt - kFolkJobAt - 0.3F);
  plate.write(words_for(figure.activity, game.content()), {kFolkDoingAt, 0.5F},
              kFolkRowEms - kFolkDoingAt);
  if (ImGui::IsItemHovered()) {
    tooltip(game.view().villages > 1
                ? say("Click to go to {}, who lives in village {}.", name, row.village + 1)
                : say("Click to go to {}.", name));
  }
}

/// A row that has not come yet is left blank for a frame or two.
void show_folk_rows(Game& game, const FolkPage& page, BookQuery& query) {
  constexpr int kRowsAStep = kFolkRowsInAPage / 4;
  const float row_height = ImGui::GetTextLineHeightWithSpacing();
  const auto top = static_cast<int>(ImGui::GetScrollY() / row_height);
  query.first_row = std::max(0, (top / kRowsAStep - 1) * kRowsAStep);
  ImGuiListClipper rows;
  rows.Begin(page.found, row_height);
  while (rows.Step()) {
    for (int row = rows.DisplayStart - page.first_row; row < rows.DisplayEnd - page.first_row;
         ++row) {
      if (row >= 0 && row < std::ssize(page.rows) && page.rows[row].figure.id) {
        show_folk_row(game, page.rows[row]);
      } else {
        ImGui::Dummy({0, ems(1)});
      }
    }
  }
}

}  // namespace

void show_folk(Game& game, BookDesk& book) {
  constexpr float kTallestEms = 20;
  const BookPages& pages = game.snapshot().pages;
  BookQuery& query = book.query;
  query.wants_folk = true;
  show_folk_filters(game, query.search);
  if (!pages.query.wants_folk) {
    return;
  }
  show_folk_heads(pages.folk, query.search);
  begin_scroll("folk", kFolkListEms, kTallestEms);
  query.holds_the_rows = pointer_is_here();
  if (pages.query.search != query.search) {
    ImGui::SetScrollY(0);
  }
  if (pages.folk.found == 0) {
    text(tr("Nobody was found."), ink::kFaint);
  }
  show_folk_rows(game, pages.folk, query);
  end_scroll();
}

}  // namespace inglewold
