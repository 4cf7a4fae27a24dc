#include "ui/file_chooser.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "art/colour.hpp"
#include "core/text.hpp"
#include "ui/pen.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

bool is_named_like_a_heightmap(const std::filesystem::path& path) {
  constexpr auto kEndings =
      std::to_array<std::string_view>({".png", ".tif", ".tiff", ".asc", ".grd", ".hgt"});
  return std::ranges::count(kEndings, ascii_lower_case(path.extension().string())) > 0;
}

void draw_folder_or_peak(const Pen& pen, bool is_a_file) {
  if (is_a_file) {
    pen.shape({{-0.95F, 0.7F}, {-0.15F, -0.8F}, {0.95F, 0.7F}}, paint::kStone);
    pen.shape({{-0.45F, -0.24F}, {-0.15F, -0.8F}, {0.26F, -0.24F}}, paint::kWhite);
  } else {
    pen.box({-0.85F, -0.7F}, {0, 0}, palette::kThatch);
    pen.box({-0.85F, -0.4F}, {0.85F, 0.7F}, paint::kCorn);
  }
}

}  // namespace

HeightmapChooser::HeightmapChooser() {
  const char* home = std::getenv("HOME");
  open(home == nullptr || *home != '/' ? "/" : home);
}

void HeightmapChooser::open(const std::filesystem::path& folder) {
  constexpr int kMostLookedAt = 20'000;
  folder_ = folder;
  entries_.clear();
  std::error_code error;
  std::error_code ignored;
  std::filesystem::directory_iterator entry(folder_, error);
  const std::filesystem::directory_iterator end;
  for (int seen = 0; entry != end && seen < kMostLookedAt; entry.increment(error), ++seen) {
    const std::string name = entry->path().filename();
    const bool is_a_file = !entry->is_directory(ignored);
    if (!name.starts_with('.') && (!is_a_file || is_named_like_a_heightmap(name))) {
      entries_.push_back({is_a_file, name});
    }
  }
  std::ranges::sort(entries_);
  trouble_ = entry != end ? tr("This folder is too large to be listed in full.") : "";
  if (error) {
    trouble_ = say("This folder cannot be read: {}", error.message());
  }
}

std::optional<std::filesystem::path> HeightmapChooser::show(float width) {
  constexpr float kUpEms = 5;
  constexpr float kListEms = 17;
  const float row_ems = width - kScrollbarEms;
  std::optional<Entry> clicked;
  const bool goes_up = button(tr("Up"), {kUpEms, kButtonEms});
  tooltip(tr("Goes to the folder that holds this one."));
  ImGui::SameLine();
  Plate({width - kUpEms - 0.4F, kButtonEms})
      .write(printable(folder_.string()), {0, kButtonEms / 2}, width - kUpEms - 0.4F);
  // Of one height, so that no button moves from folder to folder.
  ImGui::BeginChild(ImGui::GetID(folder_.c_str()), {ems(width), ems(kListEms)});
  if (!trouble_.empty()) {
    wrapped_text(trouble_, row_ems, ink::kWarning);
  } else if (entries_.empty()) {
    text(tr("There is no heightmap here."), ink::kFaint);
  }
  ImGuiListClipper rows;
  for (rows.Begin(static_cast<int>(entries_.size())); rows.Step();) {
    for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
      const Entry& entry = entries_[row];
      const std::string name = printable(entry.name);
      if (clickable_row(name, {row_ems, kRowEms})) {
        clicked = entry;
      }
      const Plate plate;
      draw_folder_or_peak({plate.at({0.8F, kRowEms / 2}), ems(1)}, entry.is_a_file);
      plate.write(name, {1.7F, kRowEms / 2}, row_ems - 1.9F);
      tooltip(entry.is_a_file ? tr("Settles this land.") : tr("Opens this folder."));
    }
  }
  ImGui::EndChild();
  if (clicked && clicked->is_a_file) {
    return folder_ / clicked->name;
  }
  if (clicked || goes_up) {
    open(clicked ? folder_ / clicked->name : folder_.parent_path());
  }
  return std::nullopt;
}

}  // namespace inglewold
