#include "ui/panel_cache.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <span>
#include <utility>

#include "perf/memory.hpp"
#include "ui/panel_texture.hpp"

namespace inglewold {
namespace {

/// Any texture but the font's could change while the vertices stay the same.
bool is_worth_keeping(const ImDrawList& list) {
  constexpr int kFewestVertices = 300;
  return list.VtxBuffer.Size >= kFewestVertices && &list != ImGui::GetBackgroundDrawList() &&
         std::ranges::all_of(list.CmdBuffer, [](const ImDrawCmd& command) {
           return command.UserCallback == nullptr &&
                  command.TextureId == ImGui::GetIO().Fonts->TexID;
         });
}

/// Returns whether they were the same already. The copy has as much room as they have.
template <class T>
bool keep_copy_of(const ImVector<T>& items, ImVector<T>& copy) {
  if (items.Size == copy.Size && std::memcmp(items.Data, copy.Data, items.size_in_bytes()) == 0) {
    return true;
  }
  copy.reserve(items.Capacity);
  copy.resize(items.Size);
  std::memcpy(copy.Data, items.Data, items.size_in_bytes());
  return false;
}

ImRect pixels_under(const ImDrawList& list) {
  ImRect bounds(list.VtxBuffer[0].pos, list.VtxBuffer[0].pos);
  for (const ImDrawVert& vertex : list.VtxBuffer) {
    bounds.Add(vertex.pos);
  }
  ImRect clips(FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX);
  for (const ImDrawCmd& command : list.CmdBuffer) {
    clips.Add(ImRect(command.ClipRect));
  }
  bounds.ClipWithFull(clips);
  return {std::floor(bounds.Min.x), std::floor(bounds.Min.y), std::floor(bounds.Max.x) + 1,
          std::floor(bounds.Max.y) + 1};
}

}  // namespace

class PanelCache::Panel {
 public:
  explicit Panel(const ImDrawList* drawn) : original(drawn) {}

  const ImDrawList* original;
  int seen_in_frame = 0;

  /// What changes at every frame is drawn as it is.
  ImDrawList* stand_in_for(ImDrawList& list) {
    constexpr int kFramesUntilKept = 2;
    seen_in_frame = ImGui::GetFrameCount();
    const bool has_the_same_vertices = keep_copy_of(list.VtxBuffer, vertices_);
    const bool has_the_same_clips = keep_copy_of(list.CmdBuffer, commands_);
    still_frames_ = has_the_same_vertices && has_the_same_clips
                        ? std::min(still_frames_ + 1, kFramesUntilKept + 1)
                        : 0;
    if (still_frames_ == kFramesUntilKept) {
      const ImRect bounds = pixels_under(list);
      paint(list, bounds);
      frame_the_picture(bounds);
    }
    return still_frames_ < kFramesUntilKept ? &list : &picture_;
  }

 private:
  void paint(ImDrawList& list, const ImRect& bounds) {
    const UncountedAllocations drivers_own;
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    const Tile size{static_cast<int>(bounds.GetWidth()), static_cast<int>(bounds.GetHeight())};
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    if (std::exchange(size_, size) != size) {
      // Not a Target: with its order of channels, Mesa 22's llvmpipe takes a short cut that
      // mistakes Dear ImGui's texture coordinates for the colour.
      texture_ = make_texture(TextureUnit::kInterface, size,
                              {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_NEAREST}, nullptr);
      glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(),
                             0);
    }
    constexpr std::array<float, 4> kClear{};
    glClearBufferfv(GL_COLOR, 0, kClear.data());
    ImDrawList* only = &list;
    ImDrawData data = *ImGui::GetDrawData();
    data.CmdLists = &only;
    data.CmdListsCount = 1;
    data.DisplayPos = bounds.Min;
    data.DisplaySize = bounds.GetSize();
    ImGui_ImplOpenGL3_RenderDrawData(&data);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  }

  /// Its colours have been multiplied by their opacity, and its rows run from the bottom.
  void frame_the_picture(const ImRect& bounds) {
    picture_._ResetForNewFrame();
    picture_.PushClipRect(bounds.Min, bounds.Max);
    picture_.PushTextureID(id_of_texture(texture_));
    picture_.AddCallback(
        [](const ImDrawList*, const ImDrawCmd*) { glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); },
        nullptr);
    picture_.PrimReserve(6, 4);
    picture_.PrimRectUV(bounds.Min, bounds.Max, {0, 1}, {1, 0}, IM_COL32_WHITE);
    picture_.AddCallback(
        [](const ImDrawList*, const ImDrawCmd*) {
          glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        },
        nullptr);
    picture_._PopUnusedDrawCmd();
  }

  ImVector<ImDrawVert> vertices_;
  ImVector<ImDrawCmd> commands_;
  int still_frames_ = 0;
  Tile size_;
  Texture texture_;
  Framebuffer framebuffer_;
  ImDrawList picture_{ImGui::GetDrawListSharedData()};
};

PanelCache::PanelCache() {
  ImGuiContextHook hook;
  hook.Type = ImGuiContextHookType_RenderPost;
  hook.UserData = this;
  hook.Callback = [](ImGuiContext*, ImGuiContextHook* own) {
    static_cast<PanelCache*>(own->UserData)->stand_in();
  };
  hook_ = ImGui::AddContextHook(ImGui::GetCurrentContext(), &hook);
}

PanelCache::~PanelCache() {
  ImGui::RemoveContextHook(ImGui::GetCurrentContext(), hook_);
}

void PanelCache::stand_in() {
  const ImDrawData& data = *ImGui::GetDrawData();
  for (ImDrawList*& list : std::span(data.CmdLists, data.CmdListsCount)) {
    if (!is_worth_keeping(*list)) {
      continue;
    }
    const auto known = std::ranges::find(panels_, list, &Panel::original);
    Panel& panel =
        known != panels_.end() ? **known : *panels_.emplace_back(std::make_unique<Panel>(list));
    list = panel.stand_in_for(*list);
  }
  std::erase_if(panels_,
                [](const auto& panel) { return panel->seen_in_frame != ImGui::GetFrameCount(); });
}

}  // namespace inglewold
