#include "ui/canvas.hpp"

#include <SDL_mouse.h>
#include <backends/imgui_impl_opengl3.h>
#include <glm/common.hpp>
#include <imgui_internal.h>

#include <algorithm>
#include <cstdlib>

#include "perf/memory.hpp"
#include "ui/lettering.hpp"
#include "ui/theme.hpp"

namespace inglewold {
namespace {

void* allocate_for_imgui(std::size_t bytes, void* /*context*/) {
  count_allocation();
  return std::malloc(bytes);
}

void free_for_imgui(void* block, void* /*context*/) {
  std::free(block);
}

}  // namespace

Canvas::Canvas() {
  ImGui::SetAllocatorFunctions(allocate_for_imgui, free_for_imgui);
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  Typing::set_up();
  ImGui_ImplOpenGL3_Init("#version 330 core");
  ImGui_ImplOpenGL3_NewFrame();
}

Canvas::~Canvas() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

bool Canvas::handle(const SDL_Event& event, Tile window_size, bool covers_all) {
  const bool is_the_pads = pad_.handle(event, window_size);
  if (event.type >= SDL_CONTROLLERAXISMOTION && event.type <= SDL_CONTROLLERBUTTONUP) {
    return is_the_pads;
  }
  if (event.type == SDL_KEYDOWN || event.type == SDL_TEXTINPUT) {
    return typing_.handle(event);
  }
  const glm::vec2 window(window_size.x, window_size.y);
  const bool is_button = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
  if (event.type == SDL_MOUSEMOTION) {
    pointer_.on_picture = glm::vec2(event.motion.x, event.motion.y) / window;
  } else if (is_button && event.button.button == SDL_BUTTON_LEFT) {
    pointer_.on_picture = glm::vec2(event.button.x, event.button.y) / window;
    const bool down =
        event.type == SDL_MOUSEBUTTONDOWN && (covers_all || covers(pointer_.on_picture));
    if (std::exchange(pointer_.down, down) != down) {
      clicks_.push_back(pointer_);
    }
  } else if (event.type == SDL_MOUSEWHEEL) {
    wheel_ += static_cast<float>(event.wheel.y);
  }
  return covers_all || covers(pointer_.on_picture);
}

bool Canvas::covers(glm::vec2 on_picture) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const auto is_under = [&](const ImGuiWindow* panel) {
    constexpr int kUntouchable = ImGuiWindowFlags_Tooltip | ImGuiWindowFlags_NoMouseInputs;
    return panel->Active && (panel->Flags & kUntouchable) == 0 &&
           panel->Rect().Contains(ImVec2(on_picture.x * screen.x, on_picture.y * screen.y));
  };
  return std::ranges::any_of(ImGui::GetCurrentContext()->Windows, is_under);
}

/// The layout is in pixels, and grows in steps with the picture.
void Canvas::fit_to(Tile surface_size) {
  constexpr glm::vec2 kDesignedFor{1280, 720};
  constexpr float kSteps = 18;  // A pixel of the text each.
  const glm::vec2 pixels(surface_size.x, surface_size.y);
  const float room = std::min(pixels.x / kDesignedFor.x, pixels.y / kDesignedFor.y);
  // A larger screen gets larger text, and also a little more room for the picture. A smaller one
  // never gets less room than the layout was made for.
  const float wanted = std::min(room, size_ * std::min(room, std::pow(room, 0.8F)));
  const float scale = glm::clamp(std::floor(wanted * kSteps) / kSteps, 0.5F, 4.0F);
  ImGui::GetIO().DisplaySize = {pixels.x, pixels.y};
  if (std::exchange(scale_, scale) != scale || has_new_glyphs()) {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    apply_theme(scale);
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }
}

void Canvas::feed_pointer() {
  const Pointer pointer = clicks_.empty() ? pointer_ : clicks_.front();
  if (!clicks_.empty()) {
    clicks_.pop_front();
  }
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = {pointer.on_picture.x * io.DisplaySize.x, pointer.on_picture.y * io.DisplaySize.y};
  io.MouseDown[0] = pointer.down;
  io.MouseWheel = std::exchange(wheel_, 0);
}

void Canvas::begin_frame(float seconds, Tile surface_size) {
  constexpr float kShortestFrameS = 1e-4F;  // Dear ImGui refuses a frame that takes no time.
  Transcript& transcript = transcript_ != nullptr ? *transcript_ : pads_transcript_;
  pad_.move(seconds, transcript);
  transcript.clear();
  fit_to(surface_size);
  feed_pointer();
  typing_.feed();
  ImGui::GetIO().DeltaTime = std::max(seconds, kShortestFrameS);
  ImGui::GetIO().UserData = pad_.wants_a_transcript() ? &transcript : transcript_;
  ImGui::NewFrame();
  pad_.draw();
}

void Canvas::end_frame() {
  ImGui::Render();
  const UncountedAllocations drivers_own;
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace inglewold
