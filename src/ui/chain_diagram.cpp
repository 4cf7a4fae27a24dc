#include "core/text.hpp"
#include "game/bottleneck.hpp"
#include "game/words.hpp"
#include "ui/book_ledgers.hpp"
#include "ui/icons.hpp"
#include "ui/parts.hpp"
#include "ui/trends.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr Ems kChainCardEms{9, 2.05F};
constexpr float kChainRowEms = 2.3F;
constexpr float kChainColumnEms = 12;
constexpr float kBoldLineEms = 0.2F;

class ChainDiagram {
 public:
  ChainDiagram(Game& game, const ChainLayout& layout, const Shortages& shortages)
      : game_(game),
        content_(game.content()),
        layout_(layout),
        shortages_(shortages),
        census_(take_census(game.view(), game.village().village.centre)),
        plate_({kChainColumnEms * static_cast<float>(layout.columns - 1) + kChainCardEms.x,
                kChainRowEms * layout.height}) {}

  void show() const {
    const auto pointed = static_cast<std::size_t>(
        std::ranges::find_if(layout_.nodes,
                             [this](const auto& node) { return is_pointed_at(node); }) -
        layout_.nodes.begin());
    for (const auto [from, to] : layout_.lines) {
      const bool is_marked = is_the_bottleneck(layout_.nodes[from].good);
      draw_line(layout_.nodes[from], layout_.nodes[to], is_marked ? ink::kWarning : ink::kFaint,
                is_marked ? kBoldLineEms : kBoldLineEms / 2);
    }
    for (const auto [from, to] : layout_.lines) {
      if (layout_.nodes[from].good.index == pointed || leads_to(to, pointed)) {
        draw_line(layout_.nodes[from], layout_.nodes[to], ink::kLink, kBoldLineEms);
      }
    }
    for (const ChainLayout::Node& node : layout_.nodes) {
      if (!node.is_a_lane) {
        show_card(node);
      }
    }
  }

 private:
  [[nodiscard]] bool is_the_bottleneck(GoodId good) const {
    return shortages_.bottleneck && shortages_.bottleneck->good == good;
  }

  [[nodiscard]] bool is_pointed_at(const ChainLayout::Node& node) const {
    return !node.is_a_lane &&
           ImGui::IsMouseHoveringRect(at(node, 0, -kChainCardEms.y / 2),
                                      at(node, kChainCardEms.x, kChainCardEms.y / 2));
  }

  /// Whether a node is a card, or a lane on the way to it.
  [[nodiscard]] bool leads_to(std::size_t node, std::size_t card) const {
    return node == card || (layout_.nodes[node].is_a_lane &&
                            std::ranges::any_of(layout_.lines, [&](const ChainLayout::Line& line) {
                              return line.from == node && leads_to(line.to, card);
                            }));
  }

  [[nodiscard]] ImVec2 at(const ChainLayout::Node& node, float across, float down = 0) const {
    return plate_.at({kChainColumnEms * static_cast<float>(node.column) + across,
                      kChainRowEms * node.middle + down});
  }

  void draw_line(const ChainLayout::Node& from, const ChainLayout::Node& to, ImU32 colour,
                 float width) const {
    constexpr float kArrowEms = 0.4F;
    constexpr float kBendEms = (kChainColumnEms - kChainCardEms.x) / 2;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PathLineTo(at(from, kChainCardEms.x));
    list.PathBezierCubicCurveTo(at(from, kChainCardEms.x + kBendEms), at(to, -kBendEms - kArrowEms),
                                at(to, -kArrowEms));
    if (to.is_a_lane) {
      list.PathLineTo(at(to, kChainCardEms.x));
    }
    list.PathStroke(colour, 0, ems(width));
    if (!to.is_a_lane) {
      list.AddTriangleFilled(at(to, -kArrowEms, -0.25F), at(to, 0), at(to, -kArrowEms, 0.25F),
                             colour);
    }
  }

  /// One that the village has, before one that it could have.
  [[nodiscard]] std::optional<BuildingKindId> maker_of(GoodId good) const {
    std::optional<BuildingKindId> best;
    for (const BuildingKindId kind : content_.buildings.ids()) {
      if (content_.buildings[kind].makes(good) &&
          (!best || census_.standing[kind.index] > census_.standing[best->index])) {
        best = kind;
      }
    }
    return best;
  }

  [[nodiscard]] std::string words_for_maker(GoodId good) const {
    const std::optional<BuildingKindId> kind = maker_of(good);
    return kind ? say("{} ×{}", translated(content_.buildings[*kind].label),
                      census_.standing[kind->index])
                : "";
  }

  void mark_card(const Plate& card, GoodId good) const {
    constexpr float kMarkEms = 5.2F;
    constexpr Ems kMarkAt{kChainCardEms.x - 0.6F, 1.5F};
    if (is_the_bottleneck(good)) {
      ImGui::GetWindowDrawList()->AddRect(card.at({}), card.at(kChainCardEms), ink::kWarning,
                                          ImGui::GetStyle().FrameRounding, 0, ems(0.17F));
      draw_sign({card.at(kMarkAt), ems(0.9F)}, "alarm");
      card.write(tr("Bottleneck"), {2.1F, kMarkAt.y}, kMarkEms, {.colour = ink::kWarning});
      return;
    }
    card.write(words_for_maker(good), {2.1F, kMarkAt.y}, kMarkEms + 0.6F, {.colour = ink::kFaint});
    if (shortages_.is_short[good.index]) {
      draw_sign({card.at(kMarkAt), ems(0.85F)}, "hourglass");
    }
  }

  void show_card(const ChainLayout::Node& node) const {
    const Good& good = content_.goods[node.good];
    const int stock = game_.village().stock[node.good.index];
    const Forecast forecast = forecast_of(game_.village(), game_.view().tick, node.good);
    const std::optional<BuildingKindId> maker = maker_of(node.good);
    const bool is_made = maker && census_.standing[maker->index] > 0;
    ImGui::SetCursorScreenPos(at(node, 0, -kChainCardEms.y / 2));
    if (blank_button(translated(good.label), kChainCardEms,
                     game_.planner().selection() == Subject{node.good})) {
      game_.visit(node.good);
    }
    const Plate card;
    const ImU32 colour = is_made ? ink::kText : ink::kFaint;
    draw_icon({card.at({1.05F, kChainCardEms.y / 2}), ems(1.5F)}, content_, node.good);
    card.write(translated(good.label), {2.1F, 0.55F}, 3.8F, {.colour = colour});
    card.write(std::to_string(stock), {5.9F, 0.55F}, 2, {.colour = colour, .align = 1});
    draw_trend({card.at({kChainCardEms.x - 0.6F, 0.55F}), ems(0.7F)}, forecast.trend);
    mark_card(card, node.good);
    explain_card(node.good, forecast);
  }

  void explain_card(GoodId good, const Forecast& forecast) const {
    if (!begin_tooltip()) {
      return;
    }
    if (shortages_.is_short[good.index]) {
      wrapped_text(tr("It is short: a building waits for it, or it will soon run out."), kTipEms,
                   ink::kWarning);
    }
    wrapped_text(words_for_trend(forecast, content_.goods[good]), kTipEms);
    if (const std::optional<BuildingKindId> maker = maker_of(good)) {
      text(words_for_maker(good), ink::kFaint);
      for (const Recipe& recipe : content_.buildings[*maker].employs.recipes) {
        if (recipe.output.good == good) {
          wrapped_text(words_for(recipe, content_), kTipEms, ink::kFaint);
        }
      }
    }
    ImGui::EndTooltip();
  }

  Game& game_;
  const Content& content_;
  const ChainLayout& layout_;
  const Shortages& shortages_;
  Census census_;
  Plate plate_;
};

/// In a fixed height, so that the diagram stays put under the pointer.
void show_bottleneck(Game& game, const std::optional<Bottleneck>& bottleneck) {
  ImGui::BeginChild("verdict", {ems(kChainsEms), ems(2.1F)});
  if (!bottleneck) {
    wrapped_text(
        tr("There is no bottleneck: no building waits for a good, and none is running out."),
        kChainsEms, ink::kGood);
  } else {
    if (link(words_for(*bottleneck, game.content()), kChainsEms, ink::kWarning)) {
      game.visit(bottleneck->maker ? Subject{bottleneck->maker->id} : Subject{bottleneck->good});
    }
    tooltip(tr("Click to look into it."));
  }
  ImGui::EndChild();
}

}  // namespace

void show_chains(Game& game, BookDesk& book) {
  constexpr float kTallestEms = 23.6F;
  const BookPages& pages = game.snapshot().pages;
  book.query.wants_workplaces = true;
  if (!pages.query.wants_workplaces) {
    return;
  }
  if (book.chains.nodes.empty()) {
    book.chains = lay_out_chains(game.content());
  }
  const Shortages shortages =
      find_shortages(game.content(), game.village(), pages.workplaces, game.view().tick);
  show_bottleneck(game, shortages.bottleneck);
  // A mod's chains may be longer than the panel is wide.
  const float height = std::min(kTallestEms, kChainRowEms * book.chains.height + kScrollbarEms);
  ImGui::BeginChild("diagram", {ems(kChainsEms), ems(height)}, false,
                    ImGuiWindowFlags_HorizontalScrollbar);
  ChainDiagram(game, book.chains, shortages).show();
  ImGui::EndChild();
}

}  // namespace inglewold
