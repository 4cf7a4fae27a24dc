#include "ui/timeline_branches.hpp"

#include "core/text.hpp"
#include "ui/timeline_marks.hpp"

namespace inglewold {
namespace {

constexpr float kBranchEms = 1.6F;
constexpr float kBranchMiddleEms = kBranchEms / 2;
constexpr float kBendEms = 0.5F;
constexpr int kMostBranchRows = 3;

/// It bends out of the bar and runs down past the rows below, to where the track takes it up.
void draw_join(const Plate& plate, float place) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PathLineTo(plate.at({place + kBendEms, kBranchMiddleEms}));
  list.PathBezierQuadraticCurveTo(plate.at({place, kBranchMiddleEms}),
                                  plate.at({place, kBranchMiddleEms + kBendEms}));
  list.PathLineTo({plate.at({place, 0}).x, ImGui::GetIO().DisplaySize.y});
  list.PathStroke(ink::kFaint, 0, ems(kForkLineEms));
}

/// Before its bar if there is room, or else after it, or else on it.
void name_branch(const Plate& plate, const std::string& name, float begins, float ends) {
  constexpr float kNameEms = 4.4F;
  float left = begins - kNameEms;
  if (left < 0) {
    left = ends + kNameEms + kBendEms < kTimelineEms ? ends + kBendEms : begins + 2 * kBendEms;
  }
  ImGui::GetWindowDrawList()->AddRectFilled(plate.at({left + 0.2F, 0.25F}),
                                            plate.at({left + kNameEms - 0.2F, kBranchEms - 0.25F}),
                                            ink::kParchment, ems(0.3F));
  plate.write(name, {left, kBranchMiddleEms}, kNameEms, {.colour = ink::kFaint, .align = 0.5F});
}

void show_branch(Game& game, const TimeScale& scale, int branch) {
  constexpr float kHalfBarEms = 0.2F;
  const Timeline::Span& span = game.snapshot().timeline.branches[branch];
  const std::string name = say("Branch {}", branch + 1);
  const bool clicked = clickable_row(name, {kTimelineEms, kBranchEms});
  const Plate plate;
  const float begins = scale.place_of(std::max(span.shared_until, scale.first));
  const bool is_joined = scale.shows(span.shared_until);
  if (is_joined) {
    draw_join(plate, begins);
  }
  if (!ImGui::IsItemVisible()) {
    return;
  }
  draw_seasons(plate, scale, is_joined ? scale.tick_at(begins + kBendEms) : scale.first, span.end,
               {kBranchMiddleEms - kHalfBarEms, kBranchMiddleEms + kHalfBarEms});
  name_branch(plate, name, begins, scale.place_of(std::min(span.end, scale.last)));
  const auto own = std::ranges::find_if(
      *span.news, [&](const Happening& line) { return line.tick >= span.shared_until; });
  const NewsMarks marks({own, span.news->end()}, scale, {kBranchMiddleEms, kBranchMiddleEms},
                        ImGui::IsItemHovered());
  marks.draw();
  const Tick pointed = std::clamp(scale.tick_at(pointer_on(plate).x), span.shared_until, span.end);
  if (ImGui::IsItemHovered()) {
    marks.show_tip(pointed, say("{}: another way that things went", name), game.view());
  }
  if (clicked) {
    game.seek(branch, marks.goal().value_or(pointed));
  }
}

}  // namespace

void show_other_branches(Game& game, const TimeScale& scale) {
  const Timeline& timeline = game.snapshot().timeline;
  const float row_ems = kBranchEms + ImGui::GetStyle().ItemSpacing.y / ems(1);
  begin_scroll("branches", kTimelineEms + kScrollbarEms, kMostBranchRows * row_ems);
  for (int branch = static_cast<int>(timeline.branches.size()) - 1; branch >= 0; --branch) {
    const Timeline::Span& span = timeline.branches[branch];
    if (branch != timeline.branch && span.end >= scale.first && span.shared_until <= scale.last) {
      show_branch(game, scale, branch);
    }
  }
  end_scroll();
}

}  // namespace inglewold
