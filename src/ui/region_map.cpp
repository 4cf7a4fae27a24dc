#include "ui/region_map.hpp"

#include "art/mesh.hpp"
#include "core/text.hpp"
#include "game/region_words.hpp"
#include "sim/caravans.hpp"
#include "ui/icons.hpp"
#include "ui/region_painting.hpp"

namespace inglewold {
namespace {

constexpr unsigned kOwnColour = 0x4f8f3f;

glm::vec2 cell_at(RegionPoint point) {
  return {point.x, point.y};
}

unsigned colour_of_a_realm(const Content& content, const Region& region, SettlementId id) {
  return id == kTheValley ? kOwnColour
                          : content.livelihoods[region.settlements[id].livelihood].colour;
}

/// A share of the way along, with the corners of the cells rounded off.
glm::vec2 along_a_road(const Highway& road, float share) {
  const auto last = static_cast<int>(road.way.size()) - 1;
  const float place = share * static_cast<float>(last);
  const float blur = std::min({2.2F, place, static_cast<float>(last) - place}) + 1;
  glm::vec3 sum(0);
  for (int point = std::max(0, static_cast<int>(place) - 3);
       point <= std::min(last, static_cast<int>(place) + 4); ++point) {
    sum += glm::vec3(cell_at(road.way[point]), 1) *
           std::max(0.0F, blur - std::abs(static_cast<float>(point) - place));
  }
  return glm::vec2(sum) / sum.z;
}

/// How far a realm would reach one way: as its people warrant, but short of its neighbours.
float rightful_reach(const Region& region, SettlementId id, glm::vec2 way) {
  const auto might_of = [&](const Settlement& one) {
    return 4.5F +
           std::sqrt(static_cast<float>(one.residents) * static_cast<float>(one.fed_percent)) / 170;
  };
  const Settlement& own = region.settlements[id];
  float reach = might_of(own);
  for (const Settlement& other : region.settlements) {
    const glm::vec2 apart = cell_at(other.place) - cell_at(own.place);
    if (const float towards = glm::dot(apart, way); towards > 0) {
      reach = std::min(reach, 0.96F * glm::dot(apart, apart) / towards * might_of(own) /
                                  (might_of(own) + might_of(other)));
    }
  }
  return reach;
}

bool is_near_the_pointer(ImVec2 point, float pixels) {
  const ImVec2 pointer = ImGui::GetIO().MousePos;
  return std::hypot(pointer.x - point.x, pointer.y - point.y) < pixels;
}

}  // namespace

ImVec2 RegionMap::on_screen(glm::vec2 cell) const {
  return {corner_.x + (cell.x + 0.5F) * cell_pixels_, corner_.y + (cell.y + 0.5F) * cell_pixels_};
}

void RegionMap::follow(const Region& region) {
  if (std::exchange(painted_for_, region.seed) != region.seed) {
    const Image painting = paint_region(region);
    relief_.upload(painting, 0, painting.size().y);
  }
  realms_.resize(region.settlements.size());
}

/// Each point eases towards its rightful place, so a border grows and gives way with its people.
void RegionMap::draw_border(const Showing& showing, SettlementId id, float seconds) {
  constexpr float kSettlesInS = 0.5F;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const glm::vec2 middle = cell_at(showing.region.settlements[id].place);
  const auto own = static_cast<float>(id);
  std::array<ImVec2, kBorderPoints> border;
  for (int point = 0; point < kBorderPoints; ++point) {
    const float angle = kTurn * index_share(point, kBorderPoints);
    const glm::vec2 way(std::cos(angle), std::sin(angle));
    const float wavering = 0.93F + 0.04F * std::sin(3 * angle + own + 0.35F * clock_s_) +
                           0.03F * std::sin(7 * angle - 2 * own - 0.5F * clock_s_);
    float& reach = realms_[id].reach[point];
    const float rightful = rightful_reach(showing.region, id, way);
    reach = glm::mix(rightful, reach == 0 ? 0.8F * rightful : reach,
                     showing.is_still ? 0 : std::exp(-seconds / kSettlesInS));
    border[point] = on_screen(middle + way * reach * wavering);
  }
  const unsigned colour = colour_of_a_realm(showing.naming.content, showing.region, id);
  list.AddPolyline(border.data(), kBorderPoints,
                   ink_of_paint(colour, id == showing.chosen ? 0x70 : 0x3c), ImDrawFlags_Closed,
                   0.3F * figure_pixels_);
  for (int point = 0; point < kBorderPoints; point += 2) {
    list.AddLine(border[point], border[point + 1], ink_of_paint(colour, 0xff), 1.6F);
  }
}

void RegionMap::draw_road(const Highway& road) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto points = static_cast<int>(road.way.size());
  for (const auto& [colour, width] :
       {std::pair(ink_of_paint(0x6b4e32, 0xb0), 0.15F), {ink_of_paint(0xf4e4b8, 0xff), 0.07F}}) {
    for (int point = 0; point <= points; ++point) {
      list.PathLineTo(on_screen(along_a_road(road, index_share(point, points))));
    }
    list.PathStroke(colour, 0, width * figure_pixels_);
  }
}

bool RegionMap::show_settlement(const Showing& showing, SettlementId id, float seconds) {
  const Content& content = showing.naming.content;
  const Settlement& settlement = showing.region.settlements[id];
  const std::string name =
      id == kTheValley ? showing.valley : name_of_place(content, showing.region, id);
  const unsigned colour = colour_of_a_realm(content, showing.region, id);
  const ImVec2 middle = on_screen(cell_at(settlement.place));
  const float size = figure_pixels_;
  draw_map_town({middle, 2 * size}, settlement.residents, colour);
  realms_[id].banner.blow(seconds, clock_s_ + 1.7F * static_cast<float>(id));
  realms_[id].banner.draw(
      {middle.x + 0.35F * size, middle.y - (id == kTheValley ? 1.2F : 1.6F) * size}, 0.95F * size,
      colour);
  if (std::ranges::any_of(showing.region.dealings.affairs, [id](const Affair& affair) {
        return affair.place == id && !affair.is_over();
      })) {
    draw_sign({{middle.x - size, middle.y - size}, 0.8F * size}, "alarm");
  }
  const bool has_room = size >= ems(1) || id == showing.chosen || is_near_the_pointer(middle, size);
  const float width =
      has_room ? std::min(9.0F, ImGui::CalcTextSize(name.c_str()).x / ems(1) + 0.9F) : 0.6F;
  ImGui::SetCursorScreenPos({middle.x - ems(width / 2), middle.y + 0.85F * size});
  const bool is_clicked =
      blank_button(name, {width, has_room ? 1.15F : 0.6F}, id == showing.chosen);
  if (has_room) {
    Plate().write(name, {0.2F, 0.55F}, width - 0.4F, {.align = 0.5F});
  }
  tooltip(tr("Click for its prices and its people."));
  return is_clicked || (ImGui::IsWindowHovered() && is_near_the_pointer(middle, size) &&
                        ImGui::IsMouseClicked(ImGuiMouseButton_Left));
}

void RegionMap::show_caravan(const Showing& showing, CaravanId id, const Caravan& caravan) const {
  const auto now = static_cast<Tick>(showing.moment);
  if (now >= caravan.arrives_at) {
    return;
  }
  const Highway& road = showing.region.roads[caravan.road];
  const auto place_at = [&](float progress) {
    return on_screen(along_a_road(road, caravan.to == road.to ? progress : 1 - progress));
  };
  // Those that left in the same hour string out, or they would hide one another.
  const auto own = static_cast<float>(id.index);
  const float even = static_cast<float>(progress_of(caravan, now)) / 1000;
  const ImVec2 place = place_at(even + 0.5F * even * (1 - even) * std::sin(kGoldenAngle * own));
  const bool is_held = now >= caravan.halts_at && now < caravan.goes_on_at;
  const bool is_pointed =
      ImGui::IsWindowHovered() && is_near_the_pointer(place, 0.6F * figure_pixels_);
  const float waving =
      is_pointed ? 1 : glm::smoothstep(0.0F, 0.5F, std::sin(0.9F * clock_s_ + 2 * own));
  const Notable* driver = showing.region.notables.find(caravan.crew[0]);
  const Pen pen({place.x, place.y - 0.4F * figure_pixels_},
                (caravan.is_hired ? 1.7F : 1.25F) * figure_pixels_);
  draw_muleteer(
      pen,
      {colour_of_a_realm(showing.naming.content, showing.region,
                         caravan.is_hired ? kTheValley : caravan.home),
       driver == nullptr ? 0 : driver->who.heritage, place_at(1).x < place_at(0).x ? -1.0F : 1.0F,
       is_held ? 0 : 6 * clock_s_ + own,
       glm::mix(2.4F, 0.6F + 0.5F * std::sin(9 * clock_s_ + own), waving), !caravan.cargo.empty()});
  if (is_held) {
    draw_sign(pen.inset({-0.4F, -1}, 0.55F), caravan.mishap == Mishap::kStorm ? "rain" : "alarm");
  }
  if (is_pointed) {
    ImGui::BeginTooltip();
    wrapped_text(words_for(caravan, showing.region, showing.naming, now), kDialogEms);
    ImGui::EndTooltip();
  }
}

std::optional<SettlementId> RegionMap::show(const Showing& showing, Ems size) {
  const Region& region = showing.region;
  const float seconds = showing.is_still ? 0 : ImGui::GetIO().DeltaTime;
  const ImVec2 pixels(ems(size.x), ems(size.y));
  follow(region);
  ImGui::BeginChild("region map", pixels, false,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  corner_ = ImGui::GetCursorScreenPos();
  cell_pixels_ = pixels.x / static_cast<float>(region.size.x);
  figure_pixels_ = std::max(ems(0.6F), 2.6F * cell_pixels_);
  clock_s_ += seconds;
  const ImVec2 pointer = ImGui::GetIO().MousePos;
  const glm::vec2 pointed =
      ImGui::IsWindowHovered()
          ? glm::vec2((pointer.x - corner_.x) / pixels.x, (pointer.y - corner_.y) / pixels.y) - 0.5F
          : glm::vec2(0);
  leaning_ = glm::mix(2.0F * pointed, leaning_, std::exp(-4 * seconds));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 far_corner(corner_.x + pixels.x, corner_.y + pixels.y);
  list.AddImage(relief_.id(), corner_, far_corner);
  for (SettlementId id = 0; id < std::ssize(realms_); ++id) {
    draw_border(showing, id, seconds);
  }
  for (const Highway& road : region.roads) {
    draw_road(road);
  }
  region.caravans.for_each(
      [&](CaravanId id, const Caravan& caravan) { show_caravan(showing, id, caravan); });
  draw_map_clouds(corner_, pixels, clock_s_, leaning_);
  std::optional<SettlementId> clicked;
  for (SettlementId id = 0; id < std::ssize(realms_); ++id) {
    clicked = show_settlement(showing, id, seconds) ? id : clicked;
  }
  list.AddRect(corner_, far_corner, ink::kWood, 0, 0, 3);
  ImGui::EndChild();
  return clicked;
}

}  // namespace inglewold
