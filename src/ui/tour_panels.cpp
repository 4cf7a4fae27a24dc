#include "ui/tour_panels.hpp"

#include "core/text.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kResultsNameEms = 9;
constexpr float kResultsColumnEms = 4.4F;
constexpr float kResultsRampEms = 7;
constexpr float kResultsEms = kResultsNameEms + 5 * kResultsColumnEms + kResultsRampEms;

template <LedgerKind kKind>
void open_beside_somebody(Game& game, Desk& desk) {
  desk.ledger = kKind;
  if (!game.view().figures.empty()) {
    game.planner().select(game.view().figures.front().id);
  }
}

void open_no_ledger(Game& /*game*/, Desk& /*desk*/) {}

void open_the_region_map(Game& /*game*/, Desk& desk) {
  desk.ledger = LedgerKind::kRegion;
}

using TourPanel = std::pair<const char*, void (*)(Game&, Desk&)>;
constexpr auto kTourPanels =
    std::to_array<TourPanel>({{"none", open_no_ledger},
                              {"bars", open_no_ledger},
                              {"goods", open_beside_somebody<LedgerKind::kGoods>},
                              {"work", open_beside_somebody<LedgerKind::kWork>},
                              {"folk", open_beside_somebody<LedgerKind::kFolk>},
                              {"charts", open_beside_somebody<LedgerKind::kCharts>},
                              {"chains", open_beside_somebody<LedgerKind::kChains>},
                              {"map", open_the_region_map}});

std::string words_for_a_ramp(const RampRecord& ramp) {
  return ramp.most > 0 ? fmt::format("{:.0f} / {:.0f}", ramp.level, ramp.most) : "";
}

}  // namespace

std::span<const std::string> tour_panel_names() {
  static const std::vector<std::string> kNames = [] {
    std::vector<std::string> names(kTourPanels.size());
    std::ranges::transform(kTourPanels, names.begin(), &TourPanel::first);
    return names;
  }();
  return kNames;
}

void open_tour_panel(int panel, Game& game, Desk& desk) {
  desk = {};
  game.planner().select({});
  kTourPanels[panel].second(game, desk);
}

void show_tour_caption(const char* label, const RampRecord& ramp) {
  constexpr float kWidth = 12;
  constexpr float kGaugeEms = 5.5F;
  begin_panel("caption", {0, 1});
  Plate({kWidth, kRowEms}).write(label, {0, kRowEms / 2}, kWidth, {.face = Face::kTitle});
  if (ramp.most > 0) {
    const Plate plate({kWidth, kRowEms});
    plate.gauge(static_cast<float>(ramp.level / ramp.most), {0, kRowEms / 2}, kGaugeEms,
                ramp.held ? ink::kWarning : ink::kLeaf);
    plate.write(words_for_a_ramp(ramp), {kGaugeEms, kRowEms / 2}, kWidth - kGaugeEms, {.align = 1});
  }
  end_panel();
}

void show_wipe(float place) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float slant = screen.y / 3;
  const float hem = ems(0.5F);
  const float shift = place * (screen.x + slant + hem);
  for (const auto& [beyond, colour] : {std::pair(hem, ink::kGold), {0.0F, ink::kWood}}) {
    const float left = shift - beyond;
    const float right = shift + screen.x + beyond;
    ImGui::GetForegroundDrawList()->AddQuadFilled({left, 0}, {right + slant, 0}, {right, screen.y},
                                                  {left - slant, screen.y}, colour);
  }
}

ResultsCard::ResultsCard(const BenchmarkFile& file, std::span<const std::string> labels,
                         std::string footer)
    : machine_(printable(
          fmt::format("{}, {}, {}", file.meta.device.gpu, file.meta.flavor, file.meta.size))),
      heads_{"", tr("FPS"), "p50, ms", "p99, ms", tr("Triangles"), tr("Batches"), tr("Ramp")},
      footer_(std::move(footer)) {
  for (std::size_t row = 0; row < std::min(labels.size(), file.scenes.size()); ++row) {
    const BenchmarkScene& scene = file.scenes[row];
    rows_.push_back({labels[row], fmt::format("{:.1f}", scene.fps_avg),
                     fmt::format("{:.1f}", scene.frame_ms.p50),
                     fmt::format("{:.1f}", scene.frame_ms.p99),
                     fmt::format("{:.0f}", scene.triangles_avg),
                     fmt::format("{:.0f}", scene.batches_avg), words_for_a_ramp(scene.ramp)});
  }
}

void ResultsCard::show_row(const Row& row, bool is_the_head) {
  const Plate plate({kResultsEms, kRowEms});
  plate.write(row[0], {0, kRowEms / 2}, kResultsNameEms);
  float left = kResultsNameEms;
  for (std::size_t column = 1; column < kColumns; ++column) {
    const float room = column + 1 == kColumns ? kResultsRampEms : kResultsColumnEms;
    plate.write(row[column], {left, kRowEms / 2}, room,
                {.colour = is_the_head ? ink::kFaint : ink::kText, .align = 1});
    left += room;
  }
}

void ResultsCard::show() const {
  constexpr float kTitleEms = 1.8F;
  begin_panel("results", {0.5F, 0.5F});
  Plate({kResultsEms, kTitleEms})
      .write(tr("How this computer did"), {0, kTitleEms / 2}, kResultsEms,
             {.align = 0.5F, .face = Face::kTitle});
  Plate({kResultsEms, kRowEms})
      .write(machine_, {0, kRowEms / 2}, kResultsEms, {.colour = ink::kFaint, .align = 0.5F});
  show_row(heads_, true);
  ImGui::Separator();
  for (const Row& row : rows_) {
    show_row(row, false);
  }
  ImGui::Separator();
  wrapped_text(footer_, kResultsEms, ink::kFaint);
  end_panel();
}

}  // namespace inglewold
